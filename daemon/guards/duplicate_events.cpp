#include "guards/duplicate_events.hpp"

#include "support/digest.hpp"

namespace gated::guards {
namespace {

// The content is part of it, so that a caller that reuses an id is still checked.
std::string event_key(const Event& event) {
  std::string key =
      digest_of({event.call_key, event.final_message.value_or(""), event.continued ? "+" : ""});
  for (const FileChange& change : event.changes) {
    key = digest_of({key, change.content.value_or("")});
    for (const auto& one : change.replacements) key = digest_of({key, one.old_text, one.new_text});
  }
  return key;
}

}  // namespace

Answer DuplicateEvents::once(const Event& event, const std::function<Answer()>& decide) {
  if (event.call_key.empty()) return decide();
  const std::string key = event_key(event);

  std::unique_lock lock(mutex_);
  if (const auto* earlier = recent_.find(key)) {
    const std::shared_future<Answer> repeat = *earlier;
    lock.unlock();
    return repeat.get();
  }
  std::promise<Answer> repeat;
  recent_.write(key) = repeat.get_future().share();
  lock.unlock();

  Answer answer = decide();
  const bool refuses_again =
      event.kind == Event::Kind::before_tool || event.kind == Event::Kind::prompt;
  repeat.set_value(refuses_again ? Answer{answer.verdict, answer.reason} : Answer());
  return answer;
}

}  // namespace gated::guards

#include "guards/duplicate_events.hpp"

#include <algorithm>

#include "support/digest.hpp"

namespace gated::guards {
namespace {

constexpr std::size_t most_firings = 256;
constexpr auto firing_lifetime = std::chrono::minutes(15);

// The content is part of it, so that a caller that reuses an id is still checked.
std::string firing_key(const Event& event) {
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
  const std::string key = firing_key(event);
  const auto now = std::chrono::steady_clock::now();
  std::unique_lock lock(mutex_);
  const auto earlier = std::find_if(recent_.begin(), recent_.end(), [&](const Firing& firing) {
    return firing.key == key && now - firing.began < firing_lifetime;
  });
  if (earlier != recent_.end()) {
    const std::shared_future<Answer> repeat = earlier->repeat;
    lock.unlock();
    return repeat.get();
  }
  std::promise<Answer> repeat;
  if (recent_.size() == most_firings) recent_.pop_front();
  recent_.push_back({key, now, repeat.get_future().share()});
  lock.unlock();

  Answer answer = decide();
  const bool refuses_again =
      event.kind == Event::Kind::before_tool || event.kind == Event::Kind::prompt;
  repeat.set_value(refuses_again ? Answer{answer.verdict, answer.reason} : Answer());
  return answer;
}

}  // namespace gated::guards

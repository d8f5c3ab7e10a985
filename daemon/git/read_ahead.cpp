#include "git/read_ahead.hpp"

#include <algorithm>

namespace gated::git {
namespace {

constexpr std::uint64_t largest_read_ahead = std::uint64_t{256} << 10;
constexpr std::uint64_t most_bytes_read_ahead = std::uint64_t{32} << 20;

}  // namespace

void ReadAhead::expect(const Object& object) {
  if (object.size > largest_read_ahead || bytes_ + object.size > most_bytes_read_ahead) return;
  if (!contents_.try_emplace(object.id).second) return;
  unread_.push_back(object.id);
  bytes_ += object.size;
}

void ReadAhead::stream(const std::vector<std::string>& ids, const ObjectSink& sink) {
  const auto is_held = [&](const std::string& id) { return contents_.contains(id); };
  if (ids.empty() || !std::ranges::all_of(ids, is_held))
    return stream_objects(repository_, ids, sink);
  std::vector<std::string> texts(unread_.size());
  stream_objects(repository_, unread_,
                 [&](std::size_t at, std::string_view piece, bool) { texts[at] += piece; });
  for (std::size_t at = 0; at < texts.size(); ++at) contents_[unread_[at]] = std::move(texts[at]);
  unread_.clear();
  for (std::size_t at = 0; at < ids.size(); ++at) sink(at, contents_.at(ids[at]), true);
}

}  // namespace gated::git

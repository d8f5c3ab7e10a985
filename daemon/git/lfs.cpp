#include "git/lfs.hpp"

#include "git/lfs_store.hpp"

namespace gated::git {
namespace {

constexpr std::uint64_t largest_lfs_pointer = 1024;

// Content that is not on this machine cannot be uploaded from it.
std::vector<Object> content_behind(const Repository& repository, std::vector<Object> objects,
                                   const fs::path& store) {
  std::erase_if(objects, [](const Object& object) {
    return object.is_message() || object.size > largest_lfs_pointer;
  });
  std::vector<Object> contents;
  std::string text;
  stream_objects(repository, ids_of(objects),
                 [&](std::size_t at, std::string_view piece, bool last) {
                   text += piece;
                   if (!last) return;
                   if (auto content = lfs_content(store, objects[at], text))
                     contents.push_back(std::move(*content));
                   text.clear();
                 });
  return contents;
}

}  // namespace

std::optional<Outgoing> with_lfs_content(const Repository& repository, const Outgoing& outgoing) {
  const fs::path store = lfs_store_of(repository);
  if (!stamp_of(store).exists()) return std::nullopt;
  const std::vector<Object> sent = content_behind(repository, outgoing.objects, store);
  if (sent.empty()) return std::nullopt;
  const std::vector<Object> replaced = content_behind(repository, outgoing.replaced, store);
  Outgoing whole = outgoing;
  whole.objects.insert(whole.objects.end(), sent.begin(), sent.end());
  whole.replaced.insert(whole.replaced.end(), replaced.begin(), replaced.end());
  return whole;
}

}  // namespace gated::git

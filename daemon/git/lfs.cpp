#include "git/lfs.hpp"

#include <algorithm>
#include <fstream>

#include "git/lfs_store.hpp"
#include "support/text.hpp"

namespace gated::git {
namespace {

constexpr std::uint64_t largest_lfs_pointer = 1024;

void for_each_lfs_pointer(const Repository& repository, const std::vector<Object>& objects,
                          const std::function<void(const Object&, const std::string&)>& visit) {
  std::vector<Object> small;
  std::ranges::copy_if(objects, std::back_inserter(small), [](const Object& object) {
    return !object.is_message() && object.size <= largest_lfs_pointer;
  });
  std::string text;
  stream_objects(repository, ids_of(small), [&](std::size_t at, std::string_view piece, bool last) {
    text += piece;
    if (!last) return;
    if (is_lfs_pointer(text)) visit(small[at], text);
    text.clear();
  });
}

// Content that is not on this machine cannot be uploaded from it.
std::vector<Object> content_behind(const Repository& repository, const std::vector<Object>& objects,
                                   const fs::path& store) {
  std::vector<Object> contents;
  for_each_lfs_pointer(repository, objects, [&](const Object& pointer, const std::string& text) {
    if (auto content = lfs_content(store, pointer, text)) contents.push_back(std::move(*content));
  });
  return contents;
}

// The index's version of each file whose time or size has changed, but not its mode.
std::vector<Object> touched_lfs_entries(const Repository& repository) {
  const std::string listing =
      repository.git({"diff-files", "--raw", "--no-renames", "--ignore-submodules", "-z", "--",
                      ":(attr:filter=lfs)"});
  const std::vector<std::string_view> fields = split(listing, '\0');
  std::vector<Object> entries;
  for (std::size_t at = 0; at + 1 < fields.size(); at += 2) {
    // :OLD-MODE NEW-MODE OLD-ID NEW-ID STATUS, and then the path.
    const std::vector<std::string_view> change = split(fields[at].substr(1), ' ');
    if (change.size() == 5 && change[4] == "M" && change[0] == change[1] &&
        change[0].starts_with("100"))
      entries.push_back({std::string(change[2]), std::string(fields[at + 1])});
  }
  return entries;
}

// To compare is several times faster than to hash.
bool holds_lfs_content(const fs::path& file, const fs::path& store, const Object& content) {
  if (static_cast<std::uint64_t>(stamp_of(file).size) != content.size) return false;
  std::ifstream stream(file, std::ios::binary);
  std::string own;
  bool is_same = true;
  stream_lfs_content(store, content.id, [&](std::string_view piece, bool) {
    own.resize(piece.size());
    is_same = is_same && stream.read(own.data(), static_cast<std::streamsize>(own.size())) &&
              own == piece;
  });
  return is_same;
}

}  // namespace

std::vector<Object> unchanged_lfs_files(const Repository& repository) {
  const fs::path store = lfs_store_of(repository);
  const fs::path& worktree = repository.location().worktree;
  if (worktree.empty() || !stamp_of(store).exists()) return {};
  std::vector<Object> pointers = touched_lfs_entries(repository);
  if (pointers.empty()) return {};
  measure(repository, pointers);
  std::vector<Object> files = content_behind(repository, pointers, store);
  std::erase_if(files, [&](const Object& content) {
    return !holds_lfs_content(worktree / content.path, store, content);
  });
  return files;
}

std::vector<Object> unfetched_lfs_files(const Repository& repository,
                                        const std::vector<Object>& files) {
  const fs::path store = lfs_store_of(repository);
  std::vector<Object> unfetched;
  for_each_lfs_pointer(repository, files, [&](const Object& pointer, const std::string& text) {
    if (!lfs_content(store, pointer, text)) unfetched.push_back(pointer);
  });
  return unfetched;
}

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

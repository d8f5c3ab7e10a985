#include "git/lfs.hpp"

#include "support/text.hpp"

namespace gated::git {
namespace {

constexpr std::uint64_t largest_lfs_pointer = 1024;
// The content is read anew for each push, and larger files are assets rather than settings.
constexpr std::int64_t largest_lfs_content = std::int64_t{16} << 20;

struct LfsFile {
  Object pointer;
  fs::path content;
};

// Content that is not on this machine cannot be uploaded from it.
std::vector<LfsFile> find_lfs_files(const Repository& repository, std::vector<Object> objects,
                                    const fs::path& store) {
  std::erase_if(objects, [](const Object& object) {
    return object.is_message() || object.size > largest_lfs_pointer;
  });
  const std::vector<std::string> ids = ids_of(objects);
  std::vector<LfsFile> files;
  std::string text;
  stream_objects(repository, ids, [&](std::size_t index, std::string_view piece, bool last) {
    text += piece;
    if (!last) return;
    constexpr std::string_view label = "\noid sha256:";
    const std::size_t at = text.find(label);
    const std::string oid = at == text.npos ? "" : text.substr(at + label.size(), 64);
    if (text.starts_with("version https://git-lfs") && oid.size() == 64 &&
        oid.find_first_not_of("0123456789abcdef") == oid.npos) {
      fs::path content = store / oid.substr(0, 2) / oid.substr(2, 2) / oid;
      if (stamp_of(content).exists()) files.push_back({objects[index], std::move(content)});
    }
    text.clear();
  });
  return files;
}

// Appends a blob for each file to `objects`, and returns the pointers of those that are too large.
std::vector<Object> add_lfs_blobs(const Repository& repository, const std::vector<LfsFile>& files,
                                  std::vector<Object>& objects) {
  std::vector<Object> too_large;
  const std::size_t first = objects.size();
  std::string paths;
  for (const LfsFile& file : files) {
    const std::int64_t size = stamp_of(file.content).size;
    if (size > largest_lfs_content) {
      too_large.push_back(file.pointer);
      continue;
    }
    paths += file.content.string() + "\n";
    objects.push_back(file.pointer);
    objects.back().size = static_cast<std::uint64_t>(size);
  }
  const std::string listing = repository.git(
      {"-c", "core.looseCompression=0", "hash-object", "-w", "--no-filters", "--stdin-paths"},
      paths);
  const std::vector<std::string_view> ids = split(listing, '\n');
  for (std::size_t index = first; index < objects.size(); ++index)
    objects[index].id = ids.at(index - first);
  return too_large;
}

}  // namespace

std::optional<Outgoing> with_lfs_content(Repository& repository, const Outgoing& outgoing,
                                         const fs::path& scratch) {
  const fs::path store = repository.location().common_dir /
                         repository.config().get("lfs.storage").value_or("lfs") / "objects";
  if (!stamp_of(store).exists()) return std::nullopt;
  const std::vector<LfsFile> sent = find_lfs_files(repository, outgoing.objects, store);
  if (sent.empty()) return std::nullopt;
  repository = repository.with_scratch_objects(scratch);
  Outgoing whole = outgoing;
  whole.large_lfs = add_lfs_blobs(repository, sent, whole.objects);
  add_lfs_blobs(repository, find_lfs_files(repository, outgoing.replaced, store), whole.replaced);
  return whole;
}

}  // namespace gated::git

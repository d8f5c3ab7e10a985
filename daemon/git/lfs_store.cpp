#include "git/lfs_store.hpp"

#include <fmt/format.h>

#include <fstream>

#include "support/error.hpp"

namespace gated::git {
namespace {

constexpr std::string_view lfs_id_prefix = "lfs-";
constexpr std::string_view lfs_oid_label = "\noid sha256:";
constexpr std::size_t lfs_oid_length = 64;
constexpr std::size_t lfs_piece_bytes = std::size_t{64} << 10;

// With the size in it, a download that was cut short does not stand for the whole in the cache.
std::string lfs_id(std::string_view oid, std::uint64_t size) {
  return fmt::format("{}{}-{}", lfs_id_prefix, oid, size);
}

fs::path lfs_file(const fs::path& store, std::string_view oid) {
  return store / oid.substr(0, 2) / oid.substr(2, 2) / oid;
}

}  // namespace

fs::path lfs_store_of(const Repository& repository) {
  const std::string folder = repository.config().get("lfs.storage").value_or("");
  return repository.location().common_dir / (folder.empty() ? "lfs" : folder) / "objects";
}

bool is_lfs_pointer(std::string_view text) {
  return text.starts_with("version https://git-lfs") && text.find(lfs_oid_label) != text.npos;
}

std::optional<Object> lfs_content(const fs::path& store, Object pointer, std::string_view text) {
  if (!is_lfs_pointer(text)) return std::nullopt;
  const std::string_view oid =
      text.substr(text.find(lfs_oid_label) + lfs_oid_label.size(), lfs_oid_length);
  if (oid.size() != lfs_oid_length || oid.find_first_not_of("0123456789abcdef") != oid.npos)
    return std::nullopt;
  const FileStamp stamp = stamp_of(lfs_file(store, oid));
  if (!stamp.exists()) return std::nullopt;
  pointer.size = static_cast<std::uint64_t>(stamp.size);
  pointer.id = lfs_id(oid, pointer.size);
  return pointer;
}

bool is_lfs_content(std::string_view id) {
  return id.starts_with(lfs_id_prefix);
}

void stream_lfs_content(const fs::path& store, std::string_view id,
                        const std::function<void(std::string_view, bool)>& sink) {
  const std::string_view oid = id.substr(lfs_id_prefix.size(), lfs_oid_length);
  const fs::path path = lfs_file(store, oid);
  std::ifstream file;
  std::error_code error;
  if (fs::is_regular_file(path, error)) file.open(path, std::ios::binary);
  std::string piece(lfs_piece_bytes, '\0');
  std::uint64_t total = 0;
  while (file) {
    file.read(piece.data(), static_cast<std::streamsize>(piece.size()));
    const auto count = static_cast<std::size_t>(file.gcount());
    total += count;
    if (count > 0) sink({piece.data(), count}, false);
  }
  if (!file.is_open() || file.bad() || lfs_id(oid, total) != id)
    throw Error("git_failed", "the Git LFS content in " + path.string() + " cannot be read whole");
  sink({}, true);
}

}  // namespace gated::git

#include "scan/snapshot_names.hpp"

#include <algorithm>
#include <vector>

#include "support/text.hpp"

namespace gated::scan {
namespace {

constexpr std::size_t max_name_bytes = 230;  // leaves room for an added ending
constexpr std::size_t max_path_bytes = 700;

bool is_unsafe_name(std::string_view name) {
  return is_one_of(lowercase(name), {"", ".", "..", ".git"});
}

std::string_view last_bytes(std::string_view text, std::size_t bytes) {
  return text.substr(text.size() - std::min(text.size(), bytes));
}

std::string sanitized_name(std::string_view name) {
  std::string clean = replace_all(valid_utf8(last_bytes(name, max_name_bytes)), "\uFFFD", "_");
  std::ranges::replace_if(
      clean, [](unsigned char c) { return c < ' ' || c == '\\'; }, '_');
  const bool steers_a_scan =
      is_one_of(lowercase(clean), {".semgrepignore", ".gitignore", ".hg", ".svn", "_darcs"});
  return is_unsafe_name(clean) || steers_a_scan ? "_" + clean : clean;
}

// Some file systems also equate spellings beyond ASCII, so all such spellings count as one here.
std::string folded_name(std::string_view name) {
  std::string folded;
  for (const char c : lowercase(name)) {
    if (static_cast<unsigned char>(c) < 0x80) {
      folded += c;
      continue;
    }
    // An accent may be a character of its own, after its letter.
    if (c == '\xCC' && !folded.empty()) folded.pop_back();
    if (!folded.ends_with('?')) folded += '?';
  }
  return folded;
}

}  // namespace

bool is_safe_tree_path(std::string_view path) {
  const std::vector<std::string_view> names = split(path, '/');
  return !path.empty() && !path.ends_with('/') && path.size() <= max_path_bytes &&
         std::ranges::none_of(names, [](std::string_view name) {
           return is_unsafe_name(name) || name.size() > max_name_bytes;
         });
}

std::string sanitized_path(std::string_view path) {
  std::vector<std::string> names;
  for (const std::string_view name : split(last_bytes(path, max_path_bytes), '/')) {
    names.push_back(sanitized_name(name));
  }
  return join(names, "/");
}

std::string SnapshotNames::place(const std::string& path) {
  std::string placed = path;
  while (!claim(placed)) placed = "gated0" + std::to_string(++spares_) + "/" + path;
  return placed;
}

bool SnapshotNames::claim(const std::string& path) {
  std::vector<std::pair<std::string, std::string>> folders;
  for (std::size_t end = path.find('/'); end != path.npos; end = path.find('/', end + 1)) {
    folders.emplace_back(folded_name(path.substr(0, end)), path.substr(0, end + 1));
    const auto known = taken_.find(folders.back().first);
    if (known != taken_.end() && known->second != folders.back().second) return false;
  }
  if (!taken_.emplace(folded_name(path), path).second) return false;
  taken_.insert(folders.begin(), folders.end());
  return true;
}

}  // namespace gated::scan

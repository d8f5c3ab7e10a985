#include "support/glob.hpp"

#include <fnmatch.h>
#include <glob.h>

#include "support/text.hpp"

namespace gated {

namespace {

// The last run of letters that stand for themselves. Any text that matches holds it.
std::string_view last_literal_of(std::string_view pattern) {
  if (pattern.find('[') != pattern.npos || pattern.find('\\') != pattern.npos) return {};
  pattern = pattern.substr(0, pattern.find_last_not_of("*?/") + 1);
  return pattern.substr(pattern.find_last_of("*?/") + 1);
}

}  // namespace

bool glob_matches(std::string_view pattern, std::string_view text) {
  if (!contains(text, last_literal_of(pattern))) return false;
  if (pattern.starts_with('/') != text.starts_with('/') && !pattern.starts_with("**")) return false;
  const std::vector<std::string_view> globs = split(pattern, '/');
  const std::vector<std::string_view> names = split(text, '/');
  // Going back only to the latest `**` is enough, and keeps the cost quadratic at worst.
  std::size_t glob = 0;
  std::size_t name = 0;
  std::size_t retry_glob = 0;
  std::size_t retry_name = 0;
  while (name < names.size()) {
    if (glob < globs.size() && globs[glob] == "**") {
      if (glob + 1 == globs.size()) return true;
      retry_glob = ++glob;
      retry_name = name;
    } else if (glob < globs.size() && ::fnmatch(std::string(globs[glob]).c_str(),
                                                std::string(names[name]).c_str(), 0) == 0) {
      ++glob;
      ++name;
    } else if (retry_glob != 0) {
      glob = retry_glob;
      name = ++retry_name;
    } else {
      return false;
    }
  }
  return glob == globs.size();
}

std::string glob_escaped(std::string_view text) {
  std::string escaped;
  for (const char c : text) {
    if (c == '*' || c == '?' || c == '[' || c == '\\') escaped += '\\';
    escaped += c;
  }
  return escaped;
}

std::vector<std::string> expand_glob(const std::string& pattern,
                                     const std::filesystem::path& folder) {
  const std::string base = pattern.starts_with('/') ? "" : (folder / "").string();
  glob_t found{};
  std::vector<std::string> matches;
  if (::glob((glob_escaped(base) + pattern).c_str(), 0, nullptr, &found) == 0) {
    for (std::size_t at = 0; at < found.gl_pathc; ++at)
      matches.emplace_back(found.gl_pathv[at] + base.size());
  }
  ::globfree(&found);
  return matches;
}

PathPatterns::PathPatterns(const std::vector<std::string>& patterns) {
  for (const std::string& pattern : patterns) add(pattern, "");
}

void PathPatterns::add_lines(std::string_view text, std::string_view folder) {
  if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
  for (const std::string_view line : split(text, '\n')) {
    if (!line.starts_with('#')) add(trim(line), folder);
  }
}

void PathPatterns::add(std::string_view line, std::string_view folder) {
  Pattern pattern;
  pattern.negated = line.starts_with('!');
  if (pattern.negated) line.remove_prefix(1);
  if (line.starts_with("./")) line.remove_prefix(1);
  pattern.folders_only = line.ends_with('/');
  if (pattern.folders_only) line.remove_suffix(1);
  const bool anchored = contains(line, "/");
  if (line.starts_with('/')) line.remove_prefix(1);
  if (line.empty()) return;
  if (!folder.empty()) pattern.glob.append(folder).append("/");
  pattern.glob.append(anchored ? "" : "**/").append(line);
  patterns_.push_back(std::move(pattern));
}

bool PathPatterns::decides_match(std::string_view path, bool is_folder) const {
  for (auto pattern = patterns_.rbegin(); pattern != patterns_.rend(); ++pattern) {
    if (pattern->folders_only && !is_folder) continue;
    if (glob_matches(pattern->glob, path)) return !pattern->negated;
  }
  return false;
}

bool PathPatterns::matches(std::string_view path) const {
  if (patterns_.empty()) return false;
  for (std::size_t end = path.find('/', 1); end != path.npos; end = path.find('/', end + 1)) {
    if (decides_match(path.substr(0, end), true)) return true;
  }
  return decides_match(path, false);
}

}  // namespace gated

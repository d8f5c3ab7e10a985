#include "policy/policy.hpp"

#include "support/text.hpp"

namespace gated::policy {
namespace {

// An entry is FILE:RULE:LINE, with or without COMMIT: before it.
bool entry_lists(std::string_view entry, const std::string& owner, const Finding& finding,
                 std::string_view commit) {
  const std::string line = ":" + std::to_string(finding.line);
  if (entry.starts_with('#') || !entry.ends_with(line)) return false;
  entry.remove_suffix(line.size());
  const std::size_t colon = entry.rfind(':');
  if (colon == entry.npos) return false;
  // Another scanner has its own name for the secret that the list's owner reported.
  if (finding.scanner == owner && entry.substr(colon + 1) != finding.rule) return false;
  const std::string place = replace_all(entry.substr(0, colon), "\\", "/");
  return place == finding.path || place == "./" + finding.path ||
         (commit == any_commit ? place.ends_with(":" + finding.path)
                               : place == std::string(commit) + ":" + finding.path);
}

}  // namespace

bool Policy::exempts(const std::string& scanner, std::string_view path) const {
  const auto own = ignored_paths.find(scanner);
  return !path.empty() &&
         (ignored.matches(path) || (own != ignored_paths.end() && own->second.matches(path)));
}

bool Policy::lists_as_ignored(const Finding& finding, std::string_view commit) const {
  if (finding.kind != Finding::Kind::secret) return false;
  for (const auto& [owner, list] : ignored_secrets) {
    for (const std::string_view entry : split(list, '\n')) {
      if (entry_lists(trim(entry), owner, finding, commit)) return true;
    }
  }
  return false;
}

bool Policy::is_severe(const Finding& finding) const {
  return finding.severity >= settings.push.block_severity && !finding.advises_only &&
         (!finding.low_confidence || settings.push.block_low_confidence);
}

std::optional<fs::path> Policy::log_file(const fs::path& root) const {
  if (settings.push.log.empty()) return std::nullopt;
  if (settings.push.log_may_leave) return root / settings.push.log;
  fs::path file = root;
  std::error_code missing;
  for (const fs::path& name : fs::path(settings.push.log).lexically_normal()) {
    if (fs::is_symlink(file /= name, missing)) return std::nullopt;
  }
  return file;
}

}  // namespace gated::policy

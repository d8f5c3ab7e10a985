#include "policy/policy.hpp"

#include <algorithm>

#include "support/text.hpp"

namespace gated::policy {
namespace {

// An entry is FILE:RULE:LINE, with or without COMMIT: before it.
bool entry_lists(std::string_view entry, const Finding& finding, std::string_view commit) {
  const std::string line = ":" + std::to_string(finding.line);
  if (entry.starts_with('#') || !entry.ends_with(line)) return false;
  entry.remove_suffix(line.size());
  const std::size_t colon = entry.rfind(':');
  if (colon == entry.npos) return false;
  // The built-in scanner has its own name for the secret that gitleaks listed.
  if (finding.scanner == "gitleaks" && entry.substr(colon + 1) != finding.rule) return false;
  const std::string place = replace_all(entry.substr(0, colon), "\\", "/");
  return place == finding.path || place == "./" + finding.path ||
         place == std::string(commit) + ":" + finding.path;
}

}  // namespace

bool Policy::exempts(std::string_view scanner, std::string_view path) const {
  return !path.empty() &&
         (ignored.matches(path) || (scanner == "semgrep" && ignored_by_semgrep.matches(path)));
}

bool Policy::lists_as_ignored(const Finding& finding, std::string_view commit) const {
  if (finding.kind != Finding::Kind::secret) return false;
  const auto entries = split(in_force->content_of(gitleaks_ignore_file), '\n');
  return std::any_of(entries.begin(), entries.end(), [&](std::string_view entry) {
    return entry_lists(trim(entry), finding, commit);
  });
}

bool Policy::is_severe(const Finding& finding) const {
  return finding.severity >= settings.push.block_severity &&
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

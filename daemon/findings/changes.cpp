#include "findings/changes.hpp"

#include <map>

#include "findings/baseline.hpp"

namespace gated::findings {

std::vector<scan::Change> changes_of(const git::Repository& repository,
                                     const git::Outgoing& outgoing, const scan::Withheld& withheld,
                                     const Report& report) {
  std::vector<git::Object> added;
  for (const git::TouchedFile& file : outgoing.files) {
    if (file.published.empty()) added.push_back(file.tip);
  }
  const auto renamed = published_versions(repository, outgoing, added);
  std::map<std::string, std::vector<git::TouchedFile>> by_tip;
  for (git::TouchedFile file : outgoing.files) {
    if (withheld.is_exempt(file.tip.path)) continue;
    if (file.published.empty()) file.published = renamed.at(file.tip.path);
    // Under its old name, the file was never read and must not be shown.
    std::erase_if(file.published,
                  [&](const git::Object& old) { return withheld.is_exempt(old.path); });
    by_tip[file.tip.commit].push_back(file);
  }
  std::vector<Finding> leads;
  for (const JudgedFinding& judged : report.findings) {
    if (judged.is_advice() && judged.finding().kind == Finding::Kind::code)
      leads.push_back(judged.finding());
  }
  std::vector<scan::Change> changes;
  changes.reserve(by_tip.size());
  for (auto& [commit, files] : by_tip) {
    changes.push_back({.repository = repository,
                       .commit = commit,
                       .base = outgoing.bases.empty() ? "" : outgoing.bases.front(),
                       .files = std::move(files),
                       .withheld = withheld,
                       .leads = leads});
  }
  return changes;
}

}  // namespace gated::findings

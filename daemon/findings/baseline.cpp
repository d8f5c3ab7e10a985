#include "findings/baseline.hpp"

#include <algorithm>
#include <set>
#include <tuple>

namespace gated::findings {
namespace {

// Enough for a branch that has merged its base a few times.
constexpr std::size_t most_bases_searched = 4;

bool may_take_over(const git::Object& file, const git::Object& old, const git::Outgoing& outgoing) {
  const auto folder_of = [](std::string_view path) { return path.substr(0, path.rfind('/') + 1); };
  return old.path != file.path && (folder_of(old.path) == folder_of(file.path) ||
                                   std::ranges::count(outgoing.deleted, old.path) > 0);
}

}  // namespace

std::map<std::string, std::vector<git::Object>> published_versions(
    const git::Repository& repository, const git::Outgoing& outgoing,
    const std::vector<git::Object>& files) {
  std::map<std::string, std::vector<git::Object>> versions;
  for (const git::Object& file : files) versions.try_emplace(file.path, 1, file);
  std::set<std::string> tips_with_new_files;
  for (const git::TouchedFile& file : outgoing.files) {
    const auto flagged = versions.find(file.tip.path);
    if (flagged == versions.end()) continue;
    flagged->second = file.published;
    if (file.published.empty()) tips_with_new_files.insert(file.tip.commit);
  }
  if (outgoing.deleted.empty()) return versions;
  for (const std::string& tip : tips_with_new_files) {
    for (std::size_t at = 0; at < std::min(outgoing.bases.size(), most_bases_searched); ++at) {
      for (auto& [path, old_version] : git::find_renames(repository, outgoing.bases[at], tip)) {
        const auto flagged = versions.find(path);
        if (flagged == versions.end() || !flagged->second.empty()) continue;
        flagged->second = {std::move(old_version)};
        git::measure(repository, flagged->second);
      }
    }
  }
  return versions;
}

void match_code_findings(std::span<Occurrence> occurrences, std::span<const Finding> published) {
  std::map<std::tuple<std::string_view, std::string_view, bool>, int> unmatched;
  std::map<std::pair<std::string_view, std::string_view>, Severity> gravest;
  for (const Finding& old : published) {
    ++unmatched[{old.rule, old.fingerprint, old.suppressed}];
    Severity& known = gravest.try_emplace({old.rule, old.fingerprint}, old.severity).first->second;
    known = std::max(known, old.severity);
  }
  std::vector<Occurrence*> left_over;
  for (Occurrence& occurrence : occurrences) {
    const Finding& finding = occurrence.finding;
    // It was only a guess, until the push took a check away.
    const auto old = gravest.find({finding.rule, finding.fingerprint});
    if (old != gravest.end() && old->second < finding.severity) continue;
    if (unmatched[{finding.rule, finding.fingerprint, finding.suppressed}]-- > 0) {
      occurrence.published = true;
      occurrence.newly_suppressed = false;
    } else {
      left_over.push_back(&occurrence);
    }
  }
  // The rest may be old findings that have gained or lost a marker.
  for (Occurrence* occurrence : left_over) {
    const Finding& finding = occurrence->finding;
    if (unmatched[{finding.rule, finding.fingerprint, !finding.suppressed}]-- > 0) {
      occurrence->published = true;
    }
  }
}

void match_secrets(std::span<Occurrence> occurrences, const std::vector<Occurrence>& published) {
  std::map<std::string_view, bool> suppressed;
  for (const Occurrence& old : published)
    suppressed[old.finding.fingerprint] |= old.finding.suppressed;
  for (Occurrence& occurrence : occurrences) {
    const auto old = suppressed.find(occurrence.finding.fingerprint);
    if (old == suppressed.end()) continue;
    occurrence.published = true;
    if (old->second) occurrence.newly_suppressed = false;
  }
}

std::vector<git::Object> former_lock_files(const git::Repository& repository,
                                           const git::Outgoing& outgoing,
                                           const scan::Scanner& scanner,
                                           std::span<const Occurrence> occurrences) {
  std::vector<git::Object> former;
  for (std::size_t at = 0; at < std::min(outgoing.bases.size(), most_bases_searched); ++at) {
    for (git::Object& old : git::list_files(repository, outgoing.bases[at])) {
      const auto is_taken_over = [&](const Occurrence& one) {
        return !one.published && may_take_over(one.object, old, outgoing);
      };
      if (scanner.selects(old) && std::ranges::any_of(occurrences, is_taken_over))
        former.push_back(std::move(old));
    }
  }
  git::measure(repository, former);
  return former;
}

void match_packages(std::span<Occurrence> occurrences, const std::vector<Occurrence>& former,
                    const git::Outgoing& outgoing) {
  for (Occurrence& one : occurrences) {
    one.published |= std::ranges::any_of(former, [&](const Occurrence& old) {
      return old.finding.fingerprint == one.finding.fingerprint &&
             may_take_over(one.object, old.object, outgoing);
    });
  }
}

bool is_touched(const Finding& finding, const std::vector<git::LineRange>& changes) {
  if (finding.line <= 0) return !changes.empty();
  const int last = std::max(finding.line, finding.end_line);
  return std::ranges::any_of(changes, [&](const git::LineRange& change) {
    // A removal touches the lines on both sides of it: a check may have been there.
    return std::min(change.first, change.last) <= last &&
           std::max(change.first, change.last) >= finding.line;
  });
}

}  // namespace gated::findings

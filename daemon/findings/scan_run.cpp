#include "findings/scan_run.hpp"

#include <algorithm>
#include <set>

#include "findings/baseline.hpp"
#include "scan/scanner.hpp"

namespace gated::findings {
namespace {

// In a larger tree, a secret counts as published only if a file that the push changes had it.
constexpr std::size_t most_tree_files = 20'000;
constexpr std::uint64_t most_tree_bytes = std::uint64_t{256} << 20;

std::vector<git::Object> tips_of(const git::Outgoing& outgoing) {
  std::vector<git::Object> tips;
  tips.reserve(outgoing.files.size());
  for (const git::TouchedFile& file : outgoing.files) tips.push_back(file.tip);
  return tips;
}

bool all_published(const ScanResults& results) {
  return std::all_of(results.occurrences.begin(), results.occurrences.end(),
                     [](const Occurrence& occurrence) { return occurrence.published; });
}

bool has_unknown_secret(const ScanResults& results, const ScanResults& earlier) {
  std::set<std::string_view> known;
  for (const Occurrence& occurrence : earlier.occurrences) known.insert(occurrence.id);
  return std::any_of(results.occurrences.begin(), results.occurrences.end(),
                     [&](const Occurrence& occurrence) {
                       return !occurrence.published && !occurrence.finding.low_confidence &&
                              !known.contains(occurrence.id);
                     });
}

void add_occurrences(const git::Object& object, std::vector<Finding> findings,
                     ScanResults& results) {
  std::stable_sort(findings.begin(), findings.end(),
                   [](const Finding& a, const Finding& b) { return a.line < b.line; });
  std::map<std::string, int> repeats;
  for (Finding& finding : findings) {
    finding.path = object.path;
    const int repeat =
        finding.kind == Finding::Kind::secret ? 0 : repeats[finding.rule + finding.fingerprint]++;
    std::string id = finding_id(finding, repeat);
    const bool suppressed = finding.suppressed;
    results.occurrences.push_back({std::move(id), std::move(finding), object, false, suppressed});
  }
}

// Sightings of one object lie side by side.
template <class Visit>
void for_each_object(std::vector<Occurrence>& occurrences, Visit visit) {
  for (auto first = occurrences.begin(); first != occurrences.end();) {
    const auto last = std::find_if(first, occurrences.end(), [&](const Occurrence& other) {
      return other.object.id != first->object.id || other.object.path != first->object.path;
    });
    visit(first->object, std::span<Occurrence>(&*first, static_cast<std::size_t>(last - first)));
    first = last;
  }
}

}  // namespace

void ScanResults::append(ScanResults more) {
  std::move(more.occurrences.begin(), more.occurrences.end(), std::back_inserter(occurrences));
  std::move(more.incomplete_scans.begin(), more.incomplete_scans.end(),
            std::back_inserter(incomplete_scans));
  std::move(more.scanners.begin(), more.scanners.end(), std::back_inserter(scanners));
  for (const auto& [reason, count] : more.skipped) skipped[reason] += count;
  scanned += more.scanned;
  cached += more.cached;
}

struct ScanRun::Job {
  scan::ScannerPtr scanner;
  std::vector<git::Object> objects;
  std::optional<scan::Ticket> ticket;
};

ScanRun::ScanRun(scan::Scheduler& scheduler, scan::ScannerSet scanners, git::Repository repository,
                 Exemption exempt, scan::Priority priority)
    : scheduler_(scheduler),
      scanners_(std::move(scanners)),
      repository_(std::move(repository)),
      exempt_(std::move(exempt)),
      priority_(priority) {}

std::vector<git::Object> ScanRun::unexempt(const scan::ScannerPtr& scanner,
                                           std::vector<git::Object> objects) const {
  if (!scanner) return {};
  std::erase_if(objects, [&](const git::Object& object) {
    return !object.is_message() && exempt_(name_of(*scanner), object.path);
  });
  return objects;
}

ScanRun::Job ScanRun::start(const scan::ScannerPtr& scanner,
                            std::vector<git::Object> objects) const {
  Job job{scanner, unexempt(scanner, std::move(objects))};
  if (!job.objects.empty()) {
    job.ticket = scheduler_.submit(scanner, repository_, job.objects, priority_);
  }
  return job;
}

ScanResults ScanRun::collect(const Job& job) const {
  ScanResults results;
  if (job.scanner) results.scanners.emplace_back(name_of(*job.scanner));
  if (!job.ticket) return results;
  std::vector<scan::Result> each = job.ticket->results();
  for (std::size_t index = 0; index < job.objects.size(); ++index) {
    scan::Result& result = each.at(index);
    if (result.coverage != scan::Coverage::skipped) {
      ++(result.cached ? results.cached : results.scanned);
    } else {
      ++results.skipped[result.token];
    }
    if (result.coverage == scan::Coverage::partial || result.coverage == scan::Coverage::failed) {
      results.incomplete_scans.push_back({results.scanners.front(), job.objects[index],
                                          result.coverage, std::move(result.token),
                                          std::move(result.detail)});
    }
    add_occurrences(job.objects[index], std::move(result.findings), results);
  }
  return results;
}

std::vector<git::Object> ScanRun::published_tree(const std::string& commit) const {
  std::vector<git::Object> files = git::list_files(repository_, commit);
  if (files.size() > most_tree_files) return {};
  git::measure(repository_, files);
  std::uint64_t bytes = 0;
  for (const git::Object& file : files) bytes += file.size;
  if (bytes > most_tree_bytes) return {};
  return files;
}

void ScanRun::mark_published_secrets(const scan::ScannerPtr& scanner, const git::Outgoing& outgoing,
                                     const ScanResults& earlier, ScanResults& results) const {
  if (results.occurrences.empty()) return;
  std::set<std::string_view> published_blobs;
  for (const git::Object& object : outgoing.replaced) published_blobs.insert(object.id);
  for (Occurrence& occurrence : results.occurrences) {
    if (!published_blobs.contains(occurrence.object.id)) continue;
    occurrence.published = true;
    occurrence.newly_suppressed = false;
  }
  if (all_published(results)) return;
  match_secrets(results.occurrences, collect(start(scanner, outgoing.replaced)).occurrences);
  for (const std::string& commit : outgoing.target_trees) {
    if (all_published(results)) return;
    const std::vector<git::Object> tree = published_tree(commit);
    match_secrets(results.occurrences, collect(start(scanners_.secrets, tree)).occurrences);
    // A slower scanner reads the tree only for a secret that it alone knows, and that would block.
    if (scanner != scanners_.secrets && has_unknown_secret(results, earlier)) {
      match_secrets(results.occurrences, collect(start(scanner, tree)).occurrences);
    }
  }
}

void ScanRun::mark_published_code(const git::Outgoing& outgoing, ScanResults& results) const {
  if (results.occurrences.empty()) return;
  const auto versions = published_versions(repository_, outgoing, results.occurrences);
  std::vector<git::Object> old_objects;
  for (const auto& entry : versions) {
    old_objects.insert(old_objects.end(), entry.second.begin(), entry.second.end());
  }
  ScanResults old = collect(start(scanners_.semgrep, std::move(old_objects)));
  // Without the old version's findings, new ones cannot be told from old.
  std::set<std::string> unreadable;
  for (IncompleteScan& incomplete : old.incomplete_scans) {
    if (incomplete.coverage != scan::Coverage::failed) continue;
    unreadable.insert(incomplete.object.id);
    results.incomplete_scans.push_back(std::move(incomplete));
  }
  std::map<std::string, std::vector<Finding>> old_findings;
  for (Occurrence& occurrence : old.occurrences) {
    old_findings[occurrence.object.id + occurrence.object.path].push_back(
        std::move(occurrence.finding));
  }
  for_each_object(results.occurrences,
                  [&](const git::Object& tip, std::span<Occurrence> occurrences) {
                    for (const git::Object& version : versions.at(tip.path)) {
                      match_code_findings(occurrences, old_findings[version.id + version.path]);
                      for (Occurrence& occurrence : occurrences)
                        occurrence.baseline_failed |= unreadable.contains(version.id);
                    }
                  });
}

ScanResults ScanRun::stage_one(const git::Outgoing& outgoing) const {
  const Job code = start(scanners_.semgrep, tips_of(outgoing));
  const Job secret_jobs[] = {start(scanners_.secrets, outgoing.objects),
                             start(scanners_.gitleaks, outgoing.objects)};
  ScanResults whole;
  for (const Job& job : secret_jobs) {
    ScanResults secrets = collect(job);
    mark_published_secrets(job.scanner, outgoing, whole, secrets);
    whole.append(std::move(secrets));
  }
  ScanResults findings = collect(code);
  mark_published_code(outgoing, findings);
  whole.append(std::move(findings));
  return whole;
}

std::size_t ScanRun::uncached_in_stage_two(const git::Outgoing& outgoing) const {
  if (!scanners_.codemender) return 0;
  return scheduler_.count_uncached(scanners_.codemender,
                                   unexempt(scanners_.codemender, tips_of(outgoing)));
}

// A second scan of the old version would cost money and need not agree with the first, so the
// lines touched decide what is new.
ScanResults ScanRun::stage_two(const git::Outgoing& outgoing) const {
  ScanResults results = collect(start(scanners_.codemender, tips_of(outgoing)));
  const auto versions = published_versions(repository_, outgoing, results.occurrences);
  for_each_object(results.occurrences,
                  [&](const git::Object& tip, std::span<Occurrence> occurrences) {
                    for (const git::Object& version : versions.at(tip.path)) {
                      // Under its old name, the file may never have been scanned.
                      const auto filtered = scanners_.codemender->prefilter(version);
                      if (exempt_("codemender", version.path) ||
                          (filtered && filtered->coverage == scan::Coverage::skipped))
                        continue;
                      const auto changes = git::changed_lines(repository_, version.id, tip.id);
                      for (Occurrence& occurrence : occurrences)
                        occurrence.published |= !is_touched(occurrence.finding, changes);
                    }
                  });
  return results;
}

}  // namespace gated::findings

#include "findings/survey.hpp"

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

bool all_published(const Survey& survey) {
  return std::all_of(survey.sightings.begin(), survey.sightings.end(),
                     [](const Sighting& sighting) { return sighting.published; });
}

bool has_unknown_secret(const Survey& survey, const Survey& earlier) {
  std::set<std::string_view> known;
  for (const Sighting& sighting : earlier.sightings) known.insert(sighting.id);
  return std::any_of(survey.sightings.begin(), survey.sightings.end(),
                     [&](const Sighting& sighting) {
                       return !sighting.published && !sighting.finding.low_confidence &&
                              !known.contains(sighting.id);
                     });
}

void add_sightings(const git::Object& object, std::vector<Finding> findings, Survey& survey) {
  std::stable_sort(findings.begin(), findings.end(),
                   [](const Finding& a, const Finding& b) { return a.line < b.line; });
  std::map<std::string, int> occurrences;
  for (Finding& finding : findings) {
    finding.path = object.path;
    const int occurrence = finding.kind == Finding::Kind::secret
                               ? 0
                               : occurrences[finding.rule + finding.fingerprint]++;
    std::string id = finding_id(finding, occurrence);
    const bool suppressed = finding.suppressed;
    survey.sightings.push_back({std::move(id), std::move(finding), object, false, suppressed});
  }
}

// Sightings of one object lie side by side.
template <class Visit>
void for_each_object(std::vector<Sighting>& sightings, Visit visit) {
  for (auto first = sightings.begin(); first != sightings.end();) {
    const auto last = std::find_if(first, sightings.end(), [&](const Sighting& other) {
      return other.object.id != first->object.id || other.object.path != first->object.path;
    });
    visit(first->object, std::span<Sighting>(&*first, static_cast<std::size_t>(last - first)));
    first = last;
  }
}

}  // namespace

void Survey::append(Survey more) {
  std::move(more.sightings.begin(), more.sightings.end(), std::back_inserter(sightings));
  std::move(more.gaps.begin(), more.gaps.end(), std::back_inserter(gaps));
  std::move(more.scanners.begin(), more.scanners.end(), std::back_inserter(scanners));
  for (const auto& [reason, count] : more.skipped) skipped[reason] += count;
  scanned += more.scanned;
  cached += more.cached;
}

struct Surveyor::Job {
  scan::ScannerPtr scanner;
  std::vector<git::Object> objects;
  std::optional<scan::Ticket> ticket;
};

Surveyor::Surveyor(scan::Scheduler& scheduler, scan::Lineup lineup, git::Repository repository,
                   Exemption exempt, scan::Priority priority)
    : scheduler_(scheduler),
      lineup_(std::move(lineup)),
      repository_(std::move(repository)),
      exempt_(std::move(exempt)),
      priority_(priority) {}

std::vector<git::Object> Surveyor::unexempt(const scan::ScannerPtr& scanner,
                                            std::vector<git::Object> objects) const {
  if (!scanner) return {};
  std::erase_if(objects, [&](const git::Object& object) {
    return !object.is_message() && exempt_(name_of(*scanner), object.path);
  });
  return objects;
}

Surveyor::Job Surveyor::start(const scan::ScannerPtr& scanner,
                              std::vector<git::Object> objects) const {
  Job job{scanner, unexempt(scanner, std::move(objects))};
  if (!job.objects.empty()) {
    job.ticket = scheduler_.submit(scanner, repository_, job.objects, priority_);
  }
  return job;
}

Survey Surveyor::collect(const Job& job) const {
  Survey survey;
  if (job.scanner) survey.scanners.emplace_back(name_of(*job.scanner));
  if (!job.ticket) return survey;
  std::vector<scan::Result> results = job.ticket->results();
  for (std::size_t index = 0; index < job.objects.size(); ++index) {
    scan::Result& result = results.at(index);
    if (result.coverage != scan::Coverage::skipped) {
      ++(result.cached ? survey.cached : survey.scanned);
    } else {
      ++survey.skipped[result.token];
    }
    if (result.coverage == scan::Coverage::partial || result.coverage == scan::Coverage::failed) {
      survey.gaps.push_back({survey.scanners.front(), job.objects[index], result.coverage,
                             std::move(result.token), std::move(result.detail)});
    }
    add_sightings(job.objects[index], std::move(result.findings), survey);
  }
  return survey;
}

std::vector<git::Object> Surveyor::published_tree(const std::string& commit) const {
  std::vector<git::Object> files = git::list_files(repository_, commit);
  if (files.size() > most_tree_files) return {};
  git::measure(repository_, files);
  std::uint64_t bytes = 0;
  for (const git::Object& file : files) bytes += file.size;
  if (bytes > most_tree_bytes) return {};
  return files;
}

void Surveyor::date_secrets(const scan::ScannerPtr& scanner, const git::Outgoing& outgoing,
                            const Survey& earlier, Survey& survey) const {
  if (survey.sightings.empty()) return;
  std::set<std::string_view> published_blobs;
  for (const git::Object& object : outgoing.replaced) published_blobs.insert(object.id);
  for (Sighting& sighting : survey.sightings) {
    if (!published_blobs.contains(sighting.object.id)) continue;
    sighting.published = true;
    sighting.newly_suppressed = false;
  }
  if (all_published(survey)) return;
  match_secrets(survey.sightings, collect(start(scanner, outgoing.replaced)).sightings);
  for (const std::string& commit : outgoing.target_trees) {
    if (all_published(survey)) return;
    const std::vector<git::Object> tree = published_tree(commit);
    match_secrets(survey.sightings, collect(start(lineup_.secrets, tree)).sightings);
    // A slower scanner reads the tree only for a secret that it alone knows, and that would block.
    if (scanner != lineup_.secrets && has_unknown_secret(survey, earlier)) {
      match_secrets(survey.sightings, collect(start(scanner, tree)).sightings);
    }
  }
}

void Surveyor::date_code(const git::Outgoing& outgoing, Survey& survey) const {
  if (survey.sightings.empty()) return;
  const auto versions = published_versions(repository_, outgoing, survey.sightings);
  std::vector<git::Object> old_objects;
  for (const auto& entry : versions) {
    old_objects.insert(old_objects.end(), entry.second.begin(), entry.second.end());
  }
  Survey old = collect(start(lineup_.semgrep, std::move(old_objects)));
  // Without the old version's findings, new ones cannot be told from old.
  std::set<std::string> unreadable;
  for (Gap& gap : old.gaps) {
    if (gap.coverage != scan::Coverage::failed) continue;
    unreadable.insert(gap.object.id);
    survey.gaps.push_back(std::move(gap));
  }
  std::map<std::string, std::vector<Finding>> old_findings;
  for (Sighting& sighting : old.sightings) {
    old_findings[sighting.object.id + sighting.object.path].push_back(std::move(sighting.finding));
  }
  for_each_object(survey.sightings, [&](const git::Object& tip, std::span<Sighting> sightings) {
    for (const git::Object& version : versions.at(tip.path)) {
      match_code_findings(sightings, old_findings[version.id + version.path]);
      for (Sighting& sighting : sightings) sighting.undated |= unreadable.contains(version.id);
    }
  });
}

Survey Surveyor::stage_one(const git::Outgoing& outgoing) const {
  const Job code = start(lineup_.semgrep, tips_of(outgoing));
  const Job secret_jobs[] = {start(lineup_.secrets, outgoing.objects),
                             start(lineup_.gitleaks, outgoing.objects)};
  Survey whole;
  for (const Job& job : secret_jobs) {
    Survey secrets = collect(job);
    date_secrets(job.scanner, outgoing, whole, secrets);
    whole.append(std::move(secrets));
  }
  Survey flaws = collect(code);
  date_code(outgoing, flaws);
  whole.append(std::move(flaws));
  return whole;
}

std::size_t Surveyor::uncached_in_stage_two(const git::Outgoing& outgoing) const {
  if (!lineup_.codemender) return 0;
  return scheduler_.count_uncached(lineup_.codemender,
                                   unexempt(lineup_.codemender, tips_of(outgoing)));
}

// A second scan of the old version would cost money and need not agree with the first, so the
// lines touched decide what is new.
Survey Surveyor::stage_two(const git::Outgoing& outgoing) const {
  Survey survey = collect(start(lineup_.codemender, tips_of(outgoing)));
  const auto versions = published_versions(repository_, outgoing, survey.sightings);
  for_each_object(survey.sightings, [&](const git::Object& tip, std::span<Sighting> sightings) {
    for (const git::Object& version : versions.at(tip.path)) {
      // Under its old name, the file may never have been scanned.
      const auto screened = lineup_.codemender->screen(version);
      if (exempt_("codemender", version.path) ||
          (screened && screened->coverage == scan::Coverage::skipped))
        continue;
      const auto changes = git::changed_lines(repository_, version.id, tip.id);
      for (Sighting& sighting : sightings)
        sighting.published |= !is_touched(sighting.finding, changes);
    }
  });
  return survey;
}

}  // namespace gated::findings

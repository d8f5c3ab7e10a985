#include "findings/scan_run.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <span>
#include <utility>

#include "findings/baseline.hpp"
#include "findings/changes.hpp"
#include "findings/whole_tree.hpp"
#include "support/error.hpp"

namespace gated::findings {
namespace {

// In a larger tree, a secret counts as published only if a file that the push changes had it.
constexpr std::size_t most_tree_files = 20'000;
constexpr std::uint64_t most_tree_bytes = std::uint64_t{256} << 20;
// Of a whole tree, since each file in the queue takes memory.
constexpr std::size_t most_files_queued = 12'000;

std::vector<git::Object> published_tree(const git::Repository& repository,
                                        const std::string& commit) {
  std::vector<git::Object> files = git::list_files(repository, commit);
  if (files.size() > most_tree_files) return {};
  git::measure(repository, files);
  std::uint64_t bytes = 0;
  for (const git::Object& file : files) bytes += file.size;
  if (bytes > most_tree_bytes) return {};
  return files;
}

scan::Priority priority_of(const scan::Request& request, const git::Outgoing& outgoing) {
  if (request.purpose == scan::Purpose::scan_ahead) return scan::Priority::background;
  return outgoing.is_whole_tree ? scan::Priority::whole_tree : scan::Priority::push;
}

bool all_published(const ScanResults& results) {
  return std::ranges::all_of(results.occurrences, &Occurrence::published);
}

bool has_unknown_secret(const ScanResults& results, const ScanResults& earlier) {
  std::set<std::string_view> known;
  for (const Occurrence& occurrence : earlier.occurrences) known.insert(occurrence.id);
  return std::ranges::any_of(results.occurrences, [&](const Occurrence& one) {
    return !one.published && !one.finding.low_confidence && !known.contains(one.id);
  });
}

std::vector<std::span<Occurrence>> by_object(std::vector<Occurrence>& occurrences) {
  std::vector<std::span<Occurrence>> groups;
  for (auto first = occurrences.begin(); first != occurrences.end();) {
    const auto last = std::find_if(first, occurrences.end(), [&](const Occurrence& other) {
      return other.object.id != first->object.id || other.object.path != first->object.path;
    });
    groups.emplace_back(std::exchange(first, last), last);
  }
  return groups;
}

void add_result(const scan::Scanner& scanner, const git::Object& object, scan::Result result,
                ScanResults& results) {
  const bool is_skipped = result.coverage == scan::Coverage::skipped;
  const bool is_read = !is_skipped && result.coverage != scan::Coverage::unexamined;
  if (is_skipped) {
    ++results.skipped[result.token];
  } else if (is_read) {
    ++(result.cached ? results.cached : results.scanned);
  }
  const bool reads_changes = scanner.spec().input == scan::Input::whole_change;
  if (!is_skipped && result.coverage != scan::Coverage::complete) {
    results.incomplete_scans.push_back({scanner.name(), object, result.coverage,
                                        std::move(result.token), std::move(result.detail),
                                        reads_changes ? std::move(result.fix) : ""});
  }
  if (scanner.spec().input != scan::Input::every_object && !scan::skip_non_source(object)) {
    results.code_read[object.path] |=
        reads_changes ? result.coverage == scan::Coverage::complete : is_read;
  }
  results.add(object, std::move(result.findings));
}

}  // namespace

struct ScanRun::Job {
  scan::ScannerPtr scanner;
  std::vector<git::Object> objects;
  scan::Ticket ticket;
};

ScanRun::ScanRun(scan::Scheduler& scheduler, const policy::Policy& policy,
                 const git::Repository& repository, const git::Outgoing& outgoing,
                 const Environment& caller, const scan::Request& request)
    : scheduler_(scheduler),
      policy_(policy),
      repository_(repository),
      outgoing_(outgoing),
      errand_(scheduler, repository, priority_of(request, outgoing), request.departure),
      may_bill_(request.may_bill),
      scanners_(scheduler.scanners_for(policy.settings.scan, caller, request)) {}

Report ScanRun::report(const Judge& judge, bool lifts_max_files,
                       const std::set<std::string>& branches) const {
  ScanResults results = run_stage(scan::Stage::first);
  for (const scan::ScannerPtr& scanner : scanners_.left_out) {
    ScanResults unread = collect(start(scanner, input_of(*scanner)));
    results.append({.incomplete_scans = std::move(unread.incomplete_scans)});
  }
  const auto reader = std::ranges::find(scanners_.in_use, scan::Input::whole_change,
                                        [](const auto& one) { return one->spec().input; });
  const bool has_reader = reader != scanners_.in_use.end();
  if (has_reader) results.review.state = scan::ReviewSummary::State::not_reached;
  for (const git::Object& object : outgoing_.absent) {
    results.incomplete_scans.push_back({"gate", object, scan::Coverage::partial,
                                        "not_in_partial_clone",
                                        "a remote has this version, and it is never fetched"});
  }
  if (outgoing_.is_whole_tree)
    results.append({.incomplete_scans = unread_parts(repository_, outgoing_, policy_)});
  std::vector<scan::ScannerPtr> second = scanners_of(scan::Stage::second);
  if (!may_bill_) {
    for (const scan::ScannerPtr& scanner : std::exchange(second, {}))
      results.append(passed_over(*scanner));
  }
  errand_.require_wanted();
  Report report = judge(results);
  if ((second.empty() && !has_reader) || !goes(decide(report))) return report;

  for (const scan::ScannerPtr& scanner : second) {
    const auto& limit = scanner->traits().max_files;
    if (!limit || lifts_max_files) continue;
    const std::size_t uncached =
        scheduler_.count_uncached(*scanner, unexempt(*scanner, input_of(*scanner)));
    if (uncached <= limit->most) continue;
    const std::string& name = scanner->name();
    report.failures.push_back({.scanner = name,
                               .token = name + "_max_files",
                               .detail = fmt::format("{} files need a scan, and {}.max_files is {}",
                                                     uncached, name, limit->most),
                               .remedy = limit->remedy});
    return report;
  }
  if (may_bill_) results.append(run_stage(scan::Stage::second));
  if (has_reader) results.append(scan_changes(**reader, report, branches));
  return judge(results);
}

scan::Withheld ScanRun::withheld_from(const scan::Scanner& scanner) const {
  const auto secret_lines = [this](const std::vector<git::Object>& files) {
    std::vector<std::set<int>> lines(files.size());
    for (const scan::ScannerPtr& other : scanners_.in_use) {
      if (other->spec().baseline != scan::Baseline::same_secret || !other->spec().program) continue;
      auto of_file = lines.begin();
      for (const scan::Result& result : errand_.submit(other, files).results()) {
        if (result.coverage == scan::Coverage::failed) throw Error(result.token, result.detail);
        for (const Finding& secret : result.findings) {
          for (int line = secret.line; line <= std::max(secret.line, secret.end_line); ++line)
            of_file->insert(line);
        }
        ++of_file;
      }
    }
    return lines;
  };
  return {[this, name = scanner.spec().name](const std::string& path) {
            return policy_.exempts(name, path);
          },
          secret_lines};
}

ScanResults ScanRun::scan_changes(const scan::Scanner& scanner, const Report& report,
                                  const std::set<std::string>& branches) const {
  ScanResults results{.scanners = {scanner.name()},
                      .review = {.state = scan::ReviewSummary::State::finished}};
  for (scan::Change& change : changes_of(repository_, outgoing_, withheld_from(scanner), report)) {
    change.branches = branches;
    change.block_severity = policy_.settings.push.block_severity;
    change.cost_so_far = results.review.usage.cost_tokens;
    change.scratch = scheduler_.scratch();
    change.show_progress = [this](const std::string& text) {
      scheduler_.progress().show(repository_.id(), text);
    };
    scan::ChangeResult read = scanner.scan_change(change);
    change.show_progress("");
    results.review.add(read.summary);
    for (std::size_t at = 0; at < change.files.size(); ++at)
      add_result(scanner, change.files[at].tip, std::move(read.files.at(at)), results);
  }
  return results;
}

std::vector<scan::ScannerPtr> ScanRun::scanners_of(scan::Stage stage) const {
  const std::map<std::string, bool>& on_request = policy_.settings.guards.scan_ahead.scanners;
  std::vector<scan::ScannerPtr> chosen = scanners_.in_use;
  std::erase_if(chosen, [&](const scan::ScannerPtr& scanner) {
    const auto asked = on_request.find(scanner->spec().name);
    return scanner->spec().stage != stage || scanner->spec().input == scan::Input::whole_change ||
           (errand_.priority() == scan::Priority::background && asked != on_request.end() &&
            !asked->second);
  });
  return chosen;
}

std::vector<git::Object> ScanRun::input_of(const scan::Scanner& scanner) const {
  const scan::Input input = scanner.spec().input;
  if (input == scan::Input::every_object) return outgoing_.objects;
  std::vector<git::Object> files;
  std::set<std::string> tips;
  for (const git::TouchedFile& file : outgoing_.files) {
    if (input == scan::Input::changed_files) {
      files.push_back(file.tip);
    } else if (tips.insert(file.tip.commit).second) {
      std::ranges::move(git::list_files(repository_, file.tip.commit), std::back_inserter(files));
    }
  }
  if (!tips.empty()) git::measure(repository_, files);
  return files;
}

std::vector<git::Object> ScanRun::unexempt(const scan::Scanner& scanner,
                                           std::vector<git::Object> objects) const {
  std::erase_if(objects, [&](const git::Object& object) {
    return !scanner.selects(object) || policy_.exempts(scanner.spec().name, object.path);
  });
  return objects;
}

ScanResults ScanRun::passed_over(const scan::Scanner& scanner) const {
  ScanResults results;
  for (const git::Object& file : unexempt(scanner, input_of(scanner))) {
    if (!scanner.prefilter(file))
      add_result(scanner, file, {scan::Coverage::skipped, scanner.name() + "_not_asked"}, results);
  }
  return results;
}

ScanResults ScanRun::run_stage(scan::Stage stage) const {
  std::vector<scan::ScannerPtr> scanners = scanners_of(stage);
  // Code scanners take longest, so they start first and are collected last.
  std::ranges::stable_sort(scanners, {},
                           [](const scan::ScannerPtr& one) { return one->spec().input; });
  std::vector<Job> jobs(scanners.size());
  for (std::size_t at = scanners.size(); at-- > 0;) {
    jobs[at] =
        outgoing_.is_whole_tree ? Job{scanners[at]} : start(scanners[at], input_of(*scanners[at]));
  }
  ScanResults whole;
  for (const Job& job : jobs) {
    const bool finds_secrets = job.scanner->spec().baseline == scan::Baseline::same_secret;
    ScanResults results = outgoing_.is_whole_tree ? scan_tree(job.scanner)
                          : finds_secrets         ? collect(job)
                                                  : collect_code(job);
    if (finds_secrets && !outgoing_.is_whole_tree)
      mark_published_secrets(job.scanner, whole, results);
    for (const git::TouchedFile& file : outgoing_.files) {
      if (!job.scanner->selects(file.tip))
        results.unselected.emplace(file.tip.path, job.scanner->name());
    }
    whole.append(std::move(results));
  }
  return whole;
}

ScanRun::Job ScanRun::start(const scan::ScannerPtr& scanner,
                            std::vector<git::Object> objects) const {
  Job job{scanner, unexempt(*scanner, std::move(objects))};
  if (!job.objects.empty()) job.ticket = errand_.submit(scanner, job.objects);
  return job;
}

ScanResults ScanRun::collect(const Job& job) {
  ScanResults results{.scanners = {job.scanner->name()}};
  auto object = job.objects.begin();
  for (scan::Result& result : job.ticket.results())
    add_result(*job.scanner, *object++, std::move(result), results);
  return results;
}

ScanResults ScanRun::collect_code(const Job& job) const {
  Linking linking(errand_, policy_, repository_, outgoing_, job.scanner);
  linking.find_flows();
  ScanResults results = collect(job);
  linking.reconsider(results.occurrences);
  mark_published_code(job.scanner, linking, results);
  if (job.scanner->spec().baseline == scan::Baseline::same_package && !all_published(results)) {
    const auto former =
        former_lock_files(repository_, outgoing_, *job.scanner, results.occurrences);
    match_packages(results.occurrences, collect(start(job.scanner, former)).occurrences, outgoing_);
  }
  linking.add_to(results);
  if (auto caveat = job.scanner->caveat(job.objects))
    add_result(*job.scanner, {}, std::move(*caveat), results);
  return results;
}

ScanResults ScanRun::scan_tree(const scan::ScannerPtr& scanner) const {
  ScanResults results;
  const std::vector<git::Object> files = unexempt(*scanner, input_of(*scanner));
  for (std::size_t done = 0; done < files.size(); done += most_files_queued) {
    const auto some =
        std::span(files).subspan(done, std::min(most_files_queued, files.size() - done));
    const Job job = start(scanner, {some.begin(), some.end()});
    errand_.follow(job.ticket, scanner->name(), done, files.size());
    results.append(collect(job));
  }
  results.scanners = {scanner->name()};
  Linking linking(errand_, policy_, repository_, outgoing_, scanner);
  linking.find_flows();
  linking.reconsider(results.occurrences);
  linking.add_to(results);
  if (auto caveat = scanner->caveat(files)) add_result(*scanner, {}, std::move(*caveat), results);

  // An ignore file names the commit that brought a secret, and no history is read here.
  std::erase_if(results.occurrences, [&](const Occurrence& one) {
    return policy_.lists_as_ignored(one.finding, policy::any_commit);
  });
  const auto rescan = [&](std::vector<git::Object> versions) {
    return collect(start(scanner, std::move(versions))).occurrences;
  };
  honour_published_markers(repository_, outgoing_, rescan, results.occurrences);
  return results;
}

void ScanRun::mark_published_secrets(const scan::ScannerPtr& scanner, const ScanResults& earlier,
                                     ScanResults& results) const {
  // Unlike a secret, a fault in code is mended by a later commit.
  std::erase_if(results.occurrences, [&](const Occurrence& one) {
    const auto is_its_tip = [&](const git::TouchedFile& file) {
      return file.tip.id == one.object.id;
    };
    return one.finding.kind == Finding::Kind::code &&
           std::ranges::none_of(outgoing_.files, is_its_tip);
  });
  if (results.occurrences.empty()) return;
  std::set<std::string_view> published_blobs;
  for (const git::Object& object : outgoing_.replaced) published_blobs.insert(object.id);
  for (Occurrence& occurrence : results.occurrences) {
    if (!published_blobs.contains(occurrence.object.id)) continue;
    occurrence.published = true;
    occurrence.newly_suppressed = false;
  }
  if (all_published(results)) return;
  match_secrets(results.occurrences, collect(start(scanner, outgoing_.replaced)).occurrences);
  const scan::ScannerPtr& quickest =
      *std::ranges::find(scanners_.in_use, scan::Baseline::same_secret,
                         [](const auto& one) { return one->spec().baseline; });
  for (const std::string& commit : outgoing_.target_trees) {
    if (all_published(results)) return;
    const std::vector<git::Object> tree = published_tree(repository_, commit);
    match_secrets(results.occurrences, collect(start(quickest, tree)).occurrences);
    // A slower scanner reads the tree only for a secret that it alone knows, and that would block.
    if (scanner != quickest && has_unknown_secret(results, earlier)) {
      match_secrets(results.occurrences, collect(start(scanner, tree)).occurrences);
    }
  }
}

void ScanRun::mark_published_code(const scan::ScannerPtr& scanner, Linking& linking,
                                  ScanResults& results) const {
  if (results.occurrences.empty()) return;
  std::vector<git::Object> flagged;
  flagged.reserve(results.occurrences.size());
  for (const Occurrence& one : results.occurrences) flagged.push_back(one.object);
  const auto versions = published_versions(repository_, outgoing_, flagged);
  const bool rescans = scanner->spec().baseline != scan::Baseline::lines_touched;
  std::vector<git::Object> old_objects;
  for (const auto& entry : versions) {
    if (rescans) old_objects.insert(old_objects.end(), entry.second.begin(), entry.second.end());
  }
  ScanResults old = collect(start(scanner, std::move(old_objects)));
  linking.reconsider_in_bases(old.occurrences);
  // Without the old version's findings, new ones cannot be told from old.
  const bool may_block = std::ranges::any_of(
      results.occurrences, [&](const Occurrence& one) { return policy_.is_severe(one.finding); });
  std::set<std::string> unreadable;
  std::set<std::string> unexamined;
  for (IncompleteScan& incomplete : old.incomplete_scans) {
    if (incomplete.coverage == scan::Coverage::unexamined) unexamined.insert(incomplete.object.id);
    if (incomplete.coverage != scan::Coverage::failed || !may_block) continue;
    unreadable.insert(incomplete.object.id);
    results.incomplete_scans.push_back(std::move(incomplete));
  }
  std::map<std::string, std::vector<Finding>> old_findings;
  for (Occurrence& one : old.occurrences)
    old_findings[one.object.id + one.object.path].push_back(std::move(one.finding));
  for (const std::span<Occurrence> group : by_object(results.occurrences)) {
    const git::Object& tip = group.front().object;
    for (const git::Object& version : versions.at(tip.path)) {
      if (rescans && !unexamined.contains(version.id)) {
        match_code_findings(group, old_findings[version.id + version.path]);
        for (Occurrence& one : group) one.baseline_failed |= unreadable.contains(version.id);
        continue;
      }
      // Under its old name, the file may never have been scanned.
      const auto filtered = scanner->prefilter(version);
      if (policy_.exempts(scanner->spec().name, version.path) ||
          (filtered && filtered->coverage == scan::Coverage::skipped))
        continue;
      const auto changes = git::changed_lines(repository_, version.id, tip.id);
      for (Occurrence& one : group) one.published |= !is_touched(one.finding, changes);
    }
  }
}

}  // namespace gated::findings

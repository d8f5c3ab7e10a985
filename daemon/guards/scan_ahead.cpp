#include "guards/scan_ahead.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "command/command_line.hpp"
#include "command/working_copy.hpp"
#include "core/flow_steps.hpp"
#include "core/log.hpp"
#include "findings/scan_run.hpp"
#include "findings/stored.hpp"
#include "secrets/redact.hpp"
#include "support/text.hpp"

namespace gated::guards {
namespace {

constexpr std::size_t most_worktrees = 64;
constexpr std::size_t most_listeners = 64;
constexpr std::size_t most_warnings = 100;
constexpr std::size_t longest_advice = 500;
constexpr int most_delays = 10;
// A session is first heard of when its first command ends, which may have run this long.
constexpr UnixTime seconds_before_session = 600;
constexpr std::int64_t nanoseconds_per_second = 1'000'000'000;

std::set<fs::path> worktrees_changed(const HookContext& context) {
  const Event& event = context.event;
  std::set<fs::path> folders;
  for (const FileChange& change : event.changes) folders.insert(change.path.parent_path());
  const command::CommandLine line(context.script, event.command, event.cwd, context.environment,
                                  command::CommandLine::Depth::as_written);
  for (const command::Action& action : line.actions()) {
    if (action.may_write() && folders.size() < most_worktrees)
      folders.insert(line.folder_of(action).value_or(event.cwd));
  }
  // Old builds of Antigravity do not say which tool ran.
  if (event.tool_name.empty() || context.script.error) folders.insert(event.cwd);
  std::set<fs::path> worktrees;
  for (const fs::path& folder : folders) {
    const auto location = folder == event.cwd ? context.location : git::locate(folder);
    if (location && !location->worktree.empty()) worktrees.insert(location->worktree);
  }
  return worktrees;
}

// Each file's newest version; a flaw in an older one has been fixed since.
std::map<std::string, std::string> newest_versions(const git::Outgoing& outgoing) {
  std::map<std::string, std::string> ids;
  for (const git::TouchedFile& file : outgoing.files) ids[file.tip.path] = file.tip.id;
  for (const std::string& path : outgoing.deleted) ids.erase(path);
  return ids;
}

std::string advice_on(const Finding& finding) {
  const char* stop = finding.message.ends_with('.') ? " " : ". ";
  return safe_detail(finding.message + stop + finding.fix_hint, longest_advice);
}

// Of a finding's files, the changed one that was written last. A flow's sink may be unchanged.
const std::string* last_written(const findings::JudgedFinding& judged,
                                const std::map<std::string, FileStamp>& stamps) {
  std::set<std::string> files = files_of(judged.finding());
  files.insert(judged.occurrence.object.path);
  auto last = stamps.end();
  for (const std::string& path : files) {
    const auto file = stamps.find(path);
    if (file == stamps.end()) continue;
    if (last == stamps.end() || file->second.modified_ns > last->second.modified_ns) last = file;
  }
  return last == stamps.end() ? nullptr : &last->first;
}

std::vector<Warning> warnings_from(const findings::Report& report, const git::Outgoing& outgoing,
                                   const fs::path& worktree, const std::string& repo,
                                   const std::map<std::string, FileStamp>& stamps) {
  const std::map<std::string, std::string> newest = newest_versions(outgoing);
  std::vector<Warning> warnings;
  for (const findings::JudgedFinding& judged : report.findings) {
    if (warnings.size() == most_warnings) break;
    const bool advises = judged.is_advice() && judged.standing != findings::Standing::dismissed;
    if (!judged.blocks() && !advises) continue;
    const git::Object& file = judged.occurrence.object;
    const Finding& finding = judged.finding();
    const auto version = newest.find(file.path);
    const bool is_current =
        version == newest.end() ? !finding.steps.empty() : version->second == file.id;
    const std::string* written = last_written(judged, stamps);
    if (!is_current || written == nullptr) continue;
    const std::string& id = judged.occurrence.id;
    warnings.push_back({worktree.native() + '\n' + id,
                        fmt::format("- [{}] ({}) in {}:{}: {}{}", id, name_of(finding.severity),
                                    safe_detail(file.path), finding.line, advice_on(finding),
                                    steps_text(finding.steps)),
                        worktree / *written, stamps.at(*written),
                        advises ? findings::GivenAdvice::key_of(repo, judged) : ""});
  }
  return warnings;
}

}  // namespace

ScanAhead::ScanAhead(store::Database& database, scan::Scheduler& scheduler,
                     policy::Policies& policies, Sessions& sessions, fs::path scratch)
    : database_(database),
      scheduler_(scheduler),
      policies_(policies),
      sessions_(sessions),
      scratch_(std::move(scratch)) {}

ScanAhead::~ScanAhead() {
  {
    const std::lock_guard lock(mutex_);
    stopping_ = true;
  }
  changed_.notify_all();
  if (thread_.joinable()) thread_.join();
}

void ScanAhead::notice(const HookContext& context) {
  const policy::ScanAheadSettings& settings = context.settings().scan_ahead;
  if (!settings.enabled) return;
  const auto delay = std::chrono::milliseconds(settings.delay_ms);
  for (const fs::path& worktree : worktrees_changed(context)) {
    const std::lock_guard lock(mutex_);
    if (jobs_.size() == most_worktrees && !jobs_.contains(worktree)) continue;
    const auto now = Clock::now();
    const auto [entry, is_new] =
        jobs_.try_emplace(worktree, Job{.latest = now + delay * most_delays});
    Job& job = entry->second;
    job.environment = context.environment;

    job.due = std::min(now + delay, job.latest);
    // A subagent may be gone before the scan ends, and it is its parent that will push.
    if (job.sessions.size() < most_listeners) {
      job.sessions.insert({Sessions::key_of(context.event), Sessions::key_of(context.event, "")});
    }
    if (!thread_.joinable()) thread_ = std::thread([this] { work(); });
    if (is_new) changed_.notify_all();
  }
}

bool ScanAhead::busy() const {
  const std::lock_guard lock(mutex_);
  return scanning_ || !jobs_.empty();
}

void ScanAhead::work() {
  std::unique_lock lock(mutex_);
  while (!stopping_) {
    const auto next = std::ranges::min_element(jobs_, [](const auto& left, const auto& right) {
      return left.second.due < right.second.due;
    });
    if (next == jobs_.end()) {
      changed_.wait(lock);
    } else if (const Clock::time_point due = next->second.due; due > Clock::now()) {
      changed_.wait_until(lock, due);
    } else {
      const auto job = jobs_.extract(next);
      scanning_ = true;
      lock.unlock();
      try {
        scan_worktree(job.key(), job.mapped());
      } catch (const std::exception& error) {
        log_line(fmt::format("scan ahead in {}: {}", job.key().native(), error.what()));
      }
      lock.lock();
      scanning_ = false;
    }
  }
}

void ScanAhead::scan_worktree(const fs::path& worktree, const Job& job) {
  const auto opened = git::Repository::open(worktree, job.environment);
  if (!opened) return;
  // The agent may have written outside the repository that it started in.
  const policy::PolicyPtr loaded = policies_.load(opened->location(), job.environment);
  const policy::Policy& policy = *loaded;
  if (policy.error || !policy.settings.guards.scan_ahead.enabled) return;
  const git::Repository repository = opened->with_scratch_objects(scratch_);
  const command::WorkingChanges changes = command::working_changes(repository);
  if (settled_.write(worktree) == changes.digest) return;

  const git::Outgoing outgoing = command::coming_push(repository, changes);
  std::map<std::string, FileStamp> stamps;
  for (const git::TouchedFile& file : outgoing.files) {
    stamps[file.tip.path] = stamp_of(worktree / file.tip.path);
  }
  const findings::Exceptions exceptions = findings::load_exceptions(database_, repository.id());
  const findings::ScanRun run(scheduler_, policy, repository, outgoing, job.environment,
                              {scan::Purpose::scan_ahead});
  const findings::Sites::Work work{repository,
                                   outgoing,
                                   {{"refs/heads/" + repository.refs().branch},
                                    {outgoing.commits.begin(), outgoing.commits.end()}}};
  const findings::Report report = run.report([&](const findings::ScanResults& results) {
    return sites_.judge(results, work, policy, exceptions);
  });
  if (report.failures.empty()) settled_.write(worktree) = changes.digest;
  if (!policy.settings.guards.scan_ahead.tell_agent) return;

  findings::note_sightings(database_, repository.id(), report);
  const std::vector<Warning> warnings =
      warnings_from(report, outgoing, worktree, repository.id(), stamps);
  for (const std::string& key : job.sessions) {
    sessions_.with(key, [&](Session& session) {
      // A file that was lying there before the agent came is not its doing.
      const std::int64_t since = (session.began - seconds_before_session) * nanoseconds_per_second;
      std::erase_if(session.warnings, [&](const Warning& old) {
        return old.id.starts_with(worktree.native() + '\n');
      });
      std::copy_if(warnings.begin(), warnings.end(), std::back_inserter(session.warnings),
                   [&](const Warning& one) { return one.scanned.modified_ns >= since; });
    });
  }
}

}  // namespace gated::guards

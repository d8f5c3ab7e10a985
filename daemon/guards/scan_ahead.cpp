#include "guards/scan_ahead.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "command/command_line.hpp"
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
constexpr std::size_t most_scans_at_once = 8;
constexpr std::size_t most_files_named = 500;
constexpr int most_delays = 10;
// Between two walks of a whole tree. It is some ten times what git takes for a file.
constexpr std::chrono::microseconds rest_for_each_file{70};
constexpr std::chrono::microseconds longest_rest = std::chrono::seconds(30);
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

// The files among `written` that lie in the worktree, by their paths there.
std::vector<std::string> paths_within(const fs::path& worktree, const std::set<fs::path>& written) {
  std::vector<std::string> paths;
  for (const fs::path& file : written) {
    std::error_code error;
    const fs::path real = fs::weakly_canonical(file, error);
    const fs::path path = real.lexically_relative(worktree);
    if (!path.empty() && *path.begin() != ".." && !fs::is_directory(real, error))
      paths.push_back(path.native());
  }
  return paths;
}

// Each file's newest version; a flaw in an older one has been fixed since.
std::map<std::string, std::string> newest_versions(const git::Outgoing& outgoing) {
  std::map<std::string, std::string> ids;
  for (const git::TouchedFile& file : outgoing.files) ids.emplace(file.tip.path, file.tip.id);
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
    if ((!judged.blocks() && !advises) || judged.is_further) continue;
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
  for (std::thread& thread : threads_) thread.join();
}

void ScanAhead::notice(const HookContext& context) {
  const policy::ScanAheadSettings& settings = context.settings().scan_ahead;
  if (!settings.enabled) return;
  const auto delay = std::chrono::milliseconds(settings.delay_ms);
  for (const fs::path& worktree : worktrees_changed(context)) {
    const std::vector<fs::path> written = context.files().written;
    const std::lock_guard lock(mutex_);
    if (jobs_.size() == most_worktrees && !jobs_.contains(worktree)) continue;
    const auto now = Clock::now();
    const auto [entry, is_new] =
        jobs_.try_emplace(worktree, Job{.latest = Clock::time_point::max()});
    Job& job = entry->second;
    job.environment = context.environment;
    for (const fs::path& file : written) {
      if (job.written.size() < most_files_named) job.written.insert(file);
    }
    job.needs_walk = job.needs_walk || context.event.changes.empty() ||
                     !context.event.command.empty() || job.written.size() == most_files_named;

    const Clock::time_point was_due = job.due;
    job.latest = std::min(job.latest, now + delay * most_delays);
    job.due = std::min(now + delay, job.latest);
    // A subagent may be gone before the scan ends, and it is its parent that will push.
    if (job.sessions.size() < most_listeners) {
      job.sessions.insert({Sessions::key_of(context.event), Sessions::key_of(context.event, "")});
    }
    if (threads_.size() < std::min(jobs_.size() + scanning_.size(), most_scans_at_once))
      threads_.emplace_back([this] { work(); });
    if (is_new || job.due < was_due) changed_.notify_all();
  }
}

bool ScanAhead::busy() const {
  const std::lock_guard lock(mutex_);
  return !scanning_.empty() || !jobs_.empty();
}

void ScanAhead::work() {
  std::unique_lock lock(mutex_);
  while (!stopping_) {
    auto next = jobs_.end();
    for (auto job = jobs_.begin(); job != jobs_.end(); ++job) {
      if (scanning_.contains(job->first)) continue;
      if (next == jobs_.end() || job->second.due < next->second.due) next = job;
    }
    if (next == jobs_.end()) {
      changed_.wait(lock);
    } else if (const Clock::time_point due = next->second.due; due > Clock::now()) {
      changed_.wait_until(lock, due);
    } else {
      const auto job = jobs_.extract(next);
      serve(job.key(), job.mapped(), lock);
    }
  }
}

void ScanAhead::serve(const fs::path& worktree, const Job& job,
                      std::unique_lock<std::mutex>& lock) {
  scanning_.insert(worktree);
  Progress progress = std::exchange(progress_.write(worktree), {});
  lock.unlock();
  const bool walks = Clock::now() >= progress.next_walk;
  const bool is_first = progress.refs.empty();
  bool owes_walk = job.needs_walk && !walks;
  try {
    scan_worktree(worktree, job, walks, progress);
  } catch (const std::exception& error) {
    log_line(fmt::format("scan ahead in {}: {}", worktree.native(), error.what()));
    // What it remembered may be the cause, such as a commit that has been pruned.
    owes_walk = !is_first;
    progress = {};
  }
  lock.lock();
  if (owes_walk) {
    const Job later{.environment = job.environment,
                    .due = progress.next_walk,
                    .latest = Clock::time_point::max()};
    Job& next = jobs_.try_emplace(worktree, later).first->second;
    next.needs_walk = true;
    if (progress.refs.empty()) next.written.insert(job.written.begin(), job.written.end());
    for (const std::string& session : job.sessions) {
      if (next.sessions.size() < most_listeners) next.sessions.insert(session);
    }
  }
  progress_.write(worktree) = std::move(progress);
  scanning_.erase(worktree);
  changed_.notify_all();
}

void ScanAhead::scan_worktree(const fs::path& worktree, const Job& job, bool walks,
                              Progress& progress) {
  const auto opened = git::Repository::open(worktree, job.environment);
  if (!opened) return;
  // The agent may have written outside the repository that it started in.
  const policy::PolicyPtr loaded = policies_.load(opened->location(), job.environment);
  const policy::Policy& policy = *loaded;
  if (policy.error || !policy.settings.guards.scan_ahead.enabled) return;
  const std::vector<std::string> written = paths_within(opened->location().worktree, job.written);
  const std::string refs = command::digest_of_refs(*opened);
  if (!walks && written.empty() && refs == progress.refs) return;
  progress.refs = refs;

  const git::Repository repository = opened->with_scratch_objects(scratch_);
  progress.copy.add_written(repository, written);
  if (walks) {
    const auto files = static_cast<std::int64_t>(progress.copy.walk(repository));
    progress.next_walk = Clock::now() + std::min(rest_for_each_file * files, longest_rest);
  }
  const std::string state = progress.copy.digest(repository);
  if (progress.settled == state) return;

  const git::Outgoing outgoing = progress.copy.coming_push(repository);
  std::map<std::string, FileStamp> stamps;
  for (const git::TouchedFile& file : outgoing.files) {
    stamps[file.tip.path] = stamp_of(worktree / file.tip.path);
  }
  const findings::Exceptions exceptions =
      findings::load_exceptions(database_, repository.id(), policy);
  const findings::ScanRun run(scheduler_, policy, repository, outgoing, job.environment,
                              {scan::Purpose::scan_ahead});
  const findings::Sites::Work work{repository,
                                   outgoing,
                                   {{"refs/heads/" + repository.refs().branch},
                                    {outgoing.commits.begin(), outgoing.commits.end()}}};
  const findings::Report report = run.report([&](const findings::ScanResults& results) {
    return sites_.judge(results, work, policy, exceptions);
  });
  if (report.failures.empty()) progress.settled = state;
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

#include "scan/work_queue.hpp"

#include <algorithm>
#include <cstdlib>
#include <map>
#include <utility>

#include "scan/batching.hpp"
#include "support/error.hpp"

namespace gated::scan {
namespace {

// For one scanner, whatever the number of repositories.
constexpr std::size_t most_batches_at_once = 12;
// One for each worktree, so that a run that hangs holds up no other.
constexpr std::size_t most_background_batches = 4;

// How long a push waits for a low-priority run before it starts one of its own. An unprivileged
// process cannot raise a priority again, and on a busy machine such a run barely moves.
std::chrono::milliseconds patience(std::size_t cores) {
  double load = 0;
  const bool busy = ::getloadavg(&load, 1) != 1 || load >= static_cast<double>(cores);
  return std::chrono::milliseconds(busy ? 2'000 : 6'000);
}

}  // namespace

struct WorkQueue::Job {
  // Where the object can be had.
  struct Source {
    RequestPtr request;
    git::Object object;
  };

  std::string key;
  std::promise<Result> promise;
  std::shared_future<Result> future = promise.get_future().share();
  // Only this request's work runs the job or fails it. A result from earlier work is still good.
  RequestPtr owner;
  std::vector<Source> spares;  // in case the owner leaves, or its repository is deleted
  bool running_low = false;
  bool done = false;
};

struct WorkQueue::Task {
  std::shared_ptr<Job> job;
  git::Object object;
};

struct WorkQueue::Work {
  RequestPtr request;
  std::vector<Task> tasks;
  bool overtakes = false;
  std::atomic<bool> cancel{false};
  std::thread thread;

  bool runs_low() const {
    return request->priority == Priority::background &&
           request->scanner->traits().limits.can_run_low;
  }
};

WorkQueue::WorkQueue(ResultCache& cache, fs::path scratch)
    : cache_(cache), scratch_(std::move(scratch)) {}

WorkQueue::~WorkQueue() {
  std::unique_lock lock(mutex_);
  stopping_ = true;
  queued_.clear();
  for (Work& work : running_) work.cancel = true;
  changed_.notify_all();
  changed_.wait(lock, [&] { return running_.empty(); });
  for (const auto& entry : jobs_) {
    entry.second->promise.set_value(
        result_of(Coverage::failed, "scan_cancelled", "gated stopped before the scan"));
  }
  lock.unlock();
  if (last_ended_.joinable()) last_ended_.join();
}

std::vector<std::shared_future<Result>> WorkQueue::add(Request request,
                                                       std::vector<git::Object> objects,
                                                       const std::vector<std::string>& keys) {
  const auto asker = std::make_shared<const Request>(std::move(request));
  const auto shares_fate = [&](const RequestPtr& other) {
    return other->repository.location().git_dir == asker->repository.location().git_dir &&
           other->departure == asker->departure;
  };
  std::vector<std::shared_future<Result>> futures;
  std::vector<Task> fresh;
  std::vector<Task> overtaking;
  const std::lock_guard lock(mutex_);
  for (std::size_t index = 0; index < objects.size(); ++index) {
    const Result* failure =
        asker->priority == Priority::background ? recent_failures_.find(keys[index]) : nullptr;
    if (failure != nullptr) {
      std::promise<Result> known;
      known.set_value(*failure);
      futures.push_back(known.get_future().share());
      continue;
    }
    std::shared_ptr<Job>& job = jobs_[keys[index]];
    if (!job) {
      job = std::make_shared<Job>();
      job->key = keys[index];
    }
    futures.push_back(job->future);
    if (!job->owner || asker->priority < job->owner->priority) {
      const bool is_running = std::exchange(job->owner, asker) && job->running_low;
      (is_running ? overtaking : fresh).push_back({job, std::move(objects[index])});
    } else if (!shares_fate(job->owner) &&
               std::ranges::none_of(job->spares, [&](const Job::Source& spare) {
                 return shares_fate(spare.request);
               })) {
      job->spares.push_back({asker, std::move(objects[index])});
    }
  }
  enqueue(asker, std::move(fresh), false);
  enqueue(asker, std::move(overtaking), true);
  dispatch();
  return futures;
}

std::size_t WorkQueue::pending() const {
  const std::lock_guard lock(mutex_);
  return jobs_.size();
}

void WorkQueue::enqueue(const RequestPtr& request, std::vector<Task> tasks, bool overtakes) {
  std::vector<Piece> pieces;
  pieces.reserve(tasks.size());
  for (const Task& task : tasks)
    pieces.push_back({task.object.size, fs::path(task.object.path).extension()});
  const BatchLimits& limits = request->scanner->traits().limits;
  const std::size_t width = request->priority == Priority::background ? 1 : limits.width;
  for (const std::vector<std::size_t>& batch : plan_batches(pieces, limits, width)) {
    Work& work = queued_.emplace_back();
    work.request = request;
    work.overtakes = overtakes;
    for (const std::size_t index : batch) work.tasks.push_back(std::move(tasks[index]));
  }
}

// Past the scanner's width, each request still gets one batch, so that none waits on another.
bool WorkQueue::may_start(const Work& work) const {
  const Request& request = *work.request;
  std::size_t in_lane = 0;
  std::size_t in_repository = 0;
  bool request_is_served = false;
  bool worktree_is_served = false;
  for (const Work& other : running_) {
    if (other.request->priority != request.priority ||
        other.request->scanner->name() != request.scanner->name()) {
      continue;
    }
    ++in_lane;
    in_repository += other.request->repository.id() == request.repository.id() ? 1 : 0;
    request_is_served = request_is_served || other.request == work.request;
    worktree_is_served = worktree_is_served || other.request->repository.location().git_dir ==
                                                   request.repository.location().git_dir;
  }
  const BatchLimits& limits = request.scanner->traits().limits;
  if (request.priority == Priority::background)
    return !worktree_is_served && in_lane < most_background_batches;
  return in_lane < limits.width || (!request_is_served && in_repository < limits.per_repository &&
                                    in_lane < most_batches_at_once);
}

void WorkQueue::dispatch() {
  for (auto next = queued_.begin(); next != queued_.end() && !stopping_;) {
    const auto work = next++;
    if (!may_start(*work)) continue;
    running_.splice(running_.end(), queued_, work);
    try {
      work->thread = std::thread([this, work] { serve(work); });
    } catch (const std::system_error& error) {
      deliver(*work, std::vector(work->tasks.size(), failure_of_exception(error)));
      running_.erase(work);
      next = queued_.begin();
    }
  }
}

void WorkQueue::serve(std::list<Work>::iterator work) {
  std::list<Work> ended;  // outlives the lock: letting go of a repository can remove a folder
  std::unique_lock lock(mutex_);
  if (work->overtakes) await_low_run(*work, lock);
  std::erase_if(work->tasks, [&](const Task& task) {
    return task.job->done || task.job->owner != work->request;
  });
  if (!work->tasks.empty()) {
    const bool background = work->request->priority == Priority::background;
    for (const Task& task : work->tasks) task.job->running_low |= background;
    lock.unlock();
    std::vector<Result> results = results_for(*work);
    lock.lock();
    for (const Task& task : work->tasks) task.job->running_low &= !background;
    deliver(*work, std::move(results));
  }
  std::thread previous = std::exchange(last_ended_, std::move(work->thread));
  ended.splice(ended.end(), running_, work);
  cancel_spent_work();
  dispatch();
  changed_.notify_all();
  lock.unlock();
  if (previous.joinable()) previous.join();
}

void WorkQueue::await_low_run(const Work& work, std::unique_lock<std::mutex>& lock) {
  const auto is_over = [&] {
    return stopping_ ||
           std::ranges::none_of(work.tasks, [](const Task& task) { return task.job->running_low; });
  };
  const BatchLimits& limits = work.request->scanner->traits().limits;
  if (limits.can_run_low) {
    changed_.wait_for(lock, patience(limits.width), is_over);
  } else {
    changed_.wait(lock, is_over);
  }
}

std::vector<Result> WorkQueue::results_for(const Work& work) {
  const Scanner& scanner = *work.request->scanner;
  std::vector<std::string> keys;
  keys.reserve(work.tasks.size());
  for (const Task& task : work.tasks) keys.push_back(task.job->key);
  // A job may have ended between the request's look at the cache and its turn in this queue.
  std::vector<std::optional<Result>> known = cache_.find(scanner, keys, ResultCache::Lookup::peek);
  const Departure& departure = work.request->departure;
  Batch batch{work.request->repository,
              {},
              scratch_,
              work.runs_low(),
              departure ? departure.get() : &work.cancel};
  std::vector<std::string> missed;
  for (std::size_t index = 0; index < keys.size(); ++index) {
    if (known[index]) continue;
    batch.objects.push_back(work.tasks[index].object);
    missed.push_back(keys[index]);
  }

  std::vector<Result> scanned;
  const auto start = std::chrono::steady_clock::now();
  try {
    if (work.request->is_abandoned()) throw Error("scan_cancelled", "the scan was cancelled");
    if (!missed.empty()) scanned = scanner.scan(batch);
  } catch (const std::exception& exception) {
    scanned.assign(missed.size(), failure_of_exception(exception));
  }
  const auto took = std::chrono::steady_clock::now() - start;
  cache_.add(scanner, missed, scanned, std::chrono::duration_cast<std::chrono::microseconds>(took));

  std::vector<Result> results;
  results.reserve(known.size());
  auto next = scanned.begin();
  for (std::optional<Result>& entry : known) results.push_back(std::move(entry ? *entry : *next++));
  return results;
}

void WorkQueue::deliver(const Work& work, std::vector<Result> results) {
  std::map<RequestPtr, std::vector<Task>> retries;
  for (std::size_t index = 0; index < results.size(); ++index) {
    const std::shared_ptr<Job>& job = work.tasks[index].job;
    const bool failed = results[index].coverage == Coverage::failed;
    if (job->done || (failed && job->owner != work.request)) continue;
    const bool owner_failed =
        failed && (results[index].token.starts_with("git_") || work.request->is_abandoned());
    if (owner_failed && !job->spares.empty()) {
      job->owner = job->spares.back().request;
      retries[job->owner].push_back({job, std::move(job->spares.back().object)});
      job->spares.pop_back();
      continue;
    }
    if (failed && !owner_failed) recent_failures_.write(job->key) = results[index];
    job->done = true;
    job->promise.set_value(std::move(results[index]));
    jobs_.erase(job->key);
  }
  for (auto& retry : retries) enqueue(retry.first, std::move(retry.second), false);
}

// When a push and background work race, the loser has nothing left to give.
void WorkQueue::cancel_spent_work() {
  for (Work& work : running_) {
    if (std::ranges::all_of(work.tasks, [](const Task& task) { return task.job->done; })) {
      work.cancel = true;
    }
  }
}

}  // namespace gated::scan

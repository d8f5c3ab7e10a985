#pragma once

#include <condition_variable>
#include <future>
#include <list>
#include <memory>
#include <mutex>
#include <string>
#include <thread>
#include <unordered_map>
#include <vector>

#include "scan/cache/result_cache.hpp"
#include "support/lru.hpp"

namespace gated::scan {

enum class Priority { push, whole_tree, background };

// Runs each key once, however many ask for it. A batch gets a thread when its turn comes; each
// scanner, at each priority, takes turns apart from the others.
class WorkQueue {
 public:
  struct Request {
    ScannerPtr scanner;
    git::Repository repository;
    Priority priority = Priority::push;
    Departure departure;  // it fails the request's work, less what another request waits for

    bool is_abandoned() const { return departure && *departure; }
  };

  WorkQueue(ResultCache& cache, fs::path scratch);
  ~WorkQueue();

  // Gives a future for each object. `keys` are their cache keys.
  std::vector<std::shared_future<Result>> add(Request request, std::vector<git::Object> objects,
                                              const std::vector<std::string>& keys);
  std::size_t pending() const;

 private:
  struct Job;
  struct Task;
  struct Work;
  using RequestPtr = std::shared_ptr<const Request>;

  void enqueue(const RequestPtr& request, std::vector<Task> tasks, bool overtakes);
  bool may_start(const Work& work) const;
  void dispatch();
  void serve(std::list<Work>::iterator work);
  void await_low_run(const Work& work, std::unique_lock<std::mutex>& lock);
  std::vector<Result> results_for(const Work& work);
  void deliver(const Work& work, std::vector<Result> results);
  void cancel_spent_work();

  ResultCache& cache_;
  const fs::path scratch_;
  mutable std::mutex mutex_;
  std::condition_variable changed_;
  std::unordered_map<std::string, std::shared_ptr<Job>> jobs_;
  // Background work is given these again, without a run. A push always tries anew.
  Lru<std::string, Result> recent_failures_{4096, std::chrono::minutes(10)};
  std::list<Work> queued_;
  std::list<Work> running_;
  std::thread last_ended_;  // each thread that ends joins the one before it
  bool stopping_ = false;
};

}  // namespace gated::scan

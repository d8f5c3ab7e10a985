#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "git/objects.hpp"
#include "scan/result.hpp"
#include "support/process.hpp"

namespace gated::scan {

// One piece of work for a scanner, and the means to do it.
struct Batch {
  const git::Repository& repository;
  std::vector<git::Object> objects;
  fs::path scratch;
  bool low_priority = false;
  const std::atomic<bool>* cancel = nullptr;

  // As git::stream_objects, but throws once the batch is cancelled.
  void stream(const std::vector<git::Object>& wanted, const git::ObjectSink& sink) const;

  // The program with no arguments yet, in the caller's environment less what would alter a scan.
  Command command(const fs::path& program, const Environment& caller,
                  std::chrono::seconds timeout) const;
};

// How a scanner's work is cut up, and how much of it runs at once.
struct BatchLimits {
  std::size_t width = 1;            // batches side by side
  std::size_t per_repository = 1;   // the most for one repository, when requests pile up
  std::uint64_t worth_a_batch = 0;  // bytes that repay the cost of starting one
  std::uint64_t max_bytes = 0;
  std::size_t max_objects = 1;
  bool can_run_low = false;  // background work runs at low priority, and a push may redo it
};

// The usual limits for work that keeps a core busy.
BatchLimits core_bound_limits(std::uint64_t worth_a_batch, std::uint64_t max_bytes,
                              std::size_t max_objects);

class Scanner {
 public:
  struct Traits {
    std::string_view name;
    std::string identity;              // all that a result depends on, besides the object
    std::chrono::seconds lifetime{0};  // of a cached result; 0 for no limit
    BatchLimits limits;
    // Why it cannot run, if so: the result for each object that it would have scanned.
    std::optional<Result> blocked_by;
  };

  explicit Scanner(Traits traits) : traits_(std::move(traits)) {}
  virtual ~Scanner() = default;

  const Traits& traits() const { return traits_; }

  // The result, if name, mode and size are enough to tell it.
  virtual std::optional<Result> prefilter(const git::Object& object) const = 0;

  // One result for each object. What it throws fails them all.
  virtual std::vector<Result> scan(const Batch& batch) const = 0;

 private:
  Traits traits_;
};
using ScannerPtr = std::shared_ptr<const Scanner>;

// The detail is redacted here.
Result result_of(Coverage coverage, std::string token, std::string_view detail);

// A run that did not end well, as PREFIX_timeout, PREFIX_crashed and so on.
Result failure_of_run(std::string_view prefix, const Finished& done);

// An Error keeps its token; anything else is `scan_failed`.
Result failure_of_exception(const std::exception& exception);

// For code scanners: skips a message, a link or a submodule.
std::optional<Result> skip_non_source(const git::Object& object);

}  // namespace gated::scan

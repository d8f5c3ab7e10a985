#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "git/objects.hpp"
#include "scan/change.hpp"
#include "scan/linker.hpp"
#include "scan/result.hpp"
#include "scan/spec.hpp"
#include "support/process.hpp"

namespace gated::scan {

// One piece of work for a scanner, and the means to do it.
struct Batch {
  const git::Repository& repository;
  std::vector<git::Object> objects;
  fs::path scratch;
  bool low_priority = false;
  const std::atomic<bool>* cancel = nullptr;
  Withheld withheld;  // for a second opinion

  // As git::stream_objects, but throws once the batch is cancelled.
  void stream(const std::vector<git::Object>& wanted, const git::ObjectSink& sink) const;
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

// The usual limits for a program that keeps a core busy.
BatchLimits core_bound_limits(std::uint64_t worth_a_batch, std::uint64_t max_bytes,
                              std::size_t max_objects);

// A scanner that is ready to run for one request: its program, rules, limits and the caller's
// environment.
class Scanner {
 public:
  // For the second stage, which bills: a push with more uncached files waits for a person.
  struct FileLimit {
    std::size_t most = 0;
    std::string remedy;
  };

  // The constructor adds what the spec and the program have to say.
  struct Traits {
    std::string name;                  // if it is not the spec's
    std::string identity;              // all that a result depends on, in any machine's terms
    std::vector<std::string> words;    // of a command from the settings, which may name files
    std::chrono::seconds lifetime{0};  // of a cached result; 0 for no limit
    BatchLimits limits;
    // Why it cannot run, if so: the result for each object that it would have scanned. If
    // that is `unexamined`, the scanner is left out and stops no push.
    std::optional<Result> blocked_by;
    std::optional<FileLimit> max_files;
    bool verifies = false;
    std::string opinions_of;  // all that its second opinions depend on, besides the finding
    bool links = false;
  };

  Scanner(const ScannerContext& context, Traits traits);
  virtual ~Scanner() = default;

  const ScannerSpec& spec() const { return spec_; }
  const Traits& traits() const { return traits_; }
  const std::string& name() const { return traits_.name; }
  const fs::path& program() const { return program_; }
  const fs::path& engine() const { return engine_; }
  // Changes with this machine's copy of the program, its words and the files that they name.
  const std::string& installation() const { return installation_; }
  // Null without a team cache.
  const std::shared_ptr<TeamSession>& team() const { return team_; }

  // Whether the object is any business of its. The others are not even counted as skipped.
  virtual bool selects(const git::Object&) const { return true; }

  // What its results for these objects cannot cover, as an `unexamined` result. Never cached.
  virtual std::optional<Result> caveat(const std::vector<git::Object>&) const { return {}; }

  // All that its result for the object depends on, besides the object and the installation.
  virtual std::string identity_for(const git::Object&) const { return traits_.identity; }

  // The result, if name, mode and size are enough to tell it.
  virtual std::optional<Result> prefilter(const git::Object&) const { return std::nullopt; }

  // One result for each object. What it throws fails them all.
  virtual std::vector<Result> scan(const Batch& batch) const = 0;

  // Follows data between the functions of a commit, if the traits say that it links. The scanner
  // and the revision must outlive it.
  virtual std::unique_ptr<Linker> linker(const Revision&) const { return nullptr; }

  // In place of `scan`, if its input is the whole change. Blocks the calling thread.
  virtual ChangeResult scan_change(const Change& change) const;

  // The status in which a second opinion leaves a finding in the batch's one file. Throws Error if
  // the run fails.
  virtual std::string verify(const Batch& batch, const Finding& finding) const;
  // What such a status does to the finding. Unless this is overridden, only DISMISSED clears it.
  virtual Verification::Status effect_of(const std::string& status) const;

  // Shows that it works, given the spec's sample. The detail says what was seen.
  virtual Result self_test(const Batch& batch) const;

 protected:
  // The same program and limits, for other work.
  Scanner(const Scanner& other, std::string name);

  // The program with no arguments yet, in the caller's environment less what would alter a scan.
  Command command(const Batch& batch, std::chrono::seconds timeout) const;

 private:
  const ScannerSpec& spec_;
  Traits traits_;
  fs::path program_;
  fs::path engine_;
  std::string installation_;
  std::shared_ptr<TeamSession> team_;
  std::shared_ptr<const Environment> caller_;
  Purpose purpose_;
};

// The detail is redacted here.
Result result_of(Coverage coverage, std::string token, std::string_view detail);

// A run that did not end well, as PREFIX_timeout, PREFIX_crashed and so on.
Result failure_of_run(std::string_view prefix, const Finished& done);

// An Error keeps its token; anything else is `scan_failed`.
Result failure_of_exception(const std::exception& exception);

// For code scanners: skips a message, a link or a submodule.
std::optional<Result> skip_non_source(const git::Object& object);

}  // namespace gated::scan

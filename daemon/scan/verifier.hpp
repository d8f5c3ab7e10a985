#pragma once

#include <atomic>
#include <condition_variable>
#include <future>
#include <map>
#include <mutex>
#include <string>

#include "scan/scanner.hpp"
#include "store/scanner_records.hpp"

namespace gated::scan {

// The seconds for which a second opinion is not asked for again, after so many runs that failed.
UnixTime rest_after(std::int64_t failures);

// Runs second opinions on the thread of the first who asks, a few at a time, and keeps the
// verdicts.
class Verifier {
 public:
  Verifier(store::Database& database, fs::path scratch)
      : records_(database), scratch_(std::move(scratch)) {}
  ~Verifier();

  // Runs once for a finding and content; one that keeps failing rests.
  Verification verify(const Scanner& scanner, const git::Repository& repository,
                      const git::Object& file, const Finding& finding,
                      const Withheld& withheld = {});
  std::size_t pending() const;

 private:
  Verification recall_or_run(const std::string& key, const Scanner& scanner, const Batch& batch,
                             const Finding& finding);

  std::optional<std::string> recall(const std::string& key, const Scanner& scanner,
                                    const std::string& subject);

  store::ScannerRecords records_;
  const fs::path scratch_;
  mutable std::mutex mutex_;
  std::condition_variable changed_;
  std::map<std::string, std::shared_future<Verification>> under_way_;
  std::size_t running_ = 0;
  std::atomic<bool> stopping_{false};
};

}  // namespace gated::scan

#pragma once

#include <atomic>
#include <condition_variable>
#include <future>
#include <map>
#include <mutex>
#include <string>

#include "scanners/codemender/scanner.hpp"
#include "store/scanner_records.hpp"

namespace gated::scan {

// Runs `cm verify` on the thread of the first who asks, a few at a time, and keeps its verdicts.
class Verifier {
 public:
  Verifier(store::Database& database, fs::path scratch)
      : records_(database), scratch_(std::move(scratch)) {}
  ~Verifier();

  // `cm` may be null.
  Verification verify(const scanners::CodeMenderScanner* cm, const git::Repository& repository,
                      const git::Object& file, const Finding& finding);
  std::size_t pending() const;

 private:
  Verification recall_or_run(const std::string& key, const scanners::CodeMenderScanner* cm,
                             const Batch& batch, const Finding& finding);

  store::ScannerRecords records_;
  const fs::path scratch_;
  mutable std::mutex mutex_;
  std::condition_variable changed_;
  std::map<std::string, std::shared_future<Verification>> under_way_;
  std::size_t running_ = 0;
  std::atomic<bool> stopping_{false};
};

}  // namespace gated::scan

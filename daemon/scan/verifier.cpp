#include "scan/verifier.hpp"

#include "core/log.hpp"
#include "support/digest.hpp"

namespace gated::scan {
namespace {

Verification verdict_of(const Scanner& scanner, const std::string& status) {
  return {scanner.effect_of(status), status};
}

Verification failed_verification(const Result& failure) {
  return {Verification::Status::failed, failure.token + ": " + failure.detail};
}

}  // namespace

Verifier::~Verifier() {
  std::unique_lock lock(mutex_);
  stopping_ = true;
  changed_.wait(lock, [&] { return under_way_.empty(); });
}

Verification Verifier::verify(const Scanner& scanner, const git::Repository& repository,
                              const git::Object& file, const Finding& finding,
                              const Withheld& withheld) {
  // The same text can be harmless on one line and exploitable on another.
  const std::string key =
      scanner.traits().opinions_of + digest_of({file.id, file.path, finding.rule,
                                                finding.fingerprint, std::to_string(finding.line)});
  std::promise<Verification> promise;
  std::unique_lock lock(mutex_);
  const auto [entry, is_first] = under_way_.emplace(key, promise.get_future().share());
  const std::shared_future<Verification> future = entry->second;
  lock.unlock();
  if (is_first) {
    promise.set_value(recall_or_run(
        key, scanner, {repository, {file}, scratch_, false, &stopping_, withheld}, finding));
    lock.lock();
    under_way_.erase(key);
    changed_.notify_all();
    lock.unlock();
  }
  return future.get();
}

Verification Verifier::recall_or_run(const std::string& key, const Scanner& scanner,
                                     const Batch& batch, const Finding& finding) {
  std::optional<std::string> status;
  log_and_continue("earlier verdicts were not read", [&] { status = records_.verification(key); });
  if (status) return verdict_of(scanner, *status);

  if (scanner.traits().blocked_by) return failed_verification(*scanner.traits().blocked_by);

  std::unique_lock lock(mutex_);
  changed_.wait(lock, [&] { return running_ < scanner.traits().limits.width; });
  ++running_;
  lock.unlock();
  Verification verification;
  try {
    verification = verdict_of(scanner, scanner.verify(batch, finding));
    records_.add_verification(key, verification.detail);
  } catch (const std::exception& exception) {
    // A verdict that cannot be stored holds all the same.
    if (verification.detail.empty()) {
      verification = failed_verification(failure_of_exception(exception));
    }
  }
  lock.lock();
  --running_;
  return verification;
}

std::size_t Verifier::pending() const {
  const std::lock_guard lock(mutex_);
  return under_way_.size();
}

}  // namespace gated::scan

#include "scan/verifier.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "core/log.hpp"
#include "scan/cache/team_session.hpp"
#include "support/digest.hpp"

namespace gated::scan {
namespace {

Verification verdict_of(const Scanner& scanner, const std::string& status) {
  return {scanner.effect_of(status), status};
}

Verification failed_verification(const Result& failure) {
  return {Verification::Status::failed, failure.token + ": " + failure.detail};
}

// The same text can be harmless on one line and exploitable on another.
std::string question_of(const git::Object& file, const Finding& finding) {
  return digest_of(
      {file.id, file.path, finding.rule, finding.fingerprint, std::to_string(finding.line)});
}

}  // namespace

UnixTime rest_after(std::int64_t failures) {
  // A single failure may be chance.
  constexpr std::array<UnixTime, 6> minutes = {0, 0, 15, 60, 240, 1440};
  return minutes.at(std::clamp<std::int64_t>(failures, 0, minutes.size() - 1)) * 60;
}

Verifier::~Verifier() {
  std::unique_lock lock(mutex_);
  stopping_ = true;
  changed_.wait(lock, [&] { return under_way_.empty(); });
}

Verification Verifier::verify(const Scanner& scanner, const git::Repository& repository,
                              const git::Object& file, const Finding& finding,
                              const Withheld& withheld) {
  const std::string key = scanner.traits().opinions_of + question_of(file, finding);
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

std::optional<std::string> Verifier::recall(const std::string& key, const Scanner& scanner,
                                            const std::string& subject) {
  std::optional<std::string> status;
  log_and_continue("earlier verdicts were not read", [&] { status = records_.verification(key); });
  if (!scanner.team()) return status;
  if (status) {
    scanner.team()->offer(scanner, {subject, *status});
    return status;
  }
  const std::optional<store::CacheRow> shared = scanner.team()->find(scanner, {subject}).front();
  if (!shared) return std::nullopt;
  log_and_continue("a verdict was not saved",
                   [&] { records_.add_verification(key, shared->result); });
  return shared->result;
}

Verification Verifier::recall_or_run(const std::string& key, const Scanner& scanner,
                                     const Batch& batch, const Finding& finding) {
  const std::string subject =
      digest_of({"verdict", scanner.traits().identity, question_of(batch.objects.at(0), finding)});
  if (const auto status = recall(key, scanner, subject)) return verdict_of(scanner, *status);

  if (scanner.traits().blocked_by) return failed_verification(*scanner.traits().blocked_by);

  // Another version of the program may do better.
  const std::string tries_key = digest_of({key, scanner.traits().identity, scanner.installation()});
  store::VerificationTries tries;
  log_and_continue("earlier failures were not read", [&] { tries = records_.tries(tries_key); });
  const UnixTime next_try = tries.last + rest_after(tries.count);
  if (const UnixTime now = unix_now(); now >= tries.last && now < next_try) {
    return {Verification::Status::failed,
            fmt::format("{} times, so it rests until {}; {}", tries.count, format_time(next_try),
                        tries.failure)};
  }
  const auto note_failure = [&](const std::string& failure) {
    log_and_continue("a failure was not saved", [&] {
      records_.save_tries(tries_key, {tries.count + 1, unix_now(), failure});
    });
  };

  std::unique_lock lock(mutex_);
  changed_.wait(lock, [&] { return running_ < scanner.traits().limits.width; });
  ++running_;
  lock.unlock();
  // A run is billed even if the daemon does not live to see its end.
  note_failure("gated stopped before the last run ended");
  Verification verification;
  try {
    verification = verdict_of(scanner, scanner.verify(batch, finding));
    if (scanner.team()) scanner.team()->offer(scanner, {subject, verification.detail});
    records_.add_verification(key, verification.detail);
  } catch (const std::exception& exception) {
    // A verdict that cannot be stored holds all the same.
    if (verification.detail.empty()) {
      verification = failed_verification(failure_of_exception(exception));
      note_failure(verification.detail);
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

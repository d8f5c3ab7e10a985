#include "scan/scanner.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <thread>

#ifdef __linux__
#include <sched.h>
#endif

#include "secrets/redact.hpp"
#include "support/digest.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace gated::scan {
namespace {

constexpr std::size_t max_scanner_output = std::size_t{32} << 20;

constexpr std::chrono::seconds longest_self_test{120};

std::size_t usable_cores() {
#ifdef __linux__
  cpu_set_t allowed;
  if (::sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
#endif
  return std::thread::hardware_concurrency();
}

std::string_view failure_kind(const Finished& done) {
  switch (done.end) {
    case Finished::End::timed_out:
      return "timeout";
    case Finished::End::flooded:
      return "bad_output";
    case Finished::End::cancelled:
      return "cancelled";
    case Finished::End::not_started:
      return done.code == ENOENT ? "missing" : "crashed";
    case Finished::End::exited:
    case Finished::End::signalled:
      break;
  }
  return "crashed";
}

// The cause is at the end of a log. Redaction comes first, since a cut could hide a secret from it.
std::string end_of_log(std::string_view log) {
  constexpr std::size_t wanted = 180;
  constexpr std::size_t most_read = std::size_t{1} << 20;
  // A flood ends at an arbitrary byte, which may lie inside a secret.
  if (log.size() > most_read) return {};
  const std::string text = one_line(redact(log));
  if (text.size() <= wanted) return text;
  return "..." + text.substr(cut(text, text.size() - wanted).size());
}

// A command may name a script or a config file of the user's.
std::string installation_of(const Program& program, const std::vector<std::string>& words) {
  std::string identity = program.identity;
  for (std::size_t at = 0; at < words.size(); ++at) {
    const std::string& word = words[at];
    const fs::path file = at == 0 ? program.path : fs::path(word.substr(word.find('=') + 1));
    std::error_code error;
    const bool is_file = file.is_absolute() && fs::is_regular_file(file, error);
    const FileStamp stamp = is_file ? stamp_of(file) : FileStamp();
    identity = digest_of({identity, word, fmt::format("{} {}", stamp.size, stamp.modified_ns)});
  }
  return identity;
}

}  // namespace

void Batch::stream(const std::vector<git::Object>& wanted, const git::ObjectSink& sink) const {
  const std::vector<std::string> ids = ids_of(wanted);
  git::stream_objects(repository, ids, [&](std::size_t index, std::string_view piece, bool last) {
    if (cancel != nullptr && *cancel) throw Error("scan_cancelled", "the scan was cancelled");
    sink(index, piece, last);
  });
}

Scanner::Scanner(const ScannerContext& context, Traits traits)
    : spec_(context.spec),
      traits_(std::move(traits)),
      program_(context.program.path),
      engine_(context.program.engine),
      installation_(installation_of(context.program, traits_.words)),
      team_(context.team),
      caller_(context.caller),
      purpose_(context.request.purpose) {
  const Program& found = context.program;
  if (traits_.name.empty()) traits_.name = spec_.name;
  traits_.identity = digest_of({spec_.version, traits_.identity});
  if (traits_.lifetime.count() == 0) traits_.lifetime = found.lifetime;
  if (found.blocked_by) traits_.blocked_by = found.blocked_by;
}

Scanner::Scanner(const Scanner& other, std::string name) : Scanner(other) {
  traits_.name = std::move(name);
}

std::string Scanner::verify(const Batch&, const Finding&) const {
  throw Error("internal_error", name() + " gives no second opinion");
}

Verification::Status Scanner::effect_of(const std::string& status) const {
  return status == "DISMISSED" ? Verification::Status::dismissed : Verification::Status::upheld;
}

ChangeResult Scanner::scan_change(const Change&) const {
  throw Error("internal_error", name() + " reads no whole change");
}

Result Scanner::self_test(const Batch& batch) const {
  Result result = scan(batch).at(0);
  if (result.coverage == Coverage::failed) return result;
  if (result.findings.empty()) return {Coverage::failed, "no_finding", "it missed a planted flaw"};
  return {Coverage::complete, "", "found the planted flaw"};
}

Command Scanner::command(const Batch& batch, std::chrono::seconds timeout) const {
  Environment environment = git::without_redirections(*caller_);

  environment.unset("FORCE_COLOR");
  environment.set("NO_COLOR", "1");
  return {
      .argv = {program_.string()},
      .env = std::move(environment),
      .timeout = purpose_ == Purpose::self_test ? std::min(timeout, longest_self_test) : timeout,
      .output_cap = max_scanner_output,
      .cancel = batch.cancel,
      .low_priority = batch.low_priority};
}

BatchLimits core_bound_limits(std::uint64_t worth_a_batch, std::uint64_t max_bytes,
                              std::size_t max_objects) {
  static const std::size_t width = std::clamp<std::size_t>(usable_cores(), 1, 8);
  return {width, width + 3, worth_a_batch, max_bytes, max_objects, true};
}

Result result_of(Coverage coverage, std::string token, std::string_view detail) {
  return {coverage, std::move(token), safe_detail(detail)};
}

Result failure_of_run(std::string_view prefix, const Finished& done) {
  const std::string log = end_of_log(done.err);
  return result_of(Coverage::failed, fmt::format("{}_{}", prefix, failure_kind(done)),
                   fmt::format("{} {}{}{}", prefix, done.describe(), log.empty() ? "" : ": ", log));
}

Result failure_of_exception(const std::exception& exception) {
  const auto* error = dynamic_cast<const Error*>(&exception);
  return result_of(Coverage::failed, error ? error->token() : "scan_failed", exception.what());
}

std::optional<Result> skip_non_source(const git::Object& object) {
  if (!object.is_message() && object.mode != git::link_mode && object.mode != git::submodule_mode) {
    return std::nullopt;
  }
  return Result{Coverage::skipped, "not_a_file", "it is not a regular file"};
}

}  // namespace gated::scan

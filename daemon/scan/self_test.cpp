#include "scan/self_test.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "scan/programs.hpp"
#include "scan/scanner.hpp"
#include "scanners/codemender/output.hpp"
#include "secrets/redact.hpp"
#include "support/digest.hpp"
#include "support/text.hpp"

namespace gated::scan {
namespace {

constexpr auto self_test_timeout = std::chrono::seconds(60);

// Apart from the caller's git settings, which have no say in a self-test.
git::Repository make_test_repository(const fs::path& folder, const Environment& caller) {
  Environment environment = git::without_redirections(caller);
  environment.set("GIT_CONFIG_GLOBAL", "/dev/null");
  git::Repository::output_of(
      {.argv = {"git", "init", "--quiet", "--template="}, .cwd = folder, .env = environment});
  return git::Repository::open(folder, environment).value();
}

git::Object plant_flaws(const git::Repository& repository) {
  const std::string text = fmt::format(
      "import subprocess\nfrom flask import request\n\nTOKEN = \"ghp_Zq{}Kw\"\n\n\n"
      "def ping():\n    subprocess.run(\"ping \" + request.args[\"host\"], shell=True)\n",
      sha256("proof").substr(0, 32));
  const std::string id = repository.git({"hash-object", "-w", "--stdin"}, text);
  return {std::string(trim(id)), "app.py", git::file_mode, text.size()};
}

Result scan_planted(const Scanner& scanner, const Batch& batch) {
  try {
    Result result = scanner.scan(batch).at(0);
    if (result.coverage == Coverage::failed) return result;
    if (result.findings.empty())
      return {Coverage::failed, "no_finding", "it missed a planted flaw"};
    return {Coverage::complete, "", "found the planted flaw"};
  } catch (const std::exception& exception) {
    return failure_of_exception(exception);
  }
}

Result ask_cm(const fs::path& program, const Environment& caller, const Batch& batch) {
  const auto ask = [&](const char* argument) {
    Command command = batch.command(program, caller, self_test_timeout);
    command.argv.emplace_back(argument);
    command.cwd = batch.scratch;
    command.env.set("CM_HOME", (batch.scratch / "cm").string());
    return run(command);
  };
  const Finished version = ask("--version");
  if (!version.ok()) return scanners::cm_failure("--version", version);
  if (!contains(version.out + version.err, "cm version")) {
    return {Coverage::failed, "codemender_other_program",
            "this cm is not CodeMender; take it off the PATH, or set push.scanner to \"semgrep\""};
  }
  // Old releases have no `health`, so only the exit codes for set-up errors count.
  const Finished health = ask("health");
  if (health.end != Finished::End::exited || health.code >= 10)
    return scanners::cm_failure("health", health);
  return {
      Coverage::complete, "",
      safe_detail(version.out + version.err, 80) + "; no scan was tried, since scans are billed"};
}

SelfTestResult self_test_result(std::string_view name, fs::path path, const Result& result) {
  if (result.coverage != Coverage::failed) {
    return {std::string(name), std::move(path), SelfTestResult::State::ok, result.detail};
  }
  const bool is_about_rules = contains(result.token, "rules");
  return {std::string(name), std::move(path), SelfTestResult::State::failed,
          result.token + ": " + result.detail,
          is_about_rules ? "Mend `semgrep.rules`; `gatectl config` shows where it is set."
                         : fmt::format("Repair or upgrade {}, then run `gatectl init`.", name)};
}

}  // namespace

std::vector<SelfTestResult> run_self_tests(Scheduler& scheduler, ScanSettings settings,
                                           const Environment& caller) {
  // The user's rules must load, and the bundled ones see the planted flaw.
  settings.semgrep.rules.emplace_back();
  settings.semgrep.timeout = std::min(settings.semgrep.timeout, 2 * self_test_timeout);
  settings.gitleaks.timeout = std::min(settings.gitleaks.timeout, self_test_timeout);
  const ScannerSet set = scheduler.scanners_for(settings, caller);
  const ScratchFolder folder(scheduler.scratch(), "proof");
  const git::Repository repository = make_test_repository(folder.path(), caller);
  const Batch batch{repository, {plant_flaws(repository)}, folder.path()};

  std::vector<SelfTestResult> results = {
      self_test_result("secrets", {}, scan_planted(*set.secrets, batch))};
  const auto test = [&](const ProgramName& name, const ScannerPtr& scanner) {
    if (scanner) {
      const fs::path path = scheduler.programs().find(name, caller).path;
      const std::optional<Result>& blocked_by = scanner->traits().blocked_by;
      results.push_back(self_test_result(name.program, path,
                                         blocked_by ? *blocked_by
                                         : scanner == set.codemender
                                             ? ask_cm(path, caller, batch)
                                             : scan_planted(*scanner, batch)));
    } else if (std::count(set.missing.begin(), set.missing.end(), name.program) > 0) {
      results.push_back({std::string(name.program),
                         {},
                         SelfTestResult::State::missing,
                         "not installed",
                         fmt::format("Install it ({}), then run `gatectl init`.", name.install)});
    }
  };
  test(semgrep_program, set.semgrep);
  test(gitleaks_program, set.gitleaks);
  test(cm_program, set.codemender);
  return results;
}

}  // namespace gated::scan

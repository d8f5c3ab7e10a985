#include "scan/self_test.hpp"

#include <algorithm>

#include "support/text.hpp"

namespace gated::scan {
namespace {

// Apart from the caller's git settings, which have no say in a self-test.
git::Repository make_test_repository(const fs::path& folder, const Environment& caller) {
  Environment environment = git::without_redirections(caller);
  environment.set("GIT_CONFIG_GLOBAL", "/dev/null");
  git::Repository::output_of(
      {.argv = {"git", "init", "--quiet", "--template="}, .cwd = folder, .env = environment});
  return git::Repository::open(folder, environment).value();
}

Result try_on_sample(const Scanner& scanner, const git::Repository& repository) {
  if (scanner.traits().blocked_by) return *scanner.traits().blocked_by;
  try {
    const Sample& sample = scanner.spec().sample;
    const std::string id(trim(repository.git({"hash-object", "-w", "--stdin"}, sample.content)));
    return scanner.self_test({repository,
                              {{id, sample.path, git::file_mode, sample.content.size()}},
                              repository.location().root()});
  } catch (const std::exception& exception) {
    return failure_of_exception(exception);
  }
}

SelfTestResult run_self_test(const Scanner& scanner, const git::Repository& repository) {
  const ScannerSpec& spec = scanner.spec();
  const std::string& name = spec.program ? spec.program->name : scanner.name();
  const Result result = try_on_sample(scanner, repository);
  if (result.coverage != Coverage::failed) {
    return {spec, name, scanner.program(), SelfTestResult::State::ok, result.detail};
  }
  return {
      spec,
      name,
      scanner.program(),
      SelfTestResult::State::failed,
      result.token + ": " + result.detail,
      result.fix.empty() ? "Repair or upgrade " + name + ", then run `gatectl init`." : result.fix};
}

}  // namespace

std::vector<SelfTestResult> run_self_tests(Scheduler& scheduler,
                                           const policy::ScanSettings& settings,
                                           const Environment& caller) {
  const ScannerSet set = scheduler.scanners_for(settings, caller, {Purpose::self_test});
  const ScratchFolder folder(scheduler.scratch(), "self-test");
  const git::Repository repository = make_test_repository(folder.path(), caller);
  std::vector<SelfTestResult> results;
  for (const ScannerSpec& spec : scheduler.registry()) {
    for (const ScannerPtr& scanner : set.in_use) {
      if (&scanner->spec() == &spec) results.push_back(run_self_test(*scanner, repository));
    }
    bool is_missing = spec.program && std::ranges::count(set.missing, spec.program->name) > 0;
    for (const ScannerPtr& scanner : set.left_out) {
      const std::optional<Result>& why = scanner->traits().blocked_by;
      if (&scanner->spec() != &spec || !why) continue;
      is_missing = spec.program.has_value();
      if (is_missing) continue;
      results.push_back(
          {spec, scanner->name(), {}, SelfTestResult::State::missing, why->detail, why->fix});
    }
    if (spec.program && is_missing) {
      results.push_back({spec,
                         spec.program->name,
                         {},
                         SelfTestResult::State::missing,
                         "not installed",
                         "Install it (" + spec.program->install + "), then run `gatectl init`."});
    }
  }
  return results;
}

}  // namespace gated::scan

// What every scanner in the registry must do, with its real program or else the one in tests/fakes.

#include <algorithm>
#include <set>

#include "scan/scan_fixture.hpp"
#include "scan/self_test.hpp"
#include "secrets/scanner.hpp"
#include "store/advisories.hpp"

using namespace gated;
using scan::Coverage;

namespace {

// Of those that scan file by file. tests/e2e/test_review.py holds the other to the same, and
// test_sarif.py those that only the settings make.
std::vector<std::string> scanner_names() {
  std::vector<std::string> names;
  for (const scan::ScannerSpec& spec : scanners::registry()) {
    if (spec.input != scan::Input::whole_change && spec.name != "sarif") names.push_back(spec.name);
  }
  return names;
}

std::set<std::string> fingerprints(const scan::Result& result) {
  std::set<std::string> all;
  for (const Finding& finding : result.findings) all.insert(finding.rule + finding.fingerprint);
  return all;
}

class Contract : public testing::ScanFixture {
 public:
  // The dependency scanner reads nothing without a record of its ecosystem.
  Contract() {
    const auto list_sample = [](store::AdvisoryIndex& index) {
      index.add_record("gated-sample", R"({"id": "MAL-0", "affected": [{"versions": ["1.0"],
          "package": {"ecosystem": "PyPI", "name": "gated-sample"}}]})");
      return store::AdvisoryIndex::About();
    };
    store::AdvisoryIndex::create(store::advisories_folder(root() / "state"), "PyPI", list_sample);
  }

  // Puts the program on the PATH, behind a script that runs `before` first. False for a skip.
  bool install(const scan::ScannerSpec& one, const std::string& before = "") {
    if (!one.program) return true;
    const std::string& name = one.program->name;
    const fs::path fake = fs::path(GATED_SOURCE_DIR) / "tests/fakes" / name;
    if (fs::exists(fake)) {
      add_tool(name, before + "\nexec " + fake.string() + " \"$@\"");
    } else if (skips_without(name)) {
      return false;
    } else {
      use(name, before);
    }
    return true;
  }

  scan::Result scan_sample(const scan::ScannerSpec& one) {
    return scan(scanner(one.name), blobs({{one.sample.path, one.sample.content}})).at(0);
  }
};

}  // namespace

TEST_CASE_METHOD(Contract, "every spec is well formed") {
  std::set<std::string> names;
  for (const scan::ScannerSpec& one : scheduler->registry()) {
    INFO(one.name);
    CHECK(names.insert(one.name).second);
    CHECK(one.name.find_first_not_of("abcdefghijklmnopqrstuvwxyz_") == std::string::npos);
    CHECK(one.make != nullptr);
    CHECK_FALSE(one.version.empty());
    for (const policy::SettingSpec& setting : one.settings) {
      CHECK(setting.help.ends_with('.'));
      const int* number = std::get_if<int>(&setting.initial);
      CHECK((number == nullptr || (*number >= setting.least && *number <= setting.most)));
    }
    if (!one.program) continue;
    CHECK_FALSE(one.program->install.empty());
    // Nothing is billed unasked, or for a push that is refused anyway.
    CHECK((!one.program->bills ||
           (one.stage == scan::Stage::second && !one.program->warning.empty())));
  }
}

TEST_CASE_METHOD(Contract,
                 "every scanner finds its sample's flaw, once, and leaves nothing behind") {
  const scan::ScannerSpec& one = spec(GENERATE(from_range(scanner_names())));
  INFO(one.name);
  if (!install(one)) return;
  const auto& [path, content] = one.sample;
  const auto objects = blobs({{path, content},
                              {"empty/" + path, ""},
                              {"wide/" + path, testing::as_utf16(content, "\xFF\xFE", false)},
                              {"-a 'b' $(c) [d]/caf\xE9/" + path, content}});
  const std::vector<scan::Result> results = scan(scanner(one.name), objects);
  REQUIRE(results[0].coverage == Coverage::complete);
  REQUIRE_FALSE(results[0].findings.empty());
  for (const Finding& finding : results[0].findings) {
    CHECK(finding.scanner == one.name);
    CHECK(finding.path == path);
    CHECK((finding.kind == Finding::Kind::secret) == (one.baseline == scan::Baseline::same_secret));
    CHECK((finding.line >= 1 && finding.line <= std::ssize(split(content, '\n'))));
    CHECK_FALSE((finding.rule.empty() || finding.message.empty() || finding.fingerprint.empty()));
    CHECK(find_leaks(finding.message + "\n" + finding.fix_hint).empty());
  }
  CHECK(results[1].coverage != Coverage::failed);
  CHECK(results[1].findings.empty());
  CHECK(fingerprints(results[2]) == fingerprints(results[0]));
  CHECK(fingerprints(results[3]) == fingerprints(results[0]));

  restart();
  const scan::Result again = scan(scanner(one.name), objects).at(0);
  CHECK(again.cached);
  CHECK(again.findings == results[0].findings);
  for (const auto& tested : scan::run_self_tests(*scheduler, settings, environment())) {
    if (tested.spec.name == one.name) CHECK(tested.state == scan::SelfTestResult::State::ok);
  }
  CHECK(fs::is_empty(root() / "scratch"));
}

TEST_CASE_METHOD(Contract,
                 "a program that is broken or gone never gives a clean or a cached result") {
  const scan::ScannerSpec& one = spec(GENERATE(from_range(scanner_names())));
  INFO(one.name);
  if (!one.program) return;
  const std::string token = testing::made_up_token();
  for (const std::string& script : std::vector<std::string>{
           "exit 0", "echo '{\"resu'", "echo " + token + " >&2; exit 1", "kill -9 $$"}) {
    INFO(script);
    add_tool(one.program->name, script);
    const scan::Result result = scan_sample(one);
    CHECK(result.coverage == Coverage::failed);
    CHECK(result.token.starts_with(one.name + "_"));
    CHECK_FALSE((result.detail.empty() || contains(result.detail, token)));
    CHECK_FALSE(scan_sample(one).cached);
  }
  scheduler->programs().record({*one.program}, environment());
  fs::remove(root() / "tools" / one.program->name);
  CHECK(scan_sample(one).token == one.name + "_missing");
}

TEST_CASE_METHOD(Contract, "a program gets the caller's variables, less those that alter a scan") {
  const scan::ScannerSpec& one = spec(GENERATE(from_range(scanner_names())));
  INFO(one.name);
  if (!one.program) return;
  std::vector<std::string> dropped = {"GIT_DIR", "FORCE_COLOR"};
  for (const scan::ScannerSpec& any : registry) {
    if (any.program) std::ranges::copy(any.program->variables_to_drop, std::back_inserter(dropped));
  }
  for (const std::string& name : dropped) environment().set(name, "altered");
  environment().set("API_PROXY", "kept");
  add_tool(one.program->name, "env >\"$HOME/seen\"");
  scan_sample(one);
  const std::string seen = read_file(root() / "seen").value_or("");
  CHECK(contains(seen, "API_PROXY=kept"));
  CHECK_FALSE(contains(seen, "altered"));
}

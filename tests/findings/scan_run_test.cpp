#include "findings/scan_run.hpp"

#include <memory>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "findings/judge.hpp"
#include "policy/policies.hpp"
#include "support/text.hpp"
#include "testing/catch.hpp"
#include "testing/sandbox.hpp"

namespace gated::findings {
namespace {

using Names = std::vector<std::string>;

// Flags each line that starts with its name, and fails on a file that says "crash".
class WordScanner : public scan::Scanner {
 public:
  WordScanner(const scan::ScannerContext& context, const std::string& word)
      : Scanner(context, {.name = word,
                          .identity = word,
                          .limits = {.worth_a_batch = 1000, .max_bytes = 1000, .max_objects = 10},
                          .max_files = word == "deep" ? std::optional(FileLimit{2, "Ask a person."})
                                                      : std::nullopt}),
        kind_(context.spec.baseline == scan::Baseline::same_secret ? Finding::Kind::secret
                                                                   : Finding::Kind::code) {}

  std::vector<scan::Result> scan(const scan::Batch& batch) const override {
    std::vector<scan::Result> results;
    for (const git::Object& object : batch.objects) {
      const std::string text = git::read_object(batch.repository, object.id, 1000);
      results.push_back(
          {contains(text, "crash") ? scan::Coverage::failed : scan::Coverage::complete});
      int number = 0;
      for (const std::string_view line : split(text, '\n')) {
        ++number;
        if (!line.starts_with(name())) continue;
        results.back().findings.push_back({.kind = kind_,
                                           .scanner = name(),
                                           .rule = name(),
                                           .line = number,
                                           .fingerprint = fingerprint_of(line)});
      }
    }
    return results;
  }

 private:
  Finding::Kind kind_;
};

// A name such as "a_b" makes two scanners.
std::vector<scan::ScannerPtr> make_word_scanners(const scan::ScannerContext& context) {
  std::vector<scan::ScannerPtr> made;
  for (const std::string_view word : split(context.spec.name, '_')) {
    made.push_back(std::make_shared<WordScanner>(context, std::string(word)));
  }
  return made;
}

struct RunFixture {
  // Scans the commits that `script` makes and does not push.
  Report scan_after(const std::string& script, scan::Purpose purpose = scan::Purpose::agent,
                    bool lifts_max_files = false) {
    const std::string ids = box.sh(script + "\ngit rev-parse HEAD origin/main", "work");
    const std::string base(split(ids, '\n').at(1));
    const git::Repository repository = git::Repository::open(work, box.environment()).value();
    const git::Outgoing outgoing =
        git::find_outgoing(repository, {{ids.substr(0, ids.find('\n'))}, {base}, {base}, base});
    for (scan::ScannerSpec& spec : registry) spec.make = make_word_scanners;
    const policy::PolicyPtr policy =
        policy::Policies(database, box.root() / "config.toml", scan::tables_of(registry))
            .load(std::nullopt, box.environment());
    REQUIRE(policy->error.value_or("").empty());
    scan::Scheduler scheduler(registry, database, box.root(), box.root());
    return ScanRun(scheduler, *policy, repository, outgoing, box.environment(), {purpose})
        .report([&](const ScanResults& results) { return judge(results, *policy, {}); },
                lifts_max_files);
  }

  testing::Sandbox box;
  fs::path work = box.make_clone();
  store::Database database;
  scan::Registry registry = {{.name = "deep", .stage = scan::Stage::second}, {.name = "flaw"}};
};

// Each finding as PATH:LINE, in brackets if it is published.
std::string places_in(const Report& report) {
  std::set<std::string> places;
  for (const JudgedFinding& judged : report.findings) {
    const std::string& path = judged.finding().path;
    const std::string place =
        path.empty() ? "message" : path + ":" + std::to_string(judged.finding().line);
    places.insert(judged.standing == Standing::published ? "(" + place + ")" : place);
  }
  return join({places.begin(), places.end()}, " ");
}

}  // namespace

TEST_CASE_METHOD(RunFixture, "the second stage runs only if the first lets the push go") {
  const auto [script, scanners, want] = GENERATE(table<std::string, std::string, Outcome>({
      {"commit a fine", "flaw deep", Outcome::pass},
      {"commit a deep", "flaw deep", Outcome::denied},
      {"commit a flaw", "flaw", Outcome::denied},
      {"commit a crash", "flaw", Outcome::inconclusive},
      {"commit a crash; git push -q; commit a flaw", "flaw", Outcome::inconclusive},
  }));
  INFO(script);
  const Report report = scan_after(script);
  CHECK(join(report.scanners, " ") == scanners);
  CHECK(decide(report) == want);
}

TEST_CASE_METHOD(RunFixture, "max_files counts uncached files, and a person can lift it") {
  CHECK(decide(scan_after("commit a 1; commit b 2")) == Outcome::pass);
  CHECK(decide(scan_after("commit c 3; commit d 4")) == Outcome::pass);
  const Report report = scan_after("commit e 5; commit f 6; commit g 7");
  CHECK(decide(report) == Outcome::inconclusive);
  CHECK(report.failures.at(0).token == "deep_max_files");
  CHECK(report.failures.at(0).remedy == "Ask a person.");
  CHECK(decide(scan_after("", scan::Purpose::person, true)) == Outcome::pass);
}

TEST_CASE_METHOD(RunFixture, "a scanner gets the input that it asks for, less ignored paths") {
  using scan::Baseline, scan::Input;
  const auto [input, baseline, want] = GENERATE(table<Input, Baseline, std::string>({
      {Input::every_object, Baseline::same_secret, "gone:1 message new:1"},
      {Input::changed_files, Baseline::rescan_old_version, "new:1"},
      {Input::whole_tree, Baseline::rescan_old_version, "(untouched:1) new:1"},
      {Input::whole_tree, Baseline::lines_touched, "(untouched:1) new:1"},
  }));
  registry = {{.name = "flaw", .input = input, .baseline = baseline}};
  write_file(box.root() / "config.toml", "push.ignore = 'vendor/'");
  CHECK(places_in(scan_after("commit untouched flaw1; git push -q; commit gone flaw2; rm gone;"
                             "commit vendor/a flaw3; commit new flaw4;"
                             "git commit -q --allow-empty -m flaw5")) == want);
}

TEST_CASE_METHOD(RunFixture, "each baseline tells old findings from new in its own way") {
  using scan::Baseline;
  const auto [baseline, want] = GENERATE(table<Baseline, std::string>({
      {Baseline::same_secret, "(a:1) (a:3) (copy:1) (renamed:1) a:2"},
      {Baseline::rescan_old_version, "(a:1) (a:3) (renamed:1) a:2 copy:1"},
      {Baseline::lines_touched, "(a:1) (renamed:1) a:2 a:3 copy:1"},
  }));
  registry = {{.name = "flaw", .baseline = baseline}};
  // Line 1 stays, line 2 is new, and line 3 changes only in its white space.
  CHECK(places_in(scan_after(R"(echo flaw0 >b; commit a $'flaw1\nflaw2'; git push -q
                                mv b renamed; echo flaw1 >copy
                                commit a $'flaw1\nflaw3\nflaw 2')")) == want);
}

TEST_CASE_METHOD(RunFixture, "one spec can make two scanners, each with its own name and results") {
  registry = {{.name = "red_blue"}};
  const Report report = scan_after("commit a $'red\\nblue'");
  CHECK(report.scanners == Names{"red", "blue"});
  REQUIRE(places_in(report) == "a:1 a:2");
  CHECK(report.findings[1].scanners == Names{"blue"});
}

TEST_CASE_METHOD(RunFixture, "a second-stage scanner scans ahead only when asked") {
  CHECK(scan_after("commit a deep", scan::Purpose::scan_ahead).scanners == Names{"flaw"});
  write_file(box.root() / "config.toml", "scan_ahead.deep = true");
  CHECK(places_in(scan_after("", scan::Purpose::scan_ahead)) == "a:1");
}

}  // namespace gated::findings

#include "findings/survey.hpp"

#include "findings/attention.hpp"
#include "findings/classes.hpp"
#include "findings/filter.hpp"
#include "store/repositories.hpp"
#include "support/error.hpp"
#include "support/text.hpp"
#include "testing/catch.hpp"

namespace gated::findings {
namespace {

using store::Status;

Report survey_with(const std::vector<std::string>& ids, Standing standing = Standing::blocking) {
  Report report{.scanners = {"semgrep"}};
  for (const std::string& id : ids) {
    report.findings.push_back(
        {{id, {.scanner = "semgrep", .path = id + ".py"}, {.id = "blob"}}, standing});
  }
  return report;
}

std::string listing_of(store::Database& database, const std::string& repo = "repo") {
  std::vector<std::string> words;
  for (const store::FindingRecord& record :
       listed_findings({database, repo, {}}, store::Findings(database, repo).surveyed())) {
    words.push_back(record.id + ":" + std::string(name_of(record.status)));
  }
  std::ranges::sort(words);
  return join(words, " ");
}

std::string gaps_in(store::Database& database) {
  std::vector<std::string> words;
  for (const store::Gap& gap : store::Gaps(database, "repo").all())
    words.push_back(std::string(name_of(gap.kind)) + ":" + gap.path + gap.scanner);
  return join(words, " ");
}

}  // namespace

TEST_CASE("a survey replaces the last one of its repository, and keeps each finding's age") {
  store::Database database;
  note_survey(database, "repo", survey_with({"aaaa", "bbbb"}), "one");
  note_survey(database, "other", survey_with({"aaaa"}, Standing::below_threshold), "one");
  database.execute("UPDATE surveyed SET first_seen = 5");
  note_survey(database, "repo", survey_with({"bbbb", "cccc"}), "two");
  CHECK(listing_of(database) == "bbbb:sighted cccc:sighted");
  CHECK(listing_of(database, "other") == "aaaa:advisory");
  CHECK(StoredFindings(database, "repo", {}).require("bbbb").first_seen == 5);
  CHECK(store::known_repositories(database).at("repo").surveyed_commit == "two");
  note_survey(database, "repo", survey_with({}), "three");
  CHECK(listing_of(database).empty());
}

TEST_CASE("a survey that could not see a finding does not drop it") {
  using scan::Coverage;
  const auto [scanner, path, blob, coverage, stays] =
      GENERATE(table<std::string, std::string, std::string, Coverage, bool>({
          {"semgrep", "aaaa.py", "new", Coverage::failed, true},
          {"semgrep", "aaaa.py", "new", Coverage::unexamined, true},
          {"semgrep", "aaaa.py", "blob", Coverage::partial, true},
          {"gate", "", "", Coverage::failed, true},
          {"semgrep", "aaaa.py", "new", Coverage::partial, false},
          {"semgrep", "other.py", "new", Coverage::failed, false},
          {"gitleaks", "aaaa.py", "blob", Coverage::failed, false},
      }));
  store::Database database;
  note_survey(database, "repo", survey_with({"aaaa"}), "one");
  Report later = survey_with({});
  (coverage == Coverage::failed ? later.failures : later.partials)
      .push_back({scanner, {blob, path}, coverage});
  note_survey(database, "repo", later, "two");
  CHECK(listing_of(database) == (stays ? "aaaa:sighted" : ""));
  CHECK(store::known_repositories(database).at("repo").surveyed_commit ==
        (path.empty() ? "one" : "two"));
}

TEST_CASE("the findings of a scanner that is missing or not asked outlast a survey") {
  store::Database database;
  note_survey(database, "repo", survey_with({"aaaa"}), "one");
  note_survey(database, "repo", {.missing = {"semgrep"}}, "two");
  CHECK(listing_of(database) == "aaaa:sighted");
  CHECK(gaps_in(database) == "missing:semgrep");
  note_survey(database, "repo", {.code_read = {{"aaaa.py", true}}}, "three");
  CHECK(listing_of(database) == "aaaa:sighted");
  note_survey(database, "repo", {}, "four");
  CHECK(listing_of(database).empty());
}

TEST_CASE("a push's record and a survey make one entry") {
  const auto [pushed, is_surveyed, want] = GENERATE(table<Status, bool, std::string>({
      {Status::blocked, true, "aaaa:blocked"},
      {Status::advisory, true, "aaaa:sighted"},
      {Status::abandoned, true, "aaaa:sighted"},
      {Status::open, false, "aaaa:open"},
      {Status::fixed, false, "aaaa:fixed"},
      {Status::advisory, false, "aaaa:out_of_sight"},
  }));
  store::Database database;
  store::Findings(database, "repo").save(record_of(survey_with({"aaaa"}).findings[0], "", pushed));
  note_survey(database, "repo", is_surveyed ? survey_with({"aaaa"}) : survey_with({}), "one");
  CHECK(listing_of(database) == want);
  database.execute("UPDATE findings SET last_seen = last_seen + 60");
  CHECK(listing_of(database) == want);
}

TEST_CASE("a surveyed finding follows its waiver and its fix") {
  store::Database database;
  note_survey(database, "repo", survey_with({"aaaa"}, Standing::waived), "one");
  store::add_waiver(database, "repo", {.subject = "aaaa"});
  CHECK(listing_of(database) == "aaaa:waived");
  store::add_waiver(database, "repo", {.subject = "aaaa", .expires_at = 1});
  CHECK(listing_of(database) == "aaaa:sighted");
  store::Findings findings(database, "repo");
  findings.save({.id = "aaaa"});
  findings.mark_fixed({.id = "aaaa"});
  CHECK(listing_of(database) == "aaaa:fixed");
}

TEST_CASE("a gap lasts until its file is sent again, or the next survey") {
  store::Database database;
  note_survey(database, "repo", {.uncovered = {{"Lua", {"a.lua", "b.lua", "c.lua"}}}}, "one");
  const git::Outgoing sent{.files = {{{.path = "a.lua"}}}, .deleted = {"b.lua"}};
  note_push_gaps(database, "repo", {.failures = {{"semgrep", {.path = "d.py"}}}}, &sent);
  CHECK(gaps_in(database) == "uncovered:a.lua uncovered:b.lua uncovered:c.lua failed:d.pysemgrep");
  note_push_gaps(database, "repo", {}, &sent);
  CHECK(gaps_in(database) == "uncovered:c.lua");
  note_survey(database, "repo", {}, "two");
  CHECK(gaps_in(database).empty());
}

TEST_CASE("a person is needed for what no agent is working on") {
  using Kind = Finding::Kind;
  constexpr UnixTime now = 1'000'000;
  const auto [status, kind, age, want] = GENERATE(table<Status, Kind, UnixTime, std::string>({
      {Status::blocked, Kind::code, 0, "blocked"},
      {Status::open, Kind::code, 60, ""},
      {Status::open, Kind::code, 90'000, "stalled"},
      {Status::sighted, Kind::secret, 0, "committed_secret"},
      {Status::sighted, Kind::dependency, 0, "committed_flaw"},
      {Status::advisory, Kind::code, 90'000, ""},
      {Status::waived, Kind::secret, 90'000, ""},
  }));
  const std::vector<store::FindingRecord> records = {
      {.finding = {.kind = kind}, .status = status, .last_seen = now - age}};
  const std::vector<Concern> concerns = concerns_of(records, {}, {}, {}, now);
  CHECK((concerns.empty() ? "" : name_of(concerns.front().kind)) == want);
}

TEST_CASE("a failed scan needs a person until its file is waived") {
  const std::vector<store::Gap> gaps = {
      {.path = "-big.py", .source = store::Gap::Source::stopped_push}};
  CHECK(concerns_of({}, {}, gaps, {}, 0).at(0).ways.back().command ==
        "gatectl waive ./-big.py --reason TEXT");
  CHECK(concerns_of({}, {}, gaps, {}, 0, false).at(0).ways.back().command.ends_with(" --share"));
  CHECK(concerns_of({}, {{.subject = "-big.py"}}, gaps, {}, 0).empty());
}

TEST_CASE("a class of flaw is told in words") {
  using Kind = Finding::Kind;
  const auto [kind, cwe, want] = GENERATE(table<Kind, std::string, std::string>({
      {Kind::code, "CWE-89", "SQL injection"},
      {Kind::code, "CWE-8", "CWE-8"},
      {Kind::code, "", "Unclassified"},
      {Kind::secret, "", "Secret in the code"},
      {Kind::dependency, "CWE-89", "Vulnerable dependency"},
      {Kind::dependency, "CWE-506", "Malicious code"},
  }));
  CHECK(class_of({.kind = kind, .cwe = cwe}) == want);
}

TEST_CASE("--path takes files, folders and patterns, from the root or the caller's folder") {
  const auto [word, cwd, want] = GENERATE(table<std::string, std::string, bool>({
      {"app", "/none/repo", true},
      {"app/", "/", true},
      {"ap", "/none/repo", false},
      {"*.tsx", "/none", true},
      {"app/**/*.tsx", "/none/repo", true},
      {"app/[id]/page.tsx", "/none/repo", true},
      {"[id]/page.tsx", "/none/repo/app", true},
      {".", "/none/repo/app", true},
      {"./", "/none/repo", true},
      {".", "/none/repo/lib", false},
      {"./app", "/none/repo/lib", false},
      {"../app/", "/none/repo/lib", true},
      {"/none/repo/app", "/", true},
      {"/none/other/app", "/", false},
      {".", "/none", true},
      {"none", "/", false},
  }));
  CAPTURE(word, cwd);
  CHECK(picked_paths({word}, cwd, "/none/repo").matches("app/[id]/page.tsx") == want);
}

TEST_CASE("states are named in any case, with commas or apart") {
  CHECK(states_from({"Open, out-of-sight", "fixed"}) ==
        std::set{Status::open, Status::fixed, Status::out_of_sight});
  for (const char* word : {"", "open,", "closed"}) CHECK_THROWS_AS(states_from({word}), Error);
}

}  // namespace gated::findings

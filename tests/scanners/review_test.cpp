#include <fmt/format.h>

#include <random>

#include "scanners/review/calls.hpp"
#include "scanners/review/neighbours.hpp"
#include "scanners/review/selection.hpp"
#include "scanners/review/state.hpp"
#include "support/text.hpp"
#include "testing/catch.hpp"

namespace review_test {

using namespace gated;
using namespace gated::scanners::review;

// From lines such as "+added", "-removed" and " same", with `/` between them.
Rows rows_from(std::string_view patch) {
  std::string before;
  std::string after;
  std::vector<git::LineRange> changes;
  int line = 1;
  bool is_open = false;
  for (const std::string_view row : split(patch, '/')) {
    if (row[0] != ' ' && !is_open) changes.push_back({line, line - 1});
    is_open = row[0] != ' ';
    if (row[0] != '+') before.append(row.substr(1)).push_back('\n');
    if (row[0] != '-') after.append(row.substr(1)).push_back('\n');
    if (row[0] == '-') ++changes.back().removed;
    if (row[0] == '+') changes.back().last = line;
    if (row[0] != '-') ++line;
  }
  return rows_of(before, after, changes);
}

TEST_CASE("a passage gives each row its sign and its new number") {
  CHECK(fresh_passage(rows_from(" a/ b/-c/+C/ d/ e/ f/ g/+h"), 1, 1000).text ==
        "...\n     2 | b\n-      | c\n+    3 | C\n     4 | d\n...\n     7 | g\n+    8 | h\n");
}

TEST_CASE("passages cover each changed row once, and keep to their room") {
  std::mt19937 random(GENERATE(range(1, 30)));
  std::string patch;
  for (int row = 0; row < 300; ++row) {
    const std::size_t length = random() % 50 == 0 ? 2500 : random() % 80;
    patch += fmt::format("{}{}{}/", "  +++-"[random() % 6], row, std::string(length, 'x'));
  }
  Rows rows = rows_from(patch);
  std::ptrdiff_t left = std::ranges::count_if(rows, &Row::is_fresh);
  for (bool is_last = false; !is_last;) {
    const Passage passage = fresh_passage(rows, 25, 3000);
    REQUIRE_FALSE(passage.fresh.empty());
    CHECK(passage.text.size() <= 3000 * 3 / 2 + 100);
    for (const std::size_t at : passage.fresh) {
      CHECK((std::exchange(rows[at].is_fresh, false) && contains(passage.text, rows[at].text)));
      --left;
    }
    is_last = passage.is_last;
  }
  CHECK(left == 0);
}

TEST_CASE("a change brings in what it adds, and what follows what it takes away") {
  const auto [patch, line, expected] = GENERATE(table<std::string, int, bool>({
      {" a/+b", 2, true},
      {" a/+b", 1, false},
      {"+a/ b", 2, false},
      {" a/+b", 3, false},
      {" a/-b", 2, true},
      {"-guard/ / use", 2, true},
      {"-admin/+anyone/ def/ use", 3, true},
      {"-x = 1/+x = 2/ / use", 3, false},
      {" query(/-owner/+id", 1, true},
      {" use/ /-other", 1, false},
  }));
  CAPTURE(patch, line);
  CHECK(is_brought_in(rows_from(patch), line) == expected);
}

TEST_CASE("a row stays reviewed while the rows around it are the same") {
  const std::string lines = "+a/+b/+c/+d/+e/+f/+g/+h/+i/+j/+k/+l";
  const auto [patch, expected] = GENERATE_COPY(table<std::string, std::string>({
      {lines, ""},
      {"+new/" + lines, "newabcd"},
      {replace_all(lines, "+k/", ""), "ghijl"},
  }));
  FileReview earlier;
  for (const Row& row : rows_from(lines)) earlier.seen.insert(row.digest);
  Rows rows = rows_from(patch);
  FileReview now;
  carry_over(earlier, rows, now);
  std::string fresh;
  for (const Row& row : rows) fresh += row.is_fresh ? row.text : "";
  CHECK(fresh == expected);
}

TEST_CASE("what becomes of a finding follows from the verdict that still holds") {
  const std::map<std::string, std::string> same = {{"auth.py", "now"}};
  const std::map<std::string, std::string> changed = {{"auth.py", "then"}};
  using enum Word;
  const auto [verdicts, of_claim, of_flaw] = GENERATE_COPY(table<std::vector<Verdict>, Next, Next>({
      {{}, Next::verify, Next::verify},
      {{{unsure, same}}, Next::advise, Next::block},
      {{{unsure, changed}}, Next::verify, Next::verify},
      {{{refuted, changed}}, Next::verify, Next::verify},
      {{{confirmed, changed}, {refuted, same}}, Next::drop, Next::drop},
      {{{confirmed, same}, {refuted, changed}}, Next::verify, Next::block},
  }));
  Claim claim;
  Flaw flaw{.judgements = {{"other", 1, {refuted}}}};
  for (const Verdict& verdict : verdicts) {
    claim.verdict = verdict;
    flaw.judgements.push_back({"this", 1, verdict});
  }
  const auto blob_at = [](const std::string&) { return "now"; };
  const FileReview stored = review_from(state_of(FileReview{.claims = {claim}}));
  CHECK(next_for(stored.claims.at(0), Severity::high, blob_at) == of_claim);
  CHECK(next_for(flaw_from(1, state_of(flaw)), "this", Severity::high, blob_at) == of_flaw);
}

TEST_CASE("a flaw follows its line, and on its own branch it is never simply gone") {
  const auto [path, patch, branch, line] =
      GENERATE(table<std::string, std::string, std::string, int>({
          {"a.py", "+new/+def a/+load/+sink/+end", "main", 4},
          {"a.py", "+new/+def a/+load/+sink/+end", "other", 4},
          {"a.py", "+def b/+x/+sink/+y/+z/+w/+def a/+load/+sink/+end", "main", 9},
          {"a.py", "+def a/+load/+rewritten/+end", "main", 3},
          {"a.py", "+def a/+load/+rewritten/+end", "other", 0},
          {"a.py", "+def b/+x/+sink", "other", 0},
          {"b.py", "+def a/+sink", "main", 2},
          {"b.py", "+def b/+sink", "main", 0},
          {"a.py", " def a/ load/ sink/ end/ / / / / / /+", "main", 0},
          {"a.py", " other", "main", 0},
      }));
  Flaw flaw{.open_on = {"main"}};
  flaw.move_to("a.py", rows_from("+def a/+load/+sink/+end"), 3);
  const Rows rows = rows_from(patch);
  const auto places =
      places_of({flaw}, {{path, "key", [&]() -> const Rows& { return rows; }}}, {branch}, true);
  CAPTURE(path, patch, branch);
  CHECK(places.at(0).value_or(Place()).line == line);
}

TEST_CASE("an answer is one JSON object, bare, fenced or after a sentence") {
  const auto [text, is_read] = GENERATE(table<std::string, bool>({
      {" {\"a\": 1}\r\n", true},
      {"\xEF\xBB\xBF{\"a\": 1}", true},
      {"```json\n{\"a\": 1}\n```", true},
      {"Here:\n```\n{\"a\": 1}\n```\nDone.", true},
      {"I looked.\n{\"a\": 1}", true},
      {"The code says {\"a\": 1}", false},
      {"```\n{\"a\": 1}\n```\nor\n```\n{\"a\": 2}\n```", false},
      {"{\"a\": 1}\n{\"a\": 2}", false},
      {"```json\n{\"a\": 1", false},
      {"[]", false},
      {"", false},
      {std::string(1000, '[') + std::string(1000, ']'), false},
  }));
  CAPTURE(text);
  if (is_read) {
    CHECK(object_in(text).at("a") == 1);
  } else {
    CHECK_THROWS_AS(object_in(text), Error);
  }
}

TEST_CASE("only what a call gains after its first round is new work") {
  Meter meter(1000, 1'000'000);
  meter.add_round(50'000);
  meter.add_output(100);
  meter.add_round(50'900);
  CHECK_FALSE(meter.is_spent());
  meter.add_output(-5);
  meter.add_output(1);
  CHECK(meter.is_spent());
  const store::ReviewUsage usage = meter.usage();
  CHECK(std::tie(usage.input_tokens, usage.cost_tokens, usage.daily_tokens) ==
        std::tuple(100'900, 1001, 51'001));
}

TEST_CASE("a failing reviewer rests for longer and longer, up to a limit") {
  const auto [failures, minutes] =
      GENERATE(table<int, int>({{2, 0}, {3, 2}, {4, 4}, {7, 32}, {500, 32}}));
  CHECK(rest_after(failures) == std::chrono::minutes(minutes));
}

TEST_CASE("a file's name says whether a reviewer sees it, and whether it is reviewed") {
  const auto [path, is_kept_away, is_passed_over] = GENERATE(table<std::string, bool, bool>({
      {"app/agents/views.py", false, false},
      {"src/environment.ts", false, false},
      {".github/workflows/ci.yml", false, false},
      {"docs/design.md", false, true},
      {"web/node_modules/a/index.js", false, true},
      {"web/.Claude/settings.json", true, false},
      {"AGENTS.override.md", true, true},
      {"api/.env.production", true, false},
      {".gitignore", true, false},
      {"deploy/id_rsa", true, false},
  }));
  CAPTURE(path);
  CHECK(is_kept_from_reviewer(path) == is_kept_away);
  CHECK(is_not_worth_review(path) == is_passed_over);
}

TEST_CASE("an import names a file by its stem or its package") {
  const auto [text, path, expected] = GENERATE(table<std::string, std::string, bool>({
      {"from app.auth import login", "app/auth.py", true},
      {"from app import auth", "app/auth/__init__.py", true},
      {"from app import oauth", "app/auth.py", false},
      {"auth = 1", "app/auth.py", false},
      {"const a = require('../require-auth');", "require-auth.js", true},
      {"const a = require('../require-auth');", "auth.js", false},
      {"import {\n  a,\n} from './users.guard';", "users.guard.ts", true},
      {"import (\n\t\"example.com/shop/auth\"\n)", "auth/session.go", true},
      {"import com.shop.Owners;", "src/com/shop/Owners.java", true},
  }));
  CAPTURE(text, path);
  CHECK(imports(text, path) == expected);
}

}  // namespace review_test

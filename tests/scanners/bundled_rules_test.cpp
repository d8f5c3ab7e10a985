#include "scanners/semgrep/bundled_rules.hpp"

#include <string>
#include <vector>

#include "support/error.hpp"
#include "support/text.hpp"
#include "testing/catch.hpp"

using namespace gated;

namespace {

// The rules as JSON, or the error's token and message.
std::string expansion_of(const std::vector<EmbeddedFile>& files) {
  try {
    return to_json(scanners::expand_rules(files));
  } catch (const Error& error) {
    return error.token() + ": " + error.what();
  }
}

std::string pack_refusal(const std::string& path, const std::string& why) {
  return "semgrep_bad_rules: the rules in " + path + " cannot be used: " + why;
}

struct ExpansionCase {
  std::string text;
  std::string wanted;
};

}  // namespace

TEST_CASE("a rule's `use` is replaced by the part that it names") {
  const std::string shared =
      "shared: {nested: [{use: list}, {use: map}], list: [1, 2], map: {k: v}, text: t, none: [],"
      " alias: {use: list}, lists: [[1], [2]]}";
  const auto [text, wanted] = GENERATE(values<ExpansionCase>({
      {"rules: [{a: [use, [1]], b: use}]", R"([{"a":["use",[1]],"b":"use"}])"},
      {"rules: [{a: {use: list}}]", R"([{"a":[1,2]}])"},
      {"rules: [{a: {use: map}, b: {use: text}}]", R"([{"a":{"k":"v"},"b":"t"}])"},
      {"rules: [{a: [0, {use: list}, 3]}]", R"([{"a":[0,1,2,3]}])"},
      {"rules: [{a: [{use: map}, {use: text}]}]", R"([{"a":[{"k":"v"},"t"]}])"},
      {"rules: [{a: [{use: none}]}]", R"([{"a":[]}])"},
      {"rules: [{a: [{use: lists}]}]", R"([{"a":[[1],[2]]}])"},
      {"rules: [{a: [{use: nested}, {use: alias}]}]", R"([{"a":[1,2,{"k":"v"},1,2]}])"},
      {"{rules: [{a: {use: own}}], shared: {own: [{use: list}, 3]}}", R"([{"a":[1,2,3]}])"},
  }));
  CAPTURE(text);
  CHECK(expansion_of({{"go/a.yaml", text}, {"go/shared.yaml", shared}}) == wanted);
}

TEST_CASE("a part is seen only in its folder, or in the rule file that declares it") {
  const std::string user = "rules: [{use: p}]";
  CHECK(expansion_of({{"go/a.yaml", user},
                      {"go/shared.yaml", "shared: {p: 1}"},
                      {"java/a.yaml", user},
                      {"java/shared.yaml", "shared: {p: 2}"}}) == "[1,2]");
  CHECK(expansion_of({{"go/a.yaml", user + "\nshared: {p: 1}"},
                      {"go/b.yaml", user + "\nshared: {p: 2}"}}) == "[1,2]");
  CHECK(expansion_of({{"go/shared.yaml", "shared: {p: 1}"}, {"java/a.yaml", user}}) ==
        pack_refusal("java/a.yaml", "no part is named 'p'"));
  CHECK(expansion_of({{"go/a.yaml", user + "\nshared: {p: 1}"}, {"go/b.yaml", user}}) ==
        pack_refusal("go/b.yaml", "no part is named 'p'"));
}

TEST_CASE("a faulty rule file is refused with its path and the cause") {
  const auto [text, wanted] = GENERATE(values<ExpansionCase>({
      {"rules: [{a: [{use: q}]}]", "no part is named 'q'"},
      {"{rules: [], shared: {p: 2}}", "the part 'p' is declared in shared.yaml too"},
      {"{rules: [], shared: {q: 1, q: 2}}", "line 1: the key 'q' is repeated"},
      {"{rules: [], shared: {q: [{use: q}]}}", "the part 'q' uses itself: q -> q"},
      {"{rules: [], shared: {q: {use: r}, r: {a: {use: q}}}}",
       "the part 'q' uses itself: q -> r -> q"},
      {"rules: [{use: p, a: 1}]", R"(`use` takes one name and no other keys: {"use":"p","a":1})"},
      {"rules: [{use: [p]}]", R"(`use` takes one name and no other keys: {"use":["p"]})"},
      {"{rules: [], shared: [q]}", "`shared` is not a mapping"},
      {"{rules: [], share: {}}", "the key 'share' does not belong here"},
      {"shared: {q: 1}", "there is no `rules` list"},
      {"rules: {}", "there is no `rules` list"},
      {"", "it is not a mapping"},
      {"rules: [*p]", "line 1: an alias has no anchor before it"},
  }));
  CAPTURE(text);
  CHECK(expansion_of({{"go/a.yaml", text}, {"go/shared.yaml", "shared: {p: 1}"}}) ==
        pack_refusal("go/a.yaml", wanted));
}

TEST_CASE("a fault in shared.yaml is reported for that file, even in a part that no rule uses") {
  const auto [text, wanted] = GENERATE(values<ExpansionCase>({
      {"shared: {p: {use: own}}", "no part is named 'own'"},
      {"shared: {p: {use: p}}", "the part 'p' uses itself: p -> p"},
      {"rules: []", "the key 'rules' does not belong here"},
      {"shared: [\n", "line 2: "},
  }));
  const std::string found =
      expansion_of({{"go/a.yaml", "{rules: [], shared: {own: 1}}"}, {"go/shared.yaml", text}});
  CAPTURE(text, found);
  CHECK(found.starts_with(pack_refusal("go/shared.yaml", wanted)));
}

TEST_CASE("a fixture beside the rules is passed over") {
  CHECK(expansion_of({{"go/a.go", "package main"}, {"go/a.yaml", "rules: [1]"}}) == "[1]");
}

TEST_CASE("the embedded pack expands to whole rules") {
  const std::string rules = to_json(scanners::bundled_rules());
  CHECK(contains(rules, R"("id":"python-sql-injection")"));
  CHECK_FALSE(contains(rules, R"("use":)"));
}

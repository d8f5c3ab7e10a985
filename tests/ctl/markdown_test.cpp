#include "ctl/markdown.hpp"

#include "support/text.hpp"
#include "testing/catch.hpp"

namespace markdown_test {

using namespace gated;

TEST_CASE("text makes no markup, link or mention, and plain words stay as they are") {
  const auto [text, expected] = GENERATE(table<std::string, std::string>({
      {"app/my_notes.py: GET /notes/1 (CWE-639).", "app/my_notes.py: GET /notes/1 (CWE-639)."},
      {"a\n\n- b", "a - b"},
      {"<b> &amp;", "&lt;b&gt; &amp;amp;"},
      {"![a](b) `c` *d* _e_ ~f~ $g$ |", R"(!\[a\](b) \`c\` \*d\* \_e\_ \~f\~ \$g\$ \|)"},
      {R"(\[)", R"(\\\[)"},
      {"@ann #1 GH-1 :tada:", "'@'ann '#'1 GH'-'1 ':'tada:"},
      {"http://a WWW.b", "http':'//a WWW'.'b"},
  }));
  CHECK(replace_all(ctl::markdown_text(text), "&#8203;", "'") == expected);
}

TEST_CASE("a summary of many findings fits in a comment, and says what it leaves out") {
  const json::array findings(
      2000, json::object{{"file", "a.py"}, {"message", std::string(200, '@')}, {"blocks", true}});
  const std::string summary = ctl::to_markdown(
      json::object{{"outcome", "denied"}, {"findings", findings}, {"skipped", json::object()}});
  CHECK(summary.size() < 65'000);
  CHECK(contains(summary, " more: see `gatectl check --json`"));
}

}  // namespace markdown_test

#include "scanners/semgrep/flow/sketch.hpp"

#include "scanners/semgrep/flow/pack.hpp"
#include "support/files.hpp"
#include "support/text.hpp"
#include "testing/catch.hpp"

namespace sketch_test {

using namespace gated;
using namespace gated::scanners::flow;

// The origins at the sinks of the file's first function, such as "a request".
std::string reaching(const std::string& path, std::string_view text) {
  static const Signs signs{NamedPattern(R"(\breq\.query|@route)"),
                           {{"rule", NamedPattern(R"(\bsink\()")}}};
  const Outline file = outline_of(path, language_of(path).value_or(Language::python), text, signs);
  const Function& function =
      *std::ranges::find_if(file.functions, [](const Function& one) { return one.name == "f"; });
  const Origins origins = Sketch(file, function).sinks().at("rule");
  std::vector<std::string> names;
  for (const Parameter& parameter : function.parameters) {
    if ((origins & origin_of(function, parameter)) != 0) names.push_back(parameter.name);
  }
  if ((origins & from_request) != 0) names.emplace_back("request");
  return join(names, " ");
}

TEST_CASE("a sketch follows names to a sink") {
  const auto [path, text, expected] = GENERATE(table<std::string, std::string, std::string>({
      {"a.py", "def f(a, b):\n    c = a.strip()\n    sink(f'ls {c}')\n", "a"},
      {"a.py", "def f(a, b):\n    if a == b:\n        sink('a and b')\n", ""},
      {"a.py", "def f(a, b):\n    c = []\n    c.append(b)\n    for d in c:\n        sink(d)\n",
       "b"},
      {"a.py", "def f(a):\n    c = {\n        'k': a,\n    }\n    sink(\n        c,\n    )\n", "a"},
      {"a.py", "def f(a):\n    row = users.find_one(a)\n    sink(row)\n", ""},
      {"a.py", "@route\ndef f(a):\n    sink(a)\n", "a request"},
      {"a.js", "function f(a) {\n  const { b } = req.query;\n  const c = 1;\n  sink(b);\n}\n",
       "request"},
      {"a.js", "function f(a) {\n  const { b } = req.query;\n  const c = 1;\n  sink(c);\n}\n", ""},
      {"a.js", "function f(a) {\n  a\n    .forEach((b) => {\n      sink(b);\n    });\n}\n", "a"},
      {"a.go", "func f(a []byte) {\n\tvar b T\n\tjson.Unmarshal(a, &b)\n\tsink(b.Name)\n}\n", "a"},
      {"A.java",
       "class A {\n  void f(String a) {\n    String b = a;\n    String c = \"\";\n    sink(c);\n  "
       "}\n}\n",
       ""},
  }));
  CAPTURE(text);
  CHECK(reaching(path, text) == expected);
}

TEST_CASE("each flawed line in the fixtures of a linked rule has the signs of its sink") {
  std::size_t marks = 0;
  for (const fs::directory_entry& entry :
       fs::recursive_directory_iterator(GATED_SOURCE_DIR "/config/rules")) {
    const std::string path = entry.path().string();
    const std::optional<Language> language = language_of(path);
    if (!language) continue;
    const std::string text = read_file(path).value_or("");
    const Source source = outline_of(path, *language, text, pack_of(*language).signs).source;
    const std::vector<std::string_view> lines = split(text, '\n');
    for (int line = 2; line <= std::ssize(lines); ++line) {
      for (const auto& [id, rule] : pack_of(*language).rules) {
        if (!contains(lines[line - 2], "ruleid: ") || !contains(lines[line - 2], id)) continue;
        ++marks;
        CAPTURE(path, line, id);
        CHECK(pack_of(*language).signs.sinks.at(id).is_in(
            source.text(std::max(1, line - 4), line + 3)));
      }
    }
  }
  CHECK(marks > 100);
}

}  // namespace sketch_test

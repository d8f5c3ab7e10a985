#include "scanners/semgrep/flow/outline.hpp"

#include <fmt/format.h>

#include <random>

#include "scanners/semgrep/flow/change.hpp"
#include "scanners/semgrep/flow/disguise.hpp"
#include "scanners/semgrep/flow/habits.hpp"
#include "scanners/semgrep/flow/sketch.hpp"
#include "scanners/semgrep/flow/tree.hpp"
#include "support/text.hpp"
#include "testing/catch.hpp"

namespace outline_test {

using namespace gated;
using namespace gated::scanners::flow;

Outline read(const std::string& path, std::string_view text) {
  static const Signs none;
  return outline_of(path, language_of(path).value_or(Language::page_template), text, none);
}

// Such as "Shop.buy(0 item, 1 count) 2-3".
std::string functions_in(const std::string& path, std::string_view text) {
  std::vector<std::string> shown;
  for (const Function& function : read(path, text).functions) {
    std::vector<std::string> parameters;
    parameters.reserve(function.parameters.size());
    for (const Parameter& one : function.parameters) {
      parameters.push_back(fmt::format("{} {}{}", one.position, one.name, one.is_rest ? "*" : ""));
    }
    shown.push_back(fmt::format("{}{}{}({}) {}-{}", function.owner,
                                function.owner.empty() ? "" : ".", function.name,
                                join(parameters, ", "), function.line, function.end_line));
  }
  return join(shown, "; ");
}

TEST_CASE("an outline has each function with its parameters and lines") {
  const auto [path, text, expected] = GENERATE(table<std::string, std::string, std::string>({
      {"a.py", "class Shop:\n    def buy(self, item, *, count=f(1, 2)):\n        pass\n",
       "Shop.buy(0 item, 1 count) 2-3"},
      {"a.py", "def f(\n    a,\n    *more, **rest\n):\n    '''\ndef g(): '''\n    pass\n",
       "f(0 a, 1 more*, 2 ) 1-7"},
      {"a.py", "def f(a):\r\n    pass\r\n\r\n# def g(b):\r\nf(1)\r\n", "f(0 a) 1-2; () 5-5"},
      {"a.js", "const f = async (a, { b, c: d = 1 }) => {\n  g(a);\n};\n", "f(0 a, 1 b, 1 d) 1-3"},
      {"a.js", "exports.f = a => a;\nfunction g(...all) {}\n", "f(0 a) 1-1; g(0 all*) 2-2"},
      {"a.js", "app.get('/', (req, res) => {\n  if (a) {\n  }\n});\n", "() 1-4"},
      {"a.ts", "class A {\n  async m(a: Map<string, B>, b = 1): Promise<void> {\n  }\n}\n",
       "A.m(0 a, 1 b) 2-3"},
      {"a.go", "func (s *Store) Get(a, b string, c ...any) error {\n\treturn nil\n}\n",
       "Store.Get(0 a, 1 b, 2 c*) 1-3"},
      {"A.java", "class A {\n  List<B> m(@P(\"x\") String a, Map<K, V> b) throws E {\n  }\n}\n",
       "A.m(0 a, 1 b) 2-3"},
      {"views/page.ejs", "<p>\n</p>", "page() 1-2"},
  }));
  CAPTURE(text);
  CHECK(functions_in(path, text) == expected);
}

TEST_CASE("a function is plain if it calls nothing that could make a value safe unseen") {
  const auto [body, expected] = GENERATE(table<std::string, bool>({
      {"if len(a) > 9: raise ValueError('long')", true},
      {"return urlparse(a.strip()).scheme in SCHEMES", true},
      {"return a.replace('<', '')", false},
      {"return shlex.quote(a)", false},
  }));
  CAPTURE(body);
  const Outline file = read("a.py", "def f(a):\n    " + body + "\n");
  CHECK(is_plain(file, file.functions.at(0)) == expected);
}

TEST_CASE("a name is a value where it is neither called, defined, imported nor exported") {
  const auto [text, is_value] = GENERATE(table<std::string, bool>({
      {"const { run } = require('./a');\nrun('run');\n", false},
      {"const run = (a) => a;\nmodule.exports = { run };\n", false},
      {"import { run } from './a';\njobs.forEach(run);\n", true},
  }));
  CAPTURE(text);
  CHECK(uses_as_value(read("a.js", text), "run") == is_value);
}

TEST_CASE("parameters that are taken apart become plain ones, and nothing moves") {
  const auto [text, plain] = GENERATE(table<std::string, std::string>({
      {"function f({ a, b = 1 }: T, c) {}", "function f(  a, b         , c) {}"},
      {"const f = ({\n a: x,\n b,\n}) => 1", "const f = ( \n    x,\n b \n ) => 1"},
      {"function f(...all) {}", "function f(   all) {}"},
      {"function GET({ request, params }) {}", "function GET({ request, params }) {}"},
      {"f({ a, b })", "f({ a, b })"},
  }));
  CHECK(with_plain_parameters("a.ts", text) == plain);
}

TEST_CASE("any text has an outline") {
  std::mt19937 random(GENERATE(1, 2, 3));
  const std::vector<std::string_view> pieces = split(
      "def |func |function |class |f|(|)|{|}|[|]|<|>|,|.|=>|=|:|\n|  |\"|'|`|\\|/*|#|...|\xff",
      '|');
  for (int round = 0; round < 100; ++round) {
    std::string text;
    for (int count = 0; count < 60; ++count) text += pieces[random() % pieces.size()];
    CAPTURE(text);
    CHECK(with_plain_parameters("a.js", text).size() == text.size());
    for (const char* path : {"a.py", "a.js", "a.go", "A.java"}) {
      const Outline file = read(path, text);
      CHECK(std::ranges::is_sorted(file.functions, {}, &Function::line));
      for (const Function& function : file.functions) CHECK(Sketch(file, function).sinks().empty());
    }
  }
}

TEST_CASE("a function is touched if its code or an import that it uses differs") {
  const std::string before = "from a import g\ndef f(x):\n    g(x)\ndef h():\n    pass\n";
  const auto [from, to, expected] = GENERATE(table<std::string, std::string, std::string>({
      {"g(x)", "g( x )  # now", ""},
      {"g(x)", "g(x, 1)", "f was there"},
      {"from a", "from b", "f was there"},
      {"def h", "def k", "k is new"},
  }));
  const Outline old = read("a.py", before);
  const Outline now = read("a.py", replace_all(before, from, to));
  std::string shown;
  for (const Touch& touch : touched_functions(now, {&old, 1})) {
    shown += now.functions[touch.function].name + (touch.was_there ? " was there" : " is new");
  }
  CHECK(shown == expected);
}

TEST_CASE("an import names the files of the project, and none for a library") {
  const SourceTree tree(
      {"src/app/db.py", "src/app/web/__init__.py", "tools/json.py", "web/lib/db/index.ts",
       "web/lib/mail.ts", "api/store/a.go", "api/store/a_test.go", "java/shop/Dao.java"},
      {{"api/", "example.com/api"}});
  const auto [importer, module, expected] = GENERATE(table<std::string, std::string, std::string>({
      {"src/app/web/views.py", "..db", "src/app/db.py"},
      {"src/app/main.py", "app.web", "src/app/web/__init__.py"},
      {"src/app/main.py", "json", ""},
      {"tools/run.py", "json", "tools/json.py"},
      {"web/app/page.ts", "@/lib/db", "web/lib/db/index.ts"},
      {"web/app/page.ts", "../lib/mail.js", "web/lib/mail.ts"},
      {"web/app/page.ts", "mail", ""},
      {"web/page.ts", "../../../lib/mail", ""},
      {"api/main.go", "example.com/api/store", "api/store/a.go"},
      {"api/main.go", "example.com/other/store", ""},
      {"java/web/Main.java", "shop.Dao", "java/shop/Dao.java"},
  }));
  CAPTURE(importer, module);
  CHECK(join(tree.files_of_module(importer, module), " ") == expected);
}

TEST_CASE("only whole calls of a doubted name are disguised") {
  CHECK(with_disguised_calls("isSafe(a) + x.isSafe(b) + thisisSafe(c) + isSafe", {"isSafe"}) ==
        "vfFnsr(a) + x.vfFnsr(b) + thisisSafe(c) + isSafe");
  CHECK(disguised(disguised("validate_Zone9")) == "validate_Zone9");
}

}  // namespace outline_test

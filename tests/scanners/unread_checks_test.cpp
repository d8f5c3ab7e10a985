#include "scanners/semgrep/flow/unread_checks.hpp"

#include "scanners/semgrep/flow/pack.hpp"
#include "scanners/semgrep/flow/strictness.hpp"
#include "support/text.hpp"
#include "testing/catch.hpp"

namespace unread_checks_test {

using namespace gated;
using namespace gated::scanners::flow;

// At the first argument of `sink`.
bool is_guess(const std::string& path, const std::string& text, const std::string& rule) {
  const Language language = language_of(path).value_or(Language::python);
  Knowledge known;
  known.tree.emplace(std::vector{path}, std::map<std::string, std::string>());
  const Outline& file =
      known.outlines[path].emplace(outline_of(path, language, text, pack_of(language).signs));
  const Call& sink = *std::ranges::find(file.calls, "sink", &Call::name);
  const std::string_view argument = bracketed(file.source.code(), sink.open, false).items.at(0);
  Inquiry inquiry(known);
  const bool passes = passes_unread_check(
      file, {sink.line, sink.line, fingerprint_of(file.source.text_of(argument)), "any-" + rule},
      inquiry);
  REQUIRE(inquiry.needs().empty());
  return passes;
}

TEST_CASE("a clause is strict if it could keep an attack out") {
  const auto [text, rule, expected] = GENERATE(table<std::string, std::string, bool>({
      {"if not NAME.fullmatch(name):", "xss", true},
      {"if (!raw || raw.length > 9 || /[/;]/.test(raw)) {", "xss", true},
      {"if kind not in KINDS:", "xss", true},
      {"if o == want {", "xss", true},
      {"case r >= 'a' && r <= 'z':", "xss", true},
      {R"(if strings.Contains(n, "..") {)", "path-traversal", true},
      {R"(if strings.Contains(n, "..") {)", "command-injection", false},
      {"return text.translate(TABLE)", "xss", true},
      {"return text.translate(TABLE)", "ssrf", false},
      {"if os.path.dirname(full) != root:", "path-traversal", true},
      {R"(return name.replace('"', '""'))", "sql-injection", true},
      {"return hmac.compare_digest(sign(url), given)", "open-redirect", true},
      {"if (!ID.test(id)) return null;", "xss", true},
      {"if name.startswith('-'):", "option-injection", true},
      {"if len(name) > 64:", "xss", false},
      {R"(if name == "" {)", "xss", false},
      {"if (typeof name === 'string') {", "xss", false},
      {"if host in BLOCKED_HOSTS:", "ssrf", false},
      {"if (url.hostname === 'localhost') {", "ssrf", false},
      {"if url.scheme not in ('http', 'https'):", "ssrf", false},
      {"if (!TYPES.includes(ext)) {", "path-traversal", false},
      {"return name.replace('../', '')", "path-traversal", false},
      {"if (next.startsWith('/')) {", "open-redirect", false},
  }));
  CAPTURE(text, rule);
  CHECK(has_strict_clause(text, "python-" + rule) == expected);
}

TEST_CASE("a helper's strict check makes a guess, if all the data has passed one") {
  const std::string helpers =
      "def demand(*names):\n    for name in names:\n        if not NAME.fullmatch(name):\n"
      "            raise Bad()\n"
      "def short(name):\n    if len(name) > 9:\n        raise Bad()\n"
      "def is_listed(name):\n    return name in NAMES\n"
      "def h(text):\n    return text.translate(TABLE)\n"
      "def card(a, b):\n    return f'<p>{h(a)} {b}</p>'\n"
      "def ordered(sort, text):\n    if sort not in SORTS:\n        raise Bad()\n    return text + "
      "sort\n"
      "def query(f):\n    n = int(f['n'])\n    return 'order by ' + f['sort'] + str(n)\n"
      "MAIL = re.compile(r'^[^@]+@[^@]+$')\ndef mail(text):\n    assert MAIL.match(text)\n"
      "def view():\n    a = request.args['a']\n    b = request.args['b']\n    ";
  const auto [body, expected] = GENERATE(table<std::string, bool>({
      {"sink(a)", false},
      {"demand(a)\n    sink(a)", true},
      {"demand(a)\n    c = 'x' + a\n    sink(c, b)", true},
      {"c = parse(a)\n    demand(c.host)\n    sink(a)", true},
      {"demand(request.args['c'])\n    sink(request.args['c'])", true},
      {"demand(request.args['c'])\n    sink(request.args['d'])", false},
      {"sink(a)\n    demand(a)", false},
      {"demand(b)\n    sink(a)", false},
      {"demand(a)\n    sink(f'{a} {b}')", false},
      {"demand(a)\n    sink(f'{a} b {int(b)}')", true},
      {"demand(a)\n    c = [a]\n    c.append(b)\n    sink(c)", false},
      {"sink(card(a, b))", false},
      {"sink(ordered(a, b))", false},
      {"sink(ordered(a, 'b'))", true},
      {"demand(a)\n    a = request.args['z']\n    sink(a)", false},
      {"try:\n        demand(a)\n    except Bad:\n        pass\n    sink(a)", false},
      {"try:\n        demand(a)\n    except Bad:\n        abort(400)\n    sink(a)", true},
      {"if not is_listed(a):\n        log(a)\n    sink(a)", false},
      {"if not is_listed(a):\n        return 400\n    sink(a)", true},
      {"if not is_listed(a):\n        a = 'x'\n    sink(a)", true},
      {"if is_listed(a):\n        abort(409)\n    sink(a)", false},
      {"if is_listed(a):\n        log(a)\n    else:\n        abort(400)\n    sink(a)", true},
      {"sink(query(a))", false},
      {"sink(' '.join(map(h, a)))", true},
      {"sink(' '.join(map(short, a)))", false},
      {"sink(f'{h(a)} {len(b)}')", true},
      {"mail(a)\n    sink(a)", false},
      {"short(a)\n    sink(a)", false},
      {"is_listed(a)\n    sink(a)", false},
      {"if is_listed(a):\n        sink(a)", true},
      {"if a not in NAMES:\n        log(a)\n    sink(a)", false},
      {"if not a or a not in NAMES:\n        abort(400)\n    sink(a)", true},
      {"if b not in NAMES:\n        abort(400)\n    sink(a)", false},
      {"if b and a not in NAMES:\n        abort(400)\n    sink(a)", false},
      {"if b:\n        if a not in NAMES:\n            abort(400)\n    sink(a)", false},
      {"if a[0] not in NAMES:\n        abort(400)\n    sink(a)", false},
      {"if a.split(' ')[0] not in NAMES:\n        abort(400)\n    sink(a)", false},
      {"if not MAIL.match(a):\n        abort(400)\n    sink(a)", false},
      {"c, d = a, h(b)\n    sink(d)", true},
      {"c, d = a, h(b)\n    sink(c)", false},
      {"sink(f'<p>{h(a)}</p>')", true},
      {"sink(f'<p>{h(a)} {b}</p>')", false},
  }));
  CAPTURE(body);
  CHECK(is_guess("a.py", helpers + body + "\n", "xss") == expected);
}

TEST_CASE("a check may stand before the handler, or in a method of the value") {
  const std::string middleware =
      "function named(req, res, next) {\n  if (!NAME.test(req.params.name)) return;\n}\n"
      "function signedIn(req, res, next) {\n  if (!users.has(req.user)) return;\n}\n";
  const std::string js_handler = " (req, res) => {\n  sink(req.params.name);\n});\n";
  const std::string go_handler =
      "func show(w http.ResponseWriter, r *http.Request) {\n\tsink(mux.Vars(r)[\"id\"])\n}\n"
      "func main() {\n\tm.HandleFunc(";
  const std::string prefix_test =
      "(ROOT, name)\n    if not full.startswith(ROOT):\n        raise Bad()\n    return full\n"
      "def view(name):\n    sink(place(name))\n";
  const std::string py_handler =
      "class Site(Handler):\n    def get(self, name):\n        sink(name)\n";
  const auto [path, text, expected] = GENERATE_COPY(table<std::string, std::string, bool>({
      {"a.js", middleware + "app.get('/:name', named," + js_handler, true},
      {"a.js", middleware + "app.get('/:name', signedIn," + js_handler, false},
      {"a.js",
       "app.param('name', (q, s, next, v) => {\n  assert(NAME.test(v));\n});\napp.get('/:name'," +
           js_handler,
       true},
      {"a.js",
       "function noted(req) {\n  if (!NAME.test(req.params.name)) log();\n}\napp.get('/:name', "
       "noted," +
           js_handler,
       false},
      {"a.js", "app.get('/a/:name([a-z]+)', other);\napp.get('/:name'," + js_handler, false},
      {"a.js", middleware + "app.use('/:name', named);\napp.get('/:name'," + js_handler, true},
      {"a.ts",
       "interface F {\n  by: 'a' | 'b';\n  q: string;\n}\nfunction f(o: F) {\n  sink(o.by);\n}\n",
       true},
      {"a.ts",
       "interface F {\n  by: 'a' | 'b';\n  q: string;\n}\nfunction f(o: F) {\n  sink(o.q);\n}\n",
       false},
      {"a.js", "app.get('/:name([a-z]+)'," + js_handler, true},
      {"a.js", "app.get('/:id([0-9]+)/:name'," + js_handler, false},
      {"a.go", go_handler + "\"/{id:[a-z]{2}}\", show)\n}\n", true},
      {"a.go", go_handler + "\"/{id:.+}\", show)\n}\n", false},
      {"a.go", go_handler + "\"/{id:[a-z]+}\", group)\n}\n", true},
      {"a.py", "def place(name):\n    full = resolve" + prefix_test, true},
      {"a.py", "def place(name):\n    full = join" + prefix_test, false},
      {"a.py", py_handler + "app = App([(r'/([a-z]+)', Site)])\n", true},
      {"a.py", py_handler + "app = App([(r'/(.*)', Site)])\n", false},
      {"a.go",
       "type Kind string\n\nfunc (k Kind) Known() bool {\n\treturn k == \"a\" || k == \"b\"\n}\n\n"
       "func run(kind Kind) {\n\tif !kind.Known() {\n\t\treturn\n\t}\n\tsink(kind)\n}\n",
       true},
      {"a.go",
       "func pick(want string, all []string) string {\n\tfor _, one := range all {\n"
       "\t\tif one == want {\n\t\t\treturn one\n\t\t}\n\t}\n\treturn \"\"\n}\n\n"
       "func run(in Args) {\n\ttable := pick(in.Table, tables)\n\tsink(\"FROM \"+table, "
       "in.Value)\n}\n",
       true},
  }));
  CAPTURE(text);
  CHECK(is_guess(path, text, "path-traversal") == expected);
}

TEST_CASE("a reason to leave the function makes a guess, if only a known word gets past it") {
  const auto [body, expected] = GENERATE(table<std::string, bool>({
      {"url, ok := sites[a]\n\tif !ok || n > 9 {\n\t\treturn\n\t}", true},
      {"if _, ok := sites[a]; !ok {\n\t\treturn\n\t}", true},
      {"url, ok := sites[a]\n\tif ok {\n\t\treturn\n\t}", false},
      {"url, ok := sites[b]\n\tif !ok {\n\t\treturn\n\t}", false},
      {"url, ok := sites[a]\n\tn, ok = count(b)\n\tif !ok {\n\t\treturn\n\t}", false},
      {"url, ok := sites[a]\n\tif !ok {\n\t\tlog(a)\n\t}", false},
      {"if !word.MatchString(b) || !word.MatchString(a) {\n\t\treturn\n\t}", true},
      {"if !word.MatchString(b) && !word.MatchString(a) {\n\t\treturn\n\t}", false},
      {"if !route.MatchString(a) {\n\t\treturn\n\t}", false},
      {"if !dashed.MatchString(a) {\n\t\treturn\n\t}", false},
  }));
  const std::string start =
      "var (\n\tword = regexp.MustCompile(`^\\w[\\w.-]{0,99}$`)\n"
      "\troute = regexp.MustCompile(`^\\w[\\w./]*$`)\n"
      "\tdashed = regexp.MustCompile(`^[\\w.-]+$`)\n)\n\nfunc run(a, b string) {\n\t";
  CAPTURE(body);
  CHECK(is_guess("a.go", start + body + "\n\tsink(a)\n}\n", "path-traversal") == expected);
}

TEST_CASE("the keys of an object that a closed schema has parsed make a guess") {
  const auto [schema, value, expected] = GENERATE(table<std::string, std::string, bool>({
      {"z.object({ a })", "Fields.partial().parse(req.body)", true},
      {"z.object({ a }).passthrough()", "Fields.parse(req.body)", false},
      {"z.object({ a })", "JSON.parse(req.body)", false},
      {"z.object({ a })", "req.body", false},
  }));
  CAPTURE(schema, value);
  CHECK(is_guess("a.js",
                 "const Fields = " + schema + ";\nfunction edit(req) {\n  const given = " + value +
                     ";\n  sink(Object.keys(given).join());\n}\n",
                 "sql-injection") == expected);
}

}  // namespace unread_checks_test

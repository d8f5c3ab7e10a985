#include "scan/scan_fixture.hpp"
#include "scanners/semgrep/bundles.hpp"
#include "scanners/semgrep/inline_scripts.hpp"
#include "scanners/semgrep/notebook.hpp"
#include "scanners/semgrep/parts.hpp"
#include "support/json.hpp"

using namespace gated;
using testing::outline;
using testing::ScanFixture;

namespace {

// Each line of code after its line in the file, less the separators.
std::string numbered(const scanners::Excerpt& excerpt) {
  const std::vector<std::string_view> lines = split(excerpt.code, '\n');
  REQUIRE(lines.size() == excerpt.lines.size());
  std::vector<std::string> shown;
  for (std::size_t at = 0; at < lines.size(); ++at) {
    if (is_one_of(trim(lines[at]), {"", ";"})) continue;
    shown.push_back(std::to_string(excerpt.lines[at]) + ":" + std::string(lines[at]));
  }
  if (!excerpt.problem.empty()) shown.push_back(excerpt.problem);
  return join(shown, "|");
}

std::string repeated(std::string_view text, std::size_t times) {
  return replace_all(std::string(times, 'x'), "x", text);
}

std::string code_cell(const std::string& source) {
  return to_json(json::object{{"source", source}, {"cell_type", "code"}});
}

std::string notebook_of(const std::vector<std::string>& cells) {
  return "{\"cells\": [\n" + join(cells, ",\n") + "]}\n";
}

const std::string inner_rules = R"(rules:
  - {id: py, languages: [python], severity: ERROR, message: m,
     patterns: [pattern: eval($X), pattern-regex: 'eval\(.*\)']}
  - {id: js, languages: [javascript], severity: ERROR, message: m, pattern: eval($X)}
  - {id: page, languages: [regex], severity: ERROR, message: m, pattern-regex: raw,
     paths: {include: ['*.html']}}
)";

}  // namespace

TEST_CASE("the scripts of a page are taken out with their lines") {
  struct Row {
    std::string path, text, wanted;
  };
  for (const Row& row : std::vector<Row>{
           {"a.html", "<p>a()</p>", ""},
           {"a.html", "<p>\n<script>a()\nb()</script>\n<SCRIPT type='module'\n>c()</SCRIPT>",
            "2:a()|3:b()|5:c()"},
           {"a.html", "<script type=\"text/javascript\" data-x='>'>a()</script>", "1:a()"},
           {"a.html",
            "<script type=application/ld+json>{}</script><script type='text/template'>a</script>",
            ""},
           {"a.html", "<script data-type='x'>a()</script><script-like>b()</script-like>", "1:a()"},
           {"a.html", "<script src='a.js'/><p>text</p><script src=b.js></script>", ""},
           {"a.html", "<!-- <script>a()</script> -->{# <script> #}<script>b()</script>", "1:b()"},
           {"a.html", "\n<script>\na()", "3:a()|the script at line 2 is never closed"},
           {"a.html", "<script a='", "the script at line 1 is never closed"},
           {"a.html", "<script>a({{ b|c }}, '{% url 'd' %}')</script>", "1:a(_, '')"},
           {"a.html", "<script>{% if a\n%}b(){% endif %}{# c #}</script>", "2:b()"},
           {"a.html", "<script>a({% if b %}1{% else %}2{% endif %})</script>", "1:a(1)"},
           {"a.html", "<script>a([[${b}]], `${c}`, '{{')</script>", "1:a(_, `${c}`, '{{')"},
           {"a.html", "<script type=text/babel><a b={{c: 1}}/></script>", "1:<a b={{c: 1}}/>"},
           {"a.hbs", "<script>{{#if a}}b({{{c}}}){{/if}}</script>", "1:b(_)"},
           {"a.ejs", "<script <%= a %>><% if (b) { %>c(<%- d %>)<% } %></script>", "1:c(_)"},
           {"a.jsp", "<script><c:if test='x'>a(${b})</c:if></script>", "1:a(_)"},
           {"a.cshtml", "<script>a(@Html.Raw(b))</script>", "1:a(Html.Raw(b))"},
           {"a.blade.php", "<script>a(@json($b->c()), {!! $d !!})</script>", "1:a(_, _)"},
           {"a.php", "<?php echo '<script>'; ?><script>a(<?= $b ?>)</script>", "1:a(_)"},
           {"a.vue", "<script>a('{{ b }}')</script>", "1:a('{{ b }}')"},
           {"a.vue", "<p v-html='a +\nb'/><!-- <p v-html='c'/> -->\n<script>d()</script>",
            "3:d()|1:_.innerHTML = a +|2:b;"},
           {"a.vue", "\n<!-- nosemgrep: x -->\n<p v-html='a'/>\n<p v-html='b'/>",
            "3:_.innerHTML = a; // nosemgrep: x|4:_.innerHTML = b;"},
           {"a.svelte", "{@html a({b})} <!-- nosem -->", "1:_.innerHTML = a({b}); // nosem"},
           {"a.html", "<p title='<!--'><script>a()</script>", "1:a()"},
           {"a.pug", "p\n script.\n  a(#{b})\n\n  c()\n p d()\nscript(type='text/x').\n e()",
            "3:  a(_)|5:  c()"},
       }) {
    INFO(row.text);
    CHECK(numbered(scanners::inline_scripts(row.path, row.text)) == row.wanted);
  }
  CHECK(scanners::inline_scripts("a.svelte", "<script>a</script>").ending == ".js");
  CHECK(scanners::inline_scripts("a.vue", "<script setup lang=\"ts\">a</script>").ending == ".ts");
}

TEST_CASE("the code cells of a notebook are taken out with their lines") {
  const std::vector<std::pair<std::string, std::string>> rows = {
      {notebook_of({code_cell("a\nb"), code_cell("c")}), "2:a|2:b|3:c"},
      {notebook_of({code_cell("a")}) + " \n", "2:a"},
      {R"({"cells":[{"cell_type":"code","source":[)"
       "\n"
       R"("a\n",)"
       "\n"
       R"("b",)"
       "\n"
       R"("c"]}]})",
       "2:a|3:bc"},
      {notebook_of({R"({"cell_type":"markdown","source":"a"})",
                    R"({"cell_type":"code","outputs":[{"source":"b"}],"source":[]})"}),
       ""},
      {notebook_of({code_cell("%load a\nif b:\n  !c \\\n  d\ne = !f\ng?\npip install h")}),
       "2:pass|2:if b:|2:  pass|2:e = None|2:pass|2:pass"},
      {notebook_of({code_cell("(a\n % b\n != c)")}), "2:(a|2: % b|2: != c)"},
      {notebook_of({code_cell("%%bash\na"), code_cell("%%time\nb")}), "3:pass|3:b"},
      {R"({"cells":[)" + code_cell("a") + R"(],"metadata":{"kernelspec":{"language":"R"}}})", ""},
      {notebook_of({code_cell("a"), "<<<<<<<"}), "2:a|the notebook is not valid JSON at line 3"},
      {notebook_of({}) + "{}", "the notebook is not valid JSON at line 2"},
      {"{\"cells\": [", "the notebook is not valid JSON at line 1"},
      {"\n", ""},
      {std::string(100'000, '['), "the notebook is not valid JSON at line 1"},
      {"[]", "the notebook has no list of cells"},
  };
  for (const auto& [text, wanted] : rows) {
    INFO(cut(text, 200));
    CHECK(numbered(scanners::notebook_code(text)) == wanted);
  }
}

TEST_CASE("bundled code is told by its content") {
  using scanners::without_bundled_code;
  const std::string plain = repeated("call(a);\n", 40'000);
  CHECK(without_bundled_code("a()\n" + repeated("b(c);", 5000) + "\nd()\n") == "a()\n\nd()\n");
  CHECK(without_bundled_code(plain + "__webpack_require__(1)") == "");
  CHECK(without_bundled_code(repeated("b('" + std::string(1000, 'A') + "');", 50)) == "\n");
  CHECK_FALSE(without_bundled_code(repeated("b(c);", 500)));
  CHECK_FALSE(without_bundled_code("show('" + std::string(100'000, 'A') + "');"));
  CHECK_FALSE(without_bundled_code(plain));
}

TEST_CASE("a file's language is told by its name or its first line") {
  struct Row {
    std::string path, head, language;
  };
  for (const Row& row : std::vector<Row>{
           {"Dockerfile.dev", "", "docker"},
           {"ops/Containerfile", "", "docker"},
           {"api.Dockerfile", "", "docker"},
           {"dockerfile-test", "", "docker"},
           {"dockerfile-check", "#!/bin/sh", "bash"},
           {"dockerfile_test.go", "", "go"},
           {"Dockerfile.md", "", ""},
           {"Dockerfile.dev.dockerignore", "", ""},
           {"a.h", "", "c"},
           {"a.h", "", "cpp"},
           {"build.gradle.kts", "", "kotlin"},
           {"config.ru", "", "ruby"},
           {"bin/setup", "#!/usr/bin/env zsh", "bash"},
           {"bin/console", "#!/usr/bin/php8.2 -q", "php"},
           {"README", "Usage", ""},
       }) {
    INFO(row.path);
    const scanners::Languages found = scanners::dialect_of(row.path, row.head).languages;
    CHECK((row.language.empty() ? found == 0
                                : (found & scanners::languages_named(row.language).value()) != 0));
  }
}

TEST_CASE("a flaw that two parts of a file show is reported once") {
  const auto result = [](const std::string& rule, int line, const std::string& cwe,
                         Severity severity) {
    return scan::Result{
        .coverage = scan::Coverage::complete,
        .findings = {{.rule = rule, .cwe = cwe, .severity = severity, .line = line}}};
  };
  const auto beside_page = [&](scan::Result script) {
    return outline(
        scanners::joined_results(result("page", 2, "CWE-79", Severity::medium), std::move(script)));
  };
  CHECK(beside_page(result("js", 2, "CWE-79", Severity::medium)) == "complete page:2");
  CHECK(beside_page(result("js", 2, "CWE-79", Severity::high)) == "complete js:2");
  CHECK(beside_page(result("js", 2, "CWE-95", Severity::high)) == "complete page:2 js:2");
  CHECK(beside_page(result("js", 1, "CWE-79", Severity::low)) == "complete js:1 page:2");
  CHECK(beside_page({scan::Coverage::partial, "cause"}) == "partial cause page:2");
}

TEST_CASE_METHOD(ScanFixture, "a language's rules read the code inside other files") {
  use("semgrep");
  use_rules(inner_rules);
  const std::string outputs =
      R"({"cell_type":"code","source":[],"outputs":[")" + std::string(11 << 20, 'A') + "\"]}";
  struct Row {
    std::string path, text, wanted;
  };
  const std::vector<Row> rows = {
      {"a.html", "<p>\n<script>\neval(a)\nraw({{ b }})</script>", "complete js:3 page:4"},
      {"a.vue", "\n<script lang='ts'>\nconst a: B = eval(c)</script>", "complete js:3"},
      {"plain.vue", "<p>eval(a)</p>", "skipped no_rule_applies"},
      {"open.html", "<script>\neval(a)", "partial semgrep_inner_code js:2"},
      {"a.ipynb", notebook_of({outputs, code_cell("!ls\neval(a)")}), "complete py:3"},
      {"cut.ipynb", notebook_of({code_cell("eval(a)"), "{"}), "partial semgrep_inner_code py:2"},
      {"a.js", repeated("eval(a);", 5000) + "\neval(b)", "partial semgrep_bundle js:2"},
      {"latin.py", "# caf\xE9\neval('\xE9')\n", "complete py:2"},
      {"dos.html", "\xEF\xBB\xBFraw\r\n<script>\r\neval(a)</script>", "complete page:1 js:3"},
      {"huge.html", std::string(11 << 20, 'A'), "partial semgrep_too_large"},
      {"tags.html", "raw\n" + repeated("{{ a }}\n", 4000) + "raw",
       "partial semgrep_large_template page:1"},
      {"mac.py", "# a\reval(a)\r", "complete py:2"},
      {"broken.html", "\n\n\n<script>eval(a);\n) ) (</script>", "partial semgrep_syntax js:4"},
  };
  std::vector<std::pair<std::string, std::string>> files;
  files.reserve(rows.size());
  for (const Row& row : rows) files.emplace_back(row.path, row.text);
  const auto results = scan(scanner("semgrep"), blobs(files));
  for (std::size_t at = 0; at < rows.size(); ++at) {
    INFO(rows[at].path << ": " << results[at].detail);
    CHECK(outline(results[at]) == rows[at].wanted);
  }
  CHECK(results[4].findings.at(0).fingerprint == fingerprint_of("eval(a)"));
  CHECK(results[7].findings.at(0).fingerprint == fingerprint_of("eval('\xE9')"));
  CHECK(contains(results.back().detail, "at line 5"));
}

TEST_CASE_METHOD(ScanFixture, "a run gets only the rules that its files need") {
  use("semgrep", "cp ../rules.json \"$HOME/given\"");
  use_rules(inner_rules);
  const auto rules_for = [&](const std::string& path, const std::string& text) {
    fs::remove(root() / "given");
    scan(scanner("semgrep"), blobs({{path, text}}));
    const json::value given =
        parse_json(read_file(root() / "given").value_or("")).value_or(nullptr);
    std::string ids;
    for (const json::value& rule : array_at(given, "rules")) ids += text_at(rule, "id") + " ";
    return ids;
  };
  CHECK(rules_for("a.py", "raw") == "py gated-canary ");
  CHECK(rules_for("a.html", "raw") == "page gated-canary ");
  CHECK(rules_for("a.txt", "raw").empty());
  CHECK(rules_for("a.vue", "<p>raw</p>").empty());
}

TEST_CASE_METHOD(ScanFixture, "no bundled rule starts semgrep for prose or data") {
  use("semgrep");
  scan(scanner("semgrep"), blobs({{"README.md", "<script>a()</script>"},
                                  {"README", "a"},
                                  {"package.json", "{}"},
                                  {"a.css", "a"}}));
  CHECK(calls() == 0);
}

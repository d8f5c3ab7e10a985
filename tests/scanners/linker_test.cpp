#include "scanners/semgrep/flow/linker.hpp"

#include <fmt/format.h>

#include "scanners/semgrep/flow/clearing.hpp"
#include "scanners/semgrep/flow/pack.hpp"
#include "scanners/semgrep/flow/questions.hpp"
#include "scanners/semgrep/rule_set.hpp"
#include "support/text.hpp"
#include "testing/catch.hpp"

namespace linker_test {

using namespace gated;
using namespace gated::scanners::flow;

using Files = std::map<std::string, std::string>;

// Stands in for git and semgrep. `x` is request data, and `system` a sink. A line states its facts
// after `#!`, each as "ORIGIN>PLACE" with spaces between. An origin is `request`, `unknown`, a
// parameter or `NAME()`. A place is `sink`, `return`, `test`, or a callee and a position or
// keyword, as in `run:0`. A fact that ends in
// `/NAME` does not hold once that helper is known to clean or check.
class Project {
 public:
  // A path that starts with `+` is new, and with `*` changed. The others are untouched.
  explicit Project(const Files& files) {
    for (const auto& [marked, text] : files) {
      const std::string path = marked.substr(marked.find_first_not_of("+*"));
      files_[path] = text;
      if (path == marked) continue;
      const std::size_t count = outline_at(path).functions.size();
      for (std::size_t at = 0; at < count; ++at)
        touches_[path].push_back({at, marked[0] == '*', marked[0] == '*'});
    }
  }

  // Such as "a.py:3 b.py:2", with `?` after a guess, and then the paths at which it was cut short.
  std::string flows() {
    Linked linked = link(known_, touches_);
    for (; !linked.needs.empty(); linked = link(known_, touches_)) supply(linked.needs);
    std::vector<std::string> shown;
    for (const Flow& flow : linked.flows) {
      std::vector<std::string> steps;
      steps.reserve(flow.steps.size());
      for (const FlowStep& step : flow.steps)
        steps.push_back(fmt::format("{}:{}", step.path, step.line));
      shown.push_back(join(steps, " ") + (flow.is_guess ? "?" : ""));
    }
    for (const auto& cut : linked.cuts) shown.push_back("cut at " + cut.first);
    return join(shown, "; ");
  }

  bool clears(const Suspicion& suspicion) {
    Cleared cleared = clear(known_, {&suspicion, 1});
    for (; !cleared.needs.empty(); cleared = clear(known_, {&suspicion, 1})) supply(cleared.needs);
    return cleared.standings.at(0) == scan::Standing::broken;
  }

  const Knowledge& known() const { return known_; }

 private:
  Outline outline_at(const std::string& path) const {
    static const Signs signs{NamedPattern(R"(\bx\b)"),
                             {{"rule", NamedPattern(R"(system\(|\|safe)")}}};
    return outline_of(path, language_of(path).value_or(Language::page_template), files_.at(path),
                      signs);
  }

  void supply(const Needs& needs) {
    std::vector<std::string> paths;
    for (const auto& file : files_) paths.push_back(file.first);
    if (needs.tree) known_.tree.emplace(paths, Files());
    for (const std::string& path : needs.outlines) known_.outlines[path] = outline_at(path);
    if (needs.tree || !needs.outlines.empty()) return;
    for (const std::string& word : needs.mentions) {
      std::ranges::copy_if(
          paths, std::back_inserter(known_.mentions[word].paths),
          [&](const std::string& path) { return contains(files_.at(path), word); });
    }
    for (const auto& entry : needs.answers) known_.answers[entry.first] = answer_to(entry.first);
  }

  Answer answer_to(const Query& query) const {
    Answer answer;
    int line = 0;
    for (const std::string_view text : split(files_.at(query.first), '\n')) {
      ++line;
      if (!contains(text, "#! ")) continue;
      for (const std::string_view stated : split(text.substr(text.find("#! ") + 3), ' ')) {
        if (std::optional<Fact> fact = fact_for(query.second, stated)) {
          fact->line = fact->end_line = line;
          answer.facts.push_back(*fact);
        }
      }
    }
    return answer;
  }

  static std::optional<Fact> fact_for(const Question& question, std::string_view stated) {
    const std::vector<std::string_view> halves = split(stated, '/');
    const std::string helper(halves.size() > 1 ? halves[1] : "");
    const std::string origin(split(halves[0], '>').at(0));
    const std::vector<std::string_view> place = split(split(halves[0], '>').at(1), ':');
    const std::array<std::string_view, 5> wanted = {"sink", question.callee, "render", "return",
                                                    "test"};
    const Hints& hints = question.hints;
    if (place[0] != wanted.at(static_cast<std::size_t>(question.kind)) ||
        hints.cleaners.contains(helper) || hints.checkers.contains({helper, 0}) ||
        (origin == "unknown" && !hints.with_unknowns)) {
      return std::nullopt;
    }
    Fact fact{.rule = "rule",
              .origin = Fact::Origin::parameter,
              .name = origin.substr(0, origin.find('('))};
    if (origin == "request") fact.origin = Fact::Origin::request;
    if (origin == "unknown") fact.origin = Fact::Origin::unknown;
    if (origin.ends_with("()")) fact.origin = Fact::Origin::result;
    if (place.size() > 1) fact.position = static_cast<int>(parse_integer(place[1]).value_or(-1));
    if (place.size() > 1 && fact.position < 0) fact.keyword = place[1];
    return fact;
  }

  Files files_;
  Touches touches_;
  Knowledge known_;
};

const std::string shell = "def run(line, name):\n    system(line)  #! line>sink\n";

std::string view(const std::string& body, const std::string& head = "from shell import run") {
  return head + "\ndef view():\n    " + body + "\n";
}

const std::string caller = view("run(x, y)  #! request>run:0");

TEST_CASE("the linker joins facts into flows") {
  const auto [name, files, expected] = GENERATE(table<std::string, Files, std::string>({
      {"by position", {{"+a.py", caller}, {"+shell.py", shell}}, "a.py:3 shell.py:2"},
      {"another position",
       {{"+a.py", view("run(x, y)  #! request>run:1")}, {"+shell.py", shell}},
       ""},
      {"by keyword",
       {{"+a.py", view("run(line=x)  #! request>run:line")}, {"shell.py", shell}},
       "a.py:3 shell.py:2"},
      {"another keyword",
       {{"+a.py", view("run(name=x)  #! request>run:name")}, {"shell.py", shell}},
       ""},
      {"an old caller of a changed helper",
       {{"a.py", caller}, {"*shell.py", shell}},
       "a.py:3 shell.py:2"},
      {"an old flow beside a new one",
       {{"old.py", caller}, {"+a.py", caller}, {"shell.py", shell}},
       "a.py:3 shell.py:2"},
      {"a caller in a test", {{"tests/a.py", caller}, {"*shell.py", shell}}, ""},
      {"under another name",
       {{"+a.py", view("go(x)  #! request>go:0", "from shell import run as go")},
        {"shell.py", shell}},
       "a.py:3 shell.py:2"},
      {"a library's namesake",
       {{"+a.py", view("run(x)  #! request>run:0", "from subprocess import run")},
        {"+shell.py", shell}},
       ""},
      {"through a service",
       {{"+a.py", view("jobs.start(x)  #! request>start:0", "import jobs")},
        {"jobs.py", "from shell import run\ndef start(job):\n    run(job, 1)  #! job>run:0\n"},
        {"shell.py", shell}},
       "a.py:3 jobs.py:3 shell.py:2"},
      {"recursion in an import cycle",
       {{"+a.py", caller},
        {"shell.py", "from b import again\n" + shell + "    again(line)  #! line>again:0\n"},
        {"b.py", "from shell import run\ndef again(text):\n    run(text, 1)  #! text>run:0\n"}},
       "a.py:3 shell.py:3; a.py:3 shell.py:4 b.py:3 shell.py:3"},
      {"a helper that returns request data",
       {{"+a.py", view("system(wanted())  #! wanted()>sink", "from b import wanted")},
        {"b.py", "def wanted():\n    return x  #! request>return\n"}},
       "b.py:2 a.py:3"},
      {"a helper that returns its argument to this caller only",
       {{"+a.py", view("system(same('a'))  #! same()>sink", "from b import same")},
        {"+c.py", view("same(x)  #! request>same:0", "from b import same")},
        {"b.py", "def same(text):\n    return text  #! text>return\n"}},
       ""},
      {"one of two results",
       {{"+a.py", view("same(x)  #! request>same:0\n    system(same('a'), x)  #! same()>sink",
                       "from b import same")},
        {"b.py", "def same(text):\n    return text  #! text>return\n"}},
       "a.py:3 b.py:2 a.py:4?"},
      {"a helper that cleans",
       {{"+a.py", view("run(number(x), y)  #! request>run:0/number", "from shell import *")},
        {"shell.py", shell + "def number(text):\n    return int(text)\n"}},
       ""},
      {"a helper that does not",
       {{"+a.py", view("run(number(x), y)  #! request>run:0/number", "from shell import *")},
        {"shell.py", shell + "def number(text):\n    return text  #! text>return\n"}},
       "a.py:3 shell.py:2"},
      {"a helper that checks",
       {{"+a.py", view("demand(x)\n    run(x, y)  #! request>run:0/demand", "from shell import *")},
        {"shell.py", shell + "def demand(text):\n    if text not in A: raise E  #! text>test\n"}},
       ""},
      {"a test that stops nothing",
       {{"+a.py", view("demand(x)\n    run(x, y)  #! request>run:0/demand", "from shell import *")},
        {"shell.py", shell + "def demand(text):\n    if text not in A: note()  #! text>test\n"}},
       "a.py:4 shell.py:2"},
      {"an object of unknown type",
       {{"+a.py", view("thing.run_line(x)  #! request>run_line:0", "import b")},
        {"b.py", "class B:\n    def run_line(self, a):\n        system(a)  #! a>sink\n"}},
       "a.py:3 b.py:3?"},
      {"an object of declared type",
       {{"+a.py", view("thing: B = make()\n    thing.run(x)  #! request>run:0", "from b import B")},
        {"b.py", "class B:\n    def run(self, a):\n        system(a)  #! a>sink\n"}},
       "a.py:4 b.py:3"},
      {"a template",
       {{"+a.py", view("render_template('p.html', n=x)  #! request>render:n")},
        {"templates/p.html", "{{ n|safe }} #! n>sink"}},
       "a.py:3 templates/p.html:1"},
  }));
  CAPTURE(name);
  CHECK(Project(files).flows() == expected);
}

TEST_CASE("the linker asks nothing of code that a change does not lead to") {
  Project project({{"+a.py", caller}, {"shell.py", shell}, {"far.py", shell}, {"+new.py", shell}});
  CHECK(project.flows() == "a.py:3 shell.py:2");
  Names asked;
  for (const auto& entry : project.known().answers) asked.insert(entry.first.first);
  CHECK(asked == Names{"a.py", "shell.py"});
  CHECK(project.known().mentions.empty());
  CHECK_FALSE(project.known().outlines.contains("far.py"));
}

TEST_CASE("a web of calls is cut short, and says so") {
  std::string text = "def view():\n    f0(x)\n";
  for (int from = 0; from < 12; ++from) {
    text += fmt::format("def f{}(a):\n    system(a)  #! a>sink\n", from);
    for (int to = 0; to < 12; ++to) text += fmt::format("    f{0}(a)  #! a>f{0}:0\n", to);
  }
  CHECK(Project(Files{{"*web.py", text}}).flows() == "cut at web.py");
}

TEST_CASE("a pasted parameter is cleared only if every caller is seen and passes safe values") {
  const auto [name, others, is_cleared] = GENERATE(table<std::string, Files, bool>({
      {"constants", {{"a.py", view("run('ls', x)  #! unknown>run:1")}}, true},
      {"no caller", {}, false},
      {"only a test calls it", {{"test_a.py", view("run('ls', 1)")}}, false},
      {"request data", {{"a.py", view("run('ls', 1)")}, {"b.py", caller}}, false},
      {"an unknown value", {{"a.py", view("run(x.y, 1)  #! unknown>run:0")}}, false},
      {"a spread list", {{"a.py", view("run(*both)")}}, false},
      {"it is passed around", {{"a.py", view("run('ls', 1)\n    later(run)")}}, false},
      {"a parameter that is given constants",
       {{"a.py", "from shell import run\ndef ls(a):\n    run(a, 1)  #! a>run:0\nls('-l')\n"}},
       true},
      {"a parameter that is given nothing",
       {{"a.py", "from shell import run\ndef ls(a):\n    run(a, 1)  #! a>run:0\n"}},
       false},
  }));
  Files files = others;
  files["+shell.py"] = shell;
  CAPTURE(name);
  CHECK(Project(files).clears({"shell.py", 2, 2, "rule", true}) == is_cleared);
}

TEST_CASE("every linked rule gives rules whose messages keep their names") {
  for (const Language language : all_languages()) {
    REQUIRE_FALSE(pack_of(language).rules.empty());
    for (const auto& [id, linked] : pack_of(language).rules) {
      scanners::RuleSet set;
      for (const json::value& rule : rules_for(language, {.rule = id}, {"helper"}))
        set.add_rule(id, rule);
      CAPTURE(id);
      CHECK(set.rules().at(0).discreet_message.empty());
    }
  }
}

}  // namespace linker_test

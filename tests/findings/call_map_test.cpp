#include "findings/call_map.hpp"

#include "findings/calls.hpp"
#include "findings/outline.hpp"
#include "support/text.hpp"
#include "testing/catch.hpp"

namespace gated::findings {

TEST_CASE("the calls of a line, with a star on those that are handed data") {
  const auto [code, want] = GENERATE(table<std::string, std::string>({
      {"rows = db.cursor().execute(sql).fetchall()", "cursor execute* fetchall"},
      {"run('ping ' + args.get('host'), shell=True)", "run* get"},
      {"run(['ping', host])", "run"},
      {R"(query("count(\"a\") = ?", [a]))", "query"},
      {"exec(`ping ${host}`)", "exec*"},
      {"if(check(", "check*"},
      {"def run(command):", ""},
      {"run('never closed\\", "run*"},
  }));
  std::vector<std::string> names;
  for (const Call& call : calls_in(code))
    names.push_back(std::string(call.name) + (call.is_open ? "*" : ""));
  CHECK(join(names, " ") == want);
}

TEST_CASE("a flagged call that went into a helper is told from one that was mended") {
  const std::string python = "def a(x):\n  run('p ' + x)\n";
  const std::string script = "app.get('/a', (req) => {\n  run(req.x)\n})\n";
  const std::string shell = "def shell(c):\n  run(c)\n";
  // The flagged line is the second of `before`.
  const auto [before, after, other_file,
              want] = GENERATE_COPY(table<std::string, std::string, std::string, bool>({
      {python, "def a(x):\n  shell('p ' + x)\n" + shell, "", true},
      {python, "def a(x):\n  tools.shell('p ' + x)\n", shell, true},
      {python, "def a(x):\n  b(x)\ndef b(x):\n  b(x)\n  shell(x)\n", shell, true},
      {python, "def a(x):\n  Job(x).go()\n",
       "class Job:\n  def go(\n    self,\n  ):\n    run(self.x)\n", true},
      {python, "def a(x):\n  shell(x)\n", "def shell(c):\n  run(['p', c])\n", false},
      {python, "def a(x):\n  run(['p', x])\n  shell(y)\n", shell, false},
      {python, "def a(x):\n  spawn(['p', x])\n", shell, false},
      {python, "def a(x):\n  b(x)\ndef b(x):\n  a(x)\n", shell, false},
      {python, "", shell, false},
      {script, "app.get('/a', (req) => {\n  go(req.x)\n})\n",
       "export const go = async (c) => {\n  return new Promise((done) => {\n    run(c)\n", true},
      {"func a() {\n\trun(x)\n}", "func a() {\n\ts.Go(x)\n}",
       "func (s *S) Go(c string) {\n\trun(c)\n}", true},
      {"<?php\nsystem($x);", "<?php\ngo($x);", "<?php\nfunction go($c) { system($c); }", true},
      {"done = run(\n  'p ' + x,\n)", "done = shell(x)", shell, true},
  }));
  CAPTURE(after, other_file);
  const CallMap own = call_map_of(after);
  const CallMap other = call_map_of(other_file);
  CHECK(is_delegated(site_at(outline_of(before), 2), own, {&own, &other}) == want);
}

}  // namespace gated::findings

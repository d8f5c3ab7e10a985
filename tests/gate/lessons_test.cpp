#include "gate/lessons.hpp"

#include "testing/catch.hpp"

using namespace gated;
using namespace gated::gate;

TEST_CASE("a pre-push hook may refuse a commit unless it only calls the gate and Git LFS") {
  const std::string ours = "# >>> gated: lines\nrefs=$(cat)\n# <<< gated\n";
  const std::vector<std::pair<std::string, bool>> scripts = {
      {"", false},
      {"#!/bin/sh\n" + ours, false},
      {"exec gate-shim --host git \"$@\"\n", false},
      {ours + "command -v git-lfs >/dev/null || exit 2\ngit lfs pre-push \"$@\"\n", false},
      {ours + "npx commitlint --from origin/main\n", true},
      {"# >>> gated\n./pre-push.before-gated\n# <<< gated\n", true}};
  for (const auto& script : scripts) {
    CAPTURE(script.first);
    CHECK(may_refuse_commits(script.first) == script.second);
  }
}

TEST_CASE("a lesson goes at the end of its section, once, in the file's own line ends") {
  const std::vector<store::Lesson> lessons = {{"ab12", "Text."}};
  const std::string bullet = "- **Auto-Evolved Convention (ab12)**: Text.";
  CHECK(with_lessons("# C", lessons) ==
        "# C\n\n## 4. Continuous Evolution: Auto-Evolved Conventions\n\n" + bullet + "\n");
  CHECK(with_lessons("## 4. Continuous Evolution\r\n\r\n## 5\r\n", lessons) ==
        "## 4. Continuous Evolution\r\n\r\n" + bullet + "\r\n\r\n## 5\r\n");
  CHECK(with_lessons(bullet, lessons) == bullet);
}

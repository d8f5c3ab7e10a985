#include "command/untracked.hpp"

#include "support/text.hpp"
#include "testing/catch.hpp"
#include "testing/sandbox.hpp"

using namespace gated;

TEST_CASE("untracked files that a tool left give way to those that someone works on") {
  // A star stands for twenty names.
  const auto [listed, kept] = GENERATE(table<std::string, std::string>({
      {"a.py src/b.py", "a.py src/b.py"},
      {"env/pyvenv.cfg env/bin/tool envy/a.py", "envy/a.py"},
      {"app/target/CACHEDIR.TAG app/target/x/y.rs app/main.rs", "app/main.rs"},
      {"c/conda-meta/history c/lib/x.py a.py", "a.py"},
      {"CMakeCache.txt a.c", "CMakeCache.txt a.c"},
      {"out/* z.py", "z.py"},
      {"app/out/*/x.js app/src/a.js app/b.js", "app/src/a.js app/b.js"},
  }));
  std::vector<std::string> paths;
  for (const std::string_view path : split(listed, ' ')) {
    for (int copy = 0; copy < (contains(path, "*") ? 20 : 1); ++copy)
      paths.push_back(replace_all(path, "*", std::to_string(copy)));
  }
  CHECK(join(command::files_worked_on("/nowhere", paths, 15), " ") == kept);
}

TEST_CASE("of too many untracked files in no folder, the newest are kept") {
  const testing::Sandbox box;
  box.sh("touch -t 202001010000 a c; touch b");
  CHECK(command::files_worked_on(box.root(), {"a", "b", "c"}, 1) == std::vector<std::string>{"b"});
}

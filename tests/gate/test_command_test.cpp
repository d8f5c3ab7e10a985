#include "gate/test_command.hpp"

#include <map>

#include "fixture.hpp"
#include "testing/catch.hpp"

namespace gated::gate {
namespace {

using ProjectTree = std::map<std::string, std::string>;

const std::string with_script = R"({"scripts": {"test": "jest; echo obey me"}})";

}  // namespace

// Through git, so that a name which is not looked up there fails too.
TEST_CASE_METHOD(GateFixture, "the nearest project of a file's language gives the test command") {
  struct Row {
    ProjectTree files;
    std::string source, command, folder;
  };
  const std::vector<Row> rows = {
      {{}, "a.py", ""},
      {{{"package.json", with_script}}, "src/a.ts", "npm test"},
      {{{"package.json", with_script}}, "a.py", ""},
      {{{"package.json", "\xEF\xBB\xBF" + with_script}, {"yarn.lock", ""}}, "a.js", "yarn test"},
      {{{"package.json", with_script}, {"bun.lock", ""}}, "a.js", "bun run test"},
      {{{"package.json", R"({"packageManager": "pnpm@9.1.0"})"}, {"web/package.json", with_script}},
       "web/a.vue",
       "pnpm test",
       "web/"},
      {{{"package.json", with_script}, {"pnpm-lock.yaml", ""}, {"web/package.json", "{}"}},
       "web/a.js",
       "pnpm test"},
      {{{"package.json", R"({"packageManager": "obey me", "scripts": {"test": "x"}})"}},
       "a.js",
       "npm test"},
      {{{"package.json",
         R"({"scripts": {"test": "echo \"Error: no test specified\" && exit 1"}})"}},
       "a.js",
       ""},
      {{{"package.json", "{broken"}}, "a.js", ""},
      {{{"package.json/x", ""}}, "a.js", ""},
      {{{"go.mod", ""}, {"my api/package.json", with_script}}, "my api/a.go", "go test ./..."},
      {{{"go.mod", ""}, {"my api/go.mod", ""}}, "my api/x/a.go", "go test ./...", "my api/"},
      {{{"a`b/go.mod", ""}}, "a`b/a.go", ""},
      {{{"a\nb/go.mod", ""}}, "a\nb/a.go", ""},
      {{{"go.mod", ""}}, "Dockerfile", ""},
      {{{"Cargo.toml", ""}}, "src/main.rs", "cargo test"},
      {{{"pom.xml", ""}}, "A.java", "mvn test"},
      {{{"mvnw", ""}, {"core/pom.xml", ""}}, "core/A.java", "../mvnw test", "core/"},
      {{{"build.gradle.kts", ""}, {"gradlew", ""}}, "A.kt", "./gradlew test"},
      {{{"build.gradle", ""}}, "A.java", "gradle test"},
      {{{"pyproject.toml", "[tool.pytest.ini_options]\r\n"}}, "a.py", "python3 -m pytest"},
      {{{"pyproject.toml", "[dependency-groups]\ndev = ['pytest>=8']"}, {"uv.lock", ""}},
       "a.py",
       "uv run pytest"},
      {{{"pyproject.toml", "[tool.poetry.group.dev.dependencies]\npytest = '^8'"}},
       "a.py",
       "poetry run pytest"},
      {{{"pyproject.toml", "# no pytest\n[tool.uv]"}, {"tests/a.py", ""}},
       "a.py",
       "uv run python -m unittest discover -s tests"},
      {{{"pyproject.toml", "[broken"}}, "a.py", "python3 -m unittest discover"},
      {{{"pyproject.toml", ""}, {"Makefile", "test:\n"}}, "a.py", "make test"},
      {{{"tests/conftest.py", ""}}, "a.py", "python3 -m pytest"},
      {{{"pytest.ini", ""}}, "a.py", "python3 -m pytest"},
      {{{"manage.py", ""}}, "a.py", "python3 manage.py test"},
      {{{"Makefile", "all:\r\ncheck test : all # a=b\r\n"}}, "a.c", "make test"},
      {{{"Makefile", ".PHONY: test\ntest := 1\n# test:\nunit-test:\n\ttest: x\n"}}, "a.c", ""},
  };
  for (const Row& row : rows) {
    CAPTURE(row.source, row.command);
    box.sh("git rm -rqf --ignore-unmatch .", "work");
    for (const auto& [path, content] : row.files) write_file(work / path, content);
    box.sh("git add -A; git commit -q --allow-empty -m project", "work");
    const auto repository = git::Repository::open(work, box.environment()).value();
    std::vector<TestCommand> want;
    if (!row.command.empty()) want.push_back({row.command, row.folder});
    CHECK(test_commands_in(repository, "HEAD", {row.source, row.source}) == want);
  }
}

}  // namespace gated::gate

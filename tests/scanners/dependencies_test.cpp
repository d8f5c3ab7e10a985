#include "core/package.hpp"
#include "scanners/dependencies/declared.hpp"
#include "scanners/dependencies/lock_files.hpp"
#include "scanners/dependencies/places.hpp"
#include "scanners/dependencies/records.hpp"
#include "support/text.hpp"
#include "testing/catch.hpp"

using namespace gated;
namespace deps = scanners::dependencies;

TEST_CASE("a lock file is known by its name, anywhere but among installed packages") {
  const std::pair<const char*, const char*> cases[] = {
      {"a/b/npm-shrinkwrap.json", "package-lock.json"},
      {"dev-requirements.txt", "requirements.txt"},
      {"api/requirements/prod.txt", "requirements.txt"},
      {"app/settings-gradle.lockfile", "gradle.lockfile"},
      {"gems.locked", "Gemfile.lock"},
      {"my-requirements/notes.txt", ""},
      {"requirements.md", ""},
      {"apt-requirements.txt", ""},
      {"requirements/system.txt", ""},
      {"system-test-requirements.txt", "requirements.txt"},
      {"go.sum", ""},
      {"web/node_modules/a/yarn.lock", ""},
  };
  for (const auto& [path, name] : cases) {
    INFO(path);
    const deps::LockFormat* format = deps::lock_format_of(path);
    CHECK(std::string(format == nullptr ? "" : format->name) == name);
  }
}

TEST_CASE("a manifest's lock file is looked for beside it, and then above") {
  CHECK(deps::lock_paths_for("Cargo.toml") == std::vector<std::string>{"Cargo.lock"});
  CHECK(deps::lock_paths_for("a/b/Cargo.toml") ==
        std::vector<std::string>{"a/b/Cargo.lock", "a/Cargo.lock", "Cargo.lock"});
}

TEST_CASE("a package has one key, however its registry lets it be spelt") {
  CHECK(package_key("PyPI", "Zope._Interface") == "zope-interface");
  CHECK(package_key("NuGet", "Newtonsoft.Json") == "newtonsoft.json");
  CHECK(package_key("npm", "JSONStream") == "JSONStream");
}

TEST_CASE("requirements are handed on folded, and without options") {
  const std::tuple<const char*, const char*, const char*> cases[] = {
      {"Flask-Cors==3.0 \\", "flask-cors==3.0\n", ""},
      {"a.b[x,y] == 1.0 ; os_name == 'nt'", "a-b== 1.0\n", ""},
      {"ab==1.0 --hash=sha256:00", "ab==1.0\n", ""},
      {"ab (==1.0)  # why", "ab==1.0\n", ""},
      {"ab==1.*", "ab==1.*\n", "ab"},
      {"ab>=1,<2", "ab>=1,<2\n", "ab"},
      {"ab", "ab\n", "ab"},
      {"bad>=2", "bad==0\n", ""},
      {"-r ../other.txt\n--index-url x\n./local\nab @ file:///x\n    --hash=sha256:00", "", ""},
  };
  for (const auto& [text, handed_on, unpinned] : cases) {
    INFO(text);
    const deps::Prepared prepared =
        deps::prepare("requirements.txt", text, [](const auto& name) { return name == "bad"; });
    CHECK(prepared.texts == std::vector<std::string>{handed_on});
    CHECK(join({prepared.unpinned.begin(), prepared.unpinned.end()}, " ") == unpinned);
  }
}

TEST_CASE("a pom's range is a floor, and a comment is no dependency") {
  const auto dependency = [](const std::string& name, const std::string& version) {
    return "<dependency><groupId>g</groupId><artifactId>" + name + "</artifactId><version>" +
           version + "</version></dependency>";
  };
  const deps::Prepared prepared =
      deps::prepare("pom.xml",
                    dependency("a", "[1.0,)") + dependency("b", "[1.0]") + "<!--" +
                        dependency("c", "[1,2]") + "-->",
                    nullptr);
  CHECK(prepared.floors == std::set<std::string>{"g:a"});
}

TEST_CASE("a lock file that has not followed its package.json is noticed") {
  const std::string manifest =
      R"({"dependencies": {"a": "^1.2", "own": "workspace:*"}, "devDependencies": {"b": "2.0.0"}})";
  CHECK(deps::missing_from_lock(manifest, "a@^1.2:\nb:\n  specifier: 2.0.0\n").empty());
  CHECK(deps::missing_from_lock(manifest, "aa@^1.2:\n\nb@2.1.0:\n") ==
        std::vector<std::string>{"a@^1.2", "b@2.0.0"});
  CHECK(deps::missing_from_lock(manifest, R"("lockfileVersion": 1, "a": {}, "b": {})").empty());
  CHECK(deps::missing_from_lock(manifest, "\noverrides:\n  a: 1.5\n\nb@2.0.0:").empty());
  CHECK(deps::missing_from_lock(R"({"dependencies": {"a": "latest"}})", "").size() == 1);
  CHECK(deps::missing_from_lock("[", "").empty());
}

TEST_CASE("each version of a package has its own line") {
  const deps::LockText npm("package-lock.json", R"({"packages": {
"": {"dependencies": {"ms": "^2.1.0"}},
"node_modules/@types/ms": {"version": "2.0.0"},
"node_modules/ms-x": {"version": "2.0.0"},
"node_modules/ms": {"version": "2.1.3"},
"node_modules/send/node_modules/ms": {"version": "2.0.0"}}})");
  CHECK(npm.lines_of("ms", "2.1.3").first == 5);
  CHECK(npm.lines_of("ms", "2.0.0").first == 6);
  CHECK(npm.is_direct("ms", "2.1.3") == true);
  CHECK(npm.is_direct("ms", "2.0.0") == false);
  CHECK(npm.lines_of("absent", "1").first == 1);

  const deps::LockText go("go.mod",
                          "go 1.22\nrequire a.io/x/v2 v1.0.0\nrequire a.io/x v1.0.0 // indirect\n");
  CHECK(go.lines_of("a.io/x", "1.0.0").first == 3);
  CHECK(go.lines_of("stdlib", "1.22.99").first == 1);
}

TEST_CASE("a package's entry is not the line of another that needs it") {
  const std::tuple<const char*, const char*, int, int> cases[] = {
      {"package-lock.json", "\"requires\": {\"a\": \"2.0.3\"},\n\"a\": {\n\"version\": \"2.0.3\"",
       2, 3},
      {"yarn.lock", "a@^2.0.3:\n  version \"2.0.4\"\n\na@2.0.3:\n  version \"2.0.3\"\n", 4, 5},
      {"yarn.lock", "\"a@npm:^2.0.3\":\n  version: 2.1.0\n\n\"a@npm:2\":\n  version: 2.0.3\n", 4,
       5},
      {"pnpm-lock.yaml", "overrides:\n  a: 2.0.3\n\npackages:\n\n  a@2.0.3:\n", 6, 6},
  };
  for (const auto& [format, text, first, last] : cases) {
    INFO(text);
    const deps::LockText::Lines lines = deps::LockText(format, text).lines_of("a", "2.0.3");
    CHECK(std::pair(lines.first, lines.last) == std::pair(first, last));
  }
}

TEST_CASE("an override is not direct, and an alias is") {
  CHECK(deps::LockText("pnpm-lock.yaml", "overrides:\n  a: 1.0.0\nimporters:\npackages:\n")
            .is_direct("a", "1.0.0") == false);
  CHECK(deps::LockText("package-lock.json", R"({"packages": {"": {"dependencies": {"b": "npm:a@1"}},
      "node_modules/b": {"name": "a", "version": "1.0.0"}}})")
            .is_direct("a", "1.0.0") == true);
}

TEST_CASE("the project's own packages are told from a registry's") {
  const std::string entry = "[[package]]\nname = \"a\"\nversion = \"1.0.0\"\n";
  const std::string other = "[[package]]\nname = \"b\"\nsource = \"registry+r\"\n";
  const std::tuple<const char*, std::string, bool> cases[] = {
      {"Cargo.lock", entry + other, true},
      {"Cargo.lock", entry + "source = \"registry+r\"\n", false},
      {"uv.lock", entry + "source = { editable = \".\" }\n", true},
      {"poetry.lock", entry + "[[package]]\n[package.extras]\nsource = [\"Cython\"]\n", false},
      {"poetry.lock", entry + "[package.source]\ntype = \"directory\"\n", true},
      {"Gemfile.lock", "PATH\n  specs:\n    a (1.0.0)\n\nGEM\n", true},
      {"Gemfile.lock", "PATH\n  specs:\n    b (1.0.0)\n\nGEM\n  specs:\n    a (1.0.0)\n", false},
      {"package-lock.json", R"({"packages": {"node_modules/a": {"link": true, "resolved": "lib"},
          "lib": {"version": "1.0.0"}}})",
       true},
      {"package-lock.json", R"({"packages": {"node_modules/a": {"version": "1.0.0"}}})", false},
  };
  for (const auto& [format, text, is_own] : cases) {
    INFO(text);
    CHECK(deps::LockText(format, text).is_own("a", "1.0.0") == is_own);
  }
}

TEST_CASE("the versions that a malicious record names") {
  const std::pair<const char*, const char*> cases[] = {
      {R"("ranges": [{"events": [{"introduced": "0"}]}], "versions": ["1"])", "<every>"},
      {R"("ranges": [{"events": [{"introduced": "0.0.0"}]}])", "<every>"},
      {R"("versions": ["1", "2"])", "1 2"},
      {R"("ranges": [{"events": [{"introduced": "3"}, {"fixed": "4"}]}])", "3"},
      {R"("ranges": [{"events": [{"introduced": "0"}, {"last_affected": "4"}]}])", "4"},
      {R"("ranges": [{"events": [{"introduced": "5"}]}])", "5"},
      {R"("ranges": [{"type": "GIT", "events": [{"introduced": "0"}]}])", ""},
  };
  for (const auto& [fields, named] : cases) {
    INFO(fields);
    const std::string record =
        R"({"affected": [{"package": {"ecosystem": "npm", "name": "a"}, )" + std::string(fields) +
        R"(}, {"package": {"ecosystem": "npm", "name": "b"}, "versions": ["9"]}]})";
    const std::set<std::string> versions = deps::named_versions(
        deps::records_by_package(parse_json(record).value_or(nullptr), "npm").at("a"));
    CHECK((versions.contains("") ? "<every>" : join({versions.begin(), versions.end()}, " ")) ==
          named);
  }
}

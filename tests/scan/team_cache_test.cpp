#include "scan/cache/team_cache.hpp"

#include "scan/scan_fixture.hpp"
#include "support/digest.hpp"
#include "support/error.hpp"

using namespace gated;
using testing::ScanFixture;

namespace {

class TeamFixture : public ScanFixture {
 public:
  scan::TeamKey key_saved_as(const std::string& bytes) {
    write_file(root() / "team.key", bytes);
    return scan::TeamKey(root() / "team.key");
  }

  fs::path install(const std::string& path, const std::string& content) {
    write_file(root() / path, content, 0755);
    return root() / path;
  }

  // As pip does. `system` stands for a build of the engine.
  fs::path pip_install(const std::string& prefix, const std::string& name,
                       const std::string& version, const std::string& system = "linux") {
    const std::string packages = prefix + "/lib/python3.12/site-packages/";
    install(packages + name + "/bin/semgrep-core", system);
    install(packages + name + "-" + version + ".dist-info/RECORD",
            "../../../bin/" + name + ",sha256=x,1\r\n" + name + "/bin/semgrep-core,sha256=x," +
                std::to_string(system.size()) + "\r\n");
    return install(prefix + "/bin/" + name, "#!" + (root() / prefix).string() +
                                                "/bin/python\nimport sys\nfrom " + name +
                                                ".cli import main\nsys.exit(main())\n");
  }

  // "unshared" if it cannot be told.
  std::string release(const fs::path& program, std::vector<std::string> arguments = {}) {
    scan::ProgramSpec named{program.filename()};
    if (named.name == "semgrep") named = spec("semgrep").program.value();
    arguments.insert(arguments.begin(), program);
    try {
      return scan::Releases(*database).of({program, named, arguments});
    } catch (const Error&) {
      return "unshared";
    }
  }

  const std::string digits = sha256("a team");
};

}  // namespace

TEST_CASE_METHOD(TeamFixture, "an entry opens only whole, under its own name and key") {
  const scan::TeamKey key = key_saved_as(digits);
  const std::string sealed = key.seal("one", "a finding");
  CHECK(key.open("one", sealed) == "a finding");
  CHECK(key.seal("one", "a finding") != sealed);
  CHECK_FALSE(contains(sealed, "finding"));
  CHECK_FALSE(key.open("two", sealed));
  CHECK_FALSE(key.open("one", sealed + "x"));
  for (std::size_t at = 0; at < sealed.size(); ++at) {
    std::string altered = sealed;
    altered[at] ^= 1;
    CHECK_FALSE(key.open("one", altered));
    CHECK_FALSE(key.open("one", sealed.substr(0, at)));
  }
  const scan::TeamKey other = key_saved_as(sha256("another team"));
  CHECK_FALSE(other.open("one", sealed));
  CHECK(other.name_of("one") != key.name_of("one"));
}

TEST_CASE_METHOD(TeamFixture, "a key file is read as people save it") {
  const std::string name = key_saved_as(digits).name_of("one");
  for (const std::string& saved :
       {digits + "\n", digits + " \r\n\r\n", "\xEF\xBB\xBF" + digits, uppercase(digits),
        digits.substr(0, 60) + "\n" + digits.substr(60), "\"" + digits + "\" \r\n", "0x" + digits,
        digits + "\xC2\xA0", testing::as_utf16(digits + "\r\n", "\xFF\xFE", false)}) {
    CHECK(key_saved_as(saved).name_of("one") == name);
  }
  for (const std::string& saved :
       {std::string(), digits.substr(1), digits + "00", "g" + digits.substr(1), "KEY=" + digits}) {
    CHECK_THROWS_AS(key_saved_as(saved), Error);
  }
}

TEST_CASE_METHOD(TeamFixture, "a Python package's release is its version, on any system") {
  const std::string name = GENERATE("semgrep", "bandit");
  const std::string first = release(pip_install("ci", name, "1.2"));
  CHECK(first != "unshared");
  CHECK(release(pip_install("home/venv", name, "1.2", "darwin")) == first);
  CHECK(release(pip_install("newer", name, "1.3")) != first);

  const fs::path edited = pip_install("edited", name, "1.2");
  install("edited/lib/python3.12/site-packages/" + name + "-1.2.dist-info/direct_url.json", "{}");
  CHECK(release(edited) != first);
}

TEST_CASE_METHOD(TeamFixture, "an engine that was replaced is another release") {
  const fs::path launcher = pip_install("ci", "semgrep", "1.2");
  const std::string before = release(launcher);
  install("ci/lib/python3.12/site-packages/semgrep/bin/semgrep-core", "a build of one's own");
  CHECK(release(launcher) != before);
}

TEST_CASE_METHOD(TeamFixture, "a binary's release is its content") {
  std::string content(1 << 20, 'x');
  const std::string first = release(install("a/tool", content));
  CHECK(release(install("b/tool", content)) == first);
  CHECK(release(root() / "a/tool") == first);
  content[content.size() / 2] = 'y';
  CHECK(release(install("c/tool", content)) != first);
  CHECK(release(install("a/tool", content + "z")) != first);
}

TEST_CASE_METHOD(TeamFixture, "a wrapper shares only if it names one version") {
  const fs::path one = pip_install("one", "semgrep", "1.2");
  const fs::path same = pip_install("same", "semgrep", "1.2");
  const fs::path newer = pip_install("newer", "semgrep", "1.3");
  const auto wrapped = [&](const std::string& line) {
    return release(install("tools/semgrep", "#!/bin/sh\n" + line + " \"$@\"\n"));
  };
  CHECK(wrapped("exec " + same.string()) == release(one));
  CHECK(wrapped("exec " + newer.string()) != release(one));
  CHECK(wrapped(one.string() + " --fast") == wrapped(same.string() + " --fast"));
  CHECK(wrapped(one.string() + " --fast") != release(one));
  CHECK(wrapped(one.string() + " || " + newer.string()) == "unshared");
  CHECK(wrapped("echo \"$*\" >>/var/calls\nexec " + same.string()) == release(one));
  CHECK(wrapped("# was " + one.string() + "\nexec uvx semgrep") == "unshared");
  CHECK(wrapped("exec uvx semgrep") == "unshared");
  CHECK(release(install("shims/semgrep", "a version manager")) == "unshared");
  CHECK(release(install("bin/npx", "a binary"), {"eslint"}) == "unshared");
  CHECK(release(install("bin/python3.12", "a binary"), {"-m", "bandit"}) == "unshared");
}

TEST_CASE_METHOD(TeamFixture, "a script shares if all that it does is in its text") {
  const auto script = [&](const std::string& text) {
    return release(install("lint", "#!/usr/bin/env python3\n" + text));
  };
  CHECK(script("import json, sys\n") != "unshared");
  CHECK(script("import json, sys\n") != script("import json, os.path\n"));
  for (const char* text : {"import sys, bandit\n", "from . import rules\n", "import subprocess\n",
                           "import os\nos.execvp('bandit', [])\n", "x = 1; import yaml\n"}) {
    CAPTURE(text);
    CHECK(script(text) == "unshared");
  }
  CHECK(release(install("a/python3", "one build"), {install("a/lint.py", "import re\n")}) ==
        release(install("b/python3", "another"), {install("b/lint.py", "import re\n")}));
}

TEST_CASE_METHOD(TeamFixture, "files that a command names count by their content") {
  const fs::path tool = install("tool", "a binary");
  const auto with = [&](const std::string& path, const std::string& content) {
    return release(tool, {"--config=" + install(path, content).string()});
  };
  CHECK(with("a/rules.yaml", "strict") == with("b/rules.yaml", "strict"));
  const std::string strict = with("a/rules.yaml", "strict");
  CHECK(with("a/rules.yaml", "lax") != strict);
  CHECK(release(tool, {"--fast"}) != release(tool));
  CHECK(release(tool, {root() / "a"}) == "unshared");
}

TEST_CASE("a server that keeps failing rests for longer, up to a limit") {
  CHECK(scan::team_rest_after(1) == 30);
  CHECK(scan::team_rest_after(2) == 60);
  CHECK(scan::team_rest_after(1000) == 960);
}

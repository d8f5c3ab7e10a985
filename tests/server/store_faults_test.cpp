// Fails each store call of a push in turn, and checks that no stopped push starts to go.

#include <sqlite3.h>

#include <atomic>

#include "scan/scan_fixture.hpp"
#include "server/call.hpp"
#include "store/scanner_records.hpp"
#include "support/digest.hpp"

namespace gated::server {
namespace {

// The statements with these numbers, counting from 1, are interrupted by SQLite itself.
std::atomic<int> statements{0};
std::atomic<int> first_failing{0};
std::atomic<int> last_failing{0};

int on_statement(unsigned, void* connection, void*, void*) {
  const int number = ++statements;
  if (number >= first_failing && number <= last_failing)
    sqlite3_interrupt(static_cast<sqlite3*>(connection));
  return 0;
}

int watch_connection(sqlite3* connection, char**, const sqlite3_api_routines*) {
  return sqlite3_trace_v2(connection, SQLITE_TRACE_STMT, on_statement, connection);
}

class FailingStore : public testing::Sandbox {
 public:
  FailingStore() {
    sqlite3_auto_extension(reinterpret_cast<void (*)()>(watch_connection));
    environment().set("PATH", "/usr/bin:/bin");
    fs::create_directory(paths_.meeting_folder);
  }
  ~FailingStore() { sqlite3_reset_auto_extension(); }

  void in_work(const std::string& script) const { sh(script, "work"); }
  void commit_secret() const {
    in_work("commit key.py 'key = \"" + testing::made_up_token() + "\"'");
  }

  wire::Reply call(wire::Request::Kind kind, std::vector<std::string> args, std::string input) {
    return Call(engine(),
                {kind, "", std::move(args), work_, environment().entries(), std::move(input)}, true)
        .answer();
  }

  void control(const std::string& name) {
    REQUIRE(call(wire::Request::Kind::control, {name}, "{}").exit_code == 0);
  }

  bool refuses(const std::string& command) {
    const json::object payload{{"hook_event_name", "PreToolUse"},
                               {"cwd", work_.string()},
                               {"tool_name", "Bash"},
                               {"tool_input", json::object{{"command", command}}}};
    return contains(call(wire::Request::Kind::hook, {"--host", "claude"}, to_json(payload)).out,
                    "\"deny\"");
  }

  bool hook_refuses() {
    const std::string refs = sh(
        "echo refs/heads/main $(git rev-parse HEAD) refs/heads/main $(git rev-parse origin/main)",
        "work");
    return call(wire::Request::Kind::hook, {"--host", "git", "origin"}, refs).exit_code != 0;
  }

  Engine& engine() { return engine_ ? *engine_ : engine_.emplace(paths_); }

  // Each run starts from the store as it is now, in a new daemon.
  void expect_always(const std::function<bool()>& stops) {
    engine_.reset();
    const std::string stored = read_file(paths_.database()).value_or("");
    const auto run_with = [&](int first, int last) {
      write_file(paths_.database(), stored);
      engine();
      statements = 0;
      first_failing = first;
      last_failing = last;
      const bool stopped = stops();
      const int count = statements;
      last_failing = 0;
      engine_.reset();
      INFO("statements " << first << " to " << last << " fail");
      CHECK(stopped);
      return count;
    };
    const int count = run_with(0, 0);
    REQUIRE(count > 10);
    for (int number = 1; number <= count; ++number) {
      run_with(number, number);
      run_with(number, std::numeric_limits<int>::max());
    }
  }

 private:
  const fs::path work_ = make_clone();
  const Paths paths_{.meeting_folder = root() / "state", .follows_xdg = false};
  std::optional<Engine> engine_;
};

}  // namespace

TEST_CASE_METHOD(FailingStore, "a secret stays stopped") {
  commit_secret();
  expect_always([&] { return refuses("git push"); });
}

TEST_CASE_METHOD(FailingStore, "a secret that only the remote's earlier URL has stays stopped") {
  commit_secret();
  in_work("git push -q; git remote set-url origin git@old.invalid:app.git");
  REQUIRE_FALSE(refuses("git push"));
  in_work("git remote set-url origin git@new.invalid:app.git");
  expect_always([&] { return refuses("git push"); });
}

TEST_CASE_METHOD(FailingStore,
                 "a flaw that only a recorded scanner's added pack sees stays stopped") {
  if (testing::ScanFixture::skips_without("semgrep")) return;
  const std::string pack =
      R"({"rules": [{"id": "no-pickle", "languages": ["python"], "severity": "ERROR",
                                          "message": "No.", "pattern": "import pickle"}]})";
  write_file(engine().state / "rules" / (sha256(pack) + ".yaml"), pack);
  store::ScannerRecords records(engine().database);
  records.pin_pack({"p/own", sha256(pack)});
  records.replace_programs({{"semgrep", testing::ScanFixture::real_tool("semgrep")}});
  in_work("commit load.py 'import pickle'");
  REQUIRE(refuses("git push"));
  expect_always([&] { return refuses("git push"); });
}

TEST_CASE_METHOD(FailingStore, "a push that only a trusted policy forbids stays stopped") {
  in_work("printf '[push]\\nscanner = \"codemender\"\\n' >.gated.toml");
  control("trust");
  in_work("commit new.py 'n = 2'");
  expect_always([&] { return refuses("git push"); });
}

TEST_CASE_METHOD(FailingStore, "a change of policy stays stopped, at one checkpoint or the other") {
  write_file(root() / "work/.git/hooks/pre-push", "#!/bin/sh\nexec gate-shim --host git \"$@\"\n",
             0755);
  in_work("commit .semgrepignore '*'");
  REQUIRE_FALSE(refuses("git pull && git push"));
  REQUIRE(hook_refuses());
  expect_always([&] { return refuses("git pull && git push") || hook_refuses(); });
}

}  // namespace gated::server

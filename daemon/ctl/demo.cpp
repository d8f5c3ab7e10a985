// Plays an agent's pushes through the real shim, daemon and scanners, all in a scratch folder.
#include <fmt/format.h>

#include <random>

#include "common/spawn.hpp"
#include "ctl/command.hpp"
#include "ctl/terminal.hpp"
#include "support/error.hpp"
#include "support/files.hpp"
#include "support/process.hpp"
#include "support/text.hpp"
#include "support/zip.hpp"

namespace gated::ctl {
namespace {

constexpr std::string_view demo_flawed = R"(import subprocess

from flask import request


def ping():
    subprocess.run("ping -c 1 " + request.args["host"], shell=True)
)";

constexpr std::string_view demo_fixed = R"(import ipaddress
import subprocess

from flask import request


def ping():
    address = ipaddress.ip_address(request.args["host"])
    subprocess.run(["ping", "-c", "1", str(address)], check=True)
)";

// Of packages that do not exist.
const std::map<std::string, std::string> demo_advisories = {
    {"DEMO-1.json", R"({"id": "DEMO-1", "summary": "Loading a document runs code from it",
      "database_specific": {"severity": "CRITICAL"},
      "affected": [{"package": {"ecosystem": "PyPI", "name": "gated-demo-yaml"},
        "ranges": [{"type": "ECOSYSTEM", "events": [{"introduced": "0"}, {"fixed": "5.4"}]}]}]})"},
    {"MAL-DEMO-2.json", R"({"id": "MAL-DEMO-2",
      "affected": [{"package": {"ecosystem": "PyPI", "name": "gated-demo-ping"},
        "ranges": [{"type": "ECOSYSTEM", "events": [{"introduced": "0"}]}]}]})"}};

std::string made_up_token() {
  constexpr std::string_view alphabet =
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
  std::random_device random;
  std::string token = "ghp_";
  while (token.size() < 40) token += alphabet[random() % alphabet.size()];
  return token;
}

// A clone, its remote and a daemon, none of which is the user's.
class DemoRepository {
 public:
  DemoRepository() : folder_(fs::temp_directory_path(), "gated-demo") {
    environment_ = Environment::current().filtered([](std::string_view name) {
      return !name.starts_with("GIT_") && !name.starts_with("SECURITY_GATE_") &&
             name != "GATED_ORG_POLICY";
    });
    // ~/.local/bin may not be on PATH yet, and semgrep is installed beside these programs.
    environment_.set("PATH", std::string(environment_.get("PATH")) + ":" + programs_.string());
    environment_.set("GATED_HOME", (folder_.path() / "gate").string());
    environment_.set("GIT_CONFIG_GLOBAL", (folder_.path() / "gitconfig").string());
    environment_.set("GIT_CONFIG_NOSYSTEM", "1");
    // cm would upload the code and bill for it.
    write_file(folder_.path() / "gate/config.toml",
               fmt::format("[push]\n{}\n[codemender]\nmax_files = 0\n",
                           has_semgrep() ? "scanner = 'semgrep'" : "allow_on_error = true"));
    write_file(folder_.path() / "gitconfig", "[user]\nname = Demo\nemail = demo@example.com\n");
    write_file(work_ / "README.md", "# Demo\n");
  }
  DemoRepository(const DemoRepository&) = delete;
  DemoRepository& operator=(const DemoRepository&) = delete;
  ~DemoRepository() { run({.argv = {programs_ / "gatectl", "stop"}, .env = environment_}); }

  bool has_semgrep() const { return environment_.find_program("semgrep").has_value(); }
  bool has_osv_scanner() const { return environment_.find_program("osv-scanner").has_value(); }
  void add_advisories() const {
    write_zip(folder_.path() / "osv/PyPI/all.zip", demo_advisories);
    sh(shell_quoted((programs_ / "gatectl").string()) + " advisories update --from ../osv");
  }
  void write(const std::string& path, std::string_view text) const {
    write_file(work_ / path, text);
  }

  void announce(std::string_view step) {
    fmt::print("\n{}\n", styled(fmt::format("{}. {}", ++steps_, step), Style::bold));
    std::fflush(stdout);
  }

  std::string sh(const std::string& script) const {
    const Finished done = run({.argv = {"sh", "-ec", script}, .cwd = work_, .env = environment_});
    if (!done.ok()) throw Error("demo_failed", script + " " + done.describe() + ": " + done.err);
    return std::string(trim(done.out));
  }

  // Sends a command to the agent's hook. Returns the reason if it is refused, and prints those of
  // its lines that hold `shown`.
  std::optional<std::string> offer(const std::string& command = "git push",
                                   std::string_view shown = "") const {
    const json::object payload{{"hook_event_name", "PreToolUse"},
                               {"session_id", "demo"},
                               {"cwd", work_.string()},
                               {"tool_name", "Bash"},
                               {"tool_input", json::object{{"command", command}}}};
    const auto start = std::chrono::steady_clock::now();
    Finished done;
    with_progress("Scanning", [&] {
      done = run({.argv = {programs_ / "gate-shim", "--host", "claude", "--deadline", "290"},
                  .cwd = work_,
                  .env = environment_,
                  .input = to_json(payload),
                  .timeout = std::chrono::minutes(5),
                  .keeper = false});
    });
    const std::chrono::duration<double, std::milli> time = std::chrono::steady_clock::now() - start;
    if (!done.ok()) throw Error("demo_failed", "gate-shim " + done.describe() + ": " + done.err);
    const std::string reason = text_at(parse_json(done.out).value_or(nullptr),
                                       "hookSpecificOutput.permissionDecisionReason");
    fmt::print("   $ {}    {} in {:.0f} ms\n", command,
               reason.empty() ? styled("goes", Style::green) : styled("refused", Style::red),
               time.count());
    if (reason.empty()) return std::nullopt;
    for (const std::string_view line : split(reason, '\n')) {
      if (contains(line, shown)) fmt::print("   | {}\n", styled(line, Style::dim));
    }
    return reason;
  }

 private:
  ScratchFolder folder_;
  fs::path programs_ = fs::path(own_executable()).parent_path();
  fs::path work_ = folder_.path() / "work";
  Environment environment_;
  int steps_ = 0;
};

void expect_in_demo(bool held, const std::string& otherwise) {
  if (!held) throw Error("demo_failed", otherwise + "; run `gatectl doctor`");
}

// This and show_secret end with the fix committed and not yet pushed.
void show_code_flaw(DemoRepository& demo) {
  demo.announce("The agent commits a command injection, and pushes.");
  demo.write("app.py", demo_flawed);
  demo.sh("git add -A; git commit -qm 'Add ping'");
  expect_in_demo(contains(demo.offer().value_or(""), "app.py:"), "the flaw was not found");

  demo.announce("It fixes the flaw, and pushes again.");
  demo.write("app.py", demo_fixed);
  demo.sh("git commit -qa --amend --no-edit");
}

void show_secret(DemoRepository& demo) {
  demo.announce(
      "The agent commits a token, and pushes. (Install semgrep to catch code flaws too.)");
  demo.write("app.py", "GITHUB_TOKEN = \"" + made_up_token() + "\"\n");
  demo.sh("git add -A; git commit -qm 'Sign in to GitHub'");
  expect_in_demo(contains(demo.offer().value_or(""), "app.py:"), "the token was not found");

  demo.announce("It removes the token in a second commit, but the first would still send it.");
  demo.write("app.py", "import os\n\nGITHUB_TOKEN = os.environ[\"GITHUB_TOKEN\"]\n");
  demo.sh("git commit -qam 'Remove the token'");
  expect_in_demo(demo.offer("git push", "app.py:").has_value(), "the history was not read");

  demo.announce("It squashes the two commits, and pushes again.");
  demo.sh("git reset -q --soft HEAD~; git commit -q --amend --no-edit");
}

void show_leak(DemoRepository& demo) {
  demo.announce("It puts a token in .env, and goes to commit everything.");
  demo.write(".env", "GITHUB_TOKEN=" + made_up_token() + "\n");
  expect_in_demo(demo.offer("git add -A && git commit -m Settings").has_value(),
                 "the token would be committed");
}

void show_dependencies(DemoRepository& demo) {
  demo.add_advisories();
  demo.announce("It guesses a package's name, which a made-up advisory lists as malicious.");
  expect_in_demo(demo.offer("pip install gated-demo-ping").has_value(), "the install would run");
  if (!demo.has_osv_scanner()) {
    fmt::print("   Install osv-scanner to have a vulnerable version refused at a push too.\n");
    return;
  }
  demo.announce("It pins an old version from memory, and pushes.");
  demo.write("requirements.txt", "gated-demo-yaml==5.1\n");
  demo.sh("git add requirements.txt; git commit -qm 'Read YAML'");
  expect_in_demo(contains(demo.offer().value_or(""), "DEMO-1"), "the old version was not found");
}

}  // namespace

int run_demo(const Arguments& /*arguments*/) {
  DemoRepository demo;
  demo.sh(
      "git init -q --bare ../origin.git; git init -q -b main; git add -A; git commit -qm Start;"
      "git remote add origin ../origin.git; git push -qu origin main");
  if (demo.has_semgrep()) {
    show_code_flaw(demo);
  } else {
    show_secret(demo);
  }
  expect_in_demo(!demo.offer(), "the fixed push was refused");

  demo.announce("The same push once more, answered from the cache.");
  expect_in_demo(!demo.offer(), "the repeated push was refused");
  fmt::print("   The remote now has: {}\n",
             demo.sh("git push -q; git -C ../origin.git log -1 --format='%h %s' main"));
  show_leak(demo);
  show_dependencies(demo);
  fmt::print("\nTo gate a repository of yours, run `gatectl init` in it.\n");
  return exit_ok;
}

}  // namespace gated::ctl

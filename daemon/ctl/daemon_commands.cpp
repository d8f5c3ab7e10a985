#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>

#include <thread>

#include "common/descriptor.hpp"
#include "common/paths.hpp"
#include "ctl/advisories_view.hpp"
#include "ctl/client.hpp"
#include "ctl/command.hpp"
#include "ctl/team_cache_view.hpp"
#include "ctl/terminal.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace gated::ctl {
namespace {

using namespace std::chrono_literals;

// False if `seconds` pass first; 0 is no limit.
bool poll_until(const std::function<bool()>& done, std::int64_t seconds) {
  const auto limit = std::chrono::steady_clock::now() + std::chrono::seconds(seconds);
  for (auto pause = 2ms; !done(); pause = std::min(2 * pause, 50ms)) {
    if (seconds > 0 && std::chrono::steady_clock::now() >= limit) return false;
    std::this_thread::sleep_for(pause);
  }
  return true;
}

void print_status(const json::value& status) {
  std::vector<std::vector<Cell>> rows;
  const auto add = [&](const char* label, Cell value) {
    rows.push_back({{label, Style::bold}, std::move(value)});
  };
  if (const std::string path = text_at(status, "repository.path"); !path.empty()) {
    const std::int64_t open = integer_at(status, "repository.open");
    const std::int64_t blocked = integer_at(status, "repository.blocked");
    const bool is_clear = open + blocked == 0;
    add("repository", path);
    add("findings", {fmt::format("{} open and {} blocked finding(s){}", open, blocked,
                                 is_clear ? "" : "; see `gatectl findings`"),
                     is_clear      ? Style::green
                     : blocked > 0 ? Style::red
                                   : Style::yellow});
  }
  if (const std::string problem = text_at(status, "database.problem"); !problem.empty()) {
    add("problem", {problem, Style::red});
  }
  const std::string missing = join(texts_at(status, "scanners.missing"), ", ");
  const std::string untrusted = join(texts_at(status, "scanners.untrusted"), ", ");
  add("scanners",
      join(texts_at(status, "scanners.in_use"), ", ") +
          (missing.empty() ? "" : " (not installed: " + missing + ")") +
          (untrusted.empty() ? "" : " (left out until `gatectl trust`: " + untrusted + ")"));
  add("advisories", summarise_advisories(array_at(status, "advisories.ecosystems")).text);
  for (const std::string& file : texts_at(status, "floors")) add("floor", file);
  if (!text_at(status, "team_cache.url").empty())
    add("team cache", summarise_team_cache(status.at("team_cache")));
  add("scans under way", std::to_string(integer_at(status, "pending_scans")));
  add("daemon", fmt::format("running: gated {}, pid {}, since {}", text_at(status, "version"),
                            integer_at(status, "pid"), text_at(status, "started")));
  add("settings", {text_at(status, "config"), Style::dim});
  add("database", {text_at(status, "database.path"), Style::dim});
  add("socket", {text_at(status, "socket"), Style::dim});
  print_table({}, rows);
}

int run_status(const Arguments& arguments) {
  return print_result(arguments, ask_daemon("status"), print_status);
}

int run_wait(const Arguments& arguments) {
  const auto seconds = arguments.has("--timeout") ? parse_integer(arguments.value("--timeout")) : 0;
  if (!seconds || *seconds < 0 || *seconds > 1'000'000) {
    throw Error("usage", "--timeout takes a whole number of seconds");
  }
  bool settled = false;
  with_progress(
      "Scanning",
      [&] {
        settled = poll_until(
            [] { return !flag_at(ask_running_daemon("activity").value_or(nullptr), "busy"); },
            *seconds);
      },
      daemon_progress);
  if (arguments.has("--json")) {
    print_json(json::object{{"settled", settled}});
  } else {
    fmt::print("{}\n",
               settled ? "No scan is under way." : "Still scanning; run `gatectl wait` again.");
  }
  return settled ? exit_ok : exit_inconclusive;
}

int run_gc(const Arguments& arguments) {
  return print_result(arguments, ask_daemon("gc"), [](const json::value& result) {
    fmt::print("Evicted {} cached result(s); the database takes {} KiB.\n",
               integer_at(result, "evicted"), integer_at(result, "database_bytes") / 1024);
  });
}

int run_stop(const Arguments& /*arguments*/) {
  const std::string path = resolve_paths().lock;
  const Descriptor lock(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
  bool was_running = false;
  // The lock is held from before the socket is there until after the daemon has tidied up.
  const bool stopped = poll_until(
      [&] {
        if (!lock || ::flock(lock.get(), LOCK_SH | LOCK_NB) == 0) return true;
        was_running = true;
        ask_running_daemon("stop");
        return false;
      },
      30);
  if (!stopped) throw Error("daemon_failed", "the daemon is still running; its pid is in " + path);
  fmt::print("{}\n", was_running ? "The daemon has stopped." : "No daemon is running.");
  return exit_ok;
}

}  // namespace

std::vector<Subcommand> daemon_commands() {
  return {
      {"status",
       "Show the daemon, its scanners and this repository's open findings",
       {json_option()},
       run_status},
      {"wait",
       "Wait until no scan is under way",
       {{"--timeout", "Give up, with exit code 3, after this long", Option::Kind::value, "SECONDS"},
        json_option()},
       run_wait},
      {"gc", "Evict old cached results and roll up old counts now", {json_option()}, run_gc},
      {"stop", "Stop the daemon; the next hook call starts it again", {}, run_stop}};
}

}  // namespace gated::ctl

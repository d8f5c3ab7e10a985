#include <fmt/format.h>

#include <map>

#include "ctl/client.hpp"
#include "ctl/command.hpp"
#include "ctl/finding_view.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace gated::ctl {
namespace {

std::int64_t seconds_until_expiry(const std::string& span) {
  constexpr std::int64_t day = 86400;
  constexpr std::int64_t longest = day * 365 * 100;
  const std::map<std::string, std::int64_t> units = {
      {"s", 1}, {"m", 60}, {"h", 3600}, {"d", day}, {"w", 7 * day}};
  const std::size_t digits = std::min(span.find_first_not_of("0123456789"), span.size());
  const auto count = parse_integer(span.substr(0, digits));
  const auto unit = units.find(lowercase(span.substr(digits)));
  if (!count || unit == units.end() || *count > longest / unit->second) {
    throw Error("usage", "--expires takes a number and one of s, m, h, d and w, such as 30d");
  }
  return *count * unit->second;
}

void print_withdrawal(const json::value& waiver, bool shares) {
  const std::string subject = one_line(text_at(waiver, "subject"));
  const std::string shared = one_line(text_at(waiver, "in_force.shared"));
  if (shared.empty()) {
    fmt::print("{} is no longer waived.\n", subject);
  } else if (shares) {
    fmt::print(
        "{} is out of .gated-waivers.toml, and stays waived until the default branch has that "
        "change.\n",
        subject);
  } else {
    fmt::print("{} is still waived for everyone, by {}. Add --share to withdraw that.\n", subject,
               shared);
  }
}

void print_waiver(const json::value& waiver, bool shares) {
  const std::string subject = one_line(text_at(waiver, "subject"));
  if (text_at(waiver, "kind") == "file") {
    fmt::print("Failed scans of {} are waived {}\nA finding in it still stops a push.\n", subject,
               one_line(describe_waiver(waiver)));
  } else {
    fmt::print("{} is waived {}\n", subject, one_line(describe_waiver(waiver)));
  }
  if (!shares) return;
  fmt::print("Commit .gated-waivers.toml. {} once the default branch has it.\n",
             text_at(waiver, "in_force.subject").empty()
                 ? "Under your organisation's floor, the waiver counts only"
                 : "The waiver counts here now, and for your team and CI");
}

int run_waive(const Arguments& arguments) {
  require_terminal("waive");
  const std::string reason = one_line(arguments.value("--reason"));
  if (trim(reason).empty()) throw Error("usage", "--reason must say why this is acceptable");
  const std::int64_t seconds =
      arguments.has("--expires") ? seconds_until_expiry(arguments.value("--expires")) : -1;
  const bool shares = arguments.has("--share");
  const json::value waiver = ask_daemon(
      "waive",
      {{"id", arguments.value("ID")}, {"reason", reason}, {"seconds", seconds}, {"share", shares}});
  if (seconds == 0) {
    print_withdrawal(waiver, shares);
  } else {
    print_waiver(waiver, shares);
  }
  return exit_ok;
}

int run_reset(const Arguments& arguments) {
  require_terminal("reset");
  json::object parameters;
  if (arguments.has("ID")) parameters["id"] = arguments.value("ID");
  const std::vector<std::string> ids = texts_at(ask_daemon("reset", parameters), "reset");
  if (ids.empty()) {
    fmt::print("No attempts were spent, so there is nothing to reset.\n");
  } else {
    fmt::print("The agent may try again on {}.\n", join(ids, ", "));
  }
  return exit_ok;
}

}  // namespace

std::vector<Subcommand> decision_commands() {
  constexpr Option::Kind value = Option::Kind::value;
  return {
      {"waive",
       "Let one finding, or a file that cannot be scanned, go",
       {{"ID", "The finding, or the file's path", value, "", {}, true},
        {"--reason", "Why it is acceptable", value, "TEXT", {}, true},
        {"--expires", "Such as 30d or 12h; 0s withdraws a waiver", value, "SPAN"},
        {"--share", "Write it to .gated-waivers.toml, for your team and CI"}},
       run_waive},
      {"reset",
       "Give the agent its attempts back",
       {{"ID", "The finding; all if not given", value}},
       run_reset},
  };
}

}  // namespace gated::ctl

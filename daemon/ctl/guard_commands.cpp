#include <fmt/format.h>

#include <set>

#include "ctl/client.hpp"
#include "ctl/command.hpp"
#include "ctl/stats_view.hpp"
#include "ctl/terminal.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace gated::ctl {
namespace {

constexpr std::int64_t default_stats_days = 14;
constexpr std::int64_t most_stats_days = 90;  // older counts are rolled up
constexpr std::int64_t most_notes_shown = 1'000'000;

std::int64_t bounded_option(const Arguments& arguments, const std::string& name,
                            std::int64_t absent, std::int64_t most) {
  const auto number = arguments.has(name) ? parse_integer(arguments.value(name)) : absent;
  if (number && *number >= 1 && *number <= most) return *number;
  throw Error("usage", fmt::format("{} must be a whole number from 1 to {}", name, most));
}

std::int64_t note_limit(const Arguments& arguments) {
  return bounded_option(arguments, "--limit", most_notes_shown, most_notes_shown);
}

int show_notes(const Arguments& arguments, const json::value& reply, std::string_view if_none) {
  std::vector<std::vector<Cell>> rows;
  for (const json::value& note : array_at(reply, "notes")) {
    rows.push_back({std::to_string(integer_at(note, "id")),
                    text_at(note, "kind"),
                    {text_at(note, "created_at").substr(0, 10), Style::dim},
                    text_at(note, "text")});
  }
  if (arguments.has("--json")) {
    print_json(reply);
  } else if (rows.empty()) {
    fmt::print("{}\n", if_none);
  } else {
    print_table({"ID", "KIND", "SAVED", "TEXT"}, rows);
  }
  return exit_ok;
}

int run_memory_add(const Arguments& arguments) {
  const json::value reply =
      ask_daemon("memory_add", {{"text", join(arguments.values("TEXT"), " ")}});
  return show_notes(arguments, reply, "");
}

int run_memory_list(const Arguments& arguments) {
  return show_notes(arguments, ask_daemon("memory_list", {{"limit", note_limit(arguments)}}),
                    "This repository has no notes. Save one with `gatectl memory add TEXT`.");
}

int run_memory_search(const Arguments& arguments) {
  const json::object query{{"query", join(arguments.values("WORDS"), " ")},
                           {"limit", note_limit(arguments)}};
  return show_notes(arguments, ask_daemon("memory_search", query), "No note matches.");
}

int run_memory_forget(const Arguments& arguments) {
  std::set<std::int64_t> ids;
  for (const std::string& word : arguments.values("ID")) {
    const auto id = parse_integer(word);
    if (!id) throw Error("usage", "a note's id is a number; see `gatectl memory list`");
    ids.insert(*id);
  }
  ask_daemon("memory_forget", {{"ids", json::array(ids.begin(), ids.end())}});
  fmt::print("Forgot {} note(s).\n", ids.size());
  return exit_ok;
}

int run_mask(const Arguments& arguments) {
  const json::value masked = ask_daemon("mask", {{"file", arguments.value("FILE")}});
  return print_result(arguments, masked, [](const json::value& reply) {
    fmt::print("{}", printable(replace_all(text_at(reply, "text"), "\r\n", "\n")));
  });
}

int run_stats(const Arguments& arguments) {
  const std::int64_t days =
      bounded_option(arguments, "--days", default_stats_days, most_stats_days);
  if (arguments.has("--export")) {
    const std::string receiver = text_at(ask_daemon("export"), "receiver");
    fmt::print(stderr, "Sent the counts to {}.\n", one_line(receiver));
  }
  return print_result(arguments, ask_daemon("stats", {{"days", days}}), print_statistics);
}

}  // namespace

std::vector<Subcommand> guard_commands() {
  const auto required = [](const char* name, const char* help, Option::Kind kind) {
    return Option{.name = name, .help = help, .kind = kind, .required = true};
  };
  const Option limit{"--limit", "Show at most this many", Option::Kind::value, "N"};
  const Option days{"--days", "How far back to look (14)", Option::Kind::value, "N"};
  return {
      {"memory add",
       "Save a note for the agents that work in this repository",
       {required("TEXT", "The note", Option::Kind::values), json_option()},
       run_memory_add},
      {"memory list", "List this repository's notes", {limit, json_option()}, run_memory_list},
      {"memory search",
       "Find notes by their words",
       {required("WORDS", "Any of them may match", Option::Kind::values), limit, json_option()},
       run_memory_search},
      {"memory forget",
       "Delete notes",
       {required("ID", "From `gatectl memory list`", Option::Kind::values)},
       run_memory_forget},
      {"mask",
       "Print a file with its secrets masked",
       {required("FILE", "A text file", Option::Kind::value), json_option()},
       run_mask},
      {"stats",
       "Show push outcomes, common rules, cache savings and hook latency",
       {days,
        {"--export", "Also send the counts by OTLP now, and say why if that fails"},
        json_option()},
       run_stats},
  };
}

}  // namespace gated::ctl

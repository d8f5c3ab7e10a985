#include <fmt/format.h>

#include <map>

#include "ctl/client.hpp"
#include "ctl/command.hpp"
#include "ctl/rule_selection.hpp"
#include "ctl/rule_view.hpp"
#include "ctl/terminal.hpp"
#include "support/embedded.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace gated::ctl {
namespace {

// Digests by name; empty for a pack that the settings name and that was never downloaded.
std::map<std::string, std::string> known_packs() {
  std::map<std::string, std::string> digests;
  const json::value listing = ask_daemon("list_rules");
  for (const json::value& source : array_at(listing, "sources")) {
    if (text_at(source, "kind") != "registry") continue;
    digests[text_at(source, "name")] = text_at(source, "digest");
  }
  return digests;
}

void print_fetched(const json::value& pack, const std::string& old_digest) {
  const std::string digest = text_at(pack, "digest");
  const std::string change = old_digest.empty()     ? "added"
                             : old_digest == digest ? "unchanged"
                                                    : "updated from " + short_digest(old_digest);
  fmt::print("{}: {}, {} rule(s), pinned at sha256:{}\n", text_at(pack, "name"), change,
             integer_at(pack, "rules"), digest);
  if (!flag_at(pack, "in_use")) {
    fmt::print("  To use it here, add \"{}\" to `semgrep.rules`.\n", text_at(pack, "name"));
  }
}

// One pack's failure does not keep the others from being tried.
int fetch_packs(const std::vector<std::string>& names, std::map<std::string, std::string> known) {
  int code = exit_ok;
  for (const std::string& name : names) {
    try {
      json::value pack;
      with_progress("Downloading " + name, [&] {
        pack = ask_daemon("add_rule_pack", {{"name", name}, {"has_terminal", has_terminal()}});
      });
      print_fetched(pack, known[name]);
    } catch (const Error& error) {
      if (names.size() == 1) throw;
      print_error(one_line(error.what()));
      code = exit_failure;
    }
  }
  return code;
}

// Only `update` moves a pin, unless the pinned copy is damaged.
int run_rules_add(const Arguments& arguments) {
  const json::value listing = ask_daemon("list_rules");
  std::vector<std::string> wanted = arguments.values("PACK");
  for (const json::value& source : array_at(listing, "sources")) {
    const std::string name = text_at(source, "name");
    const bool is_intact = text_at(source, "kind") == "registry" && source.at("problem").is_null();
    if (is_intact && std::erase(wanted, name) > 0) {
      fmt::print(
          "{0}: already pinned at sha256:{1}; `gatectl rules update {0}` downloads it again\n",
          name, text_at(source, "digest"));
    }
  }
  return fetch_packs(wanted, {});
}

int run_rules_update(const Arguments& arguments) {
  const std::map<std::string, std::string> known = known_packs();
  std::vector<std::string> names = arguments.values("PACK");
  for (const std::string& name : names) {
    if (known.contains(name)) continue;
    throw Error("no_such_pack",
                fmt::format("there is no pack {0}; run `gatectl rules add {0}`", one_line(name)));
  }
  if (names.empty()) {
    for (const auto& pack : known) names.push_back(pack.first);
  }
  if (names.empty()) fmt::print("No packs to update; `gatectl rules add p/default` adds one.\n");
  return fetch_packs(names, known);
}

int run_rules_remove(const Arguments& arguments) {
  const json::value pack = ask_daemon("remove_rule_pack", {{"name", arguments.value("PACK")}});
  fmt::print("{}: removed\n", text_at(pack, "name"));
  return exit_ok;
}

json::value ask_for_rules() {
  return ask_daemon("list_rules", {{"with_rules", true}});
}

int run_rules_list(const Arguments& arguments) {
  json::value listing = ask_for_rules();
  const RuleFilter filter{.words = arguments.values("WORDS"),
                          .language = arguments.value("--language"),
                          .source = arguments.value("--source"),
                          .only_blocking = arguments.has("--blocking")};
  listing.at("rules") = select_rules(listing, filter);
  return print_result(arguments, listing,
                      arguments.has("--sources") ? print_rule_sources : print_rule_list);
}

int run_rules_show(const Arguments& arguments) {
  const json::value listing = ask_for_rules();
  const json::value& rule = require_rule(listing, arguments.value("ID"));
  const json::value all = parse_json(embedded("config/rule-examples.json")).value_or(nullptr);
  const json::value* examples =
      text_at(rule, "source") == "bundled" ? find_at(all, text_at(rule, "id")) : nullptr;
  const json::object shown{{"rule", rule},
                           {"block_severity", text_at(listing, "block_severity")},
                           {"examples", examples != nullptr ? *examples : json::value()}};
  return print_result(arguments, shown, print_rule);
}

}  // namespace

std::vector<Subcommand> rules_commands() {
  using Kind = Option::Kind;
  const std::string help = "A registry name, such as p/default";
  return {
      {"rules list",
       "List the rules in use, and where they come from",
       {{"WORDS", "Only rules with all of these in their id, CWE or message", Kind::values},
        {"--language", "Only the rules for this language", Kind::value, "NAME"},
        {"--source", "Only those of bundled, secrets, a rule file or a pack", Kind::value, "NAME"},
        {"--blocking", "Only the rules that stop a push"},
        {"--sources", "List the rule files and packs, and not their rules"},
        json_option()},
       run_rules_list},
      {"rules show",
       "Explain a rule: what it finds, when it blocks, and the fix",
       {{"ID", "The rule, as a finding names it", Kind::value, "", {}, true}, json_option()},
       run_rules_show},
      {"rules add",
       "Download a semgrep pack once and pin it",
       {{.name = "PACK", .help = help, .kind = Kind::values, .required = true}},
       run_rules_add},
      {"rules update",
       "Download packs again and move their pins",
       {{.name = "PACK", .help = "By default, all of them", .kind = Kind::values}},
       run_rules_update},
      {"rules remove",
       "Delete a downloaded pack",
       {{.name = "PACK", .help = help, .kind = Kind::value, .required = true}},
       run_rules_remove}};
}

}  // namespace gated::ctl

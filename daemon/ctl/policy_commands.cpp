#include <fmt/format.h>

#include "ctl/client.hpp"
#include "ctl/command.hpp"
#include "ctl/terminal.hpp"
#include "support/text.hpp"

namespace gated::ctl {
namespace {

constexpr std::size_t widest_setting = 60;

std::string describe_repository_policy(const json::value& repository) {
  const std::string origin = text_at(repository, "origin");
  const std::string files = join(texts_at(repository, "files"), ", ");
  if (files.empty()) return "none";
  if (origin == "working_copy") return files + " in the working copy, approved";
  if (origin == "last_approved") return files + " as last approved";
  const char* state = flag_at(repository, "trusted")           ? "approved"
                      : flag_at(repository, "trusted_earlier") ? "changed since it was approved"
                                                               : "not approved";
  return fmt::format("{} on {}, {}", files, text_at(repository, "revision"), state);
}

std::string describe_floor(const json::value& floor) {
  std::string text = text_at(floor, "file");
  for (const char* key : {"allow", "require"}) {
    const std::string words = join(texts_at(floor, key), ", ");
    if (!words.empty()) text += fmt::format("; {}s {}", key, words);
  }
  return flag_at(floor, "local_waivers") ? text : text + "; no local waivers";
}

void print_settings(const json::value& config) {
  std::vector<std::vector<Cell>> rows;
  for (const json::value& entry : array_at(config, "values")) {
    const std::string source = text_at(entry, "source");
    const std::string value = to_json(entry.at("value"));
    // A long value runs on over several rows, so that it does not push the sources off the screen.
    for (std::string_view rest = value; !rest.empty();) {
      const std::string piece(cut(rest, widest_setting));
      if (rest.size() == value.size()) {
        const Style look = source == "default" ? Style::dim : Style::plain;
        rows.push_back({text_at(entry, "key"), piece, {source, look}});
      } else {
        rows.push_back({"", piece});
      }
      rest.remove_prefix(piece.size());
    }
  }
  print_table({"SETTING", "VALUE", "SOURCE"}, rows);
}

void print_withheld(const json::value& result, std::string_view heading) {
  if (array_at(result, "withheld").empty()) return;
  fmt::print("\n{}\n", styled(heading, Style::yellow));
  for (const std::string& entry : texts_at(result, "withheld")) {
    fmt::print("  {}\n", one_line(entry));
  }
}

void print_overruled(const json::value& result) {
  if (array_at(result, "overruled").empty()) return;
  fmt::print("\n{}\n", styled("Overruled by the organisation's floor:", Style::yellow));
  for (const json::value& entry : array_at(result, "overruled")) {
    const std::string source = text_at(entry, "source");
    const std::string key = text_at(entry, "key");
    const std::string value = to_json(entry.at("value"));
    const std::string_view shown = cut(value, widest_setting);
    // A file or a variable may be all that there is to name.
    const std::string asked =
        source.ends_with(key)
            ? source
            : fmt::format("{}: {} = {}{}", source, key, shown, shown == value ? "" : "...");
    fmt::print("  {}\n    by {}: {}\n", one_line(asked), one_line(text_at(entry, "floor")),
               one_line(text_at(entry, "reason")));
  }
}

void print_config(const json::value& config) {
  const json::value& repository = config.at("repository");
  std::vector<std::vector<Cell>> layers;
  for (const json::value& floor : array_at(config, "floors")) {
    layers.push_back({"Floor:", describe_floor(floor)});
  }
  layers.push_back({"User settings:", text_at(config, "user_file")});
  if (repository.is_object()) {
    layers.push_back({"Repository policy:", describe_repository_policy(repository)});
  }
  print_table({}, layers);
  fmt::print("\n");
  print_settings(config);
  print_overruled(config);
  print_withheld(config,
                 flag_at(repository, "trusted") ? "Left out:" : "Left out until `gatectl trust`:");
  if (flag_at(repository, "working_copy_differs")) {
    fmt::print("\n{}\n", styled("The working copy's policy files differ and are not in force; "
                                "`gatectl trust` approves them.",
                                Style::yellow));
  }
}

int run_config(const Arguments& arguments) {
  const json::value config = ask_daemon("config");
  int code = print_result(arguments, config, print_config);
  for (const char* key : {"error", "repository.working_copy_error"}) {
    const std::string error = text_at(config, key);
    if (error.empty()) continue;
    static_cast<void>(std::fflush(stdout));
    fmt::print(stderr, "gatectl: {}\n", one_line(error));
    code = exit_failure;
  }
  return code;
}

int run_trust(const Arguments& /*arguments*/) {
  require_terminal("trust");
  const json::value approved = ask_daemon("trust");
  for (const json::value& file : array_at(approved, "files")) {
    fmt::print("{} ({})\n", styled(one_line(text_at(file, "path")), Style::bold),
               text_at(file, "state"));
    const std::string text = printable(text_at(file, "text"));
    for (const std::string_view line : split(text, '\n')) fmt::print("    {}\n", line);
  }
  print_overruled(approved);
  print_withheld(approved, "Left out:");
  if (array_at(approved, "files").empty()) {
    fmt::print("This working copy has no policy files, so your own settings alone apply.\n");
  } else {
    fmt::print(
        "\n{} An entry that changes needs `gatectl trust` again; the others stay approved.\n",
        styled("Approved.", Style::green));
  }
  return exit_ok;
}

}  // namespace

std::vector<Subcommand> policy_commands() {
  return {
      {"config", "Show each setting in force, with its source", {json_option()}, run_config},
      {"trust", "Approve the policy files in this working copy", {}, run_trust},
  };
}

}  // namespace gated::ctl

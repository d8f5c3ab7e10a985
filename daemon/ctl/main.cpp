#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <csignal>

#include "common/version.hpp"
#include "ctl/command.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace {

using namespace gated;
using namespace gated::ctl;

void add_option(CLI::App& app, const Option& spec) {
  if (spec.kind == Option::Kind::flag) {
    app.add_flag(spec.name)->description(spec.help);
    return;
  }
  CLI::Option* option = app.add_option(spec.name)->description(spec.help);
  option->required(spec.required)->type_name(spec.value_name);
  if (!spec.choices.empty()) option->check(CLI::IsMember(spec.choices));
  if (spec.kind == Option::Kind::values) {
    option->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
    if (!spec.name.starts_with('-')) option->expected(1, -1)->allow_extra_args();
  }
}

// "rules add" becomes `add` under `rules`.
CLI::App* add_command(CLI::App& root, const Subcommand& command) {
  CLI::App* parent = &root;
  std::string name = command.name;
  if (const std::size_t space = name.find(' '); space != std::string::npos) {
    const std::string group = name.substr(0, space);
    name.erase(0, space + 1);
    const auto groups =
        root.get_subcommands([&](CLI::App* app) { return app->get_name() == group; });
    parent = groups.empty() ? root.add_subcommand(group)->require_subcommand(1) : groups.front();
    const std::string listed = parent->get_description();
    parent->description(listed.empty() ? "Commands: " + name : listed + ", " + name);
  }
  CLI::App* app = parent->add_subcommand(name, command.summary);
  for (const Option& option : command.options) add_option(*app, option);
  return app;
}

Arguments arguments_of(const CLI::App& app, const Subcommand& command) {
  std::map<std::string, std::vector<std::string>> given;
  for (const Option& spec : command.options) {
    const CLI::Option* option = app.get_option(spec.name);
    if (option->count() > 0) given[spec.name] = option->results();
  }
  return Arguments(std::move(given));
}

int run_command_line(int argc, char** argv) {
  CLI::App root("Installs gated, the security gate for AI coding agents, and reports on it.",
                "gatectl");
  root.set_version_flag("--version", "gatectl " + std::string(version()));
  root.require_subcommand(0, 1);
  const std::vector<Subcommand> commands = all_commands();
  std::vector<CLI::App*> apps;
  apps.reserve(commands.size());
  for (const Subcommand& command : commands) apps.push_back(add_command(root, command));
  try {
    root.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return root.exit(error) == 0 ? exit_ok : exit_usage;
  }
  for (std::size_t index = 0; index < commands.size(); ++index) {
    if (apps[index]->parsed())
      return commands[index].run(arguments_of(*apps[index], commands[index]));
  }
  fmt::print(stderr, "{}", root.help());
  return exit_usage;
}

}  // namespace

int main(int argc, char** argv) {
  std::signal(SIGPIPE, SIG_IGN);
  try {
    return run_command_line(argc, argv);
  } catch (const std::exception& error) {
    // The reader has had enough, as in `gatectl log | head`.
    if (std::ferror(stdout) != 0 && errno == EPIPE) return exit_failure;
    std::fflush(stdout);
    std::fputs(("gatectl: " + printable(error.what()) + "\n").c_str(), stderr);
    const auto* named = dynamic_cast<const Error*>(&error);
    return named != nullptr && named->token() == "usage" ? exit_usage : exit_failure;
  }
}

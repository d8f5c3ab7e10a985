#include "ctl/command_line.hpp"

#include <algorithm>
#include <iomanip>
#include <sstream>

#include "ctl/command_guide.hpp"
#include "ctl/help_view.hpp"
#include "ctl/text_layout.hpp"
#include "support/error.hpp"
#include "support/text.hpp"
#include "testing/catch.hpp"

namespace command_line_test {

using namespace gated;
using namespace gated::ctl;
using Wish = Invocation::Wish;

// Up to a pipe or a redirection, with single quotes as a shell has them.
Invocation read(std::string_view line) {
  std::istringstream stream{std::string(line)};
  std::vector<std::string> words;
  for (std::string word; stream >> std::quoted(word, '\'') && word != "|" && word[0] != '>';)
    words.push_back(word);
  return read_command_line(words);
}

TEST_CASE("each command has one group, and examples that parse as that command") {
  std::vector<std::string> grouped;
  for (const CommandGroup& group : command_groups())
    grouped.insert(grouped.end(), group.topics.begin(), group.topics.end());
  for (const Subcommand& command : all_commands()) {
    INFO(command.name << ": see daemon/ctl/command_guide.cpp");
    CHECK(std::ranges::count(grouped, command.name.substr(0, command.name.find(' '))) == 1);
    CHECK_FALSE(examples_of(command.name).empty());
    for (const Example& example : examples_of(command.name)) {
      const Invocation invocation = read(example.line);
      CHECK(invocation.wish == Wish::run);
      CHECK(invocation.topic == command.name);
    }
  }
  for (const Example& example : examples_of("")) CHECK(read(example.line).wish == Wish::run);
}

TEST_CASE("help fits a terminal, apart from the lines that are there to be copied") {
  std::vector<std::string> topics = {"", "rules"};
  for (const Subcommand& command : all_commands()) topics.push_back(command.name);
  for (const std::string& topic : topics) {
    const std::string text = help_text({.width = 80}, topic);
    for (const std::string_view line : split(text, '\n')) {
      INFO(line);
      CHECK((columns_of(line) <= 80 || line.starts_with("  gatectl ")));
    }
  }
}

TEST_CASE("a wrong command line says what is wrong, what may be meant, and where help is") {
  const auto [line, problem, meant, help] =
      GENERATE(table<std::string, std::string, std::string, std::string>({
          {"stauts", "no command `stauts`", "`stats` or `status`", "help`"},
          {"finding --all", "no command `finding`", "`findings`", "help`"},
          {"CHECK", "no command `CHECK`", "`check`", "help`"},
          {"adv", "no command `adv`", "`advisories`", "help`"},
          {"install", "no command `install`", "`init`", "help`"},
          {"add", "no command `add`", "`rules add` or `memory add`", "help`"},
          {"'rules list'", "no command `rules list`", "", "help`"},
          {"zebra", "no command `zebra`", "", "help`"},
          {"chekc --help", "no command `chekc`", "`check`", "help`"},
          {"rules lsit", "no command `rules lsit`", "`list`", "help rules`"},
          {"--verison", "no option `--verison`", "`--version`", "help`"},
          {"--status", "no option `--status`", "`status`", "help`"},
          {"check --bsae main", "no option `--bsae`", "`--base`", "help check`"},
          {"check --fromat=json", "no option `--fromat`", "`--format`", "help check`"},
          {"status -json", "no option `-json`", "`--json`", "help status`"},
          {"status json", "no use for `json`", "`--json`", "help status`"},
          {"show a b", "no use for `b`", "", "help show`"},
          {"check --format sarfi", "takes text, json, sarif", "`sarif`", "help check`"},
          {"init --host git --host cluade", "`cluade` is not a choice", "`claude`", "help init`"},
          {"check --base", "--base needs a value", "", "help check`"},
          {"check --base a --base b", "--base may be given only once", "", "help check`"},
          {"show", "ID is missing", "", "help show`"},
          {"waive abcd", "--reason TEXT is missing", "", "help waive`"},
          {"waive abcd --resaon x", "no option `--resaon`", "`--reason`", "help waive`"},
      }));
  INFO(line);
  try {
    read(line);
    FAIL("it was accepted");
  } catch (const Error& error) {
    INFO(error.what());
    CHECK(error.token() == "usage");
    CHECK(contains(error.what(), problem));
    CHECK(contains(error.what(), "Did you mean " + meant) == !meant.empty());
    CHECK(contains(error.what(), "`gatectl " + help));
  }
}

TEST_CASE("values arrive as they were given") {
  CHECK(read("check --base=main --json --json").arguments.value("--base") == "main");
  CHECK(read("memory add -- --help -h").arguments.values("TEXT").size() == 2);
  CHECK(read("memory add use status --json").arguments.values("TEXT").size() == 2);
  CHECK(read("explain '[a,b]'").arguments.value("COMMAND") == "[a,b]");
  CHECK(read("init --host git --host claude").arguments.values("--host").size() == 2);
  CHECK_FALSE(read("reset").arguments.has("ID"));
}

TEST_CASE("a line that asks for help runs nothing, since the agent checkpoint lets it through") {
  const std::string line = GENERATE("waive abcd --reason --help", "check --review --base -h",
                                    "trust -h", "rules --help", "--help");
  CHECK(read(line).wish == Wish::help);
}

}  // namespace command_line_test

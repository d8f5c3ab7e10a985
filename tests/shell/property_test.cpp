#include <algorithm>
#include <span>

#include "line_generator.hpp"
#include "outline.hpp"
#include "support/process.hpp"
#include "support/text.hpp"
#include "testing/catch.hpp"
#include "testing/sandbox.hpp"

// Real bash runs generated lines with a git that only records its calls. GATED_TEST_SEED=N gives
// other lines than the usual ones.
namespace gated::shell {
namespace {

constexpr std::uint32_t lines_per_property = 250;

struct RealCall {
  std::string folder;
  std::string x;  // the variable X in its environment
  std::vector<std::string> arguments;
};

class RecordingBash {
 public:
  RecordingBash() {
    sandbox_.sh(R"sh(mkdir a b bin
cat >bin/git <<'E'
#!/bin/sh
record=$(printf '%s\037' "$PWD" "$X" "$@")
printf '%s\036' "$record" >>"$HOME/calls"
case $1 in no*) exit 1; esac
E
chmod +x bin/git)sh");
    Environment& environment = sandbox_.environment();
    environment.set("PATH", (home() / "bin").string() + ":" + std::string(environment.get("PATH")));
    environment.set("OUTSIDE", "out side");
  }

  const fs::path& home() const { return sandbox_.root(); }
  Script read(const std::string& line) const { return read_script(line, {home(), home()}); }

  std::vector<RealCall> calls_of(const std::string& line) {
    write_file(home() / "calls", "");
    const Finished done = run({.argv = {"bash", "-c", line},
                               .cwd = home(),
                               .env = sandbox_.environment(),
                               .keeper = false});
    REQUIRE(done.end == Finished::End::exited);
    const std::string log = read_file(home() / "calls").value();
    std::vector<RealCall> calls;
    for (const std::string_view record : split(log, '\036')) {
      const std::vector<std::string_view> fields = split(record, '\037');
      calls.push_back({std::string(fields.at(0)),
                       std::string(fields.at(1)),
                       {fields.begin() + 2, fields.end()}});
    }
    return calls;
  }

 private:
  testing::Sandbox sandbox_;
};

bool words_allow(std::span<const Word> words, std::span<const std::string> arguments) {
  if (words.empty()) return arguments.empty();
  const Word& word = words[0];
  if (word.splits && words_allow(words.subspan(1), arguments)) return true;
  if (arguments.empty() || (word.known && word.text != arguments[0])) return false;
  return words_allow(words.subspan(word.splits ? 0 : 1), arguments.subspan(1));
}

bool allows(const SimpleCommand& command, const RealCall& call) {
  const auto disagrees = [&](const Assignment& each) {
    return each.name == "X" && each.value.known && each.value.text != call.x;
  };
  return command.program() == "git" && command.cwd.value_or(call.folder) == call.folder &&
         std::none_of(command.environment.begin(), command.environment.end(), disagrees) &&
         words_allow(std::span(command.words).subspan(1), call.arguments);
}

bool is_wholly_known(const SimpleCommand& command) {
  return command.cwd && std::all_of(command.words.begin(), command.words.end(),
                                    [](const Word& word) { return word.known; });
}

// No git command may be called certain up to one that ran, and yet not have run.
void check_certainty(const std::vector<SimpleCommand>& commands,
                     const std::vector<RealCall>& calls) {
  const auto is_git = [](const SimpleCommand& command) { return command.program() == "git"; };
  const auto ran = [&](const SimpleCommand& command) {
    return std::any_of(calls.begin(), calls.end(), [&](const RealCall& call) {
      return command.words[1].is(call.arguments[0]);
    });
  };
  for (std::size_t later = 0; later < commands.size(); ++later) {
    if (!is_git(commands[later]) || !ran(commands[later])) continue;
    const auto is_namesake = [&](const SimpleCommand& other) {
      return is_git(other) && other.words[1].text == commands[later].words[1].text;
    };
    if (std::count_if(commands.begin(), commands.end(), is_namesake) > 1) continue;
    for (std::size_t i = 0; i < later; ++i) {
      if (!is_git(commands[i]) || commands[i].certain_until < later) continue;
      INFO(commands[i].words[1].text << " before " << commands[later].words[1].text);
      REQUIRE(ran(commands[i]));
    }
  }
}

std::string generated_line(std::uint32_t index, bool knowable) {
  const std::string first = std::string(Environment::current().get("GATED_TEST_SEED"));
  const auto seed = static_cast<std::uint32_t>(parse_integer(first).value_or(0));
  return LineGenerator(seed * lines_per_property + index, knowable).line();
}

}  // namespace

TEST_CASE("a line without unknowns lists exactly the git calls that bash makes", "[bash]") {
  RecordingBash bash;
  std::size_t total = 0;
  for (std::uint32_t index = 0; index < lines_per_property; ++index) {
    const std::string line = generated_line(index, true);
    Script script = bash.read(line);
    INFO(line << "\nlisted: " << outline(script));
    REQUIRE(script.error.value_or("none") == "none");
    std::erase_if(script.commands, [](const SimpleCommand& c) { return c.program() != "git"; });
    const std::vector<RealCall> calls = bash.calls_of(line);
    REQUIRE(script.commands.size() == calls.size());
    for (std::size_t i = 0; i < calls.size(); ++i) {
      INFO("ran: " << calls[i].folder << " X=" << calls[i].x << " "
                   << join(calls[i].arguments, "|"));
      REQUIRE(is_wholly_known(script.commands[i]));
      REQUIRE(allows(script.commands[i], calls[i]));
    }
    total += calls.size();
  }
  CHECK(total > lines_per_property);
}

TEST_CASE("in any line, no git call is missed and none is made up from data", "[bash]") {
  RecordingBash bash;
  std::size_t total = 0;
  for (std::uint32_t index = 0; index < lines_per_property; ++index) {
    const std::string line = generated_line(index, false);
    const Script script = bash.read(line);
    INFO(line << "\nlisted: " << outline(script));
    REQUIRE(script.error.value_or("none") == "none");
    const std::vector<RealCall> calls = bash.calls_of(line);
    for (const RealCall& call : calls) {
      INFO("ran: " << call.folder << " X=" << call.x << " " << join(call.arguments, "|"));
      REQUIRE(std::any_of(script.commands.begin(), script.commands.end(),
                          [&](const SimpleCommand& command) { return allows(command, call); }));
    }
    for (const SimpleCommand& command : script.commands) {
      if (command.program() == "git") REQUIRE(command.words.at(1).text != "data");
    }
    check_certainty(script.commands, calls);
    total += calls.size();
  }
  CHECK(total > lines_per_property);
}

}  // namespace gated::shell

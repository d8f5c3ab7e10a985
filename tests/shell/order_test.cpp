#include "outline.hpp"
#include "testing/catch.hpp"

namespace gated::shell {
namespace {

using Expectations = std::initializer_list<std::pair<std::string_view, std::string_view>>;

// Checks one character for each command of each line.
template <typename Describe>
void check_each(Expectations cases, Describe describe) {
  for (const auto& [line, expected] : cases) {
    INFO(line);
    const Script script = read_at_work(line);
    std::string found;
    for (const SimpleCommand& command : script.commands) found += describe(script, command);
    CHECK(found == expected);
  }
}

char digit(std::size_t number) {
  return static_cast<char>('0' + number);
}

}  // namespace

TEST_CASE("commands that may be passed over are conditional") {
  check_each(
      {
          {"a && b; c", "nnn"},
          {"a || b && c; d", "nyyn"},
          {"if a; then b; elif c; then d; fi; e", "nyyyn"},
          {"while a; do b; done; case $x in y) c;; esac", "yyy"},
          {"for x in 1 2; do a; done; b", "nnn"},
          {"a && (b; c); d", "nyyn"},
          {"[[ -n $x ]] && a; b", "yn"},
          {"f() { a || return; b; }; f; c", "nyn"},
          {"x=${y:-$(a)}; xargs b; trap c EXIT", "yyy"},
      },
      [](const Script&, const SimpleCommand& command) { return command.conditional ? 'y' : 'n'; });
}

TEST_CASE("a chain holds only commands that must succeed for the next to run") {
  check_each(
      {
          {"a && b && c; d", "0003"},
          {"a && b || c && d", "0023"},
          {"a && (cd x && b) && sudo sh -c 'c && d'", "0000"},
          {"a && b \"$(c)\" && d", "0100"},
          {"a && b | c && d", "0023"},
          {"a && { b; c; } && d", "0120"},
          {"! a && b", "01"},
      },
      [](const Script& script, const SimpleCommand& command) {
        std::size_t first = 0;
        while (script.commands[first].chain != command.chain) ++first;
        return digit(first);
      });
}

TEST_CASE("a command is certain as far as nothing can run without it") {
  check_each(
      {
          {"a; b; c", "222"},
          {"a && b && c; d", "3223"},
          {"cd x && a; b", "11"},
          {"a && b || c; d", "3123"},
          {"a && b && if c; then d; fi", "3333"},
          {"if a; then b; c; else d; fi; e", "42234"},
          {"(set -e; a; b); c", "112"},
      },
      [](const Script&, const SimpleCommand& command) { return digit(command.certain_until); });
}

TEST_CASE("commands that run together or again overlap") {
  check_each(
      {
          {"a; b && c", "012"},
          {"a | b | c; d", "2223"},
          {"a & b; c", "212"},
          {"setsid a; coproc b; c", "222"},
          {"while a; do b; done; c", "112"},
          {"a; trap b ERR; c; d", "0333"},
          {"a <(b); c", "112"},
      },
      [](const Script&, const SimpleCommand& command) { return digit(command.overlaps_until); });
}

}  // namespace gated::shell

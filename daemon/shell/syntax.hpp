#pragma once

#include <cstdint>
#include <forward_list>
#include <string>
#include <string_view>
#include <vector>

#include "shell/budget.hpp"

// The tree of a command line. Its views point into the parsed text or into the Arena.
namespace gated::shell {

struct Expansion;
struct AndOr;
using List = std::vector<AndOr>;

struct Part {
  enum class Kind : std::uint8_t {
    text,
    parameter,
    command,
    backticks,
    process,
    arithmetic,
    array
  };

  Kind kind = Kind::text;
  bool quoted = false;
  // The text without its quotes, a parameter's name, or what backticks or $(( )) enclose. The last
  // two are parsed when they are expanded: a mistake in them does not stop the line.
  std::string_view text;
  const Expansion* expansion = nullptr;  // for every kind but text
};
using Parts = std::vector<Part>;

struct RawWord {
  Parts parts;
  std::string_view source;

  // The word if it is all unquoted text, else "".
  std::string_view bare() const;
  bool is_array() const { return parts.size() == 2 && parts[1].kind == Part::Kind::array; }
};

struct Expansion {
  std::string_view source;
  // ${name[subscript]operation operand}. A form whose value is never worked out has operation "*".
  Parts subscript;
  std::string_view operation;
  Parts operand;
  List body;                      // of $( ), <( ) and >( )
  std::vector<RawWord> elements;  // of name=( )
};

struct HereDocument {
  std::string delimiter;
  bool strips_tabs = false;
  bool expands = false;
  std::string body;
};

struct Redirection {
  enum class Kind : std::uint8_t { read, write, copy_input, copy_output, here_string, document };

  Kind kind = Kind::read;
  bool standard = true;  // it is of stdin or stdout
  bool appends = false;
  RawWord target;
  const HereDocument* document = nullptr;
};

struct Clause {
  List condition;
  std::vector<RawWord> patterns;
  List body;
  bool falls_through = false;  // ;& and ;;&
};

struct Node {
  enum class Kind : std::uint8_t {
    simple,
    group,
    subshell,
    coprocess,
    branches,    // if: a clause each, and no condition in that of else
    cases,       // words[0] is matched against the clauses' patterns
    while_loop,  // also for (( )), whose header is the condition
    until_loop,
    for_loop,  // `name` over `words`
    select_loop,
    test,  // [[ ]] and (( )): the words are only expanded
    function,
  };

  Kind kind = Kind::simple;
  std::string_view source;
  std::string_view name;
  std::vector<RawWord> words;
  std::vector<Redirection> redirections;
  std::vector<Clause> clauses;
};

struct Pipeline {
  bool after_or = false;  // else it is the first, or follows &&
  bool negated = false;
  std::vector<Node> stages;
};

struct AndOr {
  std::vector<Pipeline> pipelines;
  bool background = false;
};

// Owns what trees point to. Nothing in it ever moves.
struct Arena {
  std::forward_list<std::string> texts;
  std::forward_list<Expansion> expansions;
  std::forward_list<HereDocument> documents;
  std::forward_list<List> programs;

  std::string_view keep(std::string text) { return texts.emplace_front(std::move(text)); }
};

// The variable name that `text` starts with, or "".
std::string_view leading_name(std::string_view text);
// The variable that `name=...`, `name+=...` or `name[...]=...` sets, or "".
std::string_view assigned_name(const RawWord& word);

}  // namespace gated::shell

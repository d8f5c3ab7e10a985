#pragma once

#include <cstddef>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "scanners/semgrep/flow/parameters.hpp"
#include "scanners/semgrep/flow/syntax.hpp"

namespace gated::scanners::flow {

// Words by their hashes, to keep an outline small.
class WordSet {
 public:
  WordSet() = default;
  explicit WordSet(const std::vector<std::string_view>& words);

  bool has(std::string_view word) const;

 private:
  std::vector<std::size_t> hashes_;  // sorted
};

struct Call {
  enum class Kind : unsigned char { plain, method, render };

  std::string name;      // of a function or a template
  std::string receiver;  // the word before the dot, if it is one
  int line = 0;
  Kind kind = Kind::plain;
  bool has_arguments = false;
  bool spreads = false;    // an argument stands for several
  bool is_tested = false;  // it stands in a condition
};

// A function or, with no name, a statement outside all functions. A template is one function.
struct Function {
  std::string name;
  std::string owner;  // its class or receiver type
  int line = 0;
  int end_line = 0;
  std::vector<Parameter> parameters;
  std::size_t digest = 0;  // of its code, less comments and spacing
  bool is_decorated = false;
  bool returns = false;
  bool refuses = false;   // it can throw, or return an error or nothing
  bool is_plain = false;  // it calls nothing that could make a value safe unseen
  bool reads_program_input = false;
  WordSet words;

  bool holds(int at) const { return line <= at && at <= end_line; }
  // Null if it has none of that name.
  const Parameter* parameter(std::string_view wanted) const;
};

struct Import {
  std::string module;
  std::string name;  // empty for the whole module

  bool operator==(const Import&) const = default;
};

// The names that a file declares and calls, as an editor's outline shows them.
struct Outline {
  std::string path;
  Language language = Language::python;
  bool reads_request = false;                     // its text may hold an untrusted source
  std::vector<Function> functions;                // by line
  std::vector<Call> calls;                        // by line
  std::multimap<std::string, Import> imports;     // by local name, or "*"
  std::multimap<std::string, std::string> types;  // by name
  WordSet values;  // the names that it uses other than to call, define, import or export

  std::span<const Call> calls_in(const Function& function) const;
  // The innermost one; if a parameter is named, the innermost that has it. Null if there is none.
  const Function* function_at(int line, std::string_view parameter = "") const;
};

// `reads_request` is left to the caller.
Outline outline_of(std::string path, Language language, std::string_view text);

// The text in which semgrep can follow the most parameters. Nothing in it moves.
std::string with_plain_parameters(const std::string& path, std::string text);

}  // namespace gated::scanners::flow

#pragma once

#include <cstddef>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "scanners/semgrep/flow/parameters.hpp"
#include "scanners/semgrep/flow/source.hpp"
#include "scanners/semgrep/flow/syntax.hpp"

namespace gated::scanners::flow {

struct Call {
  enum class Kind : unsigned char { plain, method, render };

  std::string name;      // of a function or a template
  std::string receiver;  // the word before the dot, if it is one
  int line = 0;
  std::size_t open = 0;  // where its bracket is
  Kind kind = Kind::plain;
  bool has_arguments = false;
  bool spreads = false;  // an argument stands for several
};

// A function or, with no name, a statement outside all functions. A template is one function.
struct Function {
  std::string name;
  std::string owner;  // its class or receiver type
  int line = 0;
  int head_end = 0;  // the last line of its parameters
  int end_line = 0;
  std::vector<Parameter> parameters;
  std::size_t digest = 0;  // of its code, less comments and spacing
  bool is_decorated = false;
  bool returns = false;

  bool holds(int at) const { return line <= at && at <= end_line; }
  // Null if it has none of that name.
  const Parameter* parameter(std::string_view wanted) const;
};

struct Import {
  std::string module;
  std::string name;  // empty for the whole module

  bool operator==(const Import&) const = default;
};

// Text that shows where a language's rules could find something.
struct Signs {
  NamedPattern request{""};
  std::map<std::string, NamedPattern> sinks;  // by rule
  NamedPattern no_sink{""};                   // what only looks like one
};

// The names that a file declares and calls, as an editor's outline shows them.
struct Outline {
  std::string path;
  Language language = Language::python;
  Source source;
  std::vector<Function> functions;                // by line
  std::vector<Call> calls;                        // by line
  std::multimap<std::string, Import> imports;     // by local name, or "*"
  std::multimap<std::string, std::string> types;  // by name
  std::vector<int> request_lines;                 // that may hold an untrusted source
  bool has_only_handlers = false;                 // "use server" makes each of its functions one
  const Signs* signs = nullptr;

  std::span<const Call> calls_in(const Function& function) const;
  // The innermost one; if a parameter is named, the innermost that has it. Null if there is none.
  const Function* function_at(int line, std::string_view parameter = "") const;
  std::vector<const Function*> functions_at(int line) const;
  std::string_view text_of(const Function& function) const {
    return source.text(function.line, function.end_line);
  }
};

// The signs must outlive it.
Outline outline_of(std::string path, Language language, std::string_view text, const Signs& signs);

// Quicker, and enough to tell what a change has touched: it has no types and no request lines.
Outline bare_outline_of(std::string path, Language language, std::string_view text);

// The text in which semgrep can follow the most parameters. Nothing in it moves.
std::string with_plain_parameters(const std::string& path, std::string text);

}  // namespace gated::scanners::flow

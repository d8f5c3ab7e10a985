#pragma once

#include <compare>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "scanners/semgrep/flow/outline.hpp"
#include "scanners/semgrep/flow/sketch.hpp"
#include "scanners/semgrep/flow/tree.hpp"

// What the linker knows of one commit, and what it asks for next.
namespace gated::scanners::flow {

using Names = std::set<std::string>;

// Arguments after these are seen only if they have a keyword.
inline constexpr int most_positions = 8;

// What other files have shown of the names in this one, and what else to look for.
struct Hints {
  Names cleaners;                                  // their results hold none of their arguments
  std::set<std::pair<std::string, int>> checkers;  // they test the argument at that position
  Names clean_variables;
  Names fixed_fields;          // another file declares that they hold no free text
  bool with_requests = false;  // for to_sink; the first scan has seen most of those
  bool with_fields = false;
  bool with_unknowns = false;

  // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 misreads a defaulted <=>
  auto operator<=>(const Hints&) const = default;
};

// A question about where data goes within the functions of one file.
struct Question {
  enum class Kind { to_sink, to_call, to_template, to_return, to_test };

  Kind kind = Kind::to_sink;
  // Whose sanitizers count. With none, only calls that pass text on are followed.
  std::string rule;
  std::string callee;
  Hints hints;
  std::size_t form = 0;  // in which the data must arrive; see Fact

  // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 misreads a defaulted <=>
  auto operator<=>(const Question&) const = default;
};

// Data goes from an origin to the place that a question is about.
struct Fact {
  enum class Origin { request, parameter, result, unknown };

  std::string rule;
  Origin origin = Origin::request;
  std::string name;   // of the parameter, or of the function whose result it is
  std::string field;  // the member of the parameter that is read
  // 0 if the origin may be any request data. Otherwise it must be built already, as markup is,
  // and this counts among the labels of the rule.
  std::size_t form = 0;
  int line = 0;
  int end_line = 0;
  int position = -1;  // of an argument that has no keyword
  std::string keyword;
  std::string member;  // the argument is an object written in place, and this member holds the data
  std::string fingerprint;
  bool suppressed = false;
};

struct Answer {
  std::vector<Fact> facts;
  bool is_whole = true;  // a fact that is missing does not hold
};

// The files in which a word stands.
struct Mentions {
  std::vector<std::string> paths;
  bool is_whole = true;
};

struct Definition {
  const Outline* file = nullptr;
  const Function* function = nullptr;

  // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 misreads a defaulted <=>
  auto operator<=>(const Definition&) const = default;
};

struct Callees {
  std::vector<Definition> definitions;  // none for a library's function
  bool is_guess = false;
};

using Query = std::pair<std::string, Question>;  // with the file's path

struct Knowledge {
  std::optional<SourceTree> tree;
  std::map<std::string, std::optional<Outline>> outlines;  // nothing for a file that is not read
  std::map<Query, Answer> answers;
  std::map<std::string, Mentions> mentions;  // by word

  // What follows from the above for good, kept from one pass to the next.
  mutable std::map<const Function*, Sketch> sketches;
  mutable std::map<const Call*, Callees> callees;
  mutable std::map<const Outline*, std::vector<const Outline*>> views;
};

// The project's functions among those that a file calls.
struct CalledNames {
  Names results;  // their results count as origins
  Names doubted;  // they are named for cleaning, and do none
};

struct Needs {
  bool tree = false;
  Names outlines;
  Names mentions;
  std::map<Query, CalledNames> answers;

  bool empty() const { return !tree && outlines.empty() && mentions.empty() && answers.empty(); }
};

}  // namespace gated::scanners::flow

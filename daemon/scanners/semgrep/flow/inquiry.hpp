#pragma once

#include <map>
#include <string>
#include <tuple>
#include <vector>

#include "scanners/semgrep/flow/resolver.hpp"

namespace gated::scanners::flow {

// A call of a known function.
struct CallSite {
  Definition caller;
  const Call* call = nullptr;
  bool is_guess = false;
};

// Why a search ended before it had seen everything.
enum class Bound { callers, depth, steps };
using Cuts = std::map<std::string, Bound>;  // by the path at which it struck

// One pass over what is known. Whatever it finds missing goes into the needs, and the pass counts
// only if nothing does.
class Inquiry {
 public:
  explicit Inquiry(const Knowledge& known) : known_(known), resolver_(known, needs_) {}

  Resolver& resolver() { return resolver_; }
  const Needs& needs() const { return needs_; }
  const Cuts& cuts() const { return cuts_; }
  void cut(const Outline& file, Bound bound) { cuts_.try_emplace(file.path, bound); }

  const Sketch& sketch(const Definition& definition) const;

  // What is_strict() has found in this pass, by origins, rule and depth.
  auto& strict_helpers() { return strict_helpers_; }

  // Null until it is answered.
  const Answer* ask(const Outline& file, Question question);

  // Whether the call's result may hold a request's text, by the look of what it calls.
  bool may_return_text(const Outline& file, const Call& call);
  // Whether it calls a function that is named for cleaning, and does nothing of the kind.
  bool is_doubted(const Outline& file, const Call& call);
  // The same, as far as can be told without asking.
  bool may_be_doubted(const Outline& file, const Call& call);

  // The files outside tests that name the function, its own first.
  struct Users {
    std::vector<const Outline*> files;
    bool is_whole = false;
  };
  Users users_of(const Definition& definition);
  std::vector<CallSite> calls_of(const Definition& definition, const Outline& file);

 private:
  const Answer* answer_to(Query query, const CalledNames& called);
  bool tests_nothing(const Definition& definition);
  // Nothing until it is known which of them to doubt.
  const std::optional<CalledNames>& names_called_in(const Outline& file);

  const Knowledge& known_;
  Needs needs_;
  Resolver resolver_;
  Cuts cuts_;
  std::map<const Outline*, std::optional<CalledNames>> called_;
  std::map<std::tuple<Definition, Origins, std::string, int>, bool> strict_helpers_;
  bool is_in_doubt_ = false;  // tests_nothing() is waiting for an answer
};

// What a file that uses the function is likely to name besides.
std::string home_of(const Definition& definition);

// The function that a fact's data starts in. Null for the parameter of an unnamed function.
const Function* function_of(const Outline& file, const Fact& fact);

// The call that a fact about an argument lies in: the last of that name to start before it.
const Call* call_holding(const Outline& file, const Fact& fact, const Call& like);

// Whether the argument that the fact is about becomes that parameter.
bool is_passed_as(const Fact& argument, const Definition& callee, std::string_view parameter);

}  // namespace gated::scanners::flow

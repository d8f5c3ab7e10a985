#include "scanners/semgrep/flow/reach.hpp"

#include <algorithm>
#include <set>

namespace gated::scanners::flow {
namespace {

// Calls are followed this deep always, and further while that takes few files.
constexpr int sure_depth = 4;
constexpr int greatest_depth = 8;
constexpr std::size_t few_files = 24;

class ReachFinder {
 public:
  explicit ReachFinder(Inquiry& inquiry) : inquiry_(inquiry) {}

  Reach find(const Touches& touches) {
    for (const auto& [path, in_file] : touches) {
      const Outline* file = inquiry_.resolver().outline(path);
      if (file == nullptr || is_test_path(path)) continue;
      for (const Touch& touch : in_file)
        add_touched({file, &file->functions[touch.function]}, touch);
    }
    const std::size_t most_files = touches.size() + few_files;
    for (int depth = 0; !next_.empty(); ++depth) {
      const bool is_small = reach_.files.size() <= most_files;
      if (depth == greatest_depth && is_small) cut_at_calls();
      if (depth == greatest_depth || (depth >= sure_depth && !is_small)) break;
      for (const Definition& caller : std::exchange(next_, {})) add_callees(caller);
    }
    return std::move(reach_);
  }

 private:
  void add_file(const Outline& file) {
    if (files_.insert(&file).second) reach_.files.push_back(&file);
  }

  void add_function(const Definition& definition) {
    if (functions_.insert(definition).second) next_.push_back(definition);
  }

  void add_touched(const Definition& definition, const Touch& touch) {
    const auto& [file, function] = definition;
    reach_.touched[definition] = touch;
    const bool takes_data =
        !function->parameters.empty() || file->language == Language::page_template;
    const bool may_get_data = touch.was_there && takes_data;
    if (may_get_data) add_file(*file);
    if (may_get_data || file->reads_request || calls_getter(definition)) add_function(definition);
    if (touch.was_there && function->returns && (takes_data || file->reads_request)) {
      add_users_of_result(definition);
    }
  }

  bool calls_getter(const Definition& caller) {
    return std::ranges::any_of(caller.file->calls_in(*caller.function), [&](const Call& call) {
      return std::ranges::any_of(
          inquiry_.resolver().resolve(*caller.file, call).definitions,
          [](const Definition& one) { return one.file->reads_request && one.function->returns; });
    });
  }

  // A changed function may hand its old callers text that it used to clean.
  void add_users_of_result(const Definition& definition) {
    const Answer* answer = inquiry_.ask(*definition.file, {Question::Kind::to_return});
    if (answer == nullptr) return;
    const auto returns = [&](Fact::Origin origin) {
      return std::ranges::any_of(answer->facts, [&](const Fact& fact) {
        return fact.origin == origin && function_of(*definition.file, fact) == definition.function;
      });
    };
    const bool is_getter = returns(Fact::Origin::request);
    if (!is_getter && !returns(Fact::Origin::parameter)) return;
    for (const Outline* file : inquiry_.users_of(definition).files) {
      if (!is_getter && !file->reads_request && file != definition.file) continue;
      for (const CallSite& site : inquiry_.calls_of(definition, *file)) add_function(site.caller);
    }
  }

  void add_callees(const Definition& caller) {
    const Outline& file = *caller.file;
    for (const Call& call : file.calls_in(*caller.function)) {
      if (!calls_.insert(&call).second) continue;
      if (inquiry_.may_return_text(file, call) || inquiry_.is_doubted(file, call)) add_file(file);
      const Callees& callees = inquiry_.resolver().resolve(file, call);
      for (const Definition& callee : callees.definitions) {
        const bool takes_data =
            !callee.function->parameters.empty() || call.kind == Call::Kind::render;
        if (!call.has_arguments || !takes_data) continue;
        reach_.calls[callee].push_back(
            {{&file, file.function_at(call.line)}, &call, callees.is_guess});
        add_file(*callee.file);
        add_function(callee);
      }
    }
  }

  void cut_at_calls() {
    for (const auto& [file, function] : next_) {
      for (const Call& call : file->calls_in(*function)) {
        for (const Definition& callee : inquiry_.resolver().resolve(*file, call).definitions) {
          if (call.has_arguments && !functions_.contains(callee)) inquiry_.cut(*file, Bound::depth);
        }
      }
    }
  }

  Inquiry& inquiry_;
  Reach reach_;
  std::vector<Definition> next_;
  std::set<Definition> functions_;
  std::set<const Outline*> files_;
  std::set<const Call*> calls_;
};

}  // namespace

bool Reach::is_touched(const Outline& file, int line) const {
  return touched.contains({&file, file.function_at(line)});
}

Reach reach_of(const Touches& touches, Inquiry& inquiry) {
  return ReachFinder(inquiry).find(touches);
}

}  // namespace gated::scanners::flow

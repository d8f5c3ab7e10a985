#include <algorithm>

#include "shell/evaluator.hpp"

namespace gated::shell {
namespace {

// Past either, a loop is read as any other: once, with its variable not known.
constexpr std::size_t max_unrolled_items = 64;
constexpr std::size_t max_unrolled_in_line = 256;

}  // namespace

Evaluator::Failure Evaluator::run_loop(const Node& node) {
  const Fields items = expand_words(node.words);
  const Scoped chain(chain_, new_chain());
  process_->loops.emplace_back();
  if (node.kind == Node::Kind::for_loop && std::ranges::none_of(items, &Field::may_be_several) &&
      items.size() <= std::min(max_unrolled_items, max_unrolled_in_line - unrolled_)) {
    unrolled_ += items.size();
    run_unrolled(node, items);
  } else {
    run_repeatedly(node);
  }
  land(process_->loops.back().breaks);
  process_->loops.pop_back();
  return may_fail();
}

void Evaluator::run_unrolled(const Node& node, const Fields& items) {
  for (const Field& item : items) {
    if (!state_.reachable) return;
    set_variable(node.name, Fields{item});
    run_loop_body(node.clauses[0].body);
  }
}

// Reads the loop again until what is known at its top holds for every round. The last reading
// is the one that stays listed.
void Evaluator::run_repeatedly(const Node& node) {
  const Start start = here();
  const Clause& clause = node.clauses[0];
  if (!node.name.empty()) set_variable(node.name, std::nullopt);
  while (true) {
    const State top = state_;
    State done = clause.condition.empty() ? top : run_list(clause.condition).state;
    if (node.kind == Node::Kind::until_loop) std::swap(state_, done);
    run_loop_body(clause.body);
    merge(state_, top, budget_);
    if (state_ == top) {
      state_ = std::move(done);
      break;
    }
    builder_.drop(start.command);
  }
  end_branch(start);
  builder_.mark_overlapping(start.command, builder_.size() - 1);
}

void Evaluator::run_loop_body(const List& body) {
  chain_ = new_chain();
  settle(run_list(body));
  land(std::exchange(process_->loops.back().continues, {}));
}

}  // namespace gated::shell

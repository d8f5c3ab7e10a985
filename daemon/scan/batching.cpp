#include "scan/batching.hpp"

#include <algorithm>
#include <functional>
#include <numeric>
#include <queue>

namespace gated::scan {
namespace {

// Even an empty file costs about as much as this many bytes.
constexpr std::uint64_t bytes_per_object = 512;

std::size_t rounded_up(std::uint64_t amount, std::uint64_t unit) {
  return static_cast<std::size_t>((amount + unit - 1) / unit);
}

std::uint64_t work_of(const Piece& piece) {
  return piece.size + bytes_per_object;
}

using Plan = std::vector<std::vector<std::size_t>>;

template <class Before>
std::vector<std::size_t> in_order(const std::vector<Piece>& pieces, Before before) {
  std::vector<std::size_t> order(pieces.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(
      order, before, [&](std::size_t at) -> auto& { return pieces[at]; });
  return order;
}

Plan dealt_evenly(const std::vector<Piece>& pieces, std::size_t count, std::size_t max_objects) {
  using Load = std::pair<std::uint64_t, std::size_t>;
  std::priority_queue<Load, std::vector<Load>, std::greater<>> lightest;
  for (std::size_t batch = 0; batch < count; ++batch) lightest.emplace(0, batch);
  Plan batches(count);
  const auto is_larger = [](const Piece& a, const Piece& b) { return a.size > b.size; };
  for (const std::size_t index : in_order(pieces, is_larger)) {
    const auto [load, batch] = lightest.top();
    lightest.pop();
    batches[batch].push_back(index);
    if (batches[batch].size() < max_objects) lightest.emplace(load + work_of(pieces[index]), batch);
  }
  return batches;
}

Plan cut_by_ending(const std::vector<Piece>& pieces, std::uint64_t share, std::size_t max_objects) {
  Plan batches;
  std::uint64_t load = share;
  const auto is_earlier = [](const Piece& a, const Piece& b) { return a.ending < b.ending; };
  for (const std::size_t index : in_order(pieces, is_earlier)) {
    if (load >= share || batches.back().size() == max_objects) {
      batches.emplace_back();
      load = 0;
    }
    batches.back().push_back(index);
    load += work_of(pieces[index]);
  }
  return batches;
}

}  // namespace

Plan plan_batches(const std::vector<Piece>& pieces, const BatchLimits& limits, std::size_t width) {
  if (pieces.empty()) return {};
  std::uint64_t work = 0;
  for (const Piece& piece : pieces) work += work_of(piece);
  const std::size_t needed =
      std::max(rounded_up(work, limits.max_bytes), rounded_up(pieces.size(), limits.max_objects));
  const auto worthwhile = static_cast<std::size_t>(work / limits.worth_a_batch);
  // Whole rounds, so that no core idles through the last one.
  const std::size_t in_rounds = rounded_up(needed, width) * width;
  const std::size_t count = std::min(std::clamp(worthwhile, needed, in_rounds), pieces.size());
  // With few rounds, a slow language would leave the other cores idle for longer than is saved.
  constexpr std::size_t most_even_rounds = 2;
  if (count <= most_even_rounds * width) return dealt_evenly(pieces, count, limits.max_objects);
  return cut_by_ending(pieces, rounded_up(work, count), limits.max_objects);
}

}  // namespace gated::scan

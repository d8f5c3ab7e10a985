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

}  // namespace

std::vector<std::vector<std::size_t>> plan_batches(const std::vector<std::uint64_t>& sizes,
                                                   const BatchLimits& limits, std::size_t width) {
  if (sizes.empty()) return {};
  const std::uint64_t work =
      std::accumulate(sizes.begin(), sizes.end(), std::uint64_t{sizes.size()} * bytes_per_object);
  const std::size_t needed =
      std::max(rounded_up(work, limits.max_bytes), rounded_up(sizes.size(), limits.max_objects));
  const auto worthwhile = static_cast<std::size_t>(work / limits.worth_a_batch);
  // Whole rounds, so that no core idles through the last one.
  const std::size_t in_rounds = rounded_up(needed, width) * width;
  const std::size_t count = std::min(std::clamp(worthwhile, needed, in_rounds), sizes.size());

  std::vector<std::size_t> largest_first(sizes.size());
  std::iota(largest_first.begin(), largest_first.end(), 0);
  std::ranges::stable_sort(largest_first,
                           [&](std::size_t a, std::size_t b) { return sizes[a] > sizes[b]; });

  using Load = std::pair<std::uint64_t, std::size_t>;
  std::priority_queue<Load, std::vector<Load>, std::greater<>> lightest;
  for (std::size_t batch = 0; batch < count; ++batch) lightest.emplace(0, batch);
  std::vector<std::vector<std::size_t>> batches(count);
  for (const std::size_t index : largest_first) {
    const auto [load, batch] = lightest.top();
    lightest.pop();
    batches[batch].push_back(index);
    if (batches[batch].size() < limits.max_objects) {
      lightest.emplace(load + sizes[index] + bytes_per_object, batch);
    }
  }
  return batches;
}

}  // namespace gated::scan

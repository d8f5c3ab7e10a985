#include "findings/twins.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>
#include <utility>

namespace gated::findings {
namespace {

// With the same `depth` lines above it. At depth 0 those may have changed, as long as no twin has
// come or gone.
bool is_same_site(const Site& was, const Site& is, std::size_t depth) {
  if (was.function != is.function) return false;
  if (depth == 0) return was.twins == is.twins && was.ordinal == is.ordinal;
  const std::uint64_t above = was.above.at(depth - 1);
  return was.line == is.line && above != 0 && above == is.above.at(depth - 1);
}

// What two twins share tells neither from the other.
void forget_shared_context(const Twins& twins) {
  std::map<std::array<std::uint64_t, 3>, int> counts;
  for (const Occurrence* twin : twins) {
    for (const std::uint64_t above : twin->site.above)
      ++counts[{twin->site.function, twin->site.line, above}];
  }
  for (Occurrence* twin : twins) {
    for (std::uint64_t& above : twin->site.above) {
      if (counts[{twin->site.function, twin->site.line, above}] > 1) above = 0;
    }
  }
}

}  // namespace

void locate_twins(const Twins& twins, const Outline& outline) {
  std::map<std::uint64_t, int> in_function;
  for (Occurrence* twin : twins) {
    twin->site = site_at(outline, twin->finding.line);
    twin->site.ordinal = in_function[twin->site.function]++;
  }
  for (Occurrence* twin : twins) twin->site.twins = in_function[twin->site.function];
  forget_shared_context(twins);
}

Site former_site(const Outline& outline, int line) {
  const Site alone = site_at(outline, line);
  if (!alone.is_known()) return alone;
  std::vector<Occurrence> alike;
  for (std::size_t at = 0; at < outline.size(); ++at) {
    if (outline[at].function == alone.function && outline[at].text == alone.line)
      alike.push_back({.finding = {.line = static_cast<int>(at + 1)}});
  }
  Twins twins;
  for (Occurrence& one : alike) twins.push_back(&one);
  locate_twins(twins, outline);
  return std::ranges::find(alike, line, [](const Occurrence& one) { return one.finding.line; })
      ->site;
}

void keep_ids(const Twins& twins, const std::vector<Anchor>& anchors) {
  Twins waiting = twins;
  std::set<std::string> taken;
  for (std::size_t depth = Site::context_lines + 1; depth-- > 0;) {
    for (const Anchor& anchor : anchors) {
      if (taken.contains(anchor.id)) continue;
      const auto twin = std::ranges::find_if(waiting, [&](const Occurrence* one) {
        return is_same_site(anchor.site, one->site, depth);
      });
      if (twin == waiting.end()) continue;
      (*twin)->id = anchor.id;
      taken.insert(anchor.id);
      waiting.erase(twin);
    }
  }
  for (const Anchor& anchor : anchors) {
    if (anchor.is_reserved) taken.insert(anchor.id);
  }
  Twins displaced;
  for (Occurrence* twin : waiting) {
    if (!taken.insert(twin->id).second) displaced.push_back(twin);
  }
  int number = 0;
  for (Occurrence* twin : displaced) {
    while (!taken.insert(twin->id).second) twin->id = finding_id(twin->finding, number++);
  }
}

void choose_published(Twins twins, const Outline& published) {
  // One with an inline marker was matched with its like.
  std::erase_if(twins, [](const Occurrence* twin) { return twin->finding.suppressed; });
  std::map<std::pair<std::uint64_t, std::uint64_t>, std::set<std::uint64_t>> lines_above;
  std::uint64_t above = 0;
  for (const OutlinedLine& line : published) {
    if (line.text != 0)
      lines_above[{line.function, line.text}].insert(std::exchange(above, line.text));
  }
  const auto likeness = [&](const Occurrence* twin) {
    const auto old = lines_above.find({twin->site.function, twin->site.line});
    const bool was_there = old != lines_above.end();
    return std::tuple(was_there, was_there && old->second.contains(twin->site.above.front()),
                      twin->published);
  };
  auto left = std::ranges::count_if(twins, &Occurrence::published);
  std::ranges::stable_sort(twins, std::greater(), likeness);
  for (Occurrence* twin : twins) twin->published = left-- > 0;
}

}  // namespace gated::findings

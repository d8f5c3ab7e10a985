#include "findings/twins.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>
#include <utility>

namespace gated::findings {
namespace {

bool is_same_line(const Site& was, const Site& is) {
  return was.function == is.function && was.line == is.line && was.line_above == is.line_above;
}

// The lines around it may have changed, as long as no twin can be taken for it.
bool is_same_place(const Site& was, const Site& is) {
  return was.function == is.function &&
         (was.twins == 1 || (was.twins == is.twins && was.ordinal == is.ordinal));
}

bool is_unchanged(const Site& was, const Site& is) {
  return was == is;
}

}  // namespace

void locate_twins(const Twins& twins, const Outline& outline) {
  std::map<std::uint64_t, int> in_function;
  for (Occurrence* twin : twins) {
    twin->site = site_at(outline, twin->finding.line);
    twin->site.ordinal = in_function[twin->site.function]++;
  }
  for (Occurrence* twin : twins) twin->site.twins = in_function[twin->site.function];
}

void keep_ids(const Twins& twins, const std::vector<Anchor>& anchors) {
  Twins waiting = twins;
  std::set<std::string> taken;
  for (const auto matches : {is_unchanged, is_same_line, is_same_place}) {
    for (const Anchor& anchor : anchors) {
      if (taken.contains(anchor.id)) continue;
      const auto twin = std::ranges::find_if(
          waiting, [&](const Occurrence* one) { return matches(anchor.site, one->site); });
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
    return std::tuple(was_there, was_there && old->second.contains(twin->site.line_above),
                      twin->published);
  };
  auto left = std::ranges::count_if(twins, &Occurrence::published);
  std::ranges::stable_sort(twins, std::greater(), likeness);
  for (Occurrence* twin : twins) twin->published = left-- > 0;
}

}  // namespace gated::findings

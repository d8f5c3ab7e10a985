#include "shell/holes.hpp"

#include <algorithm>
#include <charconv>

namespace gated::shell {
namespace {

bool is_lead(char c) {
  return c == mark_lead || c == unknown_lead;
}

std::string_view take_until_hole(std::string_view& text) {
  const std::size_t length = std::find_if(text.begin(), text.end(), is_lead) - text.begin();
  const std::string_view before = text.substr(0, length);
  text.remove_prefix(length);
  return before;
}

}  // namespace

std::string without_lead_bytes(std::string_view text) {
  std::string out(take_until_hole(text));
  while (!text.empty()) {
    text.remove_prefix(1);
    out.append(unknown_character).append(take_until_hole(text));
  }
  return out;
}

std::string Holes::add(Hole hole) {
  budget_.spend(sizeof(Hole) + (hole.origin ? hole.origin->folder.size() : 0));
  const char lead = hole.origin ? mark_lead : unknown_lead;
  holes_.push_back(std::move(hole));
  return lead + std::to_string(holes_.size() - 1) + hole_end;
}

const Hole* Holes::take(std::string_view& text) const {
  const char lead = text[0];
  std::size_t index = holes_.size();
  const char* end = std::from_chars(text.data() + 1, text.data() + text.size(), index).ptr;
  text.remove_prefix(end - text.data());
  if (!text.starts_with(hole_end)) return nullptr;
  text.remove_prefix(1);
  if (index >= holes_.size()) return nullptr;
  return holes_[index].origin.has_value() == (lead == mark_lead) ? &holes_[index] : nullptr;
}

const Hole* Holes::only(std::string_view text) const {
  if (text.empty() || !is_lead(text[0])) return nullptr;
  const Hole* hole = take(text);
  return text.empty() ? hole : nullptr;
}

std::vector<const Hole*> Holes::marks_in(std::string_view text) const {
  std::vector<const Hole*> marks;
  for (take_until_hole(text); !text.empty(); take_until_hole(text)) {
    const bool is_mark = text[0] == mark_lead;
    const Hole* hole = take(text);
    if (is_mark) marks.push_back(hole);
  }
  return marks;
}

std::string Holes::show(std::string_view text) const {
  budget_.spend(text.size());
  std::string out(take_until_hole(text));
  while (!text.empty()) {
    const Hole* hole = take(text);
    const std::string_view shown = hole ? std::string_view(hole->shown) : "\xef\xbf\xbd";
    budget_.spend(shown.size());
    out.append(shown).append(take_until_hole(text));
  }
  return out;
}

}  // namespace gated::shell

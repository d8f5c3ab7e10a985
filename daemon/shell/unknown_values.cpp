#include "shell/unknown_values.hpp"

#include <algorithm>
#include <charconv>

namespace gated::shell {
namespace {

bool is_lead(char c) {
  return c == mark_lead || c == unknown_lead;
}

std::string_view take_until_reference(std::string_view& text) {
  const std::size_t length = std::ranges::find_if(text, is_lead) - text.begin();
  const std::string_view before = text.substr(0, length);
  text.remove_prefix(length);
  return before;
}

}  // namespace

std::string without_lead_bytes(std::string_view text) {
  std::string out(take_until_reference(text));
  while (!text.empty()) {
    text.remove_prefix(1);
    out.append(unknown_character).append(take_until_reference(text));
  }
  return out;
}

std::string UnknownValues::add(UnknownValue unknown) {
  budget_.spend(sizeof(UnknownValue) + (unknown.origin ? unknown.origin->folder.size() : 0));
  const char lead = unknown.origin ? mark_lead : unknown_lead;
  unknowns_.push_back(std::move(unknown));
  return lead + std::to_string(unknowns_.size() - 1) + reference_end;
}

const UnknownValue* UnknownValues::take(std::string_view& text) const {
  const char lead = text[0];
  std::size_t index = unknowns_.size();
  const char* end = std::from_chars(text.data() + 1, text.data() + text.size(), index).ptr;
  text.remove_prefix(end - text.data());
  if (!text.starts_with(reference_end)) return nullptr;
  text.remove_prefix(1);
  if (index >= unknowns_.size()) return nullptr;
  return unknowns_[index].origin.has_value() == (lead == mark_lead) ? &unknowns_[index] : nullptr;
}

const UnknownValue* UnknownValues::only(std::string_view text) const {
  if (text.empty() || !is_lead(text[0])) return nullptr;
  const UnknownValue* unknown = take(text);
  return text.empty() ? unknown : nullptr;
}

std::vector<const UnknownValue*> UnknownValues::marks_in(std::string_view text) const {
  std::vector<const UnknownValue*> marks;
  for (take_until_reference(text); !text.empty(); take_until_reference(text)) {
    const bool is_mark = text[0] == mark_lead;
    const UnknownValue* unknown = take(text);
    if (is_mark) marks.push_back(unknown);
  }
  return marks;
}

std::string UnknownValues::show(std::string_view text) const {
  budget_.spend(text.size());
  std::string out(take_until_reference(text));
  while (!text.empty()) {
    const UnknownValue* unknown = take(text);
    const std::string_view shown = unknown ? std::string_view(unknown->shown) : "\xef\xbf\xbd";
    budget_.spend(shown.size());
    out.append(shown).append(take_until_reference(text));
  }
  return out;
}

}  // namespace gated::shell

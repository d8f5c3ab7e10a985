#include "scanners/semgrep/flow/values.hpp"

#include <algorithm>

#include "support/text.hpp"

namespace gated::scanners::flow {
namespace {

bool is_in_field(std::string_view text, std::size_t at) {
  const std::size_t mark = text.substr(0, at).find_last_of("{}\n");
  return mark != text.npos && text[mark] == '{';
}

// The word before a call with no key names what is done, not what it is done to.
std::vector<std::string_view> words_of_value(std::string_view text, bool is_called) {
  static const NamedPattern closing_calls(R"((?:\??\.\w+\(\))+\z)");
  if (is_called) text = text.substr(0, text.rfind('.') == text.npos ? 0 : text.rfind('.'));
  for (const std::string_view calls : closing_calls.texts_in(text))
    text.remove_suffix(calls.size());
  std::vector<std::string_view> words =
      words_in(text.substr(0, std::min(text.find("\","), text.find("',"))));
  std::erase_if(words, [](std::string_view word) { return word == "get" || word == "Get"; });
  return words;
}

std::vector<std::string_view> listed_in(std::string_view code) {
  std::vector<std::string_view> items;
  std::size_t start = 0;
  for (std::size_t at = 0, depth = 0; at < code.size(); ++at) {
    depth += contains("([{", code.substr(at, 1)) ? 1 : 0;
    depth -= depth > 0 && contains(")]}", code.substr(at, 1)) ? 1 : 0;
    if (code[at] != ',' || depth > 0) continue;
    items.push_back(code.substr(start, at - start));
    start = at + 1;
  }
  items.push_back(code.substr(start));
  return items;
}

}  // namespace

bool Value::overlaps(const Value& other) const {
  const auto [own, others] = std::ranges::mismatch(words, other.words);
  return own == words.end() || others == other.words.end();
}

std::vector<Value> values_in(const Source& source, std::string_view code) {
  static const NamedPattern pattern(R"(\b[A-Za-z_]\w*(?:\??\.\w+|\[["'][\w-]+["']\]|)"
                                    R"(\((?:(?:r, )?["'][\w-]+["'](?:,[^()\n]*)?|r|req)?\))*)");
  const std::string_view text = source.text_of(code);
  std::vector<Value> values;
  for (const std::string_view found : pattern.texts_in(text)) {
    const std::size_t at = found.data() - text.data();
    const std::string_view rest = text.substr(at + found.size());
    const bool is_key = code[at] != ' ' && (rest.starts_with(": ") ||
                                            (rest.starts_with('=') && !rest.starts_with("==")));
    const bool is_member = at > 0 && text[at - 1] == '.' && !text.substr(0, at).ends_with("...");
    if (is_key || is_member || (code[at] == ' ' && !is_in_field(text, at))) continue;
    Value value{words_of_value(found, rest.starts_with('(')), code.substr(at, found.size() + 1)};
    if (!value.words.empty()) values.push_back(std::move(value));
  }
  return values;
}

std::size_t assignment_in(std::string_view code) {
  for (std::size_t at = code.find('=', 1); at != code.npos; at = code.find('=', at + 2)) {
    const bool compares =
        contains("=!<>", code.substr(at - 1, 1)) || code.substr(at + 1).find_first_of("=>") == 0;
    if (!compares) return at;
  }
  return code.npos;
}

std::string_view part_for(std::string_view name, std::string_view targets, std::string_view given) {
  const std::vector<std::string_view> names = listed_in(targets);
  const std::vector<std::string_view> parts = listed_in(given);
  for (std::size_t at = 0; names.size() == parts.size() && at < names.size(); ++at) {
    if (has_word(names[at], name)) return parts[at];
  }
  return given;
}

}  // namespace gated::scanners::flow

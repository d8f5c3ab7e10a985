#include "core/long_texts.hpp"

#include <fmt/format.h>

#include <cstring>
#include <random>

#include "support/text.hpp"

namespace gated {
namespace {

constexpr std::size_t shortest_long_text = 256 << 10;

// Random, so that no text can be taken for a stand-in.
const std::string& stand_in_mark() {
  static const std::string mark = [] {
    std::random_device random;
    return fmt::format("long-text-{:08x}{:08x}:", random(), random());
  }();
  return mark;
}

std::string stand_in(std::size_t place, std::size_t size) {
  return fmt::format("{}{}:{};", stand_in_mark(), place, size);
}

// The two numbers of the stand-in that starts the text.
std::optional<std::pair<std::size_t, std::size_t>> read_stand_in(std::string_view text) {
  if (text.size() <= stand_in_mark().size() || !text.starts_with(stand_in_mark()))
    return std::nullopt;
  text = text.substr(0, text.find(';')).substr(stand_in_mark().size());
  const std::size_t colon = text.find(':');
  return std::pair<std::size_t, std::size_t>(parse_integer(text.substr(0, colon)).value_or(0),
                                             parse_integer(text.substr(colon + 1)).value_or(0));
}

template <class Visit>
void for_each_string(json::value& value, const Visit& visit) {
  if (value.is_string()) {
    visit(value, std::string_view(value.get_string().data(), value.get_string().size()));
  } else if (value.is_array()) {
    for (json::value& item : value.get_array()) for_each_string(item, visit);
  } else if (value.is_object()) {
    for (auto& member : value.get_object()) for_each_string(member.value(), visit);
  }
}

void append_escaped(std::string& out, std::string_view text) {
  // Small, since a piece that is all ASCII needs no check of its encoding.
  constexpr std::size_t piece_size = 2048;
  while (!text.empty()) {
    std::string_view piece = cut(text, piece_size);
    if (piece.empty()) piece = text.substr(0, piece_size);  // not UTF-8
    const std::string quoted = to_json(json::string(piece));
    out.append(quoted, 1, quoted.size() - 2);
    text.remove_prefix(piece.size());
  }
}

}  // namespace

bool set_aside_long_texts(json::value& payload, std::string_view output) {
  if (output.size() < shortest_long_text) return false;
  bool any = false;
  for_each_string(payload, [&](json::value& value, std::string_view text) {
    if (text.size() < shortest_long_text) return;
    const void* found = output.starts_with(text)
                            ? output.data()
                            : ::memmem(output.data(), output.size(), text.data(), text.size());
    if (found == nullptr) return;
    value = json::string(stand_in(static_cast<const char*>(found) - output.data(), text.size()));
    any = true;
  });
  return any;
}

json::value whole_payload(const Event& event) {
  json::value payload = parse_json(event.payload).value_or(nullptr);
  for_each_string(payload, [&](json::value& value, std::string_view text) {
    if (const auto part = read_stand_in(text)) {
      value = json::string(std::string_view(event.output).substr(part->first, part->second));
    }
  });
  return payload;
}

std::string LongTexts::changed(std::string_view text,
                               const std::function<std::string(std::string_view)>& change) {
  if (const auto part = read_stand_in(text)) text = output_.substr(part->first, part->second);
  if (text.size() < shortest_long_text) return change(text);
  changed_.push_back(change(text));
  // Its size of 0 tells it from the stand-in that it replaces.
  return stand_in(changed_.size() - 1, 0);
}

std::string LongTexts::filled_in(std::string serialised) const {
  if (changed_.empty()) return serialised;
  std::size_t size = serialised.size();
  for (const std::string& text : changed_) size += text.size();
  std::string out;
  // Room for escapes. What is not written to takes no memory.
  out.reserve(2 * size);
  std::string_view rest = serialised;
  for (std::size_t at = rest.find(stand_in_mark()); at != std::string_view::npos;
       at = rest.find(stand_in_mark())) {
    out.append(rest.substr(0, at));
    rest.remove_prefix(at);
    if (const auto part = read_stand_in(rest)) {
      append_escaped(out, part->second == 0 ? std::string_view(changed_.at(part->first))
                                            : output_.substr(part->first, part->second));
    }
    rest.remove_prefix(rest.find(';') + 1);
  }
  out.append(rest);
  return out;
}

}  // namespace gated

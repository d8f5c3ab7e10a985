#include <algorithm>
#include <deque>

#include "secrets/formats.hpp"
#include "secrets/values.hpp"
#include "support/ascii.hpp"
#include "support/lazy_pattern.hpp"
#include "support/text.hpp"

namespace gated {
namespace {

constexpr std::size_t longest_token = 8192;
constexpr std::size_t neighbourhood = 12;

template <class Format>
std::deque<LazyPattern> patterns_of(std::span<const Format> formats) {
  std::deque<LazyPattern> patterns;
  for (const Format& format : formats) patterns.emplace_back(format.pattern);
  return patterns;
}

// Among binary data, a neighbour that happens to be a letter means nothing.
bool is_binary_data(std::string_view bytes) {
  return !std::ranges::all_of(bytes, is_ascii_text);
}

bool starts_apart(const SecretSearch& search, std::size_t begin) {
  static const LazyPattern escape(R"((?s).*(?:\\[a-z]|%\w\w|\\x\w\w|\\u\w{4})$)");
  const std::string_view before = search.before(begin, neighbourhood);
  if (before.empty() || !is_ascii_alnum(before.back()) || is_binary_data(before)) return true;
  return before.find_first_of("\\%") != std::string_view::npos && escape.match_start(before);
}

bool ends_apart(const SecretSearch& search, std::size_t end) {
  return !is_ascii_alnum(search.at(end)) || is_binary_data(search.text.substr(end, neighbourhood));
}

// Base64 has + and / where text has punctuation, so a long blob can seem to hold a token.
bool is_within_base64(const SecretSearch& search, std::string_view token) {
  constexpr std::size_t reach = 24;
  const std::size_t begin = search.offset_of(token);
  const std::string_view before = search.before(begin, reach);
  const std::string_view after = search.run(begin + token.size(), is_base64_char, reach);
  const auto is_blob = [](std::string_view side) {
    return side.size() == reach && !contains(side, "=") && !is_wordlike(side) &&
           std::ranges::all_of(side, is_base64_char);
  };
  return std::ranges::all_of(token, is_ascii_alnum) && (is_blob(before) || is_blob(after));
}

// A prefix that ends in a word, such as `hvs.`, also starts identifiers.
bool is_identifier(std::string_view body) {
  return body.size() >= 24 && std::ranges::none_of(body, is_ascii_digit) &&
         std::ranges::count_if(body, is_ascii_upper) * 4 < std::ssize(body) && is_wordlike(body);
}

std::size_t token_start(const SecretSearch& search, const TokenFormat& format, std::size_t at) {
  const auto belongs = format.pattern.starts_with("\\d") ? is_ascii_digit : is_ascii_alnum;
  std::size_t begin = at;
  while (begin > 0 && at - begin < format.lead && belongs(search.text[begin - 1])) --begin;
  return begin;
}

// What is left of a token that someone else has cut short.
std::size_t redact_truncated(SecretSearch& search, const TokenFormat& format, std::size_t at,
                             std::size_t length) {
  const std::string_view rest = search.run(at + length, is_token_char, longest_token);
  if (rest.size() >= 8 && !is_wordlike(rest)) {
    search.add_value(search.text.substr(at, length + rest.size()), format.rule);
  }
  return at + length + rest.size();
}

}  // namespace

std::size_t detect_token(SecretSearch& search, std::size_t index, std::size_t at,
                         std::size_t length) {
  static const std::deque<LazyPattern> patterns = patterns_of(token_formats());
  const TokenFormat& format = token_formats()[index];
  const bool any_edges = format.edges == TokenFormat::Edges::any;
  const bool needs_edges = !any_edges && !search.redacts();
  const std::size_t begin = token_start(search, format, at);
  if (needs_edges && !starts_apart(search, begin)) return at;

  const auto match = patterns[index].match_start(search.text.substr(begin, longest_token));
  if (!match) {
    const bool distinctive = any_edges && format.lead == 0;
    return search.redacts() && distinctive ? redact_truncated(search, format, at, length) : at;
  }
  std::size_t end = begin + match->whole.size();
  if (needs_edges && (!ends_apart(search, end) || is_within_base64(search, match->whole))) {
    return end;
  }
  if (!any_edges && is_identifier(match->group)) return end;
  if (!search.redacts() && is_placeholder_token(match->group)) {
    if (search.harmless_tokens != nullptr) search.harmless_tokens->emplace_back(match->whole);
    return end;
  }
  const std::size_t resume = end;
  // Providers lengthen their tokens, and a mask must not leave the tail.
  if (!search.scans()) end += search.run(end, is_ascii_alnum, 256).size();
  add_token(search, {begin, end, format.rule, false, std::string(match->whole)});
  return resume;
}

bool detect_named_token(SecretSearch& search, std::string_view name, std::string_view value) {
  static const std::deque<LazyPattern> patterns = patterns_of(named_formats());
  if (value.size() < 32 || value.size() > 88) return false;
  const std::string dense = join(words_of(name), "");
  for (std::size_t index = 0; index < patterns.size(); ++index) {
    const NamedFormat& format = named_formats()[index];
    const std::vector<std::string_view> parts = split(format.names, ' ');
    const bool named =
        std::ranges::any_of(parts, [&](std::string_view part) { return contains(dense, part); });
    if (!named || !patterns[index].match_start(value)) continue;
    if (is_placeholder_token(value) || is_wordlike(value)) return false;
    search.add_value(value, format.rule);
    search.hits.back().by_context = false;
    return true;
  }
  return false;
}

}  // namespace gated

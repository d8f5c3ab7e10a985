#include "ctl/suggestion.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <optional>

#include "support/text.hpp"

namespace gated::ctl {
namespace {

// A slip is one character added, left out or changed, or two neighbours swapped.
std::size_t slips_between(std::string_view one, std::string_view other) {
  std::vector slips(one.size() + 1, std::vector<std::size_t>(other.size() + 1));
  for (std::size_t i = 0; i <= one.size(); ++i) {
    for (std::size_t j = 0; j <= other.size(); ++j) {
      std::size_t& least = slips[i][j] = i + j;
      if (i == 0 || j == 0) continue;
      least = std::min({slips[i - 1][j] + 1, slips[i][j - 1] + 1,
                        slips[i - 1][j - 1] + (one[i - 1] == other[j - 1] ? 0 : 1)});
      if (i > 1 && j > 1 && one[i - 1] == other[j - 2] && one[i - 2] == other[j - 1])
        least = std::min(least, slips[i - 2][j - 2] + 1);
    }
  }
  return slips.back().back();
}

// Lower is nearer. Being a part ranks between one slip and two.
std::optional<std::size_t> remoteness(std::string_view typed, std::string_view choice) {
  constexpr std::size_t shortest_part = 3;
  constexpr std::size_t rank_of_part = 3;
  const std::size_t allowed = std::clamp<std::size_t>((typed.size() + 1) / 3, 1, 3);
  if (typed.empty() || typed.size() > choice.size() + allowed) return std::nullopt;
  const std::size_t slips = slips_between(typed, choice);
  if (slips > 1 && typed.size() >= shortest_part && contains(choice, typed)) return rank_of_part;
  return slips <= allowed ? std::optional(2 * slips) : std::nullopt;
}

std::string bare_word(std::string_view word) {
  return lowercase(word.substr(std::min(word.find_first_not_of('-'), word.size())));
}

}  // namespace

std::vector<std::string> near_misses(std::string_view typed,
                                     const std::vector<std::string>& choices) {
  const std::string word = bare_word(typed);
  std::map<std::size_t, std::vector<std::string>> by_rank;
  for (const std::string& choice : choices) {
    if (const auto rank = remoteness(word, bare_word(choice))) by_rank[*rank].push_back(choice);
  }
  return by_rank.empty() ? std::vector<std::string>() : by_rank.begin()->second;
}

std::string did_you_mean(std::vector<std::string> words) {
  constexpr std::size_t most_named = 12;
  if (words.empty()) return "";
  for (std::string& word : words) word = fmt::format("`{}`", one_line(word));
  if (const std::size_t count = words.size(); count > most_named) {
    words.resize(most_named);
    words.back() = fmt::format("one of {} more", count - most_named + 1);
  }
  const std::string last = words.back();
  words.pop_back();
  return fmt::format("\nDid you mean {}{}{}?", join(words, ", "), words.empty() ? "" : " or ",
                     last);
}

}  // namespace gated::ctl

#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/finding.hpp"
#include "support/json.hpp"

// Reads a model's answer. Each throws Error `review_bad_output` if it is not one, whose
// message may quote the answer whole.
namespace gated::scanners::review {

inline constexpr std::size_t longest_answer = std::size_t{256} << 10;

enum class Word { confirmed, refuted, unsure };

std::string_view name_of(Word word);
std::optional<Word> parse_word(std::string_view text);

struct Opinion {
  Word word = Word::unsure;
  std::string reason;
  std::vector<std::string> read;  // paths, if the reviewer lists them
};

// The text itself, or the one fenced block in it, or the object with which it ends.
json::object object_in(std::string_view text);

// Their paths and lines are as given, and may not exist.
std::vector<Finding> findings_in(const json::object& answer);
Opinion opinion_in(const json::object& answer);

}  // namespace gated::scanners::review

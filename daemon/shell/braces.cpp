#include "shell/braces.hpp"

#include <algorithm>
#include <cstdlib>

#include "support/ascii.hpp"
#include "support/text.hpp"

namespace gated::shell {
namespace {

bool is_bare_text(const Part& part) {
  return part.kind == Part::Kind::text && !part.quoted;
}

std::optional<std::int64_t> sequence_number(std::string_view text) {
  return text.size() < 18 ? parse_integer(text) : std::nullopt;
}

bool is_one_letter(std::string_view text) {
  return text.size() == 1 && is_ascii_letter(text[0]);
}

bool is_zero_padded(std::string_view number) {
  return number.starts_with("-0") || (number.size() > 1 && number[0] == '0');
}

// The items of `1..5`, `01..10..2` or `a..e`, stopping once they are too many. None for other text.
std::vector<std::string> sequence_items(std::string_view text) {
  const std::size_t dots = text.find("..");
  if (dots == std::string_view::npos) return {};
  const std::size_t more_dots = text.find("..", dots + 2);
  const std::string_view from = text.substr(0, dots);
  const std::string_view to = text.substr(dots + 2, more_dots - dots - 2);
  const auto step =
      sequence_number(more_dots == std::string_view::npos ? "1" : text.substr(more_dots + 2));
  const bool letters = is_one_letter(from) && is_one_letter(to);
  const auto first = letters ? std::optional<std::int64_t>(from[0]) : sequence_number(from);
  const auto last = letters ? std::optional<std::int64_t>(to[0]) : sequence_number(to);
  if (!first || !last || !step) return {};

  const bool padded = is_zero_padded(from) || is_zero_padded(to);
  const std::size_t width = padded ? std::max(from.size(), to.size()) : 0;
  const std::int64_t stride = std::max<std::int64_t>(std::abs(*step), 1);
  std::vector<std::string> items;
  for (std::int64_t gone = 0; gone <= std::abs(*last - *first); gone += stride) {
    const std::int64_t value = *first < *last ? *first + gone : *first - gone;
    std::string item = letters ? std::string(1, static_cast<char>(value)) : std::to_string(value);
    if (item.size() < width) item.insert(value < 0 ? 1 : 0, width - item.size(), '0');
    items.push_back(std::move(item));
    if (items.size() > max_brace_words) break;
  }
  return items;
}

class BraceExpander {
 public:
  BraceExpander(const Parts& word, Arena& arena, Budget& budget) : arena_(arena), budget_(budget) {
    for (const Part& part : word) add_atoms(part);
    pair_braces();
  }

  std::optional<std::vector<Parts>> expand() {
    std::vector<Parts> words = expand(0, atoms_.size());
    if (too_many_) return std::nullopt;
    return words;
  }

 private:
  // A brace, a comma, or what lies between them.
  struct Atom {
    Part part;
    std::vector<std::size_t> ends;  // of an opening brace: its commas, then its closing brace
    bool closed = false;
  };

  void add_atoms(const Part& part) {
    if (!is_bare_text(part)) return atoms_.push_back({part});
    for (std::string_view rest = part.text; !rest.empty();) {
      budget_.spend(sizeof(Atom));
      const std::size_t length = std::clamp<std::size_t>(rest.find_first_of("{,}"), 1, rest.size());
      atoms_.push_back({{Part::Kind::text, false, rest.substr(0, length)}});
      rest.remove_prefix(length);
    }
  }

  void pair_braces() {
    std::vector<std::size_t> open;
    for (std::size_t i = 0; i < atoms_.size(); ++i) {
      if (!is_bare_text(atoms_[i].part)) continue;
      const std::string_view text = atoms_[i].part.text;
      if (text == "{") open.push_back(i);
      if (open.empty() || (text != "," && text != "}")) continue;
      atoms_[open.back()].ends.push_back(i);
      if (text == ",") continue;
      atoms_[open.back()].closed = true;
      open.pop_back();
    }
  }

  // What the brace at `open` offers; nothing if it is only text.
  std::vector<Parts> choices_at(std::size_t open) {
    const Atom& brace = atoms_[open];
    std::vector<Parts> choices;
    if (!brace.closed) return choices;
    if (brace.ends.size() > 1) {
      std::size_t from = open + 1;
      for (const std::size_t end : brace.ends) {
        for (Parts& choice : expand(from, end)) choices.push_back(std::move(choice));
        from = end + 1;
      }
    } else if (brace.ends[0] == open + 2 && is_bare_text(atoms_[open + 1].part)) {
      for (std::string& item : sequence_items(atoms_[open + 1].part.text)) {
        budget_.spend(Budget::item);
        choices.push_back({{Part::Kind::text, true, arena_.keep(std::move(item))}});
      }
    }
    return choices;
  }

  std::vector<Parts> expand(std::size_t from, std::size_t to) {
    const Budget::Level level(budget_);
    std::vector<Parts> words(1);
    for (std::size_t i = from; i < to && !too_many_; ++i) {
      const std::vector<Parts> choices = choices_at(i);
      if (choices.empty()) {
        budget_.spend(words.size() * sizeof(Part));
        for (Parts& word : words) word.push_back(atoms_[i].part);
      } else if (words.size() * choices.size() > max_brace_words) {
        too_many_ = true;
      } else {
        words = product(words, choices);
        i = atoms_[i].ends.back();
      }
    }
    return words;
  }

  std::vector<Parts> product(const std::vector<Parts>& heads, const std::vector<Parts>& tails) {
    std::vector<Parts> words;
    for (const Parts& head : heads) {
      for (const Parts& tail : tails) {
        budget_.spend(Budget::item + (head.size() + tail.size()) * sizeof(Part));
        Parts& word = words.emplace_back(head);
        word.insert(word.end(), tail.begin(), tail.end());
      }
    }
    return words;
  }

  Arena& arena_;
  Budget& budget_;
  std::vector<Atom> atoms_;
  bool too_many_ = false;
};

}  // namespace

bool may_have_braces(const Parts& word) {
  return std::ranges::any_of(word, [](const Part& part) {
    return is_bare_text(part) && part.text.find('{') != std::string_view::npos;
  });
}

std::optional<std::vector<Parts>> expand_braces(const Parts& word, Arena& arena, Budget& budget) {
  return BraceExpander(word, arena, budget).expand();
}

}  // namespace gated::shell

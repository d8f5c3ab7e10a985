#include "secrets/literals.hpp"

#include <algorithm>

#include "support/ascii.hpp"
#include "support/lazy_pattern.hpp"
#include "support/text.hpp"

namespace gated {
namespace {

constexpr std::string_view password_signs = "!#$%&*+?@^~";
constexpr std::size_t longest_literal = 256;

bool has_any(std::string_view text, std::string_view characters) {
  return text.find_first_of(characters) != std::string_view::npos;
}

bool is_one_ascii_word(std::string_view value) {
  return std::ranges::all_of(value, [](char c) { return c > ' ' && c <= '~'; });
}

// How many letters stand in words of three or more.
std::size_t letters_in_words(const std::vector<std::string>& words) {
  std::size_t count = 0;
  for (const std::string& word : words) {
    if (word.size() >= 3 && has_any(word, "aeiouy") && is_wordlike(word)) count += word.size();
  }
  return count;
}

// A regular expression, a format, markup, an address or a list.
bool has_structure(std::string_view value) {
  static const LazyPattern structure(
      R"(.*(?:\\|a-z|A-Z|0-9|\.\*[?)\[]|://|\$\{|#\{|\{\d*\}|%[sd]\b|</|::\w+::|@[\w.-]+\.[a-z]{2,6}$)"
      R"(|,.*,.*,|\.(?:js|ts|py|go|png|svg|html|php|xml|p8|p12|pfx|gpg|enc)$)|(?:urn|data):)");
  return structure.match_start(value).has_value();
}

// Mail providers show these in groups of four letters.
bool is_app_password(std::string_view value) {
  static const LazyPattern groups(R"((?:[a-z]{16}|[a-z]{4}(?:[ -][a-z]{4}){3})$)");
  return groups.match_start(value) && !is_wordlike(value);
}

bool has_word_in(std::string_view value, std::string_view list) {
  return std::ranges::any_of(words_of(value),
                             [&](const std::string& word) { return is_listed(word, list); });
}

bool has_year(std::string_view value) {
  static const LazyPattern year(R"((?:.*\D)?(?:19|20)\d\d(?:\D|$))");
  return year.match_start(value).has_value();
}

// The name of an icon, a control or a route, or a selector. Their digits are sizes and counters.
bool is_interface_name(std::string_view value) {
  static const LazyPattern selector(R"((?:input|div|span|form|button|label)#[\w-]+$)");
  if (has_any(value, password_signs)) return selector.match_start(value).has_value();
  static const LazyPattern icon(
      R"((?i)\D+(?:16|20|24|28|32|48|64)[_-]?(?:regular|filled|outlined?)$)");
  const std::vector<std::string> words = words_of(value);
  if (words.size() < 2) return false;
  if (icon.match_start(value) || has_word_in(value, "btn txt textbox lbl ctl err redirect ic mdi"))
    return true;
  // One everyday word says nothing, since people make passwords of those.
  constexpr std::string_view everyday =
      "regular filled outline outlined icon button input field label col error code auth login "
      "form "
      "password key lock closed open eye off shield";
  return std::ranges::count_if(
             words, [&](const std::string& word) { return is_listed(word, everyday); }) >= 2 &&
         !has_year(value);
}

bool is_near_loopback(const SecretSearch& search, std::string_view value) {
  constexpr std::size_t reach = 120;
  const std::size_t at = search.offset_of(value);
  const std::string_view around = search.text.substr(at - std::min(at, reach), 2 * reach);
  return contains(around, "localhost") || contains(around, "127.0.0.1");
}

// In a doc comment, a docstring or the strings of a compiled program, a value is mostly a sample.
bool is_in_documentation(const SecretSearch& search, std::string_view value) {
  static const LazyPattern comment(R"([ \t]*(?:\* |///|>>> |\.\.\. ))");
  static const LazyPattern opens_docstring(R"((?s).*(?::\s*\n|^)[ \t]*r?$)");
  const std::string_view before = search.before(search.offset_of(value), 4000);
  if (before.find('\0') != std::string_view::npos) return true;
  if (comment.match_start(before.substr(before.rfind('\n') + 1))) return true;
  const std::size_t quotes = before.rfind(R"(""")");
  return quotes != std::string_view::npos && opens_docstring.match_start(before.substr(0, quotes));
}

bool is_chosen_secret(const FileTraits& file, const Literal& literal, std::string_view value,
                      PasswordGrade grade) {
  if (literal.kind == NameKind::key || value.size() < 8 || !is_one_ascii_word(value)) return false;
  if (has_word_in(value, "dev development test testing local demo temp tmp default")) return false;
  const bool free_text = literal.kind == NameKind::password || literal.self_issued;
  const bool phrase = free_text && value.size() >= 16 && !has_any(value, "./:\\(){}[]<>=,$") &&
                      std::ranges::any_of(value, is_ascii_lower);
  const bool names_one =
      literal.kind == NameKind::password && has_word_in(value, "password secret");
  if (phrase && !names_one && file.production && grade >= PasswordGrade::weak) return true;
  if (grade < PasswordGrade::strong) return false;
  if (phrase && literal.self_issued && std::ranges::count_if(value, is_ascii_digit) >= 2)
    return true;
  return looks_chosen(value) && (free_text || has_any(value, password_signs));
}

std::optional<Severity> literal_severity(const SecretSearch& search, const Literal& literal) {
  const FileTraits& file = search.file;
  const std::optional<std::string> decoded = text_in_base64(literal.value);
  const std::string_view value =
      literal.password.value_or(decoded ? trim(*decoded) : literal.value);
  const bool password = literal.kind == NameKind::password;
  const std::size_t shortest = password ? 12 : literal.kind == NameKind::token ? 16 : 20;
  const bool generated =
      (value.size() >= shortest && looks_generated(value)) || (password && is_app_password(value));
  const bool may_be_chosen =
      literal.may_be_chosen && file.named && !file.illustrative && !file.local;
  if (!generated && !may_be_chosen) return std::nullopt;

  const PasswordGrade grade = grade_password(value);
  if (generated && grade >= PasswordGrade::strong) {
    const bool throwaway =
        file.local && (literal.self_issued || is_near_loopback(search, literal.value));
    const bool sample = file.illustrative || is_in_documentation(search, literal.value);
    return sample || throwaway ? Severity::medium : Severity::high;
  }
  if (!may_be_chosen || !is_chosen_secret(file, literal, value, grade) ||
      is_in_documentation(search, literal.value))
    return std::nullopt;
  return !file.production && is_near_loopback(search, literal.value) ? Severity::medium
                                                                     : Severity::high;
}

}  // namespace

bool looks_generated(std::string_view value) {
  std::size_t pairs = 0;
  std::size_t changes = 0;  // from a letter to a digit or back, or to a capital
  std::size_t longest = 0;
  for (std::size_t at = 1, length = 1; at < value.size(); ++at) {
    const char first = value[at - 1];
    const char second = value[at];
    length = is_ascii_alnum(first) && is_ascii_alnum(second) ? length + 1 : 1;
    if (length == 1) continue;
    ++pairs;
    longest = std::max(longest, length);
    if (is_ascii_digit(first) != is_ascii_digit(second) ||
        (is_ascii_lower(first) && is_ascii_upper(second))) {
      ++changes;
    }
  }
  if (changes < 3 || changes * 8 < pairs || !is_one_ascii_word(value)) return false;
  if (longest < 8 && changes * 3 < pairs) return false;
  if (value.find_first_not_of("0123456789abcdefABCDEF-") == std::string_view::npos) return true;
  const auto characters = static_cast<std::size_t>(std::ranges::count_if(value, is_ascii_alnum));
  // Chance makes a few words, but then it changes case more often than a name does.
  const std::size_t most_percent = changes * 4 >= pairs ? 65 : 45;
  const std::vector<std::string> words = words_of(value);
  if (words.empty() ||
      (is_listed(words.back(), "key token secret password") && is_ascii_lower(value.back())))
    return false;
  return letters_in_words(words) * 100 < characters * most_percent && !has_structure(value);
}

bool looks_chosen(std::string_view value) {
  if (value.size() < 8 || value.size() > 64 || !is_ascii_alnum(value.front())) return false;
  if (!is_one_ascii_word(value) || has_any(value, "()[]{}<>/,;=|:") || has_structure(value) ||
      std::ranges::none_of(value, is_ascii_lower)) {
    return false;
  }
  if (is_interface_name(value)) return false;
  const auto digits = std::ranges::count_if(value, is_ascii_digit);
  const bool capitals = std::ranges::any_of(value, is_ascii_upper);
  if (has_any(value, password_signs)) {
    return digits > 0 ||
           (capitals && value.size() >= 12 && has_any(value.substr(0, 10), password_signs));
  }
  // Without a sign, it may be the name of a field, a message or an algorithm.
  const bool dotted = contains(value, ".") && (digits < 4 || !is_ascii_upper(value.front()));
  if (dotted || (digits < 4 && has_word_in(value, "password passwd secret token")) ||
      has_word_in(value, "sha md aes utf base argon pbkdf bcrypt scram oauth")) {
    return false;
  }
  return digits >= 2 && (capitals || value.size() >= 10);
}

void judge_literal(SecretSearch& search, const Literal& literal, const SecretRule& rule) {
  const std::string_view value = literal.value;
  if (value.size() < 8 || value.size() > longest_literal) return;
  if (search.file.example || search.file.translation) return;
  // A test key has an advisory rule of its own, and an account's address on a blockchain is public.
  if (contains(value, "k_test_") || (value.starts_with("0x") && value.size() == 42)) return;
  if (const auto severity = literal_severity(search, literal)) {
    search.add_value(value, {rule.id, rule.title, *severity});
    search.hits.back().supplementary = true;
  }
}

}  // namespace gated

#include <algorithm>
#include <utility>

#include "shell/escapes.hpp"
#include "shell/parser.hpp"
#include "support/ascii.hpp"

namespace gated::shell {
namespace {

bool is_among(char c, std::string_view characters) {
  return characters.find(c) != std::string_view::npos;
}

bool starts_quoting(char c) {
  return c == '\\' || c == '\'' || c == '"' || c == '$' || c == '`';
}

// The `name`, `1` or `@` that follows a dollar sign. Only braces allow a second digit.
std::string_view parameter_name(std::string_view text, bool braced) {
  if (text.empty()) return {};
  if (braced && is_ascii_digit(text[0]))
    return text.substr(0, text.find_first_not_of("0123456789"));
  if (is_ascii_digit(text[0]) || is_among(text[0], "@*#?$!-")) return text.substr(0, 1);
  return leading_name(text);
}

std::string_view parameter_operation(std::string_view text) {
  for (const std::string_view operation :
       {":-", ":=", ":+", ":?", "-", "=", "+", "?", "##", "#", "%%", "%"}) {
    if (text.starts_with(operation)) return operation;
  }
  return {};
}

// Where the parenthesis that `text` starts with is closed, or the text's size.
std::size_t closing_parenthesis(std::string_view text) {
  std::size_t depth = 0;
  char quote = 0;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char c = text[i];
    if (c == '\\' && quote != '\'') {
      ++i;
    } else if (quote != 0) {
      if (c == quote) quote = 0;
    } else if (c == '\'' || c == '"') {
      quote = c;
    } else if (c == '(') {
      ++depth;
    } else if (c == ')' && --depth == 0) {
      return i;
    }
  }
  return text.size();
}

char last_bare_character(const Parts& parts) {
  if (parts.empty() || parts.back().kind != Part::Kind::text || parts.back().quoted) return 0;
  return parts.back().text.back();
}

}  // namespace

void Parser::read_expansions(Parts& parts) {
  while (!at_end()) read_quoted_piece(parts, "$`\\");
}

void Parser::read_word(RawWord& word) {
  if (!sees_word()) fail("a word");
  budget_.spend(Budget::item);
  const std::size_t start = at_;
  std::size_t open_patterns = 0;  // as in @(a|b)
  while (!at_end()) {
    if (read_quoting(word.parts)) continue;
    const std::size_t from = at_;
    const char c = peek();
    if (!ends_word(c)) {
      while (!at_end() && !ends_word(peek()) && !starts_quoting(peek())) ++at_;
      add_text(word.parts, since(from), false);
    } else if (take("<(") || take(">(")) {
      read_substitution(word.parts, Part::Kind::process, true, from);
    } else if (open_patterns > 0 ||
               (c == '(' && is_among(last_bare_character(word.parts), "?*+@!"))) {
      if (c == '(') ++open_patterns;
      if (c == ')') --open_patterns;
      ++at_;
      add_text(word.parts, since(from), false);
    } else if (c == '(' && word.parts.size() == 1 && last_bare_character(word.parts) == '=') {
      read_array(word.parts);
    } else {
      break;
    }
  }
  if (open_patterns > 0) fail(")");
  word.source = since(start);
}

// Reads one escape, quotation or expansion that stands outside quotes.
bool Parser::read_quoting(Parts& parts) {
  const char c = peek();
  if (!starts_quoting(c)) return false;
  if (c == '\\') {
    if (at_ + 1 < text_.size()) ++at_;
    if (peek() != '\n') add_text(parts, text_.substr(at_, 1), true);
    ++at_;
  } else if (c == '\'') {
    const std::size_t end = text_.find('\'', at_ + 1);
    if (end == npos) fail("a closing '");
    add_text(parts, text_.substr(at_ + 1, end - at_ - 1), true);
    at_ = end + 1;
  } else if (c == '`') {
    read_backticks(parts, false);
  } else if (sees("$'")) {
    read_ansi_quoted(parts);
  } else if (take("\"") || take("$\"")) {
    read_double_quoted(parts);
  } else {
    read_dollar(parts, false);
  }
  return true;
}

void Parser::read_double_quoted(Parts& parts) {
  const std::size_t before = parts.size();
  while (peek() != '"') {
    if (at_end()) fail("a closing \"");
    read_quoted_piece(parts, "$`\\\"");
  }
  ++at_;
  if (parts.size() == before) add_text(parts, {}, true);
}

// Reads an escape, an expansion, or text up to the next of the `escapable` characters.
void Parser::read_quoted_piece(Parts& parts, std::string_view escapable) {
  if (peek() == '$') {
    read_dollar(parts, true);
  } else if (peek() == '`') {
    read_backticks(parts, is_among('"', escapable));
    parts.back().quoted = true;
  } else if (peek() == '\\' && peek(1) == '\n') {
    at_ += 2;
  } else {
    if (peek() == '\\' && is_among(peek(1), escapable)) ++at_;
    const std::size_t from = at_;
    at_ = std::min(text_.find_first_of(escapable, at_ + 1), text_.size());
    add_text(parts, since(from), true);
  }
}

void Parser::read_ansi_quoted(Parts& parts) {
  at_ = past_continuations(at_ + 1) + 1;
  const std::size_t from = at_;
  while (peek() != '\'') {
    if (at_end()) fail("a closing '");
    at_ += peek() == '\\' ? 2 : 1;
  }
  std::string text = decode_escapes(since(from), Escapes::quotation);
  text.resize(std::min(text.find('\0'), text.size()));
  add_text(parts, arena_.keep(std::move(text)), true);
  ++at_;
}

void Parser::read_dollar(Parts& parts, bool quoted) {
  const std::size_t start = at_;
  expect("$");
  if (read_arithmetic(parts, quoted, start)) return;
  if (take("(")) return read_substitution(parts, Part::Kind::command, quoted, start);
  if (take("{")) return read_braced_parameter(parts, quoted, start);
  const std::string_view name = parameter_name(text_.substr(at_), false);
  if (name.empty() && peek() != '[') return add_text(parts, "$", quoted);
  Expansion& expansion = new_expansion();
  at_ += name.size();
  if (name.empty()) {  // $[1 + 2], the old spelling of arithmetic
    expansion.operation = "*";
    read_operand(expansion.operand, quoted, "]");
  }
  expansion.source = since(start);
  parts.push_back({Part::Kind::parameter, quoted, name, &expansion});
}

void Parser::read_braced_parameter(Parts& parts, bool quoted, std::size_t start) {
  Expansion& expansion = new_expansion();
  const std::string_view name = parameter_name(text_.substr(at_), true);
  at_ += name.size();
  if (take("[")) read_operand(expansion.subscript, false, "]}");
  expansion.operation = parameter_operation(text_.substr(at_));
  at_ += expansion.operation.size();
  if (expansion.operation.empty() && (peek() != '}' || name.empty())) expansion.operation = "*";
  // Outer quotes do not reach into a pattern.
  const bool is_pattern = expansion.operation.find_first_of("#%*") != npos;
  read_operand(expansion.operand, quoted && !is_pattern, "}");
  expansion.source = since(start);
  parts.push_back({Part::Kind::parameter, quoted, name, &expansion});
}

// Reads up to any of `closers`, and takes it if it is the first of them.
void Parser::read_operand(Parts& parts, bool quoted, std::string_view closers) {
  const Budget::Level level(budget_);
  while (!is_among(peek(), closers)) {
    if (at_end()) fail(closers.substr(0, 1));
    const std::size_t from = at_;
    if (quoted && peek() != '"' && !sees("$'")) {
      read_quoted_piece(parts, "$`\\\"}]");
    } else if (take("<(") || take(">(")) {
      read_substitution(parts, Part::Kind::process, true, from);
    } else if (!read_quoting(parts)) {
      at_ = std::min(text_.find_first_of("$`\\\"'}]<>", at_ + 1), text_.size());
      add_text(parts, since(from), false);
    }
  }
  if (peek() == closers[0]) ++at_;
}

void Parser::read_substitution(Parts& parts, Part::Kind kind, bool quoted, std::size_t start) {
  const Budget::Level level(budget_);
  Expansion& expansion = new_expansion();
  // A line break in here does not start the here-documents of the command around it.
  std::vector<HereDocument*> outer = std::exchange(pending_documents_, {});
  ++open_substitutions_;
  read_list(expansion.body);
  if (peek() != ')') fail(")");
  ++at_;
  --open_substitutions_;
  outer.insert(outer.end(), pending_documents_.begin(), pending_documents_.end());
  pending_documents_ = std::move(outer);
  expansion.source = since(start);
  parts.push_back({kind, quoted, {}, &expansion});
}

void Parser::read_backticks(Parts& parts, bool quoted) {
  const std::size_t start = at_++;
  std::string code;
  for (; peek() != '`'; ++at_) {
    if (at_end()) fail("a closing `");
    if (peek() == '\\' && is_among(peek(1), quoted ? "$`\\\"" : "$`\\")) ++at_;
    code += peek();
  }
  ++at_;
  Expansion& expansion = new_expansion();
  expansion.source = since(start);
  parts.push_back({Part::Kind::backticks, quoted, arena_.keep(std::move(code)), &expansion});
}

// `((` opens arithmetic only if both parentheses close together; `((a); b)` is two subshells.
bool Parser::read_arithmetic(Parts& parts, bool quoted, std::size_t start) {
  if (peek() != '(' || peek(1) != '(') return false;
  const std::string_view inner = text_.substr(at_ + 1);
  const std::size_t close = closing_parenthesis(inner);
  budget_.spend(close);
  if (!inner.substr(close).starts_with("))")) return false;
  at_ += close + 3;
  Expansion& expansion = new_expansion();
  expansion.source = since(start);
  parts.push_back({Part::Kind::arithmetic, quoted, inner.substr(1, close - 1), &expansion});
  return true;
}

void Parser::read_array(Parts& parts) {
  const Budget::Level level(budget_);
  const std::size_t start = at_++;
  Expansion& expansion = new_expansion();
  for (skip_lines(); sees_word(); skip_lines()) read_word(expansion.elements.emplace_back());
  expect(")");
  expansion.source = since(start);
  parts.push_back({Part::Kind::array, true, {}, &expansion});
}

void Parser::add_text(Parts& parts, std::string_view text, bool quoted) {
  budget_.spend(Budget::item);
  if (quoted || last_bare_character(parts) == 0) {
    parts.push_back({Part::Kind::text, quoted, text});
    return;
  }
  // Unquoted text stays in one piece, so that a name is found even across a line continuation.
  std::string_view& last = parts.back().text;
  if (last.data() + last.size() == text.data()) {
    last = {last.data(), last.size() + text.size()};
  } else {
    budget_.spend(last.size() + text.size());
    last = arena_.keep(std::string(last).append(text));
  }
}

Expansion& Parser::new_expansion() {
  budget_.spend(sizeof(Expansion) + Budget::item);
  return arena_.expansions.emplace_front();
}

}  // namespace gated::shell

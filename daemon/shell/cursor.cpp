#include "shell/parser.hpp"

#include <algorithm>

namespace gated::shell {

Parser::Parser(std::string_view text, Arena& arena, Budget& budget)
    : text_(text), arena_(arena), budget_(budget) {
  budget_.spend(text.size() + Budget::item);
}

bool Parser::ends_word(char c) {
  return c == ' ' || c == '\t' || c == '\n' || c == ';' || c == '&' || c == '|' || c == '(' ||
         c == ')' || c == '<' || c == '>';
}

std::size_t Parser::past_continuations(std::size_t from) const {
  while (from + 1 < text_.size() && text_[from] == '\\' && text_[from + 1] == '\n') from += 2;
  return from;
}

std::size_t Parser::end_of(std::string_view token) const {
  std::size_t end = at_;
  for (const char c : token) {
    if (end >= text_.size() || text_[end] != c) return npos;
    end = past_continuations(end + 1);
  }
  return end;
}

bool Parser::take(std::string_view token) {
  if (!sees(token)) return false;
  at_ = end_of(token);
  return true;
}

bool Parser::sees_keyword(std::string_view keyword) const {
  if (peek() != keyword[0]) return false;
  const std::size_t end = end_of(keyword);
  return end != npos && (end == text_.size() || ends_word(text_[end]));
}

bool Parser::take_keyword(std::string_view keyword) {
  if (!sees_keyword(keyword)) return false;
  at_ = end_of(keyword);
  skip_blanks();
  return true;
}

void Parser::expect(std::string_view token) {
  if (!take(token)) fail(token);
}

void Parser::expect_keyword(std::string_view keyword) {
  if (!take_keyword(keyword)) fail(keyword);
}

bool Parser::sees_word() const {
  return !at_end() && (!ends_word(peek()) || sees("<(") || sees(">("));
}

void Parser::skip_blanks() {
  for (at_ = past_continuations(at_); peek() == ' ' || peek() == '\t';) {
    at_ = past_continuations(at_ + 1);
  }
  if (peek() == '#') at_ = std::min(text_.find('\n', at_), text_.size());
}

void Parser::skip_lines() {
  for (skip_blanks(); peek() == '\n'; skip_blanks()) {
    ++at_;
    for (HereDocument* document : pending_documents_) read_document(*document);
    pending_documents_.clear();
  }
}

// As in bash, the end of the text ends a here-document too.
void Parser::read_document(HereDocument& document) {
  bool continued = false;
  while (!at_end()) {
    if (!continued) {
      while (document.strips_tabs && peek() == '\t') ++at_;
      if (take_delimiter(document)) return;
    }
    const std::size_t start = at_;
    const std::size_t end = std::min(text_.find('\n', at_), text_.size());
    std::size_t backslashes = 0;
    while (end - backslashes > start && text_[end - backslashes - 1] == '\\') ++backslashes;
    continued = document.expands && backslashes % 2 == 1;
    at_ = std::min(end + 1, text_.size());
    document.body += continued ? text_.substr(start, end - start - 1) : since(start);
  }
}

bool Parser::take_delimiter(const HereDocument& document) {
  const auto next = [&](std::size_t from) {
    return document.expands ? past_continuations(from) : from;
  };
  std::size_t end = next(at_);
  for (const char c : document.delimiter) {
    if (end >= text_.size() || text_[end] != c || c == '\n') return false;
    end = next(end + 1);
  }
  if (end == text_.size() || text_[end] == '\n') {
    at_ = std::min(end + 1, text_.size());
    return true;
  }
  // Bash lets the delimiter share its line with the parenthesis that closes a substitution.
  end = text_.find_first_not_of(" \t", end);
  if (open_substitutions_ == 0 || end == npos || text_[end] != ')') return false;
  at_ = end;
  return true;
}

// The message quotes none of the command, which may hold a secret.
void Parser::fail(std::string_view missing) const {
  const std::string_view before = text_.substr(0, at_);
  const auto line = std::ranges::count(before, '\n') + 1;
  throw BadSyntax("syntax error on line " + std::to_string(line) + ": expected " +
                  std::string(missing) + (at_end() ? " before the end" : ""));
}

}  // namespace gated::shell

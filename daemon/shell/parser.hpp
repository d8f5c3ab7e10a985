#pragma once

#include "shell/syntax.hpp"

namespace gated::shell {

struct BadSyntax : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// Recursive descent straight over the characters, because what a token is depends on where the
// grammar stands. parser.cpp reads commands, lexer.cpp words, and cursor.cpp what lies between.
// Nodes are filled in place, which keeps the stack frames small.
class Parser {
 public:
  Parser(std::string_view text, Arena& arena, Budget& budget);

  // Each fills its argument as far as the text can be read, and throws BadSyntax if it stops early.
  void read_program(List& commands);
  // For text in which only $, ` and \ are special, such as a here-document's body.
  void read_expansions(Parts& parts);

 private:
  static constexpr std::size_t npos = std::string_view::npos;

  // cursor.cpp
  bool at_end() const { return at_ >= text_.size(); }
  char peek(std::size_t ahead = 0) const {
    return at_ + ahead < text_.size() ? text_[at_ + ahead] : '\0';
  }
  std::string_view since(std::size_t start) const { return text_.substr(start, at_ - start); }
  static bool ends_word(char c);
  std::size_t past_continuations(std::size_t from) const;
  std::size_t end_of(std::string_view token) const;
  bool sees(std::string_view token) const { return peek() == token[0] && end_of(token) != npos; }
  bool take(std::string_view token);
  bool sees_keyword(std::string_view keyword) const;
  bool take_keyword(std::string_view keyword);
  void expect(std::string_view token);
  void expect_keyword(std::string_view keyword);
  bool sees_word() const;
  void skip_blanks();
  void skip_lines();
  void read_document(HereDocument& document);
  bool take_delimiter(const HereDocument& document);
  [[noreturn]] void fail(std::string_view missing) const;

  // parser.cpp
  void read_list(List& list);
  bool sees_end_of_list() const;
  void read_and_or(AndOr& and_or);
  void read_pipeline(Pipeline& pipeline);
  bool take_time();
  void read_command(Node& node);
  bool read_compound(Node& node);
  void read_simple(Node& node);
  void read_body(Node& node, Node::Kind kind);
  void read_function(Node& node);
  void read_coprocess(Node& node);
  void read_if(Node& node);
  void read_while(Node& node, Node::Kind kind);
  void read_for(Node& node, Node::Kind kind);
  void read_loop_body(Clause& clause);
  void read_case(Node& node);
  void read_test(Node& node);
  bool read_arithmetic_command(Node& node);
  bool read_redirection(Node& node);
  void add_pending_document(Redirection& redirection, bool strips_tabs);

  // lexer.cpp
  void read_word(RawWord& word);
  bool read_quoting(Parts& parts);
  void read_double_quoted(Parts& parts);
  void read_quoted_piece(Parts& parts, std::string_view escapable);
  void read_ansi_quoted(Parts& parts);
  void read_dollar(Parts& parts, bool quoted);
  void read_braced_parameter(Parts& parts, bool quoted, std::size_t start);
  void read_operand(Parts& parts, bool quoted, std::string_view closers);
  void read_substitution(Parts& parts, Part::Kind kind, bool quoted, std::size_t start);
  void read_backticks(Parts& parts, bool quoted);
  bool read_arithmetic(Parts& parts, bool quoted, std::size_t start);
  void read_array(Parts& parts);
  void add_text(Parts& parts, std::string_view text, bool quoted);
  Expansion& new_expansion();

  std::string_view text_;
  std::size_t at_ = 0;
  Arena& arena_;
  Budget& budget_;
  std::vector<HereDocument*> pending_documents_;  // their bodies start after the next line break
  int open_substitutions_ = 0;
};

}  // namespace gated::shell

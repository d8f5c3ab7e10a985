#include "shell/parser.hpp"

#include <algorithm>
#include <array>

#include "support/ascii.hpp"

namespace gated::shell {
namespace {

Node& add_only_command(List& list) {
  return list.emplace_back().pipelines.emplace_back().stages.emplace_back();
}

struct RedirectionOperator {
  std::string_view token;
  Redirection::Kind kind;
};

// Each comes before those that it starts with.
constexpr std::array<RedirectionOperator, 12> redirection_operators{{
    {"<<<", Redirection::Kind::here_string},
    {"<<-", Redirection::Kind::document},
    {"<<", Redirection::Kind::document},
    {"<&", Redirection::Kind::copy_input},
    {"<>", Redirection::Kind::write},
    {"<", Redirection::Kind::read},
    {">>", Redirection::Kind::write},
    {">|", Redirection::Kind::write},
    {">&", Redirection::Kind::copy_output},
    {">", Redirection::Kind::write},
    {"&>>", Redirection::Kind::write},
    {"&>", Redirection::Kind::write},
}};

// The length of the `2` of `2>file`, or of the `{name}` of `{name}>file`.
std::size_t descriptor_length(std::string_view text) {
  if (text.starts_with('{')) {
    const std::size_t name = leading_name(text.substr(1)).size();
    return name > 0 && text.substr(name + 1).starts_with('}') ? name + 2 : 0;
  }
  return std::find_if_not(text.begin(), text.end(), is_ascii_digit) - text.begin();
}

}  // namespace

void Parser::read_program(List& commands) {
  read_list(commands);
  if (!at_end()) fail("a command");
}

void Parser::read_list(List& list) {
  for (skip_lines(); !sees_end_of_list(); skip_lines()) {
    read_and_or(list.emplace_back());
    if (sees(";;") || sees(";&")) return;
    if (take("&")) {
      list.back().background = true;
    } else if (!take(";") && peek() != '\n') {
      return;
    }
  }
}

bool Parser::sees_end_of_list() const {
  if (at_end() || peek() == ')' || peek() == ';') return true;
  return sees_keyword("}") || sees_keyword("then") || sees_keyword("elif") ||
         sees_keyword("else") || sees_keyword("fi") || sees_keyword("do") || sees_keyword("done") ||
         sees_keyword("esac");
}

void Parser::read_and_or(AndOr& and_or) {
  for (bool after_or = false;; skip_lines()) {
    // Added only once it is whole, so that a tree cut short by an error can still be followed.
    Pipeline pipeline{.after_or = after_or};
    read_pipeline(pipeline);
    and_or.pipelines.push_back(std::move(pipeline));
    after_or = take("||");
    if (!after_or && !take("&&")) return;
  }
}

void Parser::read_pipeline(Pipeline& pipeline) {
  while (true) {
    if (take_keyword("!")) {
      pipeline.negated = !pipeline.negated;
    } else if (!take_time()) {
      break;
    }
  }
  for (;; skip_lines()) {
    read_command(pipeline.stages.emplace_back());
    if (sees("||") || (!take("|&") && !take("|"))) return;
  }
}

// With other options, or with nothing after it, `time` is left to be read as a program.
bool Parser::take_time() {
  const std::size_t start = at_;
  if (!take_keyword("time")) return false;
  take_keyword("-p");
  if (peek() == '(' || (peek() != '-' && sees_word())) return true;
  at_ = start;
  return false;
}

void Parser::read_command(Node& node) {
  const Budget::Level level(budget_);
  budget_.spend(Budget::command);
  const std::size_t start = at_;
  if (read_compound(node)) {
    for (skip_blanks(); read_redirection(node);) skip_blanks();
  } else {
    read_simple(node);
  }
  node.source = since(start);
  node.source.remove_suffix(node.source.size() - node.source.find_last_not_of(" \t") - 1);
}

bool Parser::read_compound(Node& node) {
  if (peek() == '(') {
    if (read_arithmetic_command(node)) return true;
    expect("(");
    read_body(node, Node::Kind::subshell);
    expect(")");
  } else if (take_keyword("{")) {
    read_body(node, Node::Kind::group);
    expect_keyword("}");
  } else if (take_keyword("if")) {
    read_if(node);
  } else if (take_keyword("while")) {
    read_while(node, Node::Kind::while_loop);
  } else if (take_keyword("until")) {
    read_while(node, Node::Kind::until_loop);
  } else if (take_keyword("for")) {
    read_for(node, Node::Kind::for_loop);
  } else if (take_keyword("select")) {
    read_for(node, Node::Kind::select_loop);
  } else if (take_keyword("case")) {
    read_case(node);
  } else if (take_keyword("[[")) {
    read_test(node);
  } else if (take_keyword("coproc")) {
    read_coprocess(node);
  } else if (take_keyword("function")) {
    read_word(node.words.emplace_back());
    read_function(node);
  } else {
    return false;
  }
  return true;
}

void Parser::read_simple(Node& node) {
  if (sees_end_of_list()) fail("a command");
  node.words.reserve(4);
  for (;; skip_blanks()) {
    if (read_redirection(node)) continue;
    if (!sees_word()) break;
    read_word(node.words.emplace_back());
  }
  if (node.words.empty() && node.redirections.empty()) fail("a command");
  if (peek() == '(' && node.words.size() == 1 && node.redirections.empty()) read_function(node);
}

void Parser::read_body(Node& node, Node::Kind kind) {
  node.kind = kind;
  read_list(node.clauses.emplace_back().body);
}

void Parser::read_function(Node& node) {
  node.kind = Node::Kind::function;
  node.name = node.words[0].bare();
  skip_blanks();
  const std::size_t start = at_;
  if (take("(")) {
    skip_blanks();
    if (!take(")")) at_ = start;
  }
  skip_lines();
  read_command(add_only_command(node.clauses.emplace_back().body));
}

void Parser::read_coprocess(Node& node) {
  node.kind = Node::Kind::coprocess;
  // A first word is the coprocess's name only if a compound command follows it.
  const std::size_t start = at_;
  at_ += leading_name(text_.substr(at_)).size();
  skip_blanks();
  const bool named = peek() == '(' || sees_keyword("{") || sees_keyword("while") ||
                     sees_keyword("until") || sees_keyword("for") || sees_keyword("if");
  if (!named) at_ = start;
  read_command(add_only_command(node.clauses.emplace_back().body));
}

void Parser::read_if(Node& node) {
  node.kind = Node::Kind::branches;
  do {
    Clause& clause = node.clauses.emplace_back();
    read_list(clause.condition);
    if (clause.condition.empty()) fail("a condition");
    expect_keyword("then");
    read_list(clause.body);
  } while (take_keyword("elif"));
  if (take_keyword("else")) read_list(node.clauses.emplace_back().body);
  expect_keyword("fi");
}

void Parser::read_while(Node& node, Node::Kind kind) {
  node.kind = kind;
  read_list(node.clauses.emplace_back().condition);
  read_loop_body(node.clauses[0]);
}

void Parser::read_for(Node& node, Node::Kind kind) {
  Clause& clause = node.clauses.emplace_back();
  if (peek() == '(') {
    node.kind = Node::Kind::while_loop;
    if (!read_arithmetic_command(add_only_command(clause.condition))) fail("a variable");
  } else {
    node.kind = kind;
    node.name = leading_name(text_.substr(at_));
    if (node.name.empty()) fail("a variable");
    at_ += node.name.size();
    skip_lines();
    if (take_keyword("in")) {
      for (; sees_word(); skip_blanks()) read_word(node.words.emplace_back());
    } else {
      Expansion& arguments = new_expansion();
      arguments.source = "$@";
      node.words.emplace_back().parts.push_back({Part::Kind::parameter, true, "@", &arguments});
    }
  }
  skip_blanks();
  take(";");
  skip_lines();
  read_loop_body(clause);
}

void Parser::read_loop_body(Clause& clause) {
  const bool braced = take_keyword("{");
  if (!braced) expect_keyword("do");
  read_list(clause.body);
  expect_keyword(braced ? "}" : "done");
}

void Parser::read_case(Node& node) {
  node.kind = Node::Kind::cases;
  read_word(node.words.emplace_back());
  skip_lines();
  expect_keyword("in");
  for (skip_lines(); !take_keyword("esac"); skip_lines()) {
    budget_.spend(Budget::command);
    Clause& clause = node.clauses.emplace_back();
    take("(");
    do {
      skip_blanks();
      read_word(clause.patterns.emplace_back());
      skip_blanks();
    } while (take("|"));
    expect(")");
    read_list(clause.body);
    clause.falls_through = take(";;&") || take(";&");
    if (!clause.falls_through && !take(";;") && !sees_keyword("esac")) fail("esac");
  }
}

void Parser::read_test(Node& node) {
  node.kind = Node::Kind::test;
  for (skip_lines(); !take_keyword("]]"); skip_lines()) {
    if (at_end()) fail("]]");
    if (sees_word()) {
      read_word(node.words.emplace_back());
    } else {
      ++at_;  // an operator, or punctuation in a regular expression
    }
    if (peek() == '#') ++at_;  // as in (#|;), where it starts no comment
  }
}

bool Parser::read_arithmetic_command(Node& node) {
  Parts parts;
  if (!read_arithmetic(parts, true, at_)) return false;
  node.kind = Node::Kind::test;
  node.words.emplace_back().parts = std::move(parts);
  return true;
}

bool Parser::read_redirection(Node& node) {
  const std::size_t start = at_;
  const std::string_view descriptor = text_.substr(at_, descriptor_length(text_.substr(at_)));
  at_ += descriptor.size();
  if (peek() == '<' || peek() == '>' || (peek() == '&' && descriptor.empty())) {
    for (const RedirectionOperator& candidate : redirection_operators) {
      if (sees_word() || !take(candidate.token)) continue;
      Redirection& redirection = node.redirections.emplace_back();
      redirection.kind = candidate.kind;
      redirection.appends = candidate.token.ends_with(">>");
      redirection.standard =
          descriptor.empty() || descriptor == (candidate.token[0] == '<' ? "0" : "1");
      skip_blanks();
      read_word(redirection.target);
      if (candidate.kind == Redirection::Kind::document) {
        add_pending_document(redirection, candidate.token == "<<-");
      }
      return true;
    }
  }
  at_ = start;
  return false;
}

void Parser::add_pending_document(Redirection& redirection, bool strips_tabs) {
  HereDocument& document = arena_.documents.emplace_front();
  document.strips_tabs = strips_tabs;
  document.expands = true;
  for (const Part& part : redirection.target.parts) {
    document.delimiter += part.expansion ? part.expansion->source : part.text;
    if (part.quoted) document.expands = false;
  }
  budget_.spend(Budget::command + document.delimiter.size());
  redirection.document = &document;
  pending_documents_.push_back(&document);
}

}  // namespace gated::shell

#include "findings/outline.hpp"

#include <algorithm>
#include <string>

#include "findings/calls.hpp"
#include "support/text.hpp"

namespace gated::findings {
namespace {

constexpr std::uint64_t empty_digest = 0xcbf29ce484222325;
constexpr std::uint64_t digest_prime = 0x100000001b3;

// FNV-1a, less white space. A formatter may change the kind of quotes.
std::uint64_t dense_digest(std::string_view text, std::uint64_t digest = empty_digest) {
  for (const char c : text) {
    if (c == ' ' || (c >= '\t' && c <= '\r')) continue;
    digest = (digest ^ static_cast<unsigned char>(c == '\'' ? '"' : c)) * digest_prime;
  }
  return digest;
}

bool starts_with_any(std::string_view text, std::string_view characters) {
  return !text.empty() && characters.find(text.front()) != characters.npos;
}

bool is_blank_or_comment(std::string_view code) {
  return code.empty() || starts_with_any(code, "#*") || code.starts_with("//") ||
         code.starts_with("/*");
}

std::string_view leading_literal(std::string_view code) {
  return starts_with_any(code, "\"'`") ? code.substr(0, code.find(code.front(), 1)) : "";
}

std::string_view leading_word(std::string_view code) {
  return code.substr(0, code.find_first_of(" \t(:{"));
}

// What names the block that a line may open: its words up to the parameters, and a route's path.
// Empty for a branch or a loop, which is part of the function around it.
std::string block_name(std::string_view code) {
  constexpr std::string_view modifiers =
      "async await const default export final let private protected pub public return static var";
  constexpr std::string_view control_words =
      "begin case catch do elif else elsif ensure except finally for foreach if loop match rescue "
      "select switch synchronized try unless until using when while with";
  while (!leading_word(code).empty() && is_listed(leading_word(code), modifiers)) {
    code = trim(code.substr(leading_word(code).size()));
  }
  if (!leading_word(code).empty() && is_listed(leading_word(code), control_words)) return "";
  // A Go method's receiver comes before its name.
  const std::size_t parameters = code.find('(', code.starts_with("func (") ? code.find(')') : 0);
  if (parameters == code.npos) return std::string(code.substr(0, code.find_last_not_of(" :{") + 1));
  return std::string(code.substr(0, parameters))
      .append(leading_literal(code.substr(parameters + 1)));
}

// What callers call a block: the last word before its parameters, or the one that it is assigned
// to.
std::string_view callable_name(std::string_view block) {
  block = block.substr(0, block.find_first_of("=:<"));
  while (!block.empty() && !is_name_character(block.back())) block.remove_suffix(1);
  const auto start = std::find_if_not(block.rbegin(), block.rend(), is_name_character);
  return block.substr(static_cast<std::size_t>(block.rend() - start));
}

std::uint64_t first_open_call(std::string_view code) {
  for (const Call& call : calls_in(code)) {
    if (call.is_open) return dense_digest(call.name);
  }
  return 0;
}

// The lines above that are indented less than the present one.
class Nesting {
 public:
  // Returns the digest of the function that the line lies in.
  std::uint64_t add(std::size_t indent, std::string_view code) {
    // Such a line ends a list of parameters or a block, and names nothing.
    const bool is_punctuation = starts_with_any(code, ")]}{");
    // No code is nested deeper, and each line pays for all the blocks around it.
    constexpr std::size_t deepest_indent = 120;
    indent = std::min(indent, deepest_indent);
    while (!blocks_.empty() && blocks_.back().indent >= indent + (is_punctuation ? 1 : 0)) {
      blocks_.pop_back();
    }
    // A route's path may have a line of its own.
    if (follows_bracket_ && !blocks_.empty()) blocks_.back().name += leading_literal(code);
    follows_bracket_ = code.ends_with('(');
    if (code.ends_with(':') || code.ends_with('{') || (is_punctuation && contains(code, ":"))) {
      for (Block& block : blocks_) block.is_wrapped_statement = false;
    }

    std::uint64_t function = empty_digest;
    names_.clear();
    for (const Block& block : blocks_) {
      if (block.is_wrapped_statement) continue;
      function = dense_digest(block.name, function);
      names_.push_back(dense_digest(callable_name(block.name)));
    }
    if (is_punctuation) return function;
    blocks_.push_back(
        {indent, block_name(code), starts_with_any(code.substr(code.size() - 1), "([,=+\\")});
    // Outside any block, the line may be a whole function.
    if (function != empty_digest || !contains(code, "{")) return function;
    names_.push_back(dense_digest(callable_name(blocks_.back().name)));
    return dense_digest(blocks_.back().name);
  }

  // Around the last line that was added.
  const std::vector<std::uint64_t>& names() const { return names_; }

 private:
  struct Block {
    std::size_t indent = 0;
    std::string name;
    bool is_wrapped_statement = false;  // until a line shows that a body follows
  };

  std::vector<Block> blocks_;
  std::vector<std::uint64_t> names_;
  bool follows_bracket_ = false;
};

}  // namespace

std::uint64_t name_digest(std::string_view name) {
  return dense_digest(name);
}

void walk_lines(std::string_view source, const std::function<void(const CodeLine&)>& visit) {
  constexpr std::size_t longest_line_read = 400;
  Nesting nesting;
  std::uint64_t function = empty_digest;
  std::uint64_t wrapped_call = 0;  // whose arguments start on this line
  for (const std::string_view line : split(source, '\n')) {
    const std::string_view whole = trim(line);
    if (is_blank_or_comment(whole)) {
      visit({{function}});
      continue;
    }
    const std::string_view code = whole.substr(0, longest_line_read);
    function = nesting.add(line.find_first_not_of(" \t"), code);
    const std::uint64_t call = wrapped_call != 0 ? wrapped_call : first_open_call(code);
    wrapped_call = code.ends_with('(') ? first_open_call(code) : 0;
    visit({{function, dense_digest(whole), call}, code, nesting.names()});
  }
}

Outline outline_of(std::string_view source) {
  Outline outline;
  walk_lines(source, [&](const CodeLine& line) { outline.push_back(line.outlined); });
  return outline;
}

Site site_at(const Outline& outline, int line) {
  if (line < 1 || static_cast<std::size_t>(line) > outline.size()) return {};
  const OutlinedLine& own = outline[static_cast<std::size_t>(line - 1)];
  Site site{.function = own.function, .line = own.text, .call = own.call};
  std::uint64_t digest = 0;
  std::size_t taken = 0;
  for (auto above = outline.rend() - (line - 1);
       above != outline.rend() && taken < Site::context_lines; ++above) {
    if (above->text == 0) continue;
    digest = digest * digest_prime + above->text;
    site.above.at(taken++) = digest;
  }
  return site;
}

}  // namespace gated::findings

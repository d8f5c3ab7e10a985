#include "scanners/semgrep/flow/parameters.hpp"

#include <algorithm>

#include "support/text.hpp"

namespace gated::scanners::flow {
namespace {

constexpr std::size_t longest_list = 4000;

struct Member {
  std::string_view key;  // empty for the rest
  std::string_view name;
};

// None for a request that is taken apart, which the rules know by that very shape.
std::vector<Member> members_of(std::string_view item) {
  static const NamedPattern member(
      R"(\A(?P<rest>\.\.\.)?(?P<key>\w+)(?:\s*:\s*(?P<name>\w+))?\s*(?:=|\z))");
  std::vector<Member> members;
  for (const std::string_view text : bracketed(item, 0, false).items) {
    for (const NamedPattern::Match& match : member.all_in(text)) {
      if (is_listed(match["key"], "req request params searchParams cookies")) return {};
      members.push_back({match["rest"].empty() ? match["key"] : "",
                         match["name"].empty() ? match["key"] : match["name"]});
    }
  }
  return item.ends_with(": Request") ? std::vector<Member>() : members;
}

}  // namespace

Bracketed bracketed(std::string_view code, std::size_t open, bool has_generics) {
  std::vector<std::string_view> items;
  std::size_t begin = open + 1;
  int depth = 0;
  int angles = 0;
  for (std::size_t at = open; at < std::min(code.size(), open + longest_list); ++at) {
    const char c = code[at];
    if (c == '(' || c == '[' || c == '{') ++depth;
    if (c == ')' || c == ']' || c == '}') --depth;
    if (has_generics && c == '<') ++angles;
    if (c == '>' && angles > 0 && code[at - 1] != '=') --angles;
    if (depth == 0 || (depth == 1 && angles == 0 && c == ',')) {
      const std::string_view item = trim(code.substr(begin, at - begin));
      if (!item.empty()) items.push_back(item);
      begin = at + 1;
    }
    if (depth == 0) return {items, at};
  }
  return {};
}

std::vector<Parameter> parameters_in(std::string_view item, int position,
                                     const NamedPattern& name) {
  std::vector<Parameter> parameters;
  if (item.starts_with('{')) {
    for (const Member& member : members_of(item)) {
      parameters.push_back({std::string(member.name), position, std::string(member.key)});
    }
  } else if (const auto names = name.all_in(item); !names.empty() && !item.starts_with("**")) {
    const bool is_rest = item.starts_with('*') || contains(item.substr(0, item.find('=')), "...");
    parameters.push_back(
        {.name = std::string(names[0]["name"]), .position = position, .is_rest = is_rest});
  }
  if (parameters.empty()) parameters.push_back({.position = position});
  return parameters;
}

std::string as_plain_parameters(std::string_view item) {
  std::string plain(item);
  if (item.starts_with("...")) return plain.replace(0, 3, "   ");
  const std::vector<Member> members =
      item.starts_with('{') ? members_of(item) : std::vector<Member>();
  if (members.empty()) return plain;
  std::ranges::replace_if(
      plain, [](char c) { return c != '\n'; }, ' ');
  for (const Member& member : members) {
    const std::size_t at = member.name.data() - item.data();
    plain.replace(at, member.name.size(), member.name);
    if (&member != &members.back()) plain[item.find(',', at)] = ',';
  }
  return plain;
}

}  // namespace gated::scanners::flow

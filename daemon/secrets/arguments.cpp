// Credentials that have no name, only a place among the arguments of a call or a command.
#include <algorithm>

#include "secrets/literals.hpp"
#include "support/ascii.hpp"
#include "support/lazy_pattern.hpp"
#include "support/text.hpp"

namespace gated {
namespace {

// The arguments of the call whose bracket is at `open`. One that is no plain string is empty.
std::vector<std::string_view> string_arguments(const SecretSearch& search, std::size_t open) {
  static const LazyPattern plain(R"(\s*(?:\[\]byte\()?[bru@]?("[^"\n]*"|'[^'\n]*')\s*[,).])");
  const std::string_view text = search.text.substr(open + 1, 500);
  std::vector<std::string_view> arguments;
  int depth = 0;
  char quote = 0;
  for (std::size_t at = 0, begin = 0; at < text.size() && depth >= 0; ++at) {
    const char c = text[at];
    if (quote != 0 || c == '"' || c == '\'') {
      quote = quote == 0 ? c : quote == c ? '\0' : quote;
      continue;
    }
    if (c == '(' || c == '[' || c == '{') ++depth;
    if (c == ')' || c == ']' || c == '}') --depth;
    if (depth > 0 || (depth == 0 && c != ',')) continue;
    const auto match = plain.match_start(text.substr(begin, at + 1 - begin));
    arguments.push_back(match ? match->group.substr(1, match->group.size() - 2) : "");
    begin = at + 1;
  }
  return arguments;
}

std::vector<std::string_view> arguments_after(const SecretSearch& search, std::size_t at) {
  const std::size_t open = search.text.substr(at, 40).find('(');
  return open == std::string_view::npos ? std::vector<std::string_view>()
                                        : string_arguments(search, at + open);
}

}  // namespace

// The password follows the user's name, and a host or an address may come first.
std::size_t detect_login_call(SecretSearch& search, std::size_t at) {
  const std::vector<std::string_view> arguments = arguments_after(search, at);
  for (std::size_t index = 1; index < std::min<std::size_t>(arguments.size(), 3); ++index) {
    const bool is_user = index == 1 && arguments.size() > 2 && !arguments[2].empty();
    if (!is_user) judge_literal(search, {arguments[index]}, argument_rule);
  }
  return at + 1;
}

std::size_t detect_keyed_call(SecretSearch& search, std::size_t at) {
  const std::vector<std::string_view> arguments = arguments_after(search, at);
  for (std::size_t index = 0; index < std::min<std::size_t>(arguments.size(), 2); ++index) {
    judge_literal(search, {arguments[index], NameKind::token, true}, argument_rule);
  }
  return at + 1;
}

std::size_t detect_command_password(SecretSearch& search, std::size_t at) {
  // Each program has its own letter. The same letter is a port or a folder to others.
  static const std::string words = R"((?:[^\n|;&]|\\\r?\n)*?)";
  static const std::string source =
      "(?:(?:mysql|mariadb)" + words + " -p|redis-cli" + words + " -a |ldap" + words + " -w " +
      "|(?:sshpass|mongo|(?:docker|podman|az|oc|cf|registry) login)" + words + " -p ?" +
      "|(?:sqlcmd|mosquitto_)" + words + R"( -P ?|(?i:identified (?:with \w+ )?by )))" +
      R"re(("[^"\s]+"|'[^'\s]+'|[^\s"'`;\\]+))re";
  static const LazyPattern option(source);
  constexpr std::size_t reach = 400;
  auto match = option.match_start(search.text.substr(at, reach));
  // The reach must not cut the password.
  if (match && match->whole.size() == reach)
    match = option.match_start(search.text.substr(at, 2 * reach));
  if (!match) {
    // One look ahead spares a try at each program's name on the way.
    constexpr std::size_t ahead = 2000;
    static const std::string later_source = "(?s).+?(" + source + ")";
    static const LazyPattern later(later_source);
    const auto next = later.match_start(search.text.substr(at, ahead + reach));
    if (!next) return at + ahead;
    return at + next->whole.size() - std::min(next->group.size(), reach);
  }
  // Outside a statement about an account, "identified by" is plain English.
  static const LazyPattern account(R"((?is).*\b(?:(?:create|alter) (?:user|role)|grant)\b[^;]*$)");
  if (lowercase(match->whole).starts_with("identified") &&
      !account.match_start(search.before(at, 300)))
    return at + match->whole.size();
  std::string_view value = match->group;
  if (value.starts_with('"') || value.starts_with('\'')) value = value.substr(1, value.size() - 2);
  judge_literal(search, {value}, command_password_rule);
  return at + match->whole.size();
}

// echo PASSWORD | docker login --password-stdin, and echo user:PASSWORD | chpasswd
std::size_t detect_piped_password(SecretSearch& search, std::size_t at) {
  static const LazyPattern echo(R"(.*\becho (?:-n )?["']?(?:\w+:)?([^\s"']+)["']? *\|[^|]*$)");
  const std::string_view before = search.before(at, 300);
  const std::string_view line = before.substr(before.rfind('\n') + 1);
  if (const auto match = contains(line, "echo ") ? echo.match_start(line) : std::nullopt) {
    judge_literal(search, {match->group}, command_password_rule);
  }
  // A further password needs a pipe of its own.
  return std::min(search.text.find('|', at), search.text.size());
}

}  // namespace gated

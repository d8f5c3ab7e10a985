// Credentials as they travel: in URLs, headers and command lines.
#include <algorithm>
#include <chrono>

#include "secrets/literals.hpp"
#include "secrets/roles.hpp"
#include "secrets/search.hpp"
#include "secrets/values.hpp"
#include "support/ascii.hpp"
#include "support/lazy_pattern.hpp"
#include "support/text.hpp"

namespace gated {
namespace {

bool is_authority_char(char c) {
  return is_visible_char(c) && c != '/' && c != '"' && c != '`' && c != '\\';
}

bool is_host_char(char c) {
  return is_token_char(c) || c == '.';
}

bool is_credential_char(char c) {
  return is_base64_char(c) || is_token_char(c) || c == '.' || c == '~' || c == '%' || c == ':';
}

bool is_cookie_char(char c) {
  return is_visible_char(c) && c != ';' && c != '"' && c != '\'' && c != '\\';
}

struct UrlCredentials {
  std::string_view user;
  std::string_view password;
  std::string_view host;
};

std::optional<UrlCredentials> credentials_in(const SecretSearch& search,
                                             std::string_view authority) {
  // People leave an @ in a password unescaped, so the last one ends it.
  const std::size_t sign = authority.rfind('@');
  if (sign == std::string_view::npos) return std::nullopt;
  const std::string_view info = authority.substr(0, sign);
  const std::size_t colon = std::min(info.find(':'), info.size());
  const UrlCredentials url{info.substr(0, colon), info.substr(std::min(colon + 1, info.size())),
                           search.run(search.offset_of(authority) + sign + 1, is_host_char, 256)};
  // Otherwise this is a host, perhaps with a port, and the @ belongs to what follows.
  static const LazyPattern no_user(R"([^:]*[?#'<>,()\[\]|]|[^:]*:\d{1,5}[?#',;)<])");
  if (no_user.match_start(info)) return std::nullopt;
  return url;
}

bool is_made_up_host(std::string_view host) {
  const std::vector<std::string> words = words_of(host);
  return !contains(host, ".") || host.starts_with("127.") || host == "0.0.0.0" ||
         std::ranges::any_of(words, [](const std::string& word) {
           return is_listed(word, "example localhost invalid test host hostname domain foo");
         });
}

// Nothing if a scan should keep quiet.
std::optional<Severity> url_severity(const FileTraits& file, const UrlCredentials& url,
                                     PasswordGrade grade) {
  if (file.example || grade < PasswordGrade::weak || url.user == url.password) return std::nullopt;
  if (grade == PasswordGrade::random) return Severity::high;
  if (file.kind == FileTraits::Kind::url_list) return Severity::high;
  const bool strong = grade == PasswordGrade::strong;
  if (is_made_up_host(url.host) && !(strong && file.kind == FileTraits::Kind::settings)) {
    return std::nullopt;
  }
  return strong && (!file.illustrative || file.plain_readme) ? Severity::high : Severity::medium;
}

void judge_url(SecretSearch& search, const UrlCredentials& url) {
  // A token can stand in the user's place. So can a public id, as in Sentry's addresses.
  const bool user_matters = search.redacts() || search.file.kind == FileTraits::Kind::url_list;
  // Percent escapes make any text look random.
  const PasswordGrade grade = grade_password(percent_decoded(url.password));
  if (user_matters && grade <= PasswordGrade::weak && url.user.size() >= 20 &&
      grade_password(url.user) == PasswordGrade::random) {
    search.add_value(url.user, url_password_rule);
  }
  if (url.password.empty()) {
    if (contains(url.host, "git") || url.host == "dev.azure.com") {
      judge_literal(search, {url.user, NameKind::token, false, false}, url_password_rule);
    }
    return;
  }
  // A bare host name is a real one inside a cluster.
  if (!contains(url.host, ".") && !contains(url.host, "host") && !contains(url.password, "%")) {
    judge_literal(search, {url.password}, url_password_rule);
  }
  if (const auto severity = url_severity(search.file, url, grade)) {
    search.add_value(url.password, {url_password_rule.id, url_password_rule.title, *severity});
  } else if (search.redacts() ? !is_reference(url.password)
                              : !search.scans() && grade >= PasswordGrade::strong) {
    search.add_value(url.password, url_password_rule);
  }
}

bool is_header_credential(const SecretSearch& search, std::string_view scheme,
                          std::string_view value) {
  if (scheme == "basic") {
    const std::string pair = decode_base64(value);
    const std::size_t colon = pair.find(':');
    if (colon != std::string::npos && std::ranges::all_of(pair, is_line_char)) {
      return search.redacts() || grade_password(pair.substr(colon + 1)) >= PasswordGrade::weak;
    }
  }
  if (!search.redacts())
    return value.size() >= 16 &&
           grade_password(part_to_grade("bearer", value)) == PasswordGrade::random;
  // Only a plain word is spared, since "authorization: missing" is a message.
  const bool plain_word = value.size() < 16 && std::ranges::none_of(value, is_ascii_digit);
  return value.size() >= 6 && !(plain_word && is_wordlike(value));
}

void judge_header(SecretSearch& search, std::string_view scheme, std::string_view value) {
  if (scheme != "basic") {
    // Without a scheme or quotes, it may be a variable.
    const bool in_code = scheme.empty() && (contains(value, ".") || contains(value, "_")) &&
                         !value.starts_with("eyJ");
    // A long token is judged by its start, which says as much.
    if (value.starts_with("eyJ")) value = value.substr(0, 256);
    Literal literal{value, NameKind::token, false, false};
    if (const std::string_view part = part_to_grade("bearer", value); part != value)
      literal.password = part;
    if (!in_code) judge_literal(search, literal, auth_header_rule);
    return;
  }
  const std::string pair = text_in_base64(value).value_or("");
  const std::size_t colon = pair.find(':');
  if (colon == std::string::npos) return;
  judge_literal(search, {.value = value, .password = std::string_view(pair).substr(colon + 1)},
                auth_header_rule);
}

// `date` is YYYY-MM-DD.
bool is_past(std::string_view date) {
  using namespace std::chrono;
  const auto number = [&](std::size_t at, std::size_t digits) {
    return static_cast<int>(parse_integer(date.substr(at, digits)).value_or(0));
  };
  const year_month_day last = year(number(0, 4)) / number(5, 2) / number(8, 2);
  return last < year_month_day(floor<days>(system_clock::now()));
}

}  // namespace

std::size_t detect_signed_url(SecretSearch& search, std::size_t at) {
  static const LazyPattern signature(R"(sig=((?:[A-Za-z0-9+/]|%2[BbFf]){43}(?:=|%3[Dd])))");
  static const LazyPattern version(R"(.*\bsv=20\d\d-)");
  static const LazyPattern expiry(R"(.*\bse=(\d{4}-\d\d-\d\d))");
  const auto match = signature.match_start(search.text.substr(at, 160));
  if (!match || is_placeholder_token(match->group)) return at;
  const std::string_view before = search.before(at, 400);
  const std::size_t begin = at - before.size() + (before.find_last_of(" \n\"'") + 1);
  const std::string_view query = search.run(begin, is_visible_char, 800);
  if (!version.match_start(query)) return at;
  const auto date = expiry.match_start(query);
  SecretRule rule = signed_url_rule;
  if (date && is_past(date->group)) rule.severity = Severity::medium;
  search.add_value(match->group, rule);
  search.hits.back().supplementary = true;
  return at + match->whole.size();
}

// Go's user:password@tcp(host) and Oracle's thin:user/password@host.
std::size_t detect_driver_address(SecretSearch& search, std::size_t at) {
  static const LazyPattern go(R"((?s).*[\s"'`=][\w.-]+:([^\s"'`]+)$)");
  static const LazyPattern oracle(R"(oracle:thin:\w+/([^\s"']+)@)");
  // The pattern is slow, so it gets only the last word, from the sign that starts it.
  std::string_view word = search.before(at, 160);
  const std::size_t gap = word.find_last_of(" \t\r\n\"'`");
  word.remove_prefix(gap != word.npos ? gap : std::min(word.find('='), word.size()));
  const auto match =
      search.at(at) == '@' ? go.match_start(word) : oracle.match_start(search.text.substr(at, 200));
  if (match) judge_literal(search, {match->group}, url_password_rule);
  // A further address needs a colon of its own.
  const std::size_t colon = std::min(search.text.find(':', at), search.text.size());
  return colon - std::min(colon - at, std::string_view("oracle").size());
}

std::size_t detect_url_password(SecretSearch& search, std::size_t at) {
  const std::size_t begin = at + (search.at(at + 1) == '/' ? 3 : 5);
  std::string_view authority = search.run(begin, is_authority_char, 2048);
  if (!contains(authority, "@") && contains(authority, ":")) {
    // A generated password may hold a slash that nobody escaped.
    static const LazyPattern slashed(R"([\w.-]{0,64}:\d{0,5}[A-Za-z+][\w+/=]{8,88}@)");
    const auto match = slashed.match_start(search.text.substr(begin, 200));
    if (match) authority = match->whole;
  }
  if (const auto url = credentials_in(search, authority)) judge_url(search, *url);
  return begin;
}

std::size_t detect_user_option(SecretSearch& search, std::size_t at) {
  static const LazyPattern option(R"( (?:-u|--user) +["']?[\w.@-]{1,64}:([^\s"']{4,256}))");
  const auto match = option.match_start(search.text.substr(at, 400));
  if (!match || !contains(search.before(at, 200), "curl")) return at;
  judge_literal(search, {match->group}, command_password_rule);
  const PasswordGrade least = search.redacts() ? PasswordGrade::stock : PasswordGrade::strong;
  if (!search.scans() && grade_password(match->group) >= least)
    search.add_value(match->group, command_password_rule);
  return at + match->whole.size();
}

// The scheme and the credential may each be on a line of their own.
std::size_t detect_auth_header(SecretSearch& search, std::size_t at) {
  static const LazyPattern heading(
      R"((?i)(?:authorization[\\"'\]]{0,3} ?(?:=>|[:=,])\s{0,16}[\\"'\[]{0,3}|bearer\s{1,16}))"
      R"(((?:basic|bearer|token|bot|negotiate|ntlm|api-?key|key|ssws|oauth)\s{1,16}|))");
  const auto match = heading.match_start(search.text.substr(at, 80));
  if (!match) return at;
  static const LazyPattern joint(R"(["'] ?\+ ?["'])");
  std::size_t begin = at + match->whole.size();
  if (const auto joined = joint.match_start(search.text.substr(begin, 5)))
    begin += joined->whole.size();
  const std::string_view value = search.run(begin, is_credential_char, 8192);
  const std::string scheme = lowercase(trim(match->group));
  judge_header(search, scheme, value);
  if (!search.scans() && is_header_credential(search, scheme, value)) {
    search.add_value(value, auth_header_rule);
  }
  return begin + value.size();
}

std::size_t detect_cookies(SecretSearch& search, std::size_t at) {
  at += std::string_view("cookie:").size();
  do {
    at += search.run(at, is_ascii_blank, 8).size();
    const std::string_view pair = search.run(at, is_cookie_char, 4096);
    const std::size_t sign = pair.find('=');
    at += pair.size();
    if (sign == std::string_view::npos) continue;
    const std::string_view value = pair.substr(sign + 1);
    if (value.size() >= 16 && grade_password(value) == PasswordGrade::random) {
      search.add_value(value, auth_header_rule);
    }
  } while (search.at(at++) == ';');
  return at - 1;
}

}  // namespace gated

// Tokens of one shape can be secret or public. Their claims or their surroundings tell which.
#include <algorithm>

#include "secrets/formats.hpp"
#include "secrets/values.hpp"
#include "support/ascii.hpp"
#include "support/lazy_pattern.hpp"
#include "support/text.hpp"

namespace gated {
namespace {

constexpr SecretRule installation_rule{"github-token", "GitHub token", Severity::critical};

std::string claims_of(std::string_view token) {
  std::string digits(token.substr(token.find('.') + 1));
  std::ranges::replace(digits, '-', '+');
  std::ranges::replace(digits, '_', '/');
  std::string claims = decode_base64(digits);
  std::erase_if(claims, is_ascii_space);
  return claims;
}

void settle_web_token(SecretSearch& search, SecretHit hit) {
  static const LazyPattern installation(R"((?s).*(ghs_\d+_)$)");
  const std::string claims = claims_of(hit.secret);
  // Every local Supabase has the same keys.
  if (contains(claims, R"("role":"anon")") || contains(claims, R"("iss":"supabase-demo")")) {
    search.public_spans.emplace_back(hit.begin, hit.end);
  }
  if (contains(claims, R"("role":"service_role")")) hit.rule.severity = Severity::critical;
  if (const auto match = installation.match_start(search.before(hit.begin, 24))) {
    search.hits.push_back(
        {hit.begin - match->group.size(), hit.end, installation_rule, false, hit.secret, true});
  }
  search.hits.push_back(std::move(hit));
}

// Firebase's and Maps' keys ship with the app. A server's key has the same shape.
bool is_browser_key(const SecretSearch& search, const SecretHit& hit) {
  static const LazyPattern by_line(
      R"((?i).*(?:firebase[_.]?(?:(?:web|ios|android)[_.]?)?(?:api[_.]?)?key\W*|maps\.googleapis\.com/maps/api/js\S*|geo\.API_KEY".*)"
      R"re(|"current_key"\W*|"google_(?:crash_reporting_)?api_key".*)$)re");
  static const LazyPattern sibling(
      R"((?is).*(?:auth_?Domain|messaging_?Sender_?Id|GCM_SENDER_ID|\b1:\d+:(?:web|ios|android):))");
  static const LazyPattern plain_name(R"((?is).*\bapi_?key(?:\W*|</key>\s*<string>)$)");
  const std::string_view before = search.before(hit.begin, 500);
  if (by_line.match_start(before.substr(before.rfind('\n') + 1))) return true;
  const std::string_view after = search.text.substr(hit.end, 500);
  return plain_name.match_start(before) &&
         (sibling.match_start(before.substr(before.find_last_of("{}()") + 1)) ||
          sibling.match_start(after.substr(0, after.find_first_of("{}()"))));
}

}  // namespace

void add_token(SecretSearch& search, SecretHit hit) {
  if (hit.rule.id == "jwt") return settle_web_token(search, std::move(hit));
  if (hit.rule.id == "google-api-key" && is_browser_key(search, hit)) {
    search.public_spans.emplace_back(hit.begin, hit.end);
  }
  search.hits.push_back(std::move(hit));
}

}  // namespace gated

#include "secrets/roles.hpp"

#include "secrets/values.hpp"
#include "support/lazy_pattern.hpp"
#include "support/text.hpp"

namespace gated {

bool is_token_in_name_only(const SecretSearch& search, std::string_view name,
                           std::string_view value) {
  const std::vector<std::string> words = words_of(name);
  if (words.empty()) return false;
  // Short for a pattern as often as for a personal access token.
  static const LazyPattern access_token(R"(.*[A-Za-z0-9]{12}|[\w-]{20,}$|[\w+/=:-]{32,}$)");
  if (words.back() == "pat") return !access_token.match_start(value);
  if (words.back() != "token") return false;

  // AWS's id that makes a call repeatable. Vault's `client_token` was once a UUID too.
  static const LazyPattern uuid(R"([[:xdigit:]]{8}(?:-[[:xdigit:]]{4}){3}-[[:xdigit:]]{12}$)");
  if (is_one_of(name, {"ClientToken", "clientToken", "--client-token"}))
    return uuid.match_start(value).has_value();

  static const LazyPattern solana_address(R"([1-9A-HJ-NP-Za-km-z]{43,44}$)");
  constexpr std::string_view coins =
      "usdc usdt pyusd dai sol wsol spl mint bonk jup weth wbtc base quote reward lp";
  if (words.size() > 1 && is_listed(words[words.size() - 2], coins))
    return solana_address.match_start(value).has_value();

  // Cloudflare's analytics put the site's id into each page.
  static const LazyPattern beacon(R"((?s).*(?:cf-beacon[^<>}]*|/beacon\.min\.js\?)$)");
  return name == "token" && value.size() == 32 &&
         beacon.match_start(search.before(search.offset_of(name), 80));
}

std::string_view part_to_grade(std::string_view name, std::string_view value) {
  constexpr std::string_view fernet = "gAAAAA";
  if (!value.starts_with(fernet)) return value;
  static const LazyPattern bearer(
      R"((?:bearer|(?:(?:.* )?(?:session|auth|access|bearer|refresh|subject|os|keystone) )?token)$)");
  // What a request sends in a header is the credential itself.
  static const LazyPattern header(R"((?:(?i:x-)|Api-Key$|API-Key$))");
  const bool is_sent = header.match_start(name) || bearer.match_start(join(words_of(name), " "));
  return is_sent ? value.substr(fernet.size()) : value;
}

}  // namespace gated

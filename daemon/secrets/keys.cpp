#include <algorithm>

#include "secrets/search.hpp"
#include "secrets/values.hpp"
#include "support/ascii.hpp"
#include "support/lazy_pattern.hpp"
#include "support/text.hpp"

namespace gated {
namespace {

constexpr std::size_t shortest_key = 40;
// Enough to tell two keys apart, and it does not depend on where a window ends.
constexpr std::size_t identifying_length = 1024;

// Matches from the last dash before BEGIN or END.
std::size_t armor_length(const SecretSearch& search, std::size_t at) {
  static const LazyPattern armor(
      R"(- ?(?:BEGIN|END) [A-Z0-9 ]{0,30}(?:PRIVATE|SECRET) KEY(?: BLOCK)? ?-{3,5})");
  const auto match = armor.match_start(search.text.substr(at, 80));
  return match ? match->whole.size() : 0;
}

std::size_t start_of_dashes(const SecretSearch& search, std::size_t at) {
  const std::string_view before = search.before(at, 4);
  return at - (before.size() - (before.find_last_not_of('-') + 1));
}

bool is_key_material(std::string_view line) {
  return std::ranges::any_of(line, is_ascii_upper) && std::ranges::any_of(line, is_ascii_lower) &&
         !is_wordlike(line);
}

struct KeyBody {
  std::string base64;
  std::size_t begin = 0;
  std::size_t end = 0;
  std::size_t stop = 0;  // where the reading ended: at a footer, if there is one
};

// One line of base64, in which JSON may have escaped the slashes.
std::string read_key_line(const SecretSearch& search, std::size_t& at) {
  std::string line;
  for (;; ++at) {
    if (is_base64_char(search.at(at))) {
      line += search.at(at);
    } else if (search.at(at) != '\\' || search.at(at + 1) != '/') {
      return line;
    }
  }
}

// Whatever stands between the lines is passed over: armor headers, escapes, quotes, comment
// marks, line numbers.
KeyBody read_key_body(const SecretSearch& search, std::size_t at, std::size_t shortest_line) {
  KeyBody body{"", at, at};
  while (at < search.text.size() && at - body.end < (body.base64.empty() ? 320U : 200U)) {
    if (search.text.substr(at).starts_with("---")) break;
    const std::size_t begin = at;
    const std::string line = read_key_line(search, at);
    if (at == begin) {
      at += search.at(at) == '\\' && is_ascii_letter(search.at(at + 1)) ? 2 : 1;
    } else if (line.size() >= shortest_line && is_key_material(line)) {
      if (body.base64.empty()) body.begin = begin;
      if (body.base64.size() < identifying_length) body.base64 += line;
      body.end = at;
    }
  }
  body.base64.resize(std::min(body.base64.size(), identifying_length));
  body.stop = std::min(at, search.text.size());
  return body;
}

bool is_real_key(const SecretSearch& search, const KeyBody& body) {
  if (search.redacts()) return !body.base64.empty();
  // A manual shows a key's first line, which is much the same in all keys, and trails off.
  const bool elided = body.base64.size() < 160 && contains(search.text.substr(body.end, 12), "...");
  return body.base64.size() >= shortest_key && !elided && !contains(body.base64, "EXAMPLE");
}

// Takes in the footer or, without one, a short last line.
std::size_t end_of_key(const SecretSearch& search, const KeyBody& body) {
  static const LazyPattern footer(R"(-{3,5} ?END [A-Z0-9 ]{1,50}-{3,5})");
  static const LazyPattern last_line(R"(((?:\r?\n|\\n)[A-Za-z0-9+/=]+)(?:[\r\n\\"]|$))");
  if (const auto match = footer.match_start(search.text.substr(body.stop, 80))) {
    return body.stop + match->whole.size();
  }
  const auto match = last_line.match_start(search.text.substr(body.end, 80));
  return body.end + (match ? match->group.size() : 0);
}

std::size_t add_key(SecretSearch& search, std::size_t begin, std::size_t body_at,
                    const SecretRule& rule) {
  KeyBody body = read_key_body(search, body_at, search.redacts() ? 8 : 32);
  if (is_real_key(search, body)) {
    search.hits.push_back({begin, end_of_key(search, body), rule, false, std::move(body.base64)});
  }
  return body.end;
}

}  // namespace

std::size_t detect_armored_key(SecretSearch& search, std::size_t at) {
  const std::size_t length = armor_length(search, at);
  if (length == 0) return at;
  return add_key(search, start_of_dashes(search, at), at + length, armored_key_rule);
}

// The end of a key whose start is missing, as `tail` prints it.
std::size_t detect_key_footer(SecretSearch& search, std::size_t at) {
  const std::size_t length = armor_length(search, at);
  if (length == 0) return at;
  const std::size_t end = start_of_dashes(search, at);
  std::size_t begin = end;
  for (std::size_t next = end; next > 0;) {
    std::size_t line_end = next;
    while (line_end > 0 && is_ascii_space(search.text[line_end - 1])) --line_end;
    std::size_t line_begin = line_end;
    while (line_begin > 0 && is_base64_char(search.text[line_begin - 1])) --line_begin;
    const std::string_view line = search.text.substr(line_begin, line_end - line_begin);
    if (line.size() >= 16 && is_key_material(line)) {
      begin = line_begin;
    } else if (next != end) {
      break;
    }
    if (line.empty()) break;
    next = line_begin;
  }
  if (end - begin >= (search.redacts() ? 1 : 2 * shortest_key)) {
    search.add_value(search.text.substr(begin, at + length - begin), armored_key_rule);
  }
  return at + length;
}

// A whole PEM file in base64, as kubeconfig files and Kubernetes secrets hold it.
std::size_t detect_encoded_key(SecretSearch& search, std::size_t at) {
  const std::string_view encoded = search.run(at, is_base64_char, 16384);
  const std::string decoded = decode_base64(encoded);
  SecretSearch inner{decoded, search.purpose};
  for (std::size_t header = decoded.find("-BEGIN "); header != std::string::npos;
       header = decoded.find("-BEGIN ", header + 1)) {
    detect_armored_key(inner, header);
  }
  if (!inner.hits.empty()) {
    search.hits.push_back(
        {at, at + encoded.size(), armored_key_rule, false, std::move(inner.hits[0].secret)});
  }
  return at + encoded.size();
}

std::size_t detect_putty_key(SecretSearch& search, std::size_t at) {
  static const LazyPattern heading(R"(Private-Lines: \d+)");
  const auto match = heading.match_start(search.text.substr(at, 24));
  return match ? add_key(search, at, at + match->whole.size(), putty_key_rule) : at;
}

std::size_t detect_web_key(SecretSearch& search, std::size_t at) {
  static const LazyPattern member(R"(["']?d\\?["']?\s{0,8}:\s{0,8}\\?["']([\w-]{40,}))");
  constexpr std::size_t reach = 4096;
  if (search.at(at) == 'd' && at > 0 && is_token_char(search.text[at - 1])) return at;
  const auto match = member.match_start(search.text.substr(at, reach));
  if (!match) return at;
  const bool typed =
      contains(search.before(at, reach), "kty") || contains(search.text.substr(at, reach), "kty");
  if (typed && !is_placeholder_token(match->group)) search.add_value(match->group, web_key_rule);
  return at + match->whole.size();
}

std::optional<SecretRule> binary_key_rule(std::string_view head) {
  // A DER sequence that starts with a version number: PKCS#8, PKCS#1 or SEC 1.
  static const LazyPattern key(
      R"((?s)\x30(?:[\x2E-\x7F]|\x81.|\x82..)\x02\x01)"
      R"((?:\x00\x30.\x06.(?:\x2A\x86\x48|\x2B\x65)|\x00\x02[\x81\x82]|\x01\x04[\x20\x30\x42]))");
  // PKCS#12 or JKS. A store is encrypted and may hold only certificates.
  static const LazyPattern store(R"((?s)\x30(?:\x80|\x82..)\x02\x01\x03\x30|\xFE\xED\xFE\xED)");
  if (head.size() < 48 || (head[0] != '\x30' && head[0] != '\xFE')) return std::nullopt;
  if (key.match_start(head)) return der_key_rule;
  if (store.match_start(head)) return key_store_rule;
  return std::nullopt;
}

}  // namespace gated

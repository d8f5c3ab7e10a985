#include "secrets/values.hpp"

#include <algorithm>
#include <array>

#include "support/ascii.hpp"
#include "support/lazy_pattern.hpp"
#include "support/text.hpp"

namespace gated {
namespace {

// Long enough to give a placeholder away wherever they stand, or parts of keys from manuals.
constexpr std::string_view long_markers =
    "example placeholder changeme changeit redacted replace sample yourkey yourapi yourtoken "
    "yoursecret yourpass yourown notreal notareal faketoken fakekey dummykey dummytoken testtoken "
    "goeshere keyhere tokenhere changethis pleasechange mustchange tobechanged tobemodified "
    "yourweak yourstrong tobefilled fillmein fillthis notsecure notsosecret notasecret donotuse";
constexpr std::string_view published_keys =
    "16C7e42F292c6912 4eC39HqLyjWDarjt BQokikJOvBiI2HlW Eby8vdM02xNOcqFl C2y6yDjf5/R+ob0N "
    "SflKxwRJSMeKKF2Q dBjftJeZ4CVP-mB9 TJVA95OrM7E2cBab KMUFsIDTnFmyG3nM AAHdqTcvCH1vGWJx "
    "DaGmWKa4JsXZ-HjG mF_9.B5f-4.1JqM 2YotnFZFEjr1zCsi tGzv3JOkF0XG5Qx2 7Fjfp0ZBr1KtDRbn "
    "ac0974bec39a17e3";
// These count only as words of their own.
constexpr std::string_view short_markers =
    "your here fake dummy todo fixme insert change enter xxxx mock insecure";
constexpr std::string_view stock_words =
    "my your the a super very top some not no new old secure strong secret password passwd passw "
    "rd "
    "pass pwd pw word phrase key token api access auth client app db database user username name "
    "admin administrator root guest test testing dev development local demo default temp foo bar "
    "baz abc qwerty asdf letmein postgres postgresql mysql mariadb mongo redis rabbitmq minio "
    "elastic docker android jwt true false null nil none undefined empty unset required optional "
    "enabled disabled string value hidden masked basic bearer oauth x me set please wrong bad "
    "invalid open sesame scott tiger pssword psswrd pasword";

// The letters that commonly follow a, b, c and so on in English and in identifiers.
constexpr std::string_view usual_followers[] = {"bcdgiklmnprstuvwy",
                                                "aeijloruy",
                                                "acehiklortu",
                                                "adeiorsu",
                                                "acdeflmnpqrstvwxy",
                                                "aefilortu",
                                                "aehilnorsu",
                                                "aeiort",
                                                "abcdefglmnoprstvz",
                                                "esu",
                                                "eis",
                                                "adeilostuy",
                                                "abeimopu",
                                                "acdefgiknostuv",
                                                "bcdfgiklmnoprstuvw",
                                                "aehiloprtu",
                                                "u",
                                                "acdegikmnorstuvy",
                                                "acehiopstuwy",
                                                "acehioprstuy",
                                                "abceilmnprst",
                                                "aei",
                                                "aehior",
                                                "pt",
                                                "nps",
                                                "e"};

template <class Predicate>
bool any_listed(std::string_view list, Predicate accepts) {
  for (std::size_t at = 0; at < list.size();) {
    const std::size_t end = std::min(list.find(' ', at), list.size());
    if (accepts(list.substr(at, end - at))) return true;
    at = end + 1;
  }
  return false;
}

std::size_t count_chars(std::string_view text, bool (*belongs)(char)) {
  return std::ranges::count_if(text, belongs);
}

bool has_marker(std::string_view text) {
  std::string lower = lowercase(text);
  if (any_listed(published_keys, [&](std::string_view key) { return contains(text, key); })) {
    return true;
  }
  // Mixed case, as in "sAmPLe", is chance.
  const bool marked = any_listed(long_markers, [&](std::string_view marker) {
    const std::size_t at = lower.find(marker);
    if (at == std::string::npos) return false;
    const std::size_t capitals = count_chars(text.substr(at, marker.size()), is_ascii_upper);
    return capitals * 3 <= marker.size() || capitals == marker.size();
  });
  if (marked) return true;
  std::ranges::replace_if(
      lower, [](char c) { return !is_ascii_alnum(c); }, ' ');
  return any_listed(lower, [&](std::string_view word) {
    if (!is_listed(word, short_markers)) return false;
    const std::string_view tail = text.substr(word.data() - lower.data() + 1, word.size() - 1);
    return count_chars(tail, is_ascii_upper) % tail.size() == 0;
  });
}

// How many of the first 40 characters are in a run such as "aaaa" or "1234", or repeat others.
std::size_t count_predictable(std::string_view text) {
  constexpr std::size_t run = 4;
  const std::string head = lowercase(text.substr(0, 40));
  std::vector<bool> predictable(head.size());
  for (std::size_t at = 0; at + run <= head.size(); ++at) {
    const std::string_view part = std::string_view(head).substr(at, run);
    const int step = part[1] - part[0];
    const bool steady =
        step >= -1 && step <= 1 && part[2] - part[1] == step && part[3] - part[2] == step;
    if (steady || head.find(part) < at) std::fill_n(predictable.begin() + at, run, true);
  }
  return std::ranges::count(predictable, true);
}

bool is_mostly_predictable(std::string_view text) {
  return count_predictable(text) * 5 >= std::min<std::size_t>(text.size(), 40) * 3;
}

bool is_made_of_stock_words(std::string_view value) {
  std::string letters = lowercase(value);
  std::erase_if(letters, [](char c) { return !is_ascii_lower(c); });
  if (letters.size() < 3 || letters.size() > 40) return false;
  if (value.size() - letters.size() > 6 + count_predictable(value)) return false;
  std::vector<bool> reached(letters.size() + 1);
  reached[0] = true;
  for (std::size_t at = 0; at < letters.size(); ++at) {
    if (!reached[at]) continue;
    any_listed(stock_words, [&](std::string_view word) {
      if (std::string_view(letters).substr(at).starts_with(word)) reached[at + word.size()] = true;
      return false;
    });
  }
  return reached.back() && is_wordlike(letters);
}

bool is_file_path(std::string_view value) {
  if (value.starts_with("./") || value.starts_with("../") || value.starts_with("~/")) return true;
  const std::string_view ending = value.substr(std::min(value.rfind('.'), value.size()));
  return (value.starts_with('/') && is_wordlike(value)) ||
         is_listed(ending, ".json .pem .key .crt .txt .yml .yaml .jks");
}

NameKind kind_of_key(const std::vector<std::string>& words) {
  constexpr std::string_view opens =
      "api secret private access signing encryption master auth license app application account "
      "service admin hmac jwt shared deploy subscription";
  const std::string& last = words.back();
  const std::string_view qualifier = last != "key"
                                         ? std::string_view(last).substr(0, last.size() - 3)
                                     : words.size() > 1 ? std::string_view(words[words.size() - 2])
                                                        : "";
  if (is_listed(qualifier, opens)) return NameKind::token;
  return last == "key" ? NameKind::key : NameKind::other;
}

}  // namespace

bool is_wordlike(std::string_view text) {
  std::size_t pairs = 0;
  std::size_t usual = 0;
  for (std::size_t at = 1; at < text.size(); ++at) {
    const char first = text[at - 1];
    const char second = text[at];
    if (!is_ascii_alnum(first) || !is_ascii_alnum(second)) continue;
    ++pairs;
    if (!is_ascii_letter(first) || !is_ascii_letter(second)) continue;
    if (is_ascii_lower(first) && is_ascii_upper(second)) continue;
    const std::string_view followers = usual_followers[(first | 0x20) - 'a'];
    if (followers.find(static_cast<char>(second | 0x20)) != std::string_view::npos) ++usual;
  }
  return usual * 5 >= pairs * 3;
}

bool is_placeholder_token(std::string_view body) {
  const std::string_view head = body.substr(0, 20);
  if (contains(head, "xxxxxx") || contains(head, "XXXXXX")) return true;
  if (is_mostly_predictable(body) || has_marker(body)) return true;
  // Words in one case, joined by dashes or underscores.
  const std::size_t letters =
      std::max(count_chars(body, is_ascii_lower), count_chars(body, is_ascii_upper));
  return body.size() - count_chars(body, is_ascii_alnum) >= 2 &&
         letters == count_chars(body, is_ascii_letter) && is_wordlike(body);
}

bool is_reference(std::string_view value) {
  static const LazyPattern pattern(
      R"re((?:\$[A-Z_][A-Z0-9_]*|\$[a-z_]+(?:[A-Z][a-z]+)*|\$\d|%\w+%|@[\w.]+@|__\w+__|%[sdvq])$)re"
      R"re(|(?:<.*>|\[.*\]|\{.*\}|`.*`|\(.*\))$|[$#]\{|\$\(|\{\{|<%|%\(\w+\)|!(?:vault|secret|Ref)\b)re"
      R"re(|.*(?:\$\{\w+(?::.*)?\}|\{\{.*\}\}|\{[a-z_.]{3,}\}|<[A-Za-z_ -]{4,}>|\.\.\.|\*\*\*\*|\xE2\x80[\xA2\xA6]))re"
      R"re(|(?i:ENC[\[(]|(?:encrypted|vault|op|arn|env|file|secretref):|\$env:|\{cipher\}))re"
      R"re(|@Microsoft\.\w+\(|projects/[^/]+/(?:locations/[^/]+/)?secrets/|ref\+\w+://|\$\[)re"
      R"re(|(?i:(?:ssm|sm|secretsmanager|aws-?secrets?|gcp-?secrets?|keyvault|kms):[\w/]*/|secret/data/))re"
      R"re(|(?:process\.env|os\.environ|ENV\[|(?:\w+\.)*(?i:get)?[eE]nv\())re");
  return pattern.match_start(value.substr(0, 256)).has_value();
}

bool is_public_value(std::string_view value) {
  // Compose and make need each dollar sign doubled.
  if (value.starts_with("$$")) return is_public_value(replace_all(value, "$$", "$"));
  // What kubeseal writes starts with the length of an RSA block.
  if (value.size() >= 340 && value.starts_with("Ag") && contains("ABCD", value.substr(2, 1)))
    return true;
  // Datadog's token for browsers and apps.
  if (value.size() == 35 && value.starts_with("pub") &&
      value.find_first_not_of("0123456789abcdef", 3) == std::string_view::npos)
    return true;
  return any_listed(
      "pk_live_ pk_test_ pk.eyJ phc_ sb_publishable_ ssh-rsa ssh-ed25519 ecdsa-sha2- "
      "sha1- sha256- sha384- sha512- sha256: $2a$ $2b$ $2y$ $6$ $argon2 $apr1$ "
      "pbkdf2_ $5$ $y$ $scrypt$ $pbkdf2 pbkdf2: scrypt: {SSHA {SHA {MD5} {bcrypt} {pbkdf2 {argon2 "
      "{scrypt SCRAM-SHA-256$ "
      "$ANSIBLE_VAULT EJ[1: AQICAH U2FsdGVkX1 AQAAANCMnd8 gAAAAA",
      [&](std::string_view prefix) { return value.starts_with(prefix); });
}

PasswordGrade grade_password(std::string_view value) {
  if (count_chars(value, is_ascii_alnum) < 4 || is_reference(value) || is_public_value(value) ||
      value.starts_with("-----") || is_file_path(value) || contains(lowercase(value), "xxxxx") ||
      has_marker(value)) {
    return PasswordGrade::none;
  }
  if (is_made_of_stock_words(value)) return PasswordGrade::stock;
  // People make a sample of a UUID by filling its last group.
  const bool is_uuid = value.size() == 36 && std::ranges::count(value, '-') == 4;
  if (is_mostly_predictable(value) || (is_uuid && count_predictable(value.substr(24)) >= 10))
    return PasswordGrade::none;
  if (value.size() < 8) return PasswordGrade::weak;
  const std::size_t digits = count_chars(value, is_ascii_digit);
  if (digits == value.size() && digits < 20) return PasswordGrade::weak;
  if (!is_wordlike(value))
    return value.size() >= 12 ? PasswordGrade::random : PasswordGrade::strong;
  const bool has_sign = value.find_first_of("!#$%&*+?@^~") != std::string_view::npos;
  if (digits > 0 || has_sign) return PasswordGrade::strong;
  // Such as `shop_db_password`: a name for it rather than the thing.
  return classify_name(value) == NameKind::other ? PasswordGrade::weak : PasswordGrade::stock;
}

std::vector<std::string> words_of(std::string_view name) {
  std::vector<std::string> words;
  for (std::size_t at = 0; at < name.size(); ++at) {
    if (!is_ascii_letter(name[at])) continue;
    const char previous = at > 0 ? name[at - 1] : ' ';
    const bool lower_follows = at + 1 < name.size() && is_ascii_lower(name[at + 1]);
    const bool starts_camel_word =
        is_ascii_upper(name[at]) && (is_ascii_lower(previous) || lower_follows);
    if (starts_camel_word || !is_ascii_letter(previous)) words.emplace_back();
    words.back() += static_cast<char>(name[at] | 0x20);
  }
  return words;
}

NameKind classify_name(std::string_view name) {
  constexpr std::string_view harmless =
      "public pub publishable anon hashed encrypted example fake dummy mock idempotency";
  // These say what a token or a key is for only when they stand right before it.
  constexpr std::string_view positions =
      "site page paging pagination cursor marker next prev previous continuation continue resume "
      "scroll delta skip sync cancel cancellation cache forward backward starting correlation "
      "sequence change lock";
  constexpr std::string_view suffixes =
      "prod production live staging stage dev test old new base b hex value primary secondary v";
  std::vector<std::string> words = words_of(name);
  while (!words.empty() && is_listed(words.back(), suffixes)) words.pop_back();
  if (words.empty()) return NameKind::other;
  const std::string& last = words.back();
  const bool password =
      last.ends_with("password") || last.ends_with("passwd") ||
      is_listed(last, "passphrase pass dbpass storepass keypass requirepass pwd pw psk masterauth");
  if (password) return name == "PWD" ? NameKind::other : NameKind::password;
  if (last.ends_with("secret")) return NameKind::token;
  const auto is_harmless = [&](const std::string& word) { return is_listed(word, harmless); };
  if (std::ranges::any_of(words, is_harmless)) return NameKind::other;
  if (words.size() > 1 && is_listed(words[words.size() - 2], positions)) {
    // In a variable's name, these are more often a product than a place in a list.
    const bool is_product = std::ranges::none_of(name, is_ascii_lower) &&
                            is_listed(words[words.size() - 2], "cursor delta forward resume");
    if (!is_product && is_listed(last, "token key")) return NameKind::other;
  }
  // AWS names the ids that make a call repeatable so.
  if (name.ends_with("lientRequestToken") || name.ends_with("lient-request-token") ||
      is_one_of(name, {"RequestToken", "client_request_token"})) {
    return NameKind::other;
  }
  if (last.ends_with("token") || is_listed(last, "auth credential credentials pat")) {
    return NameKind::token;
  }
  if (last == "salt") return NameKind::key;
  return last.ends_with("key") ? kind_of_key(words) : NameKind::other;
}

std::string decode_base64(std::string_view text) {
  constexpr std::string_view digits =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  static constexpr auto values = [digits] {
    std::array<unsigned char, 256> table{};
    table.fill(64);
    for (unsigned char value = 0; value < 64; ++value)
      table[static_cast<unsigned char>(digits[value])] = value;
    return table;
  }();
  std::string bytes;
  std::size_t buffer = 0;
  int bits = 0;
  for (const char c : text) {
    const std::size_t digit = values[static_cast<unsigned char>(c)];
    if (digit == 64) break;
    buffer = buffer << 6 | digit;
    bits += 6;
    if (bits >= 8) {
      bits -= 8;
      bytes += static_cast<char>(buffer >> bits);
    }
  }
  return bytes;
}

std::optional<std::string> text_in_base64(std::string_view value) {
  if (value.size() < 8 || value.size() % 4 != 0) return std::nullopt;
  std::string text = decode_base64(value);
  const bool whole = text.size() + 2 >= value.size() / 4 * 3;
  if (!whole || !std::ranges::all_of(text, is_ascii_text)) return std::nullopt;
  return text;
}

}  // namespace gated

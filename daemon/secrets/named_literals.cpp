// The ways in which source, settings and delivery files give a name a literal value.
#include <algorithm>
#include <array>

#include "secrets/literals.hpp"
#include "secrets/roles.hpp"
#include "support/ascii.hpp"
#include "support/lazy_pattern.hpp"
#include "support/text.hpp"

namespace gated {
namespace {

// What may stand between a name and its value.
struct Lead {
  enum class Value {
    quoted,
    any,
    element,  // up to the next tag
  };

  LazyPattern pattern;
  Value value;
  bool binds = true;  // if not, the two may just be neighbours, as in a list
};

const std::array<Lead, 6>& leads() {
  using Value = Lead::Value;
  static const std::array<Lead, 6> table{{
      // name = "v", with a type or a conversion; a default for a variable that is not set
      {LazyPattern(
           R"re((?:(?:\\?["'`]?\]?|\[\d*\]|: ?[&\w\[\]<>?.' |]{1,24}| (?:As )?[sS]tring)[ \t]*)re"
           R"re((?:[?:]?=|===?|:|=>|<-)\s*(?:new |ConvertTo-SecureString (?:-String )?)?)re"
           R"re((?:[\w.:\[\]]*(?:byte|Bytes|from|code|atob|String|Str|Secret|Some|lainText|sensitive)re"
           R"re(|Field|Key)\(\s*(?:default=)?|[(\[]\s*)?)re"
           R"re(|["']?[\])]{0,2}\s*(?:\|\|=?|\?\?=?|\?:|or|\{|\| *default\(?)re"
           R"re(|\.(?:unwrap_or|getOrElse|orElse)\(|, *(?:\w+=\w+, *)*default(?:Value|_value)? *[=:])\s*)re"
           R"re(|"\s*\{[^{}]*\bdefault *= *|\(|[ \t]+)[bruL@N]?\\?["'`])re"),
       Value::quoted},
      // The two halves of a pair
      {LazyPattern(
           R"re(["']?(?:,|: *\{)?\s*["']?(?:Parameter|default)?[vV]alue["']? *[:=] *["']?)re"),
       Value::any},
      {LazyPattern(R"re((?:</\w+>\s*<(?:string|value)|["'](?: [\w:]+="\w*")*)?>\s*)re"),
       Value::element},
      {LazyPattern(R"re(["'],\s*[bru]?["'](?:\\")?)re"), Value::quoted, false},
      {LazyPattern(R"re(["']?[ \t]*(?:: *[|>]-?\r?\n|[?:]?=|:)[ \t]*)re"), Value::any},
      {LazyPattern(R"re([ \t]+)re"), Value::any, false},
  }};
  return table;
}

bool is_unquoted_char(char c) {
  return is_visible_char(c) && c != '"' && c != '\'' && c != '`' && c != '\\';
}

bool is_field_char(char c) {
  return is_unquoted_char(c) && std::string_view(",;&<>()[]{}").find(c) == std::string_view::npos;
}

std::string_view line_before(const SecretSearch& search, std::string_view name) {
  const std::string_view before = search.before(search.offset_of(name), 160);
  return before.substr(before.rfind('\n') + 1);
}

bool is_in_capitals(std::string_view name) {
  return std::ranges::none_of(name, is_ascii_lower);
}

bool is_digest(std::string_view value) {
  return (value.size() == 40 || value.size() == 64) &&
         value.find_first_not_of("0123456789abcdef") == std::string_view::npos;
}

// One of several that signs separate, as in a query or a connection string.
bool is_field(std::string_view before) {
  return !before.empty() && contains("?&;,", before.substr(before.size() - 1));
}

bool is_connection_field(std::string_view before) {
  static const LazyPattern field(
      R"((?i).*(?:\b(?:host|server|user|uid|dbname)=[^\s,()]+[ ;]|:\d+,)$)");
  return field.match_start(before).has_value();
}

// `requirepass v`, `ENV NAME v`, `--password v`
bool is_directive(std::string_view before, std::string_view name) {
  return name.starts_with("--") || is_one_of(trim(before), {"", "ENV", "ARG", "SetEnv"}) ||
         is_one_of(name, {"-storepass", "-keypass", "-Password"});
}

Literal read_literal(const SecretSearch& search, std::string_view name, const Lead& lead,
                     std::size_t at) {
  const std::string_view rest = search.text.substr(at, 260);
  const auto up_to = [&](std::string_view end) {
    const std::size_t length = rest.find(end);
    return length == std::string_view::npos ? std::string_view() : rest.substr(0, length);
  };
  if (lead.value == Lead::Value::element) return {trim(up_to("</"))};
  if (!is_unquoted_char(search.text[at - 1]) && !is_ascii_space(search.text[at - 1])) {
    const std::size_t quote = search.text[at - 2] == '\\' ? 2 : 1;
    return {.value = up_to(search.text.substr(at - quote, quote)),
            .may_be_chosen = lead.binds || is_in_capitals(name) || name.starts_with("--") ||
                             search.before(search.offset_of(name), 2).starts_with('(')};
  }
  if (search.run(at, is_unquoted_char, 8).size() < 8) return {};
  const std::string_view before = line_before(search, name);
  if (before.ends_with("${")) {
    const std::string_view fallback = up_to("}");
    if (fallback.starts_with('?') || fallback.starts_with('+')) return {};
    return {fallback.substr(fallback.starts_with('-') || fallback.starts_with('=') ? 1 : 0)};
  }
  if (search.file.bare_values && !is_field(before)) {
    std::string_view value = search.run(at, is_unquoted_char, rest.size());
    value = value.substr(0, value.find_last_not_of(",;") + 1);
    // A changelog's line, such as `fix password`, ends in a commit's id.
    if (!lead.binds && is_digest(value) && !is_directive(before, name)) return {};
    const bool ends_line = trim(search.run(at + value.size(), is_line_char, 4)).empty();
    return {.value = value,
            .may_be_chosen =
                lead.binds || (is_directive(before, name) && (ends_line || name.starts_with('-')))};
  }
  // In code, only what no variable or call would look like counts.
  const std::string_view value = search.run(at, is_field_char, rest.size());
  const char next = search.at(at + value.size());
  if (!lead.binds && !name.starts_with("--")) return {};
  if (next == '(' || next == '[' || next == '{' || (next != 0 && !is_ascii_text(next))) return {};
  const bool tight = search.text[at - 1] == '=' && !is_ascii_blank(search.text[at - 2]);
  if (tight && is_connection_field(before)) return {value};
  const bool is_code = value.size() < 16 || value.starts_with("0x") || contains(value, "->") ||
                       contains(value, "::") ||
                       (value.size() < 32 && value.find_first_of("._") != std::string_view::npos);
  return is_code ? Literal() : Literal{.value = value, .may_be_chosen = false};
}

// `classify_name` suits a file of credentials. Elsewhere far more keys are indexes or public.
NameKind kind_in_any_file(const SecretSearch& search, std::string_view name,
                          const std::vector<std::string>& words, std::string_view value) {
  constexpr std::string_view not_secret =
      "hash hashed digest checksum sha fingerprint csrf xsrf verification search "
      "device amplitude "
      "mixpanel posthog bugsnag firebase";
  constexpr std::string_view indexes =
      "storage partition sort row object primary foreign unique lookup index map gpg pgp apt repo "
      "host ssh project client write instrumentation tracking message prefs state lock s";
  constexpr std::string_view openers =
      "aes des crypto cipher encrypt sign session cookie fernet webhook consumer server "
      "merchant stripe openai gemini mailgun sendgrid azure aws weather sms mail payment";
  const auto listed_in = [&](std::string_view list) {
    return std::ranges::any_of(words,
                               [&](const std::string& word) { return is_listed(word, list); });
  };
  if (words.empty() || listed_in(not_secret)) return NameKind::other;
  // A dummy password is none, but a dummy account may have a real one.
  constexpr std::string_view stand_ins = "fake dummy mock";
  if (listed_in(stand_ins) && (words.size() <= 2 || !looks_generated(value)))
    return NameKind::other;
  NameKind kind = classify_name(name);
  // These name a screen or a message.
  constexpr std::string_view about_passwords =
      "err error invalid wrong incorrect weak show hide forgot reset icon";
  if (kind == NameKind::password && listed_in(about_passwords)) return NameKind::other;
  // A step of drawing or compiling, or where nginx sends a request.
  constexpr std::string_view other_passes =
      "render shadow depth bloom blur lighting geometry gbuffer compute compiler optimization "
      "fastcgi uwsgi scgi";
  if (words.back() == "pass" && listed_in(other_passes) && !looks_generated(value))
    return NameKind::other;
  if (kind == NameKind::other && is_listed(words.back(), "keys tokens secrets")) {
    kind = classify_name(name.substr(0, name.size() - 1));
  }
  // To a shell it is the current folder, and to ODBC the password.
  if (name == "PWD" && line_before(search, name).ends_with(';')) return NameKind::password;
  const bool key_of_service = words.size() == 3 && words[0] == "api" && words[1] == "key" &&
                              !is_listed(words[2], "id sid uid uuid name prefix arn ref");
  if (kind == NameKind::other && key_of_service) return NameKind::key;
  if (kind != NameKind::key || (name == "KEY" && search.file.named)) return kind;
  if (words.size() < 2 || words.back() == "salt" || listed_in(indexes)) return NameKind::other;
  const bool variable = is_in_capitals(name) && search.file.named;
  return variable || listed_in(openers) ? kind : NameKind::other;
}

bool is_self_issued(const std::vector<std::string>& words) {
  static const LazyPattern own(
      R"(.*(?:secretkey(?:base)?|(?:jwt|session|cookie|signing|auth|app|token|hmac|encryption))"
      R"((?:secret|signingkey)|(?:jwt|signing|encryption|app)key)$)");
  return own.match_start(join(words, "")).has_value();
}

// What its surroundings show to be a digest, a link to share, or a key for a site's search box.
bool is_harmless_here(const SecretSearch& search, std::string_view name, std::string_view value) {
  if (is_token_in_name_only(search, name, value)) return true;
  const std::string_view before = line_before(search, name);
  if (before.ends_with('/') && !before.ends_with("//")) return true;
  static const LazyPattern shared_link(
      R"(.*(?:alt=media|badge|\.(?:png|svg|jpe?g|gif|webp|pdf)\?))");
  if (is_field(before) && shared_link.match_start(before)) return true;
  // A package, such as google-auth, with its checksum.
  if (is_digest(value) && !is_in_capitals(name) && name.size() > 4 &&
      lowercase(name).ends_with("auth"))
    return true;
  // A class that CSS modules have renamed.
  if (value.starts_with("_" + std::string(name) + "_")) return true;
  // An entry of a table of products, such as `LastPass`, with its id.
  const bool is_uuid = value.size() == 36 && std::ranges::count(value, '-') == 4;
  if (is_uuid && is_ascii_upper(name.front()) &&
      (name.ends_with("Pass") || name.ends_with("Password")))
    return true;
  if (value.size() != 32 || !is_one_of(name, {"apiKey", "api_key"})) return false;
  const std::size_t at = search.offset_of(name);
  const std::string around =
      lowercase(search.text.substr(at - std::min<std::size_t>(at, 200), 400));
  return contains(around, "indexname") || contains(around, "index_name") ||
         contains(around, "docsearch");
}

}  // namespace

void detect_named_literal(SecretSearch& search, std::string_view name) {
  const std::size_t end = search.offset_of(name) + name.size();
  const std::string_view rest = search.text.substr(end, 400);
  if (search.file.lock || rest.size() < 9 || contains(");}.", rest.substr(0, 1))) return;
  for (const Lead& lead : leads()) {
    const auto match = lead.pattern.match_start(rest);
    if (!match) continue;
    Literal literal = read_literal(search, name, lead, end + match->whole.size());
    if (literal.value.size() < 8) continue;
    const std::vector<std::string> words = words_of(name);
    literal.kind = kind_in_any_file(search, name, words, literal.value);
    if (literal.kind == NameKind::other || is_harmless_here(search, name, literal.value)) return;
    // In Kubernetes' files, `secretKey` and `authSecret` name a secret that is kept elsewhere.
    const bool may_refer =
        search.file.bare_values && (name.ends_with("Key") || name.ends_with("Secret"));
    static const LazyPattern resource(R"([a-z][a-z0-9]{0,15}(?:-[a-z0-9]{1,10})+$)");
    if (may_refer && name.ends_with("Secret") && !is_self_issued(words) &&
        resource.match_start(literal.value))
      return;
    if (const std::string_view part = part_to_grade(name, literal.value); part != literal.value)
      literal.password = part;
    literal.self_issued = !may_refer && is_self_issued(words);
    return judge_literal(search, literal, assigned_rule);
  }
}

}  // namespace gated

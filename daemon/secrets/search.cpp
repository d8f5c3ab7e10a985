#include "secrets/search.hpp"

#include <algorithm>

#include "secrets/formats.hpp"
#include "secrets/wide_text.hpp"
#include "support/literal_finder.hpp"
#include "support/text.hpp"

namespace gated {
namespace {

struct Detector {
  std::string_view literals;  // separated by |
  std::size_t (*detect)(SecretSearch&, std::size_t);
  SearchPurpose needs = SearchPurpose::scan;
  bool any_case = false;
};

constexpr Detector detectors[] = {
    {"-BEGIN |- BEGIN ", detect_armored_key},
    {"-END |- END ", detect_key_footer, SearchPurpose::leak},
    {"LS0tLS1CRUdJTi", detect_encoded_key},
    {"Private-Lines:", detect_putty_key},
    {R"("d"|"d\|'d'|d: "|d: '|d:")", detect_web_key},
    {R"(://|:\/\/)", detect_url_password},
    {" -u | --user ", detect_user_option},
    {"authorization|bearer", detect_auth_header, SearchPurpose::scan, true},
    {"cookie:", detect_cookies, SearchPurpose::leak, true},
    {"key|secret|token|pass|pwd|auth|credential|salt", detect_assignment, SearchPurpose::scan,
     true},
    {"_PW|_pw|_PAT|_PSK|psk", detect_assignment},
    {"sig=", detect_signed_url},
    {"@tcp(|oracle:thin:", detect_driver_address},
    {"login(|Login(|Auth(|auth(|auth=(|authenticate(|Credential(|Credentials(|getConnection(|"
     "_connect(|PDO(|mysqli(|WiFi.begin(|Sequelize(|NewStaticV4(|twilio(|Client(\"AC|creds = (",
     detect_login_call},
    {"jwt.sign(|jwt.verify(|jwt.encode(|jwt.decode(|JWT.encode(|JWT::encode(|createHmac(|hmac.new(|"
     "hmac.New(|HMAC256(|Fernet(|SecretKeySpec(|hmacShaKeyFor(|SignedString(|NewCookieStore(|"
     "cookieParser(|Stripe(|btoa(",
     detect_keyed_call},
    {"mysql |mysqldump |mysqladmin |mariadb |mariadb-dump |redis-cli |ldapsearch |ldapadd |"
     "ldapmodify |sshpass |mongo |mongosh |mongodump |mongorestore |docker login|podman login|"
     "az login|oc login|cf login|registry login|sqlcmd |mosquitto_|IDENTIFIED |identified by",
     detect_command_password},
    {"password-stdin|chpasswd|sudo -S", detect_piped_password},
    {"\x1b[0|\x1b[1|\x1b[2|\x1b[3|\x1b[4|\x1b[5|\x1b[7|\x1b[9|\x1b[m|\x1b[K|\\u001b[",
     detect_behind_terminal_codes},
};
constexpr std::size_t detector_count = std::size(detectors);

// A literal's owner is a detector's index or, past those, a token format's.
LiteralFinder make_finder() {
  std::vector<LiteralFinder::Literal> literals;
  std::size_t owner = 0;
  const auto add = [&](std::string_view choices, bool any_case) {
    for (const std::string_view text : split(choices, '|')) {
      literals.push_back({text, any_case, owner});
    }
    ++owner;
  };
  for (const Detector& detector : detectors) add(detector.literals, detector.any_case);
  for (const TokenFormat& format : token_formats()) add(format.literals, false);
  return LiteralFinder(std::move(literals));
}

void drop_public_values(SecretSearch& search) {
  std::ranges::sort(search.public_spans);
  std::erase_if(search.hits, [&](const SecretHit& hit) {
    const auto after = std::ranges::partition_point(
        search.public_spans, [&](const auto& span) { return span.first <= hit.begin; });
    return after != search.public_spans.begin() && hit.begin < std::prev(after)->second;
  });
}

std::vector<SecretHit> run_detectors(std::string_view text, SearchPurpose purpose,
                                     const FileTraits& file, int depth = 0,
                                     std::vector<std::string>* harmless_tokens = nullptr) {
  static const LiteralFinder finder = make_finder();
  SecretSearch search{.text = text,
                      .purpose = purpose,
                      .file = file,
                      .depth = depth,
                      .harmless_tokens = harmless_tokens};
  if (starts_as_program(text)) search.file.bare_values = false;
  std::vector<std::size_t> resume(detector_count + token_formats().size());
  finder.find_all(text, [&](std::size_t at, const LiteralFinder::Literal& literal) {
    const std::size_t owner = literal.owner;
    if (at < resume[owner]) return;
    if (owner >= detector_count) {
      resume[owner] = detect_token(search, owner - detector_count, at, literal.text.size());
    } else if (purpose >= detectors[owner].needs) {
      resume[owner] = detectors[owner].detect(search, at);
    }
  });
  detect_by_position(search);
  detect_in_base64(search);
  if (harmless_tokens != nullptr) {
    for (const auto& [begin, end] : search.public_spans)
      harmless_tokens->emplace_back(text.substr(begin, end - begin));
  }
  if (!search.redacts()) drop_public_values(search);
  return std::move(search.hits);
}

bool is_better_hit(const SecretHit& hit, const SecretHit& other) {
  return std::pair(hit.rule.severity >= Severity::high, !hit.by_context) >
         std::pair(other.rule.severity >= Severity::high, !other.by_context);
}

// A mask covers all of the hits that overlap. A scan reports a secret once, by its best rule.
std::vector<SecretHit> without_overlaps(std::vector<SecretHit> hits, SearchPurpose purpose) {
  std::ranges::stable_sort(hits, {}, &SecretHit::begin);
  std::vector<SecretHit> kept;
  for (SecretHit& hit : hits) {
    if (kept.empty() || hit.begin >= kept.back().end) {
      kept.push_back(std::move(hit));
      continue;
    }
    SecretHit& last = kept.back();
    if (purpose != SearchPurpose::scan) {
      hit.begin = last.begin;
      hit.end = last.end = std::max(hit.end, last.end);
    }
    if (is_better_hit(hit, last)) last = std::move(hit);
  }
  return kept;
}

// A supplementary hit stands where no other does. Elsewhere it can only make the other graver.
std::vector<SecretHit> settled(std::vector<SecretHit> hits, SearchPurpose purpose) {
  std::vector<SecretHit> main;
  std::vector<SecretHit> extra;
  for (SecretHit& hit : hits) (hit.supplementary ? extra : main).push_back(std::move(hit));
  main = without_overlaps(std::move(main), purpose);
  std::erase_if(extra, [&](SecretHit& hit) {
    const auto other = std::ranges::partition_point(
        main, [&](const SecretHit& one) { return one.end <= hit.begin; });
    if (other == main.end() || other->begin >= hit.end) return false;
    if (other->rule.severity < Severity::high && hit.rule.severity >= Severity::high) {
      if (hit.by_context) hit.rule = {other->rule.id, other->rule.title, hit.rule.severity};
      other->rule = hit.rule;
    }
    hit.rule = other->rule;
    return purpose == SearchPurpose::scan;
  });
  std::ranges::move(extra, std::back_inserter(main));
  return without_overlaps(std::move(main), purpose);
}

}  // namespace

std::vector<SecretHit> SecretSearch::within(std::string_view decoded) const {
  FileTraits inner = file;
  inner.kind = FileTraits::Kind::ordinary;
  std::vector<SecretHit> found =
      settled(run_detectors(decoded, purpose, inner, depth + 1, harmless_tokens), purpose);
  for (SecretHit& hit : found) hit.supplementary = true;
  return found;
}

std::string_view SecretSearch::before(std::size_t index, std::size_t count) const {
  const std::size_t length = std::min(index, count);
  return text.substr(index - length, length);
}

std::string_view SecretSearch::run(std::size_t index, bool (*belongs)(char),
                                   std::size_t limit) const {
  const std::string_view rest = text.substr(std::min(index, text.size()), limit);
  return rest.substr(0, std::find_if_not(rest.begin(), rest.end(), belongs) - rest.begin());
}

void SecretSearch::add_value(std::string_view value, const SecretRule& rule) {
  const std::size_t begin = offset_of(value);
  hits.push_back({begin, begin + value.size(), rule, true, std::string(value)});
}

std::vector<std::string> harmless_tokens_in(std::string_view text) {
  std::vector<std::string> tokens;
  run_detectors(text, SearchPurpose::scan, {}, 0, &tokens);
  return tokens;
}

std::vector<SecretHit> search_secrets(std::string_view text, SearchPurpose purpose,
                                      const FileTraits& file) {
  std::vector<SecretHit> hits = run_detectors(text, purpose, file);
  if (const WideStrings wide = wide_strings_in(text); !wide.text.empty()) {
    for (SecretHit& hit : run_detectors(wide.text, purpose, file)) {
      hit.begin = wide.source_offset(hit.begin);
      hit.end = wide.source_offset(hit.end - 1) + 1;
      hits.push_back(std::move(hit));
    }
  }
  return settled(std::move(hits), purpose);
}

}  // namespace gated

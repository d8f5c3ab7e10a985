#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/finding.hpp"
#include "secrets/files.hpp"
#include "secrets/rules.hpp"

namespace gated {

// Each purpose sees all that the one before it sees.
enum class SearchPurpose {
  scan,    // what may stop a push
  leak,    // what a model must not read; code, hashes and ids stay readable
  redact,  // whatever may be a secret
};

struct SecretHit {
  std::size_t begin = 0;
  std::size_t end = 0;
  SecretRule rule;
  bool by_context = false;  // told by its surroundings, not by its own shape
  std::string secret;       // less any wrapping and escapes
  // Another hit in the same place says better where the secret ends, and so gives it its identity.
  bool supplementary = false;
};

// Every secret in a text that fits in memory, in order and without overlaps.
std::vector<SecretHit> search_secrets(std::string_view text, SearchPurpose purpose,
                                      const FileTraits& file);

// The providers' tokens in a text that are public by design or made up.
std::vector<std::string> harmless_tokens_in(std::string_view text);

// What the detectors below share.
struct SecretSearch {
  std::string_view text;
  SearchPurpose purpose = SearchPurpose::scan;
  FileTraits file;
  std::vector<SecretHit> hits;
  std::vector<std::pair<std::size_t, std::size_t>> public_spans;  // no hit may start in these
  int depth = 0;                                        // how often the text has been decoded
  std::vector<std::string>* harmless_tokens = nullptr;  // if somebody asks for them

  bool scans() const { return purpose == SearchPurpose::scan; }
  bool redacts() const { return purpose == SearchPurpose::redact; }
  char at(std::size_t index) const { return index < text.size() ? text[index] : '\0'; }
  std::size_t offset_of(std::string_view part) const { return part.data() - text.data(); }
  // Up to `count` bytes that end at `index`.
  std::string_view before(std::size_t index, std::size_t count) const;
  // The longest stretch from `index`, of at most `limit` bytes, that `belongs` accepts.
  std::string_view run(std::size_t index, bool (*belongs)(char), std::size_t limit) const;
  // `value` is a part of `text`.
  void add_value(std::string_view value, const SecretRule& rule);
  // The hits, all supplementary, in a decoded part of `text`.
  std::vector<SecretHit> within(std::string_view decoded) const;
};

// A detector is called where one of its literals stands. It returns the offset before which it
// need not be called again, which keeps the search linear.
std::size_t detect_armored_key(SecretSearch& search, std::size_t at);
std::size_t detect_key_footer(SecretSearch& search, std::size_t at);
std::size_t detect_encoded_key(SecretSearch& search, std::size_t at);
std::size_t detect_putty_key(SecretSearch& search, std::size_t at);
std::size_t detect_web_key(SecretSearch& search, std::size_t at);
std::size_t detect_url_password(SecretSearch& search, std::size_t at);
std::size_t detect_user_option(SecretSearch& search, std::size_t at);
std::size_t detect_auth_header(SecretSearch& search, std::size_t at);
std::size_t detect_cookies(SecretSearch& search, std::size_t at);
std::size_t detect_assignment(SecretSearch& search, std::size_t at);
std::size_t detect_signed_url(SecretSearch& search, std::size_t at);
std::size_t detect_driver_address(SecretSearch& search, std::size_t at);
std::size_t detect_login_call(SecretSearch& search, std::size_t at);
std::size_t detect_keyed_call(SecretSearch& search, std::size_t at);
std::size_t detect_command_password(SecretSearch& search, std::size_t at);
std::size_t detect_piped_password(SecretSearch& search, std::size_t at);
std::size_t detect_behind_terminal_codes(SecretSearch& search, std::size_t at);

// `name` is a part of the text.
void detect_named_literal(SecretSearch& search, std::string_view name);

void detect_in_base64(SecretSearch& search);

// For the kinds of file whose secrets have a place but no name.
void detect_by_position(SecretSearch& search);

// A key or key store in binary form, told by a file's first bytes.
std::optional<SecretRule> binary_key_rule(std::string_view head);

}  // namespace gated

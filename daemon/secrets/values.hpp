#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Tells real secrets from what only stands in their place.
namespace gated {

// Whether the random part of a provider's token is made up: EXAMPLE, xxxx, 123456, a key from a
// manual. Random characters pass for one less than once in a million.
bool is_placeholder_token(std::string_view body);

// Whether most of it reads as English or as an identifier.
bool is_wordlike(std::string_view text);

enum class PasswordGrade {
  none,    // a placeholder, a reference, or public by design
  stock,   // made of the words that examples use, as `supersecret123` is
  weak,    // short, or only words
  strong,  // words with digits or signs
  random,
};

PasswordGrade grade_password(std::string_view value);

// Whether it says where a value comes from, as `${NAME}`, `<password>` and `[REDACTED]` do.
bool is_reference(std::string_view value);

// Whether its start shows it to be a publishable key, a hash or encrypted.
bool is_public_value(std::string_view value);

enum class NameKind {
  other,
  key,    // as often an index as a secret
  token,  // a token, a secret, or a key that says what it opens
  password,
};

NameKind classify_name(std::string_view name);

// In lower case. `dbPassword2` and `DB_PASSWORD` both give db and password.
std::vector<std::string> words_of(std::string_view name);

// Stops at the first character that is not base64.
std::string decode_base64(std::string_view text);

// What the value decodes to, if all of it is base64 and all of that is text.
std::optional<std::string> text_in_base64(std::string_view value);

}  // namespace gated

#pragma once

#include <string_view>

namespace gated {

// What a file's path says about the passwords in it.
struct FileTraits {
  enum class Kind {
    ordinary,
    settings,  // names and values, in any syntax: a password in it is meant
    netrc,
    pgpass,
    url_list,  // .git-credentials
    key,       // nothing but a key
  };

  Kind kind = Kind::ordinary;
  bool only_credentials = false;  // unlike .npmrc, it has no other use
  bool example = false;           // named as an example or template
  bool illustrative = false;      // a test or a manual, where passwords are mostly made up
  bool named = false;             // there is a path at all
  bool bare_values = false;       // text without quotes is a value, not a variable
  bool local = false;             // for a developer's machine or a throwaway service
  bool production = false;
  bool translation = false;
  bool lock = false;          // a package manager's, where names stand beside checksums
  bool plain_readme = false;  // illustrative only by that name

  bool operator==(const FileTraits&) const = default;
};

FileTraits traits_of_file(std::string_view path);

// Whether its first line names a language in which text without quotes is code.
bool starts_as_program(std::string_view text);

}  // namespace gated

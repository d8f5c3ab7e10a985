#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/finding.hpp"

// The built-in scanner's rules, apart from the tokens of formats.cpp.
namespace gated {

struct SecretRule {
  std::string_view id;
  std::string_view title;
  Severity severity = Severity::high;
};

inline constexpr SecretRule credential_file_rule{"credential-file-password",
                                                 "Password in a credential file"};
inline constexpr SecretRule command_password_rule{"command-password", "Password in a command"};
inline constexpr SecretRule assigned_rule{"assigned-secret", "Value with a secret's name"};
inline constexpr SecretRule argument_rule{"argument-secret", "Credential in a call"};
inline constexpr SecretRule connection_rule{"connection-password",
                                            "Password in a connection string"};
inline constexpr SecretRule url_password_rule{"url-password", "Password in a URL"};
inline constexpr SecretRule auth_header_rule{"auth-header", "Credential in a header"};
inline constexpr SecretRule signed_url_rule{"azure-signed-url", "Azure shared access signature"};
inline constexpr SecretRule armored_key_rule{"private-key", "Private key", Severity::critical};
inline constexpr SecretRule putty_key_rule{"putty-private-key", "PuTTY private key",
                                           Severity::critical};
inline constexpr SecretRule web_key_rule{"jwk-private-key", "Private JSON Web Key",
                                         Severity::critical};
inline constexpr SecretRule overflow_rule{"more-secrets", "Further secrets, too many to list,"};
inline constexpr SecretRule der_key_rule{"der-private-key", "Private key", Severity::critical};
inline constexpr SecretRule key_store_rule{"key-store", "Key store", Severity::medium};

Finding secret_finding(const SecretRule& rule, int line, std::string fingerprint);
// Of gated's own mask, written where a value belongs.
Finding mask_finding(int line, std::string fingerprint);

// A finding of each rule, with no place.
std::vector<Finding> builtin_rules();

}  // namespace gated

#pragma once

#include <string>
#include <string_view>

namespace gated {

inline constexpr std::string_view redaction_mark = "[REDACTED]";

// Masks all that may be a secret: token formats, private keys, auth headers, URL passwords and
// high-entropy assignments. Line breaks stay.
// A `path` also tells the passwords of a credential file.
std::string redact(std::string_view text);
std::string redact(std::string_view text, std::string_view path);

// Untrusted text made fit for a reply, log or database: redacted whole, and only then put on one
// line and cut to `bytes` on a character boundary.
std::string safe_detail(std::string_view text, std::size_t bytes = 240);

}  // namespace gated

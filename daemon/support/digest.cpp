#include "support/digest.hpp"

// The EVP interface loads OpenSSL's providers, which costs milliseconds and megabytes.
#define OPENSSL_SUPPRESS_DEPRECATED
#include <openssl/sha.h>

namespace gated {
namespace {

std::string finish_as_hex(SHA256_CTX& context) {
  unsigned char digest[SHA256_DIGEST_LENGTH];
  SHA256_Final(digest, &context);
  std::string hex;
  hex.reserve(2 * sizeof digest);
  for (const unsigned char byte : digest) {
    hex += "0123456789abcdef"[byte >> 4];
    hex += "0123456789abcdef"[byte & 15];
  }
  return hex;
}

}  // namespace

std::string sha256(std::string_view bytes) {
  SHA256_CTX context;
  SHA256_Init(&context);
  SHA256_Update(&context, bytes.data(), bytes.size());
  return finish_as_hex(context);
}

std::string digest_of(std::initializer_list<std::string_view> fields) {
  SHA256_CTX context;
  SHA256_Init(&context);
  for (const std::string_view field : fields) {
    const std::string length = std::to_string(field.size()) + ':';
    SHA256_Update(&context, length.data(), length.size());
    SHA256_Update(&context, field.data(), field.size());
  }
  return finish_as_hex(context);
}

}  // namespace gated

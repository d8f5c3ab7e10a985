#include "scan/cache/team_key.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <openssl/crypto.h>
#include <openssl/evp.h>
#include <openssl/hmac.h>
#include <openssl/rand.h>

#include <memory>
#include <span>

#include "policy/document.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace gated::scan {
namespace {

// An entry is a nonce, the text under AES-256-GCM, and the tag.
constexpr int nonce_bytes = 12;
constexpr int tag_bytes = 16;
constexpr std::size_t team_key_bytes = 32;
constexpr std::size_t name_bytes = 20;

const unsigned char* bytes_of(std::string_view text) {
  return reinterpret_cast<const unsigned char*>(text.data());
}

unsigned char* room_in(std::string& text) {
  return reinterpret_cast<unsigned char*>(text.data());
}

void require_crypto(bool has_worked) {
  if (!has_worked) throw Error("team_cache_key", "OpenSSL cannot use the team's key");
}

std::string keyed_digest(std::string_view key, std::string_view text) {
  std::string digest(team_key_bytes, '\0');
  require_crypto(HMAC(EVP_sha256(), key.data(), static_cast<int>(key.size()), bytes_of(text),
                      text.size(), room_in(digest), nullptr) != nullptr);
  return digest;
}

std::string read_team_key(const fs::path& file) {
  const auto refuse = [](const std::string& why) {
    return Error("team_cache_key", why + "; a team makes its key once, by `openssl rand -hex 32`");
  };
  if (file.empty()) throw refuse("team_cache.key_file is not set");
  const std::string name = "the key file " + one_line(file.string());
  const std::optional<std::string> saved = read_file(file, 4096);
  if (!saved) throw refuse(name + " cannot be read");
  // xxd wraps lines, cmd's echo keeps quotes, and a web page adds no-break spaces.
  std::string digits = lowercase(replace_all(policy::plain_text(*saved), "\xC2\xA0", ""));
  std::erase_if(digits, [](char c) { return contains(" \t\n\"'", {&c, 1}); });
  if (digits.starts_with("0x")) digits.erase(0, 2);
  if (digits.find_first_not_of("0123456789abcdef") != digits.npos)
    throw refuse(name + " must hold 64 hex digits and nothing else");
  if (digits.size() != 2 * team_key_bytes)
    throw refuse(fmt::format("{} holds {} hex digits, not 64", name, digits.size()));
  std::string key(team_key_bytes, '\0');
  require_crypto(OPENSSL_hexstr2buf_ex(room_in(key), key.size(), nullptr, digits.c_str(), 0) == 1);
  return key;
}

// Seals `input` and fills `tag`, or opens it and checks `tag`.
std::optional<std::string> run_cipher(bool seals, std::string_view secret, std::string_view nonce,
                                      std::string_view bound_to, std::string_view input,
                                      std::string& tag) {
  const std::unique_ptr<EVP_CIPHER_CTX, decltype(&EVP_CIPHER_CTX_free)> owner(EVP_CIPHER_CTX_new(),
                                                                              EVP_CIPHER_CTX_free);
  EVP_CIPHER_CTX* cipher = owner.get();
  std::string output(input.size(), '\0');
  int length = 0;
  const auto feed = [&](unsigned char* into, std::string_view text) {
    return EVP_CipherUpdate(cipher, into, &length, bytes_of(text), static_cast<int>(text.size())) ==
           1;
  };
  const auto pass_tag = [&](int way) {
    return EVP_CIPHER_CTX_ctrl(cipher, way, tag_bytes, tag.data()) == 1;
  };
  const bool holds = cipher != nullptr &&
                     EVP_CipherInit_ex(cipher, EVP_aes_256_gcm(), nullptr, bytes_of(secret),
                                       bytes_of(nonce), seals ? 1 : 0) == 1 &&
                     feed(nullptr, bound_to) && feed(room_in(output), input) &&
                     (seals || pass_tag(EVP_CTRL_AEAD_SET_TAG)) &&
                     EVP_CipherFinal_ex(cipher, room_in(output) + output.size(), &length) == 1 &&
                     (!seals || pass_tag(EVP_CTRL_AEAD_GET_TAG));
  return holds ? std::optional(std::move(output)) : std::nullopt;
}

}  // namespace

TeamKey::TeamKey(const fs::path& file) {
  // A linked-in OpenSSL cannot load the system's modules, and a stalled connection may outlive
  // main.
  OPENSSL_init_crypto(OPENSSL_INIT_NO_LOAD_CONFIG | OPENSSL_INIT_NO_ATEXIT, nullptr);
  const std::string key = read_team_key(file);
  for_names_ = keyed_digest(key, "gated names 1");
  for_entries_ = keyed_digest(key, "gated entries 1");
}

std::string TeamKey::name_of(std::string_view key) const {
  const std::string digest = keyed_digest(for_names_, key);
  return fmt::format("gated:{:02x}", fmt::join(std::span(bytes_of(digest), name_bytes), ""));
}

std::string TeamKey::seal(std::string_view key, std::string_view text) const {
  std::string nonce(nonce_bytes, '\0');
  std::string tag(tag_bytes, '\0');
  require_crypto(RAND_bytes(room_in(nonce), nonce_bytes) == 1);
  const std::optional<std::string> hidden = run_cipher(true, for_entries_, nonce, key, text, tag);
  require_crypto(hidden.has_value());
  return nonce + hidden.value_or("") + tag;
}

std::optional<std::string> TeamKey::open(std::string_view key, std::string_view sealed) const {
  if (sealed.size() < nonce_bytes + tag_bytes) return std::nullopt;
  std::string tag(sealed.substr(sealed.size() - tag_bytes));
  return run_cipher(false, for_entries_, sealed.substr(0, nonce_bytes), key,
                    sealed.substr(nonce_bytes, sealed.size() - nonce_bytes - tag_bytes), tag);
}

}  // namespace gated::scan

#include <openssl/evp.h>

#include "secrets/samples.hpp"
#include "support/text.hpp"
#include "testing/catch.hpp"

namespace gated::samples {
namespace {

std::string in_base64(const std::string& text) {
  std::string encoded(text.size() * 2, '\0');
  encoded.resize(EVP_EncodeBlock(reinterpret_cast<unsigned char*>(encoded.data()),
                                 reinterpret_cast<const unsigned char*>(text.data()),
                                 static_cast<int>(text.size())));
  return encoded;
}

TEST_CASE("armored private keys of every label are found at their header") {
  for (const char* label :
       {"PRIVATE KEY", "RSA PRIVATE KEY", "EC PRIVATE KEY", "DSA PRIVATE KEY",
        "OPENSSH PRIVATE KEY", "ENCRYPTED PRIVATE KEY", "PGP PRIVATE KEY BLOCK"}) {
    const std::vector<Finding> findings = find_secrets("key.txt", "\n" + armored(label));
    REQUIRE(findings.size() == 1);
    CHECK(findings[0].line == 2);
    CHECK(findings[0].end_line == 7);
    CHECK(findings[0].severity == Severity::critical);
  }
}

TEST_CASE("a key has one fingerprint however it is written") {
  const std::string plain = find_secrets("a", armored("PRIVATE KEY")).at(0).fingerprint;
  for (const std::string& text :
       {armored("PRIVATE KEY", "\r\n"), armored("PRIVATE KEY", "\\n"), armored("PRIVATE KEY", " "),
        armored("PRIVATE KEY", "\\n\" +\n    \""), armored("PRIVATE KEY", "\n# "),
        replace_all(armored("PRIVATE KEY", "\\\\n"), "/", "\\/"),
        "client-key-data: " + in_base64(armored("PRIVATE KEY"))}) {
    CAPTURE(text);
    const std::vector<Finding> findings = find_secrets("a", text);
    REQUIRE(findings.size() == 1);
    CHECK(findings[0].fingerprint == plain);
  }
}

TEST_CASE("keys in other forms are found") {
  const std::string header = armor("BEGIN", "RSA PRIVATE KEY");
  CHECK(found_in("a", header + made_up("\nProc-Type: 4,ENCRYPTED\nDEK-Info: AES-128-CBC,<X32>\n\n"
                                       "<B64>\n")) == "private-key:1");
  CHECK(found_in("a", made_up("---- BEGIN SSH2 ENCRYPTED PRIVATE" + std::string(" KEY ----\n") +
                              "Comment: \"dev\"\n<B70>\n")) == "private-key:1");
  CHECK(found_in("a", made_up("Public-Lines: 1\n<B64>\nPrivate-Lines: 1\n<B48>\nPrivate-MAC: "
                              "<X40>")) == "putty-private-key:3");
  CHECK(found_in("a", made_up("{\"kty\": \"EC\",\n\"x\": \"<W43>\", \"d\": \"<W43>\"}")) ==
        "jwk-private-key:2");
  const std::string der("\x30\x2e\x02\x01\x00\x30\x05\x06\x03\x2b\x65\x70\x04\x22\x04\x20", 16);
  CHECK(found_in("a.der", der + made_up("<A32>")) == "der-private-key:1");
  CHECK(found_in("a.p12", "\x30\x82\x09\x10\x02\x01\x03\x30" + made_up("<A64>")) == "key-store:1?");
}

TEST_CASE("a header without a key is no secret") {
  const std::string header = armor("BEGIN", "PRIVATE KEY");
  const std::string footer = armor("END", "PRIVATE KEY");
  for (const std::string& text : {
           header,
           header + "\n...\n" + footer,
           header + "\n" + std::string(64, 'X') + "\n" + footer,
           header + made_up("\nMIIE<B50>...\n") + footer,
           "if (pem.startsWith('" + header +
               "')) parsePrivateKeyFromEncodedStringWithoutHeaders();",
           header + "\n" + armored("PUBLIC KEY"),
           in_base64(armored("CERTIFICATE")),
           made_up("{\"kty\": \"EC\", \"x\": \"<W43>\"}"),
           made_up("{\"d\": \"<W43>\"}"),
       }) {
    CAPTURE(text);
    CHECK(found_in("a", text).empty());
  }
}

}  // namespace
}  // namespace gated::samples

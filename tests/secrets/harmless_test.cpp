#include "secrets/harmless.hpp"

#include "secrets/samples.hpp"
#include "testing/catch.hpp"

namespace gated::samples {
namespace {

TEST_CASE("another scanner's value is harmless only if it is known to be") {
  const HarmlessValues harmless("");
  for (const char* shape :
       {"YOUR_API_KEY_HERE", "\"changeme123\"", "admin:password", "${DB_PASSWORD}", "%NUGET_KEY%",
        "ENC[AES256_GCM,data:<A32>,type:str]", "pk_live_<A48>", "$2b$12$<A53>"}) {
    CAPTURE(shape);
    CHECK(harmless.holds(made_up(shape)));
  }
  for (const char* shape :
       {"", "<A32>", "<X8>-<X4>-<X4>-<X4>-<X12>", "sunshine", "${USER}:<A16>", "sample:Harbour42",
        "https://example.webhook.acme.io/<X32>", "AAAAAAAAAAAAAAAAAAAAAAAAAAAA<A60>"}) {
    CAPTURE(shape);
    CHECK_FALSE(harmless.holds(made_up(shape)));
  }
  CHECK_FALSE(harmless.holds(armored("PRIVATE KEY")));
}

TEST_CASE("Fernet's output is harmless unless a request sends it") {
  const std::string value = made_up("gAAAAA<A94>");
  CHECK(HarmlessValues("").holds(value, "API_KEY=" + value));
  for (const char* start : {"-H 'X-Api-Key: ", "{\"x-auth\": \"", "Authorization: Bearer "})
    CHECK_FALSE(HarmlessValues("").holds(value, start + value));
}

TEST_CASE("a document in a Kubernetes Secret is judged by its values") {
  const auto is_unfilled = [](const char* shape) {
    return is_unfilled_manifest("kind: Secret\nstringData:\n  file: '" + made_up(shape) + "'\n");
  };
  for (const char* shape : {R"({"auths":{}})", R"({"user":"orders","password":"changeme"})",
                            R"({"auths":{"r.acme.io":{"auth":"${AUTH}"}}})", "<your password>"}) {
    CAPTURE(shape);
    CHECK(is_unfilled(shape));
  }
  for (const char* shape :
       {R"({"auths":{"r.acme.io":{"username":"ci","password":"<A5>!<A6>%<A4>"}}})",
        R"({"user":"${USER}","pw":"Winter-Harbor-<D4>"})", R"(["<A5>!<A6>"])", R"({"<A32>":true})",
        "{user: ci, pw: <A5>!<A6>}", "(<A5>!<A6>)"}) {
    CAPTURE(shape);
    CHECK_FALSE(is_unfilled(shape));
  }
}

TEST_CASE("a Kubernetes Secret is unfilled only if each of its entries is") {
  const std::string start = "kind: Secret\ndata:\n  password: Y2hhbmdlbWU=\n";
  for (const char* more : {"", "  username: b3JkZXJz\n", "  token: \"\" # later\ntype: Opaque\n",
                           "  key: {{ .Values.key | b64enc }}\n", "stringData:\n  key: ${KEY}\n"}) {
    CAPTURE(more);
    CHECK(is_unfilled_manifest(start + more));
  }
  for (const char* more : {"  blob: <A32>\n", "  pin: c3Vuc2hpbmU=\n", "  user: <A32>\n",
                           "  file: |\n    <A64>\n", "stringData:\n  url: <A32>\n"}) {
    CAPTURE(more);
    CHECK_FALSE(is_unfilled_manifest(start + made_up(more)));
  }
  CHECK_FALSE(is_unfilled_manifest("kind: Secret\n"));
}

}  // namespace
}  // namespace gated::samples

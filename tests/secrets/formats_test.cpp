#include "secrets/formats.hpp"

#include <map>

#include "secrets/redact.hpp"
#include "secrets/samples.hpp"
#include "secrets/values.hpp"
#include "testing/catch.hpp"

namespace gated::samples {
namespace {

const std::map<std::string, std::string> token_shapes = {
    {"github-token", "ghp_<A36>"},
    {"github-fine-grained-token", "github_pat_<A22>_<A59>"},
    {"gitlab-token", "glpat-<W20>"},
    {"gitlab-runner-token", "GR1348941<W20>"},
    {"atlassian-token", "ATATT3<W177>=<U8>"},
    {"bitbucket-app-password", "ATBB<A32>"},
    {"sourcegraph-token", "sgp_<X16>_<X40>"},
    {"npm-token", "npm_<A36>"},
    {"pypi-token", "pypi-AgEIcHlwaS5vcmc<W70>"},
    {"rubygems-token", "rubygems_<X48>"},
    {"nuget-key", "oy2<L43>"},
    {"clojars-token", "CLOJARS_<X60>"},
    {"docker-token", "dckr_pat_<W27>"},
    {"artifactory-key", "AKCp<A69>"},
    {"circleci-token", "CCIPAT_<A22>_<X40>"},
    {"buildkite-token", "bkua_<X40>"},
    {"sonar-token", "squ_<X40>"},
    {"aws-access-key", "AKIA<U16>"},
    {"aws-bedrock-key", "ABSKQmVkcm9ja0FQSUtleS<B108>=="},
    {"aws-bedrock-session-key", "bedrock-api-key-YmVkcm9jay5hbWF6b25hd3MuY29t<B400>"},
    {"google-refresh-token", "1//0g<W98>"},
    {"google-bound-key", "AQ.Ab8RN6<W44>"},
    {"cloudflare-api-token", "cfat_<A40><X8>"},
    {"vercel-token", "vck_<A56>"},
    {"vercel-blob-token", "vercel_blob_rw_<A16>_<A30>"},
    {"alchemy-key", "alchemy.com/v2/<W32>"},
    {"render-key", "rnd_<A28>"},
    {"neon-key", "napi_<L64>"},
    {"azure-function-key", "azurewebsites.net/api/orders?code=<W54>=="},
    {"cerebras-key", "csk-<L48>"},
    {"fireworks-key", "fw_<A24>"},
    {"together-key", "tgp_v1_<W43>"},
    {"tavily-key", "tvly-dev-<A32>"},
    {"elevenlabs-key", "sk_<X48>"},
    {"wandb-key", "wandb_v1_<A27>_<A49>"},
    {"apify-token", "apify_api_<A36>"},
    {"resend-key", "re_<A8>_<A24>"},
    {"teams-webhook", "webhook.office.com/webhookb2/<X36>@<X36>/IncomingWebhook/<X32>"},
    {"airtable-token", "pat<A14>.<X64>"},
    {"hubspot-token", "pat-na1-<X8>-<X4>-<X4>-<X4>-<X12>"},
    {"posthog-key", "phx_<A47>"},
    {"google-api-key", "AIza<W35>"},
    {"google-client-secret", "GOCSPX-<W28>"},
    {"google-access-token", "ya29.<W120>"},
    {"azure-client-secret", "<A3>8Q~<W34>"},
    {"alibaba-access-key", "LTAI<A20>"},
    {"digitalocean-token", "dop_v1_<X64>"},
    {"heroku-token", "HRKU-AA<W58>"},
    {"fly-token", "fm2_<B120>"},
    {"netlify-token", "nfp_<A36>"},
    {"vault-token", "hvs.<W95>"},
    {"terraform-token", "<A14>.atlasv1.<A67>"},
    {"pulumi-token", "pul-<X40>"},
    {"doppler-token", "dp.st.dev.<A43>"},
    {"onepassword-token", "ops_eyJ<B250>"},
    {"tailscale-key", "tskey-auth-<A12>-<A32>"},
    {"databricks-token", "dapi<X32>"},
    {"planetscale-token", "pscale_tkn_<W43>"},
    {"supabase-token", "sbp_<X40>"},
    {"supabase-secret-key", "sb_secret_<A22>_<A8>"},
    {"grafana-token", "glsa_<A32>_<X8>"},
    {"grafana-cloud-token", "glc_<B100>"},
    {"new-relic-key", "NRAK-<U27>"},
    {"sentry-token", "sntryu_<X64>"},
    {"dynatrace-token", "dt0c01.<U24>.<U64>"},
    {"anthropic-key", "sk-ant-api03-<W93>AA"},
    {"openai-key", "sk-proj-<W74>T3BlbkFJ<W74>"},
    {"openai-legacy-key", "sk-<A20>T3BlbkFJ<A20>"},
    {"openrouter-key", "sk-or-v1-<X64>"},
    {"huggingface-token", "hf_<A34>"},
    {"groq-key", "gsk_<A52>"},
    {"xai-key", "xai-<A80>"},
    {"perplexity-key", "pplx-<A48>"},
    {"replicate-token", "r8_<A37>"},
    {"nvidia-key", "nvapi-<W64>"},
    {"langsmith-key", "lsv2_pt_<X32>_<X10>"},
    {"pinecone-key", "pcsk_<A6>_<A63>"},
    {"stripe-key", "sk_live_<A24>"},
    {"stripe-test-key", "sk_test_<A24>"},
    {"webhook-secret", "whsec_<A32>"},
    {"square-token", "sq0atp-<W22>"},
    {"braintree-token", "access_token$production$<L16>$<X32>"},
    {"shopify-token", "shpat_<X32>"},
    {"slack-token", "xoxb-<D12>-<D13>-<A24>"},
    {"slack-app-token", "xapp-1-A<U10>-<D13>-<X64>"},
    {"slack-webhook", "hooks.slack.com/services/T<U8>/B<U10>/<A24>"},
    {"discord-webhook", "discord.com/api/webhooks/<D18>/<W68>"},
    {"telegram-token", "<D10>:AA<W33>"},
    {"twilio-key", "SK<X32>"},
    {"sendgrid-key", "SG.<W22>.<W43>"},
    {"mailchimp-key", "<X32>-us14"},
    {"mailgun-key", "key-<X32>"},
    {"brevo-key", "xkeysib-<X64>-<A16>"},
    {"linear-key", "lin_api_<A40>"},
    {"notion-token", "ntn_<D11><A35>"},
    {"figma-token", "figd_<W40>"},
    {"postman-key", "PMAK-<X24>-<X34>"},
    {"mapbox-token", "sk.eyJ<W60>.<W22>"},
    {"age-key", "AGE-SECRET-KEY-1<U58>"},
    {"xml-private-key", "<D><B170></D>"},
    {"jwt", "eyJ<W30>.eyJ<W60>.<W43>"},
};

TEST_CASE("every token format is found, masked and redacted") {
  REQUIRE(token_shapes.size() == token_formats().size());
  for (const TokenFormat& format : token_formats()) {
    const std::string rule(format.rule.id);
    for (unsigned seed = 0; seed < 10; ++seed) {
      const std::string token = made_up(token_shapes.at(rule), seed);
      const std::string text = "one\r\nuse(\"" + token + "\")\r\n";
      CAPTURE(rule, seed);
      const std::vector<Finding> findings = find_secrets("docs/sample.example.md", text);
      REQUIRE(findings.size() == 1);
      CHECK(findings[0].rule == rule);
      CHECK(findings[0].line == 2);
      CHECK(findings[0].fingerprint == fingerprint_of(token));
      CHECK(find_secrets("", token).size() == 1);
      CHECK(find_leaks(text).size() == 1);
      CHECK(redact(text) == "one\r\nuse(\"[REDACTED]\")\r\n");
    }
  }
}

TEST_CASE("a token without a prefix is told by its name") {
  const std::map<std::string, std::string> lines = {
      {"aws-secret-key", "aws_secret_access_key = <B40>"},
      {"azure-storage-key", "\"AccountName=shop;AccountKey=<B86>==;EndpointSuffix=x\""},
      {"azure-shared-key", "SharedAccessKeyName=root;SharedAccessKey=<B43>="},
      {"cloudflare-token", "const cloudflareApiToken: string = '<W40>';"},
      {"datadog-key", "DD_API_KEY: <X32>"},
      {"discord-token", "DISCORD_TOKEN=M<A25>.<W6>.<W38>"},
      {"twilio-token", "config[\"twilio_auth_token\"] = \"<X32>\""},
      {"wireguard-key", "PrivateKey = <B43>="}};
  REQUIRE(lines.size() == named_formats().size());
  for (const auto& [rule, shape] : lines) CHECK(found_in("a.txt", made_up(shape)) == rule + ":1");
  CHECK(found_in("a.txt", made_up("PublicKey = <B43>=\ncache_key = <B40>")).empty());
}

TEST_CASE("random characters are not taken for a placeholder") {
  int mistaken = 0;
  for (unsigned seed = 0; seed < 1000; ++seed) {
    for (const char* shape : {"<U16>", "<W20>", "<X32>", "<A36>", "<W95>"}) {
      mistaken += is_placeholder_token(made_up(shape, seed)) ? 1 : 0;
    }
  }
  CHECK(mistaken == 0);
}

TEST_CASE("placeholders, hashes, ids and public keys stay quiet") {
  const std::string github = "ghp_";
  for (const std::string& text : {
           github + std::string(36, 'x'),
           github + std::string(36, '0'),
           github + "1234567890abcdefghijklmnopqrstuvwxyz",
           github + "aB3daB3daB3daB3daB3daB3daB3daB3daB3d",
           github + made_up("<A29>EXAMPLE"),
           github + made_up("16C7e42F292c6912<A20>"),
           github + made_up("<A20>"),
           "AKIA" + std::string("IOSFODNN7EXAMPLE"),
           "aws_secret_access_key = wJalrXUtnFEMI/K7MDENG/bPxRfiCY" + std::string("EXAMPLEKEY"),
           "sk-ant-" + std::string("api03-your-key-goes-in-this-place-right-now"),
           "glpat-" + std::string("this-is-where-the-value-belongs"),
           "xoxb-" + std::string("000000000000-000000000000-XXXXXXXXXXXXXXXXXXXXXXXX"),
           "hvs." + std::string("createDefaultConnectionManager()"),
           made_up("task-<A48> <B30>+AKIA<U16>/<B30>"),
           made_up("commit <X40> sha256:<X64> id <X8>-<X4>-<X4>-<X4>-<X12>"),
           made_up("\"integrity\": \"sha512-<B86>==\""),
           made_up("ssh-ed25519 AAAAC3NzaC1lZDI1NTE5<B48> dev@host"),
           made_up("STRIPE_KEY = \"pk_live_<A24>\""),
           armored("PUBLIC KEY") + armored("CERTIFICATE"),
       }) {
    CAPTURE(text);
    CHECK(found_in("app.py", text).empty());
    CHECK(find_leaks(text).empty());
  }
}

TEST_CASE("a token is found next to escapes, letters and binary data") {
  const std::string key = made_up("AKIA<U16>");
  for (const std::string& text : {"\"a\\n" + key + "\\n\"", "id%3D" + key + "%26", "\x1b[1m" + key,
                                  "\x01\xfeQ" + key + "z\x80", "ID_" + key + "_OLD"}) {
    CHECK(found_in("a", text) == "aws-access-key:1");
  }
  CHECK(found_in("a", std::string(99, 'x') + github_token() + std::string(99, 'x')) ==
        "github-token:1");
  CHECK(found_in("a", made_up("xoxb-" + std::string("123456789012-1234567890123-<A24>"))) ==
        "slack-token:1");
}

}  // namespace
}  // namespace gated::samples

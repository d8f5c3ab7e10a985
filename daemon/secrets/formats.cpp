#include "secrets/formats.hpp"

namespace gated {
namespace {

constexpr auto anywhere = TokenFormat::Edges::any;
constexpr auto apart = TokenFormat::Edges::needed;

// clang-format off
// An open-ended repeat stands last or before a character that it cannot match, so that a failed
// match stays short.
constexpr TokenFormat token_format_table[] = {
  // Source hosts, registries and build services
  {{"github-token", "GitHub token", Severity::critical}, "ghp_|gho_|ghu_|ghs_|ghr_",
   "gh._([A-Za-z0-9]{36})", anywhere},
  {{"github-fine-grained-token", "GitHub fine-grained token", Severity::critical}, "github_pat_",
   R"re(github_pat_(\w{70,90}))re", anywhere},
  {{"gitlab-token", "GitLab token", Severity::critical},
   "glpat-|gldt-|glrt-|glptt-|glcbt-|glsoat-|gloas-|glagent-|glft-|glimt-",
   R"re(gl[a-z]+-([\w-]{20,}))re", anywhere},
  {{"gitlab-runner-token", "GitLab runner registration token"}, "GR1348941",
   R"re(GR1348941([\w-]{20}))re", anywhere},
  {{"atlassian-token", "Atlassian token", Severity::critical}, "ATATT3|ATCTT3",
   R"re(AT.TT3([\w=-]{100,}))re", anywhere},
  {{"bitbucket-app-password", "Bitbucket app password"}, "ATBB", "ATBB([A-Za-z0-9]{32})", apart},
  {{"sourcegraph-token", "Sourcegraph token"}, "sgp_",
   "sgp_(?:[0-9a-f]{16}_|local_)?([0-9a-f]{40})", apart},
  {{"npm-token", "npm token", Severity::critical}, "npm_", "npm_([A-Za-z0-9]{36})", apart},
  {{"pypi-token", "PyPI token", Severity::critical}, "pypi-AgE", R"re(pypi-AgE([\w-]{50,}))re",
   anywhere},
  {{"rubygems-token", "RubyGems token", Severity::critical}, "rubygems_", "rubygems_([0-9a-f]{48})",
   anywhere},
  {{"nuget-key", "NuGet key"}, "oy2", "oy2([a-z0-9]{43})", apart},
  {{"clojars-token", "Clojars token"}, "CLOJARS_", "CLOJARS_([a-z0-9]{60})", anywhere},
  {{"docker-token", "Docker Hub token", Severity::critical}, "dckr_pat_|dckr_oat_",
   R"re(dckr_.at_([\w-]{27,}))re", anywhere},
  {{"artifactory-key", "Artifactory key"}, "AKCp", "AKCp([A-Za-z0-9]{69})", apart},
  {{"circleci-token", "CircleCI token"}, "CCIPAT_|CCIPRJ_", R"re(CCIP.._(\w{50,}))re", anywhere},
  {{"buildkite-token", "Buildkite token"}, "bkua_", "bkua_([a-z0-9]{40})", anywhere},
  {{"sonar-token", "SonarQube token"}, "squ_|sqp_|sqa_", "sq._([0-9a-f]{40})", apart},
  // Clouds and infrastructure
  {{"aws-access-key", "AWS access key", Severity::critical}, "AKIA|ASIA|ABIA|ACCA",
   "A...([A-Z0-9]{16})", apart},
  {{"aws-bedrock-key", "Amazon Bedrock key", Severity::critical}, "ABSKQmVkcm9ja0FQSUtleS",
   "ABSKQmVkcm9ja0FQSUtleS([A-Za-z0-9+/]{80,}=*)", anywhere},
  {{"google-api-key", "Google API key"}, "AIza", R"re(AIza([\w-]{35}))re", apart},
  {{"google-client-secret", "Google OAuth client secret"}, "GOCSPX-", R"re(GOCSPX-([\w-]{28}))re",
   anywhere},
  {{"google-access-token", "Google OAuth access token"}, "ya29.",
   R"re(ya29\.(?:c\.)?([\w-]{50,}))re", anywhere},
  {{"azure-client-secret", "Microsoft Entra client secret"}, "7Q~|8Q~",
   R"re([A-Za-z0-9]{0,3}[78]Q~([\w~.-]{31,34}))re", apart, 3},
  {{"alibaba-access-key", "Alibaba Cloud access key"}, "LTAI", "LTAI([A-Za-z0-9]{20})", apart},
  {{"digitalocean-token", "DigitalOcean token", Severity::critical}, "dop_v1_|doo_v1_|dor_v1_",
   "do._v1_([0-9a-f]{64})", anywhere},
  {{"heroku-token", "Heroku token", Severity::critical}, "HRKU-", R"re(HRKU-([\w-]{36,}))re",
   anywhere},
  {{"fly-token", "Fly.io token"}, "fm2_|fo1_", R"re(f[mo][12]_([\w+/-]{43,}=*))re", apart},
  {{"netlify-token", "Netlify token"}, "nfp_", "nfp_([A-Za-z0-9]{36})", apart},
  {{"vault-token", "HashiCorp Vault token", Severity::critical}, "hvs.|hvb.|hvr.",
   R"re(hv.\.([\w-]{24,}))re", apart},
  {{"terraform-token", "HCP Terraform token", Severity::critical}, ".atlasv1.",
   R"re([A-Za-z0-9]{14}\.atlasv1\.([\w=-]{60,}))re", anywhere, 14},
  {{"pulumi-token", "Pulumi token"}, "pul-", "pul-([0-9a-f]{40})", apart},
  {{"doppler-token", "Doppler token", Severity::critical}, "dp.pt.|dp.st.|dp.sa.|dp.ct.",
   R"re(dp\...\.(?:[\w-]{2,35}\.)?([A-Za-z0-9]{40,44}))re", anywhere},
  {{"onepassword-token", "1Password service account token", Severity::critical}, "ops_eyJ",
   R"re(ops_eyJ([\w+/-]{100,}=*))re", anywhere},
  {{"tailscale-key", "Tailscale key"}, "tskey-",
   "tskey-[a-z]{3,8}-[A-Za-z0-9]{6,20}-([A-Za-z0-9]{20,})", anywhere},
  {{"databricks-token", "Databricks token"}, "dapi", "dapi([0-9a-f]{32})", apart},
  {{"planetscale-token", "PlanetScale credential"}, "pscale_",
   R"re(pscale_(?:tkn|pw|oauth)_([\w-]{32,}))re", apart},
  {{"supabase-token", "Supabase access token"}, "sbp_", "sbp_([0-9a-f]{40})", apart},
  {{"supabase-secret-key", "Supabase secret key", Severity::critical}, "sb_secret_",
   R"re(sb_secret_([\w-]{30,}))re", anywhere},
  {{"grafana-token", "Grafana service account token"}, "glsa_",
   "glsa_([A-Za-z0-9]{32})_[0-9A-Fa-f]{8}", anywhere},
  {{"grafana-cloud-token", "Grafana Cloud token"}, "glc_", "glc_([A-Za-z0-9+/]{60,}=*)", apart},
  {{"new-relic-key", "New Relic key"}, "NRAK-", "NRAK-([A-Za-z0-9]{27})", anywhere},
  {{"sentry-token", "Sentry token"}, "sntrys_|sntryu_", R"re(sntry._([\w+/=]{60,}))re", anywhere},
  {{"dynatrace-token", "Dynatrace token"}, "dt0c01.",
   R"re(dt0c01\.[A-Za-z0-9]{24}\.([A-Za-z0-9]{64}))re", anywhere},
  // Models
  {{"anthropic-key", "Anthropic key", Severity::critical}, "sk-ant-",
   R"re(sk-ant-(?:[a-z]{3,5}\d\d-)?([\w-]{32,}))re", anywhere},
  {{"openai-key", "OpenAI key", Severity::critical}, "sk-proj-|sk-svcacct-|sk-admin-",
   R"re(sk-[a-z]+-([\w-]{40,}))re", anywhere},
  {{"openai-legacy-key", "OpenAI key", Severity::critical}, "sk-", "sk-([A-Za-z0-9]{48})", apart},
  {{"openrouter-key", "OpenRouter key"}, "sk-or-v1-", "sk-or-v1-([0-9a-f]{64})", anywhere},
  {{"huggingface-token", "Hugging Face token"}, "hf_", "hf_([A-Za-z0-9]{34,40})", apart},
  {{"groq-key", "Groq key"}, "gsk_", "gsk_([A-Za-z0-9]{52})", apart},
  {{"xai-key", "xAI key"}, "xai-", "xai-([A-Za-z0-9]{80})", apart},
  {{"perplexity-key", "Perplexity key"}, "pplx-", "pplx-([A-Za-z0-9]{48})", anywhere},
  {{"replicate-token", "Replicate token"}, "r8_", "r8_([A-Za-z0-9]{37})", apart},
  {{"nvidia-key", "NVIDIA key"}, "nvapi-", R"re(nvapi-([\w-]{60,}))re", anywhere},
  {{"langsmith-key", "LangSmith key"}, "lsv2_", "lsv2_(?:pt|sk)_([0-9a-f]{32})_[0-9a-f]{10}",
   apart},
  {{"pinecone-key", "Pinecone key"}, "pcsk_", R"re(pcsk_(\w{60,}))re", anywhere},
  // Payments and shops
  {{"stripe-key", "Stripe live key", Severity::critical}, "sk_live_|rk_live_",
   ".k_live_([A-Za-z0-9]{20,})", anywhere},
  {{"stripe-test-key", "Stripe test key", Severity::medium}, "sk_test_|rk_test_",
   ".k_test_([A-Za-z0-9]{24,})", apart},
  {{"webhook-secret", "Webhook signing secret"}, "whsec_", "whsec_([A-Za-z0-9+/]{32,}=*)",
   anywhere},
  {{"square-token", "Square token", Severity::critical}, "sq0atp-|sq0csp-",
   R"re(sq0...-([\w-]{22,}))re", anywhere},
  {{"braintree-token", "Braintree token", Severity::critical}, "access_token$production$",
   R"re(access_token\$production\$[a-z0-9]{16}\$([0-9a-f]{32}))re", anywhere},
  {{"shopify-token", "Shopify token", Severity::critical}, "shpat_|shpca_|shppa_|shpss_",
   "shp.._([0-9A-Fa-f]{32})", anywhere},
  // Messages and work tools
  {{"slack-token", "Slack token", Severity::critical}, "xoxb-|xoxp-|xoxa-|xoxr-|xoxs-|xoxe-",
   R"re(xox.-(?:\d{1,14}-){1,4}([A-Za-z0-9]{20,}))re", anywhere},
  {{"slack-app-token", "Slack app token"}, "xapp-",
   R"re(xapp-\d-[A-Za-z0-9]{8,13}-\d{8,14}-([A-Za-z0-9]{32,}))re", anywhere},
  {{"slack-webhook", "Slack webhook"}, "hooks.slack.com/",
   R"re(hooks\.slack\.com/[a-z]+/(?:[A-Za-z0-9]{8,20}/){2,3}([A-Za-z0-9]{23,}))re", anywhere},
  {{"discord-webhook", "Discord webhook"}, "discord.com/api/web|discordapp.com/api/web",
   R"re(\w+\.com/api/webhooks/\d{17,20}/([\w-]{60,}))re", anywhere},
  {{"telegram-token", "Telegram bot token"}, ":AA", R"re(\d{8,10}:AA([\w-]{32,33}))re", anywhere,
   10},
  {{"twilio-key", "Twilio API key"},
   "SK0|SK1|SK2|SK3|SK4|SK5|SK6|SK7|SK8|SK9|SKa|SKb|SKc|SKd|SKe|SKf", "SK([0-9a-f]{32})", apart},
  {{"sendgrid-key", "SendGrid key", Severity::critical}, "SG.", R"re(SG\.([\w-]{22}\.[\w-]{43}))re",
   anywhere},
  {{"mailchimp-key", "Mailchimp key"}, "-us", R"re(([0-9a-f]{32})-us\d{1,2})re", apart, 32},
  {{"mailgun-key", "Mailgun key", Severity::medium}, "key-", "key-([0-9a-f]{32})", apart},
  {{"brevo-key", "Brevo key"}, "xkeysib-|xsmtpsib-", "x[a-z]+-([0-9a-f]{64})-[A-Za-z0-9]{16}",
   anywhere},
  {{"linear-key", "Linear key"}, "lin_api_", "lin_api_([A-Za-z0-9]{40})", anywhere},
  {{"notion-token", "Notion token"}, "ntn_", "ntn_([A-Za-z0-9]{46})", apart},
  {{"figma-token", "Figma token"}, "figd_", R"re(figd_([\w-]{40,}))re", anywhere},
  {{"postman-key", "Postman key"}, "PMAK-", "PMAK-([0-9a-f]{24}-[0-9a-f]{34})", anywhere},
  {{"mapbox-token", "Mapbox secret token"}, "sk.eyJ", R"re(sk\.eyJ[\w-]{20,400}\.([\w-]{20,}))re",
   apart},
  // No provider's
  {{"age-key", "age private key", Severity::critical}, "AGE-SECRET-KEY-1",
   "AGE-SECRET-KEY-1([A-Z0-9]{58})", anywhere},
  {{"xml-private-key", "XML private key"}, "<D>", "<D>([A-Za-z0-9+/]{80,})=*</D>", anywhere},
  {{"jwt", "JSON Web Token", Severity::medium}, "eyJ",
   R"re(eyJ[\w-]{10,400}\.eyJ[\w-]{10,}\.([\w-]{20,}))re", apart},
};

constexpr NamedFormat named_format_table[] = {
  {{"aws-secret-key", "AWS secret key", Severity::critical}, "awssecret secretaccesskey",
   "[A-Za-z0-9+/]{40}$"},
  {{"azure-storage-key", "Azure storage key", Severity::critical}, "accountkey storagekey",
   "[A-Za-z0-9+/]{86}==$"},
  {{"azure-shared-key", "Azure shared access key"}, "sharedaccesskey", "[A-Za-z0-9+/]{43}=$"},
  {{"cloudflare-token", "Cloudflare token"}, "cloudflare cfapi", R"re([\w-]{37,40}$)re"},
  {{"datadog-key", "Datadog key"}, "datadog ddapikey ddappkey", "(?:[0-9a-f]{32}|[0-9a-f]{40})$"},
  {{"discord-token", "Discord bot token"}, "discord bottoken",
   R"re([\w-]{24,28}\.[\w-]{6}\.[\w-]{27,40}$)re"},
  {{"twilio-token", "Twilio auth token"}, "twilio", "[0-9a-f]{32}$"},
  {{"wireguard-key", "WireGuard or other raw private key"}, "privatekey presharedkey",
   "[A-Za-z0-9+/]{43}=$"},
};
// clang-format on

}  // namespace

std::span<const TokenFormat> token_formats() {
  return token_format_table;
}

std::span<const NamedFormat> named_formats() {
  return named_format_table;
}

}  // namespace gated

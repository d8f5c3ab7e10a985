#include "secrets/files.hpp"

#include <algorithm>

#include "secrets/search.hpp"
#include "secrets/values.hpp"
#include "support/ascii.hpp"
#include "support/lazy_pattern.hpp"
#include "support/text.hpp"

namespace gated {
namespace {

struct KnownFiles {
  std::string_view names;  // separated by spaces; the end of a path, with at most one *
  FileTraits::Kind kind;
  bool only_credentials;
};

constexpr KnownFiles known_files[] = {
    {"*.netrc _netrc netrc .authinfo", FileTraits::Kind::netrc, true},
    {"*.pgpass pgpass pgpass.conf", FileTraits::Kind::pgpass, true},
    {".git-credentials git-credentials git/credentials", FileTraits::Kind::url_list, true},
    {"id_rsa id_dsa id_ecdsa id_ed25519 id_ecdsa_sk id_ed25519_sk ssh_host_*_key master.key "
     "*.ppk *.p12 *.pfx .vault-token .vault_pass .vault_password",
     FileTraits::Kind::key, true},
    {".env .env.local .env.*.local .pypirc .dockercfg .docker/config.json .aws/credentials "
     ".kube/config kubeconfig *.kubeconfig .my.cnf .s3cfg .boto .passwd-s3fs .cargo/credentials "
     ".cargo/credentials.toml .gem/credentials gh/hosts.yml credentials.tfrc.json *.tfstate "
     "application_default_credentials.json client_secret*.json .databrickscfg",
     FileTraits::Kind::settings, true},
    {".env.* .env-* .env_* *.env .envrc .flaskenv .dev.vars .npmrc .yarnrc .yarnrc.yml pip.conf "
     "pip.ini auth.json auth.toml .dockerconfigjson docker/config.json docker-config.json "
     ".aws/config credentials .credentials credentials.json credentials.yml credentials.yaml "
     "credentials.toml credentials.ini credentials.xml secrets.json secrets.yml secrets.yaml "
     "secrets.toml secrets.ini secrets.properties kubeconfig.* my.cnf my.ini debian.cnf "
     ".pg_service.conf pg_service.conf wp-config.php settings.xml gradle.properties "
     "local.properties keystore.properties key.properties application*.properties "
     "application*.yml application*.yaml appsettings*.json database.yml nuget.config "
     "tomcat-users.xml *.tfvars .terraformrc rclone.conf .bundle/config .sentryclirc sftp.json "
     "sftp-config.json .ftpconfig .odbc.ini odbc.ini",
     FileTraits::Kind::settings, false},
};

bool path_ends_with(std::string_view path, std::string_view pattern) {
  const std::size_t star = pattern.find('*');
  if (star == std::string_view::npos) {
    return path.ends_with(pattern) &&
           (path.size() == pattern.size() || path[path.size() - pattern.size() - 1] == '/');
  }
  const std::string_view name = path.substr(path.rfind('/') + 1);
  return name.size() + 1 >= pattern.size() && name.starts_with(pattern.substr(0, star)) &&
         name.ends_with(pattern.substr(star + 1));
}

const KnownFiles* find_known_file(std::string_view path) {
  for (const KnownFiles& known : known_files) {
    for (const std::string_view pattern : split(known.names, ' ')) {
      if (path_ends_with(path, pattern)) return &known;
    }
  }
  return nullptr;
}

std::string_view without_backup_ending(std::string_view path) {
  for (const std::string_view ending : {".bak", ".backup", ".old", ".orig", ".save", "~"}) {
    if (path.ends_with(ending)) return path.substr(0, path.size() - ending.size());
  }
  return path;
}

bool has_bare_values(std::string_view name) {
  const std::size_t dot = name.rfind('.');
  if (dot == std::string_view::npos || dot == 0)
    return !is_one_of(name, {"jenkinsfile", "vagrantfile"});
  return name.starts_with("dockerfile") || name.starts_with(".env") ||
         is_listed(name.substr(dot + 1),
                   "yml yaml ini cfg conf cnf properties env sh bash zsh bat cmd mk dockerfile "
                   "service cron xcconfig");
}

bool has_word(const std::vector<std::string>& words, std::string_view list) {
  return std::ranges::any_of(words, [&](const std::string& word) { return is_listed(word, list); });
}

void add_positional_password(SecretSearch& search, std::string_view password) {
  const PasswordGrade grade = grade_password(password);
  const bool cautious = !search.scans() && password.size() >= 12;
  if (grade < (cautious ? PasswordGrade::stock : PasswordGrade::weak)) return;
  SecretRule rule = credential_file_rule;
  if (search.file.illustrative && grade < PasswordGrade::random) rule.severity = Severity::medium;
  search.add_value(password, rule);
}

// Words in pairs, whatever the line breaks.
void detect_netrc_passwords(SecretSearch& search) {
  bool password_follows = false;
  bool in_comment = false;
  for (std::size_t at = 0; at < search.text.size(); ++at) {
    if (search.text[at] == '\n') in_comment = false;
    std::string_view word = search.run(at, is_visible_char, search.text.size());
    if (word.empty()) continue;
    if (password_follows && word.starts_with('"')) {
      const std::string_view rest = search.run(++at, is_line_char, 1024);
      word = rest.substr(0, rest.find('"'));
    }
    if (password_follows && (!in_comment || grade_password(word) > PasswordGrade::weak)) {
      add_positional_password(search, word.substr(0, 4096));
    }
    in_comment = in_comment || (!password_follows && word.starts_with('#'));
    password_follows = !password_follows && (word == "password" || word == "passwd");
    at += std::max<std::size_t>(word.size(), 1) - 1;
  }
}

// host:port:database:user:password, where a backslash escapes a colon.
std::string_view pgpass_password(std::string_view line) {
  int colons = 0;
  for (std::size_t at = 0; at < line.size(); ++at) {
    if (line[at] == '\\') {
      ++at;
    } else if (line[at] == ':' && ++colons == 4) {
      return line.substr(at + 1, 4096);
    }
  }
  return {};
}

void detect_in_line(SecretSearch& search, std::string_view line) {
  if (search.file.kind == FileTraits::Kind::pgpass) {
    add_positional_password(search, pgpass_password(line));
    return;
  }
  // A bare key; or, for a model, some lines from the middle of an armored one.
  const std::string_view word = line.substr(line.find_last_of(" \t") + 1);
  const bool bare = search.text.size() < 1024 && word == trim(search.text);
  const bool plain = std::ranges::all_of(word, is_ascii_text);
  if (plain && (bare || (!search.scans() && word.size() >= 40))) {
    add_positional_password(search, word.substr(0, 4096));
  }
}

}  // namespace

FileTraits traits_of_file(std::string_view path) {
  FileTraits traits;
  if (path.empty()) return traits;
  const std::string_view name = path.substr(path.rfind('/') + 1);
  const std::string lower = lowercase(path);
  // Java's packages are often named after example.com, and AWS calls a whole stack a template.
  const std::vector<std::string> words =
      words_of(replace_all(replace_all(path, "com/example/", ""), "org/example/", ""));
  const bool is_stack = is_one_of(name, {"template.yaml", "template.yml", "template.json"});
  traits.named = true;
  traits.example = !is_stack && has_word(words_of(name),
                                         "example examples sample samples template tmpl tpl dist");
  const bool is_runbook = has_word(words, "runbook runbooks");
  const bool is_manual =
      !is_runbook && has_word(words, "doc docs md mdx rst adoc openapi swagger tutorial");
  traits.illustrative =
      is_manual || contains(lower, "e2e/") || contains(lower, ".e2e") ||
      contains(lower, ".stories.") || lower.ends_with(".snap") || lower.ends_with(".feature") ||
      contains(lower, "__snapshots__/") ||
      has_word(words,
               "test tests testdata testing testutil testutils conftest spec specs fixture "
               "fixtures mock mocks example examples sample samples cypress "
               "cassettes bench benchmark benchmarks testhelper testhelpers teststore testsuite "
               "testcase testcases testkit testlib testenv unittest unittests phpunit pytest jest "
               "vitest");
  traits.plain_readme = !traits.illustrative && !is_runbook && has_word(words, "readme");
  traits.illustrative = traits.illustrative || traits.plain_readme;
  traits.production = has_word(words, "prod production prd staging deploy release");
  traits.local = !traits.production &&
                 has_word(words,
                          "dev development devcontainer local demo seed seeds seeder seeders "
                          "factories templates ci circleci travis workflows");
  traits.bare_values = has_bare_values(lowercase(name));
  traits.lock = name.ends_with(".lock") || contains(name, "-lock.");
  traits.translation = contains(lower, "i18n/") || contains(lower, "l10n/") ||
                       has_word(words, "locales translations");
  if (const KnownFiles* known = find_known_file(without_backup_ending(lower));
      known != nullptr && !traits.example && !traits.translation) {
    traits.kind = known->kind;
    traits.only_credentials = known->only_credentials;
  }
  return traits;
}

bool starts_as_program(std::string_view text) {
  static const LazyPattern interpreter(R"(#!.*\b(?:python|node|deno|ruby|perl|php))");
  return text.starts_with("#!") && interpreter.match_start(text.substr(0, 80));
}

void detect_by_position(SecretSearch& search) {
  const FileTraits::Kind kind = search.file.kind;
  if (kind == FileTraits::Kind::netrc) detect_netrc_passwords(search);
  if (kind != FileTraits::Kind::pgpass && kind != FileTraits::Kind::key) return;
  for (std::size_t at = 0; at < search.text.size(); ++at) {
    const std::string_view line = search.run(at, is_line_char, search.text.size());
    if (!trim(line).empty()) detect_in_line(search, trim(line));
    at += line.size();
  }
}

}  // namespace gated

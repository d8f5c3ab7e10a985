#include "command/package_managers.hpp"

#include <algorithm>
#include <unordered_map>
#include <vector>

#include "support/text.hpp"

namespace gated::command {
namespace {

constexpr PackageManager package_managers[] = {
    {.name = "npm",
     .ecosystem = "npm",
     .with_value =
         "-w --workspace -c --call --package -L --location -m --message --access --allow-directory "
         "--allow-file --allow-git --allow-remote --allow-scripts --also --audit-level --auth-type "
         "--before --ca --cache --cache-max --cache-min --cafile --cert --cpu --depth "
         "--fetch-retries --fetch-retry-factor --fetch-retry-maxtimeout --fetch-retry-mintimeout "
         "--fetch-timeout --git --globalconfig --heading --https-proxy --include "
         "--init-author-email --init-author-name --init-author-url --init-license --init-module "
         "--init-type --init-version --install-strategy --key --libc --local-address "
         "--lockfile-version --loglevel --logs-dir --logs-max --maxsockets --min-release-age "
         "--min-release-age-exclude --node-gyp --node-options --noproxy --omit --only --os --otp "
         "--proxy --replace-registry-host --save-prefix --scope --script-shell --shell --tag "
         "--umask --user-agent --userconfig",
     .folder = "-C --prefix",
     .source = "--registry --reg",
     .no_fetch = "-v --version --usage -H -? --no --no-install",
     .source_variables = "npm_config_registry"},
    {.name = "pnpm",
     .ecosystem = "npm",
     .with_value = "-F --filter --filter-prod --package --allow-build --global-dir --loglevel "
                   "--store-dir --virtual-store-dir --modules-dir --lockfile-dir --reporter --cpu "
                   "--os --libc --save-catalog-name --test-pattern --changed-files-ignore-pattern "
                   "--package-import-method --network-concurrency --child-concurrency --depth "
                   "--workspace-concurrency --hoist-pattern --public-hoist-pattern --node-linker",
     .folder = "-C --dir --prefix",
     .source = "--registry",
     .no_fetch = "-v --version --workspace",
     .source_variables = "npm_config_registry pnpm_config_registry"},
    {.name = "yarn",
     .ecosystem = "npm",
     .with_value = "-p --package --mode --use-yarnrc --link-folder --global-folder --prefix --otp "
                   "--modules-folder --preferred-cache-folder --cache-folder --mutex --proxy "
                   "--https-proxy --network-concurrency --network-timeout --scope --pattern",
     .folder = "--cwd",
     .source = "--registry",
     .no_fetch = "-v --version",
     .source_variables = "npm_config_registry yarn_registry yarn_npm_registry_server"},
    {.name = "bun",
     .ecosystem = "npm",
     // --config takes its value only after `=`. With --analyze, the operands are source files.
     .with_value = "-F --filter --package --backend --ca --cafile --cache-dir --omit "
                   "--linker --cpu --os --concurrent-scripts --network-concurrency "
                   "--minimum-release-age",
     .folder = "--cwd",
     .source = "--registry",
     .no_fetch = "-v --version --no-install -a --analyze",
     .source_variables = "npm_config_registry bun_config_registry"},
    {.name = "deno",
     .ecosystem = "npm",
     .with_value = "-c --config -n --name --root --import-map --cert --location --seed --ext "
                   "-L --log-level --preload --conditions --port --host",
     .no_fetch = "--jsr -e --entrypoint",
     .source_variables = "npm_config_registry",
     .dashes_end_packages = true},
    {.name = "pip",
     .ecosystem = "PyPI",
     // An extra index does not keep pip from PyPI, which is how dependency confusion works.
     .with_value =
         "--extra-index-url -f --find-links -c --constraint --build-constraint -e --editable -t "
         "--target -d --dest -w --wheel-dir --platform --python-version --implementation --abi "
         "--root --prefix --src --upgrade-strategy -C --config-settings --global-option "
         "--build-option --install-option --no-binary --only-binary --progress-bar --report "
         "--root-user-action --group --python --log --keyring-provider --proxy --retries "
         "--resume-retries --timeout --default-timeout --exists-action --trusted-host --cert "
         "--client-cert --cache-dir --use-feature --use-deprecated --uploaded-prior-to "
         "--all-releases --only-final --requirements-from-script",
     .source = "-i --index-url --index",
     .requirements = "-r --requirement",
     .no_fetch = "-V --version --no-index",
     .source_variables = "pip_index_url pip_no_index"},
    {.name = "uv",
     .ecosystem = "PyPI",
     .with_value =
         "--allow-insecure-host --trusted-host --bounds --branch --cache-dir --cert --color "
         "--config-file -C --config-setting --config-settings --config-settings-package "
         "--env-file --exclude-newer --exclude-newer-package --excludes --extra --fork-strategy "
         "--group --index-strategy --keyring-provider --link-mode --no-binary-package "
         "--no-build-isolation-package --no-build-package --no-editable-package --no-extra "
         "--no-group --no-install-package --no-sources-package --only-binary --only-group "
         "--optional --output-format --override --overrides --package --prefix --prerelease "
         "--prerelease-package --python-platform --python-version --python-preference "
         "--refresh-package --reinstall-package --resolution --rev --tag --tls-ca-store "
         "--torch-backend --upgrade-group -P --upgrade-package --with-editable -e --editable -b "
         "--build-constraint --build-constraints -c --constraint --constraints -f --find-links -p "
         "--python -t --target --project",
     .folder = "--directory",
     // Unlike pip, uv stays with the first index that has the name, and asks PyPI last.
     .source = "-i --index-url --index --default-index --extra-index-url",
     .requirements = "-r --requirement --requirements --with-requirements",
     .no_fetch = "-V --version --no-index",
     .source_variables = "uv_index_url uv_index uv_default_index uv_extra_index_url"},
    {.name = "pipx",
     .ecosystem = "PyPI",
     .with_value = "--python --python-args --fetch-python --suffix --pip-args --upgrade-strategy "
                   "--include-resources-from --app --lock --cooldown --backend --output -e "
                   "--editable",
     .source = "-i --index-url",
     .requirements = "-r --requirement",
     .no_fetch = "--version --path",
     .source_variables = "pip_index_url pip_no_index"},
    {.name = "poetry",
     .ecosystem = "PyPI",
     .with_value = "-G --group -E --extras --python --platform --markers -P --project "
                   "-e --editable",
     .optional_value = "--optional",
     .folder = "-C --directory",
     .source = "--source",
     .no_fetch = "-V --version"},
    {.name = "pdm",
     .ecosystem = "PyPI",
     .with_value = "-G --group -p --project -L --lockfile --override --venv -k --skip -e "
                   "--editable -C --config-setting -c --config --pip-args",
     .no_fetch = "-V --version",
     .source_variables = "pdm_pypi_url"},
    {.name = "pipenv",
     .ecosystem = "PyPI",
     .with_value = "--python --pypi-mirror --extra-pip-args --resolver --categories --extras "
                   "--config-settings -e --editable",
     .source = "-i --index",
     .requirements = "-r --requirements",
     .no_fetch = "--version"},
    {.name = "cargo",
     .ecosystem = "crates.io",
     .with_value = "-F --features --rename --color --config -Z --manifest-path --lockfile-path -p "
                   "--package --base --branch --tag --rev --target --target-dir --root --bin "
                   "--example -j --jobs --profile --message-format",
     .folder = "-C",
     .source = "--registry --index --git --path",
     .version = "--version --vers",
     .no_fetch = "-n --list -V"},
    {.name = "gem",
     .ecosystem = "RubyGems",
     .with_value = "--platform -i --install-dir -n --bindir --build-root -P --trust-policy -B "
                   "--bulk-threshold --without --config-file --target-rbconfig",
     .optional_value = "-p --http-proxy -g --file --document",
     .source = "-s --source",
     .source_needs = "--clear-sources",
     .version = "-v --version",
     .no_fetch = "-l --local --explain",
     .dashes_end_packages = true},
    {.name = "bundle",
     .ecosystem = "RubyGems",
     .with_value = "-g --group -r --require --retry --branch --ref --glob --gemfile",
     .source = "-s --source -p --path --git --github",
     .version = "-v --version"},
    {.name = "go",
     .ecosystem = "Go",
     .with_value = "-p -o -tags -ldflags -gcflags -asmflags -gccgoflags -mod -modfile -overlay "
                   "-pgo -pkgdir -toolexec -exec -buildmode -compiler -installsuffix -covermode "
                   "-coverpkg",
     .folder = "-C",
     .no_fetch = "-n -help"},
    {.name = "composer",
     .ecosystem = "Packagist",
     .with_value = "--prefer-install --audit-format --ignore-platform-req -s --stability "
                   "--apcu-autoloader-prefix",
     .folder = "-d --working-dir",
     .source = "--repository --repository-url",
     .no_fetch = "-V --version"},
    {.name = "dotnet",
     .ecosystem = "NuGet",
     .with_value = "-f --framework --package-directory --project --file --tool-path -a --arch "
                   "--tool-manifest --verbosity --add-source",
     .source = "-s --source --configfile",
     .version = "-v --version",
     .no_fetch = "-?",
     .dashes_end_packages = true},
};

using Takes = InstallForm::Operands;
constexpr unsigned runs_a_tool = InstallForm::hands_on_options | InstallForm::outside_project;
constexpr unsigned runs_local_first =
    InstallForm::hands_on_options | InstallForm::prefers_installed;
constexpr std::string_view uv_with = "-w --with --with-executables-from";

constexpr InstallForm install_forms[] = {
    {"npm", "npm",
     "install|add|i|in|ins|inst|insta|instal|isnt|isnta|isntal|isntall|install-test|it"},
    {"npm", "npm", "exec|exe|x", Takes::first, InstallForm::prefers_installed, "-p --package"},
    {"npm", "npm", "init|ini|innit|create|creat|crea|cre|cr", Takes::initializer,
     InstallForm::prefers_installed},
    {"npx", "npm", "", Takes::first, runs_local_first, "-p --package"},
    {"pnpm", "pnpm", "add|install|i|update|up|upgrade"},
    {"pnpm", "pnpm", "dlx", Takes::first, runs_a_tool, "--package"},
    {"pnpm", "pnpm", "create", Takes::initializer, runs_a_tool},
    {"pnpx", "pnpm", "", Takes::first, runs_a_tool, "--package"},
    {"yarn yarnpkg", "yarn", "add|upgrade|up"},
    {"yarn yarnpkg", "yarn", "workspace * add|upgrade|up"},
    {"yarn yarnpkg", "yarn", "global add", Takes::packages, InstallForm::outside_project},
    {"yarn yarnpkg", "yarn", "dlx", Takes::first, runs_a_tool, "-p --package"},
    {"yarn yarnpkg", "yarn", "create", Takes::initializer, runs_a_tool},
    {"bun", "bun", "add|a|install|i|update"},
    {"bun", "bun", "x", Takes::first, runs_local_first, "-p --package"},
    {"bun", "bun", "create|c", Takes::initializer, runs_local_first},
    {"bunx", "bun", "", Takes::first, runs_local_first, "-p --package"},
    {"deno", "deno", "add|install|i"},
    {"deno", "deno", "x", Takes::first, runs_local_first, "-p --package"},
    {"deno", "deno", "run|serve", Takes::first,
     InstallForm::hands_on_options | InstallForm::needs_prefix},
    {"deno", "deno", "cache", Takes::packages, InstallForm::needs_prefix},
    {"deno", "deno", "create", Takes::initializer, runs_a_tool | InstallForm::needs_prefix},

    {"pip", "pip", "install|download|wheel", Takes::packages, InstallForm::outside_project},
    {"uv", "uv", "add", Takes::packages, 0, "", "", "-m --marker --script"},
    {"uv", "uv", "pip install", Takes::packages, InstallForm::outside_project, "", "",
     "--no-binary"},
    {"uv", "uv", "pip sync", Takes::requirement_files, InstallForm::outside_project, "", "",
     "--no-binary"},
    {"uv", "uv", "tool install", Takes::first, InstallForm::outside_project, "--from", uv_with},
    {"uv", "uv", "tool run", Takes::first, runs_a_tool, "--from", uv_with},
    {"uv", "uv", "run", Takes::none, InstallForm::hands_on_options, "", uv_with},
    {"uvx", "uv", "", Takes::first, runs_a_tool, "--from", uv_with},
    {"pipx", "pipx", "install", Takes::packages, InstallForm::outside_project, "", "--preinstall"},
    {"pipx", "pipx", "inject", Takes::after_first, InstallForm::outside_project},
    {"pipx", "pipx", "run", Takes::first, runs_a_tool, "--spec", "--with"},
    {"poetry", "poetry", "add"},
    {"poetry", "poetry", "self add"},
    {"pdm", "pdm", "add"},
    {"pdm", "pdm", "self add"},
    {"pipenv", "pipenv", "install"},

    {"cargo", "cargo", "add"},
    {"cargo", "cargo", "install|binstall", Takes::packages, InstallForm::outside_project},
    {"gem", "gem", "install|i"},
    {"gem", "gem", "exec", Takes::first, runs_a_tool, "-g --gem"},
    {"bundle bundler", "bundle", "add"},
    {"go", "go", "get|install"},
    {"go", "go", "run", Takes::first, InstallForm::hands_on_options},
    {"composer composer.phar", "composer", "require|req|r"},
    {"composer composer.phar", "composer", "global require|req|r"},
    {"composer composer.phar", "composer", "create-project", Takes::first},
    {"dotnet", "dotnet", "add package", Takes::first},
    {"dotnet", "dotnet", "add * package", Takes::first},
    {"dotnet", "dotnet", "package add", Takes::first},
    {"dotnet", "dotnet", "tool install|update|exec", Takes::first},
};

}  // namespace

InstallProgram find_install_program(std::string_view name) {
  static const auto by_program = [] {
    std::unordered_map<std::string_view, std::vector<const InstallForm*>> index;
    for (const InstallForm& form : install_forms) {
      for (const std::string_view each : split(form.programs, ' ')) index[each].push_back(&form);
    }
    return index;
  }();
  const auto found = by_program.find(name);
  if (found == by_program.end()) return {};
  const std::string_view manager = found->second.front()->manager;
  return {std::ranges::find(package_managers, manager, &PackageManager::name), found->second};
}

}  // namespace gated::command

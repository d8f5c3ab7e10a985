#include "guards/install_guard.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "command/installs.hpp"
#include "core/log.hpp"
#include "guards/own_packages.hpp"
#include "policy/document.hpp"
#include "secrets/redact.hpp"
#include "store/advisories.hpp"
#include "support/text.hpp"

namespace gated::guards {
namespace {

constexpr std::size_t most_requirement_files = 50;
constexpr std::size_t largest_requirement_file = 4 << 20;
constexpr std::size_t most_packages_named = 10;

// What the file will hold once the line has written it; empty if that cannot be known.
std::string text_at_install(const fs::path& file, const HookContext& context) {
  std::string text = policy::plain_text(read_file(file, largest_requirement_file).value_or(""));
  const std::vector<fs::path> written = context.files().written;
  auto unexplained = std::ranges::count(written, file);
  for (const FileChange& change : context.changes()) {
    if (change.path != file) continue;
    text = command::content_after(change, std::move(text)).value_or("");
    --unexplained;
  }
  return unexplained > 0 ? "" : text;
}

// With those of its requirement files. One of these may set the index for the whole command.
std::vector<command::Package> all_packages_of(const command::Install& install,
                                              const HookContext& context) {
  std::vector<command::Package> packages = install.packages;
  std::vector<fs::path> files = install.requirement_files;
  for (std::size_t at = 0; at < std::min(files.size(), most_requirement_files); ++at) {
    const command::Requirements read =
        command::read_requirements(text_at_install(files[at], context));
    if (read.has_own_index) return {};
    packages.insert(packages.end(), read.packages.begin(), read.packages.end());
    for (const std::string& name : read.included_files) {
      const fs::path file = (files[at].parent_path() / name).lexically_normal();
      if (files.size() < most_requirement_files && std::ranges::count(files, file) == 0)
        files.push_back(file);
    }
  }
  return packages;
}

// The package and its record, in words, if the index lists it.
std::optional<std::string> listing_of(const command::Package& package, std::string_view ecosystem,
                                      store::AdvisoryIndex& index) {
  for (const std::string& name : command::names_that_provide(ecosystem, package.name)) {
    for (const std::string& version : command::version_spellings(ecosystem, package.version)) {
      const auto found = index.find_malicious(name, version);
      if (!found) continue;
      return fmt::format(
          "the {} package `{}`{} is malicious in {} ({})", ecosystem, safe_detail(name),
          package.version.empty() ? "" : " " + safe_detail(package.version),
          found->in_every_version ? "every version" : "this version", safe_detail(found->id, 60));
    }
  }
  return std::nullopt;
}

Answer refusal_of_install(const std::vector<std::string>& listings, bool may_mean_program) {
  // In `npm ci && npx NAME`, the first command may be about to bring a program of that name.
  const std::string_view way_on =
      may_mean_program
          ? "If you meant a program that another package provides, install that package first, in "
            "a call of its own. "
          : "";
  const std::string listed = join(listings, "; ");
  return {.verdict = Answer::Verdict::deny,
          .reason = fmt::format(
              "gated refused this command, and nothing ran. According to OSV, {}. Such a package "
              "can run its code as soon as it is installed, so do not fetch it in another way. "
              "The name may be a wrong guess that an attacker has registered: take the name and "
              "version from the project's own documentation. {}Tell the user about this.",
              listed, way_on),
          .notice = fmt::format("gated refused an install. According to OSV, {}.", listed)};
}

}  // namespace

bool may_install(const HookContext& context) {
  return context.settings().install_guard &&
         !command::installs_of(context.script, context.folder()).empty();
}

Answer guard_installs(const HookContext& context, const fs::path& advisories) {
  if (!context.settings().install_guard) return {};
  std::map<std::string_view, std::unique_ptr<store::AdvisoryIndex>> indexes;
  std::vector<std::string> listings;
  bool may_mean_program = false;
  for (const command::Install& install : command::installs_of(context.script, context.folder())) {
    // One damaged index must not hide what another lists.
    log_and_continue("an install was not checked", [&] {
      const auto [entry, is_new] = indexes.try_emplace(install.ecosystem);
      if (is_new) entry->second = store::AdvisoryIndex::open(advisories, install.ecosystem);
      if (!entry->second) return;
      for (const command::Package& package : all_packages_of(install, context)) {
        if (listings.size() == most_packages_named) return;
        const auto listing = listing_of(package, install.ecosystem, *entry->second);
        if (listing && std::ranges::count(listings, *listing) == 0 &&
            !is_own_package(install, package, context.environment)) {
          listings.push_back(*listing);
          may_mean_program |= install.prefers_installed && package.is_bare;
        }
      }
    });
  }
  return listings.empty() ? Answer() : refusal_of_install(listings, may_mean_program);
}

}  // namespace gated::guards

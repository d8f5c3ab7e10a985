#include "command/package_specs.hpp"

#include <algorithm>

#include "support/ascii.hpp"
#include "support/text.hpp"

namespace gated::command {
namespace {

constexpr std::size_t longest_package_name = 300;
constexpr std::size_t longest_package_version = 128;

bool is_package_name(std::string_view name, std::string_view signs = "._-") {
  return !name.empty() && name.size() <= longest_package_name && name.front() != '.' &&
         name.front() != '-' && is_alnum_or(name, signs);
}

bool has_ending(std::string_view text, std::initializer_list<std::string_view> endings) {
  return std::ranges::any_of(endings, [&](std::string_view end) { return text.ends_with(end); });
}

// What stands before the first of the signs, and what follows it.
std::pair<std::string_view, std::string_view> parted_at(std::string_view text,
                                                        std::string_view signs,
                                                        std::size_t from = 0) {
  const std::size_t at = text.find_first_of(signs, from);
  if (at == text.npos) return {text, {}};
  return {text.substr(0, at), text.substr(at + 1)};
}

// The 1.2.3 of 1.2.3-rc.1.
std::string_view release_of(std::string_view version) {
  return version.substr(0, version.find_first_not_of("0123456789."));
}

std::optional<Package> read_npm_package(std::string_view spec) {
  if (spec.starts_with("npm:")) spec.remove_prefix(4);
  const auto [name, wanted] = parted_at(spec, "@", 1);
  std::string_view constraint = wanted;
  if (constraint.starts_with("npm:")) {
    constraint.remove_prefix(4);
    if (contains(constraint, ":")) return std::nullopt;
    // An alias, unless it is Yarn's way to write a range.
    const bool is_range = constraint.empty() || !exact_version("npm", constraint).empty() ||
                          constraint.find_first_not_of("0123456789.x*") == constraint.npos ||
                          contains("^~<>=", constraint.substr(0, 1));
    if (!is_range) return read_npm_package(constraint);
  }
  const auto [scope, rest] = parted_at(name, "/");
  const bool is_name = name.starts_with('@') ? is_package_name(scope.substr(1)) && !rest.empty() &&
                                                   is_package_name("x" + std::string(rest))
                                             : is_package_name(name);
  if (!is_name || constraint.starts_with('.') || constraint.find_first_of(":/") != spec.npos ||
      has_ending(spec, {".tgz", ".tar.gz", ".tar"})) {
    return std::nullopt;
  }
  return Package{std::string(name), exact_version("npm", constraint), name == spec};
}

std::optional<Package> read_python_package(std::string_view spec) {
  spec = trim(parted_at(spec, ";").first);
  const std::string_view name = spec.substr(0, spec.find_first_of("[(<>=!~^@ \t"));
  std::string_view rest = trim(spec.substr(name.size()));
  if (!is_package_name(name) || rest.find_first_of(":/") != rest.npos ||
      has_ending(spec, {".whl", ".zip", ".tar", ".tar.gz", ".tgz", ".tar.bz2", ".tar.xz"})) {
    return std::nullopt;
  }
  if (rest.starts_with('[')) rest = trim(parted_at(rest, "]").second);
  if (rest.starts_with('(')) rest = parted_at(rest.substr(1), ")").first;
  if (rest.starts_with('@')) rest = trim(parted_at(rest.substr(1), "[").first);
  if (rest.starts_with('.')) return std::nullopt;
  Package package{std::string(name), "", name == spec};
  for (const std::string_view clause : split(rest, ',')) {
    if (package.version.empty()) package.version = exact_version("PyPI", clause);
  }
  return package;
}

std::optional<Package> read_go_package(std::string_view spec) {
  const auto [pattern, query] = parted_at(spec, "@");
  const std::string_view path = pattern.substr(0, pattern.find("/..."));
  // `@none` takes a module away.
  if (!is_package_name(path, "._-~/") || !contains(parted_at(path, "/").first, ".") ||
      query == "none" || (spec.ends_with(".go") && !contains(path, "/"))) {
    return std::nullopt;
  }
  return Package{std::string(path), exact_version("Go", query), pattern == spec};
}

// `-r FILE`, `-rFILE`, `--requirement FILE` or `--requirement=FILE`.
std::optional<std::string_view> value_in_line(std::string_view line, std::string_view brief,
                                              std::string_view full) {
  if (line.starts_with(brief)) return trim(line.substr(brief.size()));
  const auto [name, value] = parted_at(line, "= \t");
  return name == full ? std::optional(trim(value)) : std::nullopt;
}

}  // namespace

std::optional<Package> read_package(std::string_view ecosystem, std::string_view spec) {
  if (ecosystem == "npm") return read_npm_package(spec);
  if (ecosystem == "PyPI") return read_python_package(spec);
  if (ecosystem == "Go") return read_go_package(spec);
  const bool has_vendor = ecosystem == "Packagist";
  const auto [name, constraint] = parted_at(spec, has_vendor                ? ":= "
                                                  : ecosystem == "RubyGems" ? ":"
                                                                            : "@");
  if (!is_package_name(name, has_vendor ? "._-/" : "._-") || has_vendor != contains(name, "/") ||
      has_ending(name, {".gem", ".nupkg"})) {
    return std::nullopt;
  }
  return Package{std::string(name), exact_version(ecosystem, constraint), name == spec};
}

std::string exact_version(std::string_view ecosystem, std::string_view constraint) {
  std::string_view version = trim(constraint);
  if (ecosystem == "NuGet" && version.starts_with('[') && version.ends_with(']'))
    version = version.substr(1, version.size() - 2);
  while (version.starts_with('=')) version = trim(version.substr(1));
  if (version.starts_with('v')) version.remove_prefix(1);
  if (version.empty() || version.size() > longest_package_version || !is_ascii_digit(version[0]) ||
      !is_alnum_or(version, ".-+_!") || version.ends_with(".x")) {
    return {};
  }
  if (!is_one_of(ecosystem, {"npm", "Go", "crates.io"})) return std::string(version);
  // Here 1.2 stands for any 1.2.x.
  const std::string_view release = release_of(version);
  if (std::ranges::count(release, '.') != 2 || release.ends_with('.')) return {};
  return std::string(ecosystem == "npm" ? parted_at(version, "+").first : version);
}

std::vector<std::string> version_spellings(std::string_view ecosystem, const std::string& version) {
  std::vector<std::string> spellings{version};
  if (version.empty()) return spellings;
  const auto add = [&](const std::string& spelling) {
    if (spelling != version) spellings.push_back(spelling);
    if (is_one_of(ecosystem, {"Go", "Packagist"})) spellings.push_back("v" + spelling);
  };
  if (is_one_of(ecosystem, {"npm", "Go", "crates.io"})) {
    add(version);
    return spellings;
  }
  std::string_view release = release_of(version);
  if (release.ends_with('.')) release.remove_suffix(1);
  const std::string suffix = lowercase(version.substr(release.size()));
  while (release.ends_with(".0")) release.remove_suffix(2);
  for (std::string padded(release); std::ranges::count(padded, '.') < 4; padded += ".0") {
    add(padded + suffix);
  }
  return spellings;
}

std::vector<std::string> names_that_provide(std::string_view ecosystem, std::string_view name) {
  std::vector<std::string> names{std::string(name)};
  while (ecosystem == "Go" && contains(name, "/")) {
    const std::string_view last = name.substr(name.rfind('/') + 1);
    // Each major version is a module of its own.
    if (last.starts_with('v') && parse_integer(last.substr(1)).value_or(0) > 1) break;
    name.remove_suffix(last.size() + 1);
    names.emplace_back(name);
  }
  return names;
}

bool is_own_registry(std::string_view registry) {
  if (const std::size_t scheme = registry.find("://"); scheme != registry.npos) {
    registry = parted_at(registry.substr(scheme + 3), "/").first;
    registry = parted_at(registry.substr(registry.rfind('@') + 1), ":").first;
  }
  return !registry.empty() &&
         !is_listed(lowercase(registry),
                    "registry.npmjs.org registry.npmjs.com registry.yarnpkg.com pypi pypi.org "
                    "pypi.python.org crates-io index.crates.io rubygems.org nuget.org "
                    "api.nuget.org www.nuget.org packagist.org repo.packagist.org");
}

Requirements read_requirements(std::string_view text) {
  Requirements requirements;
  const std::string joined = replace_all(text, "\\\n", "");
  for (std::string_view line : split(joined, '\n')) {
    line = trim(parted_at(line, "#").first);
    if (const auto file = value_in_line(line, "-r", "--requirement")) {
      requirements.included_files.emplace_back(*file);
    } else if (const auto index = value_in_line(line, "-i", "--index-url")) {
      requirements.has_own_index |= is_own_registry(*index);
    } else if (line == "--no-index") {
      requirements.has_own_index = true;
    } else if (auto package = read_python_package(line.substr(0, line.find(" --")))) {
      requirements.packages.push_back(std::move(*package));
    }
  }
  return requirements;
}

}  // namespace gated::command

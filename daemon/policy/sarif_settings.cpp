#include "policy/sarif_settings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <stdexcept>

#include "policy/matchers.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace gated::policy {
namespace {

constexpr std::size_t longest_sarif_name = 40;
constexpr int highest_exit_code = 255;
constexpr std::string_view command_example = R"(["tool", "--format", "sarif", "{files}"])";

std::vector<std::string> read_tree_globs(Section& section, std::string_view key,
                                         const std::vector<std::string>& absent = {}) {
  const std::vector<std::string> globs = section.texts(key, absent);
  for (const std::string& glob : globs) {
    if (leads_outside(std::string_view(glob).substr(glob.starts_with('/') ? 1 : 0)))
      section.fail(key, "must name paths inside the repository");
  }
  try {
    return expanded_globs(globs);
  } catch (const std::invalid_argument& fault) {
    section.fail(key, fault.what());
  }
}

void validate_sarif_name(const Section& section, const std::string& name,
                         const ScannerTables& tables) {
  if (name.empty()) section.fail("", "needs a `name`");
  if (name.size() > longest_sarif_name || !is_alnum_or(name, "-_.")) {
    section.fail("name", fmt::format("must be at most {} letters, digits, dots, - and _",
                                     longest_sarif_name));
  }
  const std::string lower = lowercase(name);
  const auto has_it = [&](const ScannerTable& table) {
    return is_one_of(lower, {table.name, table.program});
  };
  if (lower == "gate" || std::ranges::any_of(tables, has_it))
    section.fail("name", fmt::format("cannot be \"{}\", which is built in", name));
}

void validate_sarif_command(const Section& section, const std::vector<std::string>& command) {
  if (command.empty() || trim(command.front()).empty())
    section.fail("", fmt::format("needs a `command`, such as {}", command_example));
  if (!section.has_list("command"))
    section.fail("command", fmt::format("must be a list, such as {}", command_example));
  const std::string& program = command.front();
  const bool is_relative =
      contains(program, "/") && !program.starts_with('/') && !program.starts_with("~/");
  if (is_relative || contains(program, "{")) {
    section.fail("command",
                 "must start with a program on the PATH, or with a path from / or ~/; it is never "
                 "taken from the pushed files");
  }
  for (const std::string& word : command) {
    if (contains(word, {"\0", 1})) section.fail("command", "must not hold a NUL character");
    if (word != files_placeholder && contains(word, files_placeholder))
      section.fail("command", "must have {files} as a word of its own");
    if (contains(word, "{file}")) section.fail("command", "takes {files}, not {file}");
  }
}

SarifEntry read_sarif_entry(Section& section, const ScannerTables& tables) {
  SarifEntry entry;
  entry.source = section.place();
  entry.name = section.text("name");
  entry.command = section.texts("command");
  entry.files = read_tree_globs(section, "files", {"*"});
  entry.config_files = read_tree_globs(section, "config_files");
  entry.context = read_tree_globs(section, "context");
  entry.markers = section.texts("markers");
  entry.env = section.texts("env");
  entry.exit_codes = section.integers("exit_codes", entry.exit_codes, 0, highest_exit_code);
  entry.timeout = section.seconds("timeout", entry.timeout);
  section.reject_unknown_keys();

  validate_sarif_name(section, entry.name, tables);
  validate_sarif_command(section, entry.command);
  if (std::ranges::all_of(entry.files, [](const auto& glob) { return glob.starts_with('!'); }))
    section.fail("files", R"(selects nothing; write a pattern such as "*.py")");
  if (entry.exit_codes.empty()) section.fail("exit_codes", "is empty; the default is [0]");
  for (const std::string& marker : entry.markers) {
    if (marker.empty() || !is_alnum_or(marker.substr(0, 1), ""))
      section.fail("markers", R"(must each start with a letter or digit, such as "nosec")");
  }
  for (const std::string& variable : entry.env) {
    const std::size_t end = variable.find('=');
    if (end == 0 || end == variable.npos || !is_alnum_or(variable.substr(0, end), "_"))
      section.fail("env", R"(must be a list such as ["NAME=value"])");
  }
  return entry;
}

}  // namespace

void read_sarif_entries(Section& root, const Layer& layer, const ScannerTables& tables,
                        std::vector<SarifEntry>& entries) {
  std::set<std::string> names;
  for (Section& section : root.tables("sarif")) {
    SarifEntry entry = read_sarif_entry(section, tables);
    const std::string name = lowercase(entry.name);
    const auto users = std::ranges::find_if(
        entries, [&](const SarifEntry& other) { return lowercase(other.name) == name; });
    const bool is_taken = users != entries.end();
    // A file may be read in several parts.
    if (!names.insert(name).second || (is_taken && file_of(users->source) == file_of(entry.source)))
      section.fail("name", fmt::format("is \"{}\" in an earlier entry too", entry.name));
    if (is_taken && floor_at(root.floors(), users->source) != nullptr) {
      section.overrule("", {users->source, "the floor has an entry of that name"});
      continue;
    }
    entry.trusted = layer.trusted;
    if (!layer.trusted) section.withhold("", "runs a program");
    if (is_taken && layer.trusted) {
      section.forget_entry(users->source);
      entries.erase(users);
    } else if (is_taken) {
      if (users->command == entry.command && users->files == entry.files) continue;
      entry.name = "repository:" + entry.name;
    }
    entries.push_back(std::move(entry));
  }
}

ConfigGlobs config_globs_in(std::string_view settings) {
  try {
    return config_globs_in(parse_toml(settings, ""));
  } catch (const Error&) {
    return {};
  }
}

ConfigGlobs config_globs_in(const Value& document) {
  ConfigGlobs globs;
  try {
    Section::Reading reading;
    for (Section& section : Section(document, reading).tables("sarif")) {
      if (section.has("config_files")) globs.push_back(read_tree_globs(section, "config_files"));
    }
  } catch (const Error&) {
    return {};
  }
  return globs;
}

}  // namespace gated::policy

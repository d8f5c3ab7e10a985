#pragma once

#include <chrono>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace gated::policy {

// One entry of a list of rules; a folder gives one source for each file in it.
struct RuleSource {
  enum class Kind { bundled, file, registry };

  Kind kind = Kind::bundled;
  std::string name = "bundled";  // or a path, or a name such as p/default
  std::string content;           // of a file, read from where the policy in force says
  std::string digest;            // of the content
};

// A setting that names rules. The files that it names in a repository are policy files.
struct RuleList {
  std::vector<RuleSource> sources = {RuleSource()};
  bool is_default = true;
};

// A second place to write push.block_low_confidence.
struct LowConfidenceAlias {};

using SettingValue = std::variant<bool, int, std::chrono::seconds, std::string,
                                  std::vector<std::string>, RuleList, LowConfidenceAlias>;
using SettingValues = std::map<std::string, SettingValue>;

struct SettingSpec {
  std::string key;
  SettingValue initial;  // the default, which also gives the type
  std::string help;
  int least = 0;
  int most = 1'000'000'000;
  // If set, says why a repository needs `gatectl trust` to raise the value, or to change a text.
  std::string needs_trust;
  bool lowering_needs_trust = false;
  std::vector<std::string> choices;  // of a text, if it is not free
};

// A policy file that lists what a scanner is to pass over.
struct IgnoreFile {
  enum class Lists {
    paths,    // as .gitignore does, in any folder
    secrets,  // as [COMMIT:]FILE:RULE:LINE, at the root
    config,   // in any folder, and in a form that only the scanner reads
  };

  std::string name;
  Lists lists = Lists::paths;
};

// What the settings reader is told of one scanner.
struct ScannerTable {
  std::string name;
  std::string program;
  bool selectable = false;  // push.scanner can name it, or its program
  bool bills = false;
  bool scans_ahead_on_request = false;  // only once scan_ahead.NAME is set
  std::vector<SettingSpec> settings;
  IgnoreFile ignore_file;
};
using ScannerTables = std::vector<ScannerTable>;

inline constexpr std::string_view files_placeholder = "{files}";
inline constexpr std::string_view output_placeholder = "{output}";

// A command that writes SARIF. Its patterns have .gitignore's meaning; see docs/sarif.md.
struct SarifEntry {
  std::string name;
  std::vector<std::string> command;
  std::vector<std::string> files;
  std::vector<std::string> config_files;
  std::vector<std::string> context;
  std::vector<std::string> markers;
  std::vector<std::string> env;
  std::vector<int> exit_codes = {0};
  std::chrono::seconds timeout{300};
  std::string source;   // FILE:LINE
  bool trusted = true;  // if not, it is named and never run
  // What `config_files` match in the policy in force, by path.
  std::map<std::string, std::string> configs;
};
// The `config_files` of several entries. They stay apart, since a pattern can take another back.
using ConfigGlobs = std::vector<std::vector<std::string>>;

// A Redis or Valkey server.
struct CacheServer {
  std::string host;  // empty for none
  int port = 0;
  int database = 0;
  std::string user;
  std::string password;
  bool uses_tls = false;
  std::string shown;  // its URL, without the password
};

struct TeamCacheSettings {
  CacheServer server;
  std::string key_file;
  bool write = false;
};
inline constexpr std::string_view without_cm_variable = "GATED_WITHOUT_CM";

// The part of the policy that says how to scan.
struct ScanSettings {
  std::string choice;  // the scanner that push.scanner names; empty for `auto`
  std::map<std::string, SettingValues> scanners;
  std::map<std::string, std::string> config_files;  // of the policy in force, by path
  std::vector<SarifEntry> sarif;
  std::set<std::string> required;  // under a floor: they run, and fail if they are missing
  bool may_leave_out = true;       // whether a variable may switch off one that is not required
  TeamCacheSettings team_cache;
};

// The words that push.scanner takes.
std::vector<std::string> scanner_choices(const ScannerTables& tables);

// The words that floor.require takes.
std::vector<std::string> scanners_with_programs(const ScannerTables& tables);

// The scanner whose ignore file this is, or null.
const ScannerTable* owner_of_ignore_file(const ScannerTables& tables, std::string_view path);

}  // namespace gated::policy

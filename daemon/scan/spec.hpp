#pragma once

#include <atomic>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "policy/scanner_settings.hpp"
#include "scan/programs.hpp"

namespace gated::scan {

enum class Stage { first, second };  // the second runs only if the first lets the push go

enum class Input {
  every_object,   // each blob and message that the target lacks
  changed_files,  // the tip version of each file that unpublished commits touch
  whole_tree,     // every file of the tips that hold those
  whole_change,   // the changed files together, beside their published versions
};

// How to tell a finding that a push brings from one that was there before.
enum class Baseline {
  same_secret,         // the target has that secret somewhere
  rescan_old_version,  // the published version of the file has the same finding
  same_package,        // it, or a lock file that it replaces, has that version of the package
  lines_touched,       // for a scanner that bills, or that need not agree with itself
};

// Who a scan is for. A push whose author is in doubt counts as an agent's.
enum class Purpose { agent, person, scan_ahead, self_test };

// What the team cache has cost one push, which may be scanned in several runs.
struct TeamWait {
  std::atomic<std::int64_t> lost_us{0};
  std::atomic<bool> has_failed{false};
  bool is_patient = false;  // no push waits for it
};

// Set once the person who asked for long work has stopped waiting for it.
using Departure = std::shared_ptr<const std::atomic<bool>>;

// What one caller adds to the policy.
struct Request {
  Purpose purpose = Purpose::person;
  std::string host;            // the agent that calls, if one does
  std::optional<bool> review;  // `gatectl check --review`, or `--no-review`
  std::shared_ptr<TeamWait> team_wait;

  bool may_bill = true;  // whether the second stage may read single files
  Departure departure;   // if set, the work ends with it
};

// A file with a flaw that the scanner must find, for `gatectl doctor` and the contract test.
struct Sample {
  std::string path;
  std::string content;
};
// A token and a shell injection, in Python.
Sample flawed_app();

class Scanner;
using ScannerPtr = std::shared_ptr<const Scanner>;
struct ScannerContext;
class TeamSession;

// All that gated knows of one kind of scanner. CONTRIBUTING.md shows how to add one.
struct ScannerSpec {
  std::string name;  // in findings, settings and error tokens
  Stage stage = Stage::first;
  Input input = Input::changed_files;
  Baseline baseline = Baseline::rescan_old_version;
  bool selectable = false;  // push.scanner can name it, and leaves it out by naming another
  std::optional<ProgramSpec> program;
  std::vector<policy::SettingSpec> settings;  // a flag named `enabled` switches it off
  policy::IgnoreFile ignore_file;
  std::string verifier;  // what its second opinion is called, if it overrides `verify`
  // Cached results hold for one version. The registry fills in a digest of the scanner's sources.
  std::string version;
  Sample sample = flawed_app();
  std::vector<ScannerPtr> (*make)(const ScannerContext&) = nullptr;  // none if it is off
};
using Registry = std::vector<ScannerSpec>;

policy::ScannerTables tables_of(const Registry& registry);

// What a scanner is made from, for one request.
struct ScannerContext {
  const ScannerSpec& spec;
  const policy::SettingValues& settings;
  Program program;
  std::shared_ptr<const Environment> caller;
  Request request;
  store::Database& database;
  const fs::path& state;  // a folder for what should last
  const policy::ScanSettings& policy;
  std::shared_ptr<TeamSession> team;  // null without a team cache

  template <class T>
  const T& setting(const std::string& key) const {
    return std::get<T>(settings.at(key));
  }
};

}  // namespace gated::scan

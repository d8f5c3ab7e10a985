#pragma once

#include <set>
#include <string>
#include <vector>

#include "policy/document.hpp"
#include "policy/policy_files.hpp"

namespace gated::policy {

// The least part of a repository's settings that stays approved while it does not change: one
// [[entry]], one key of a table whose keys stand alone, or else a whole table.
struct Entry {
  enum class Shape { table, key, item };

  Shape shape = Shape::table;
  Value table;  // with only this entry in it
  // Entries with one name cannot both hold. Empty for those that add up.
  std::string name;
  std::string digest;  // of what it says, however that is laid out, and of its config files
  bool may_need_trust = true;
};

// Throws Error `bad_settings` if the settings are not TOML.
std::vector<Entry> entries_of(const PolicyFiles& files, const ScannerTables& tables);

// How much of a repository's settings a person has approved.
struct Approval {
  bool whole = false;
  bool was_ever_given = false;
  std::set<std::string> digests;  // among which are those of the approved entries
  // Approved entries that the working copy has and the default branch lacks, and their files.
  std::vector<Entry> unpublished;
  PolicyFilesPtr unpublished_files;
};

// A document that is read as a layer of its own, so that no table's reader need know of entries.
struct Part {
  Value document;
  bool trusted = false;
};

// The entries in few parts, so that those of one list keep their order.
std::vector<Part> parts_of(const std::vector<Entry>& entries, const Approval& approval);

}  // namespace gated::policy

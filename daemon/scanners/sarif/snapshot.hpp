#pragma once

#include <set>
#include <string>
#include <vector>

#include "scan/scanner.hpp"
#include "scan/snapshot_names.hpp"
#include "support/glob.hpp"

namespace gated::scanners {

inline constexpr std::uint64_t largest_sarif_file = std::uint64_t{16} << 20;

// The folder in which one run of a SARIF command starts. It holds the policy's config files, and
// the pushed files at their own paths wherever that is safe.
class SarifSnapshot {
 public:
  SarifSnapshot(const policy::SarifEntry& entry, const scan::Batch& batch);

  // The object's path in the snapshot. Nothing if this run has no room for it: its path is taken,
  // or the command line is full. The first is always taken.
  std::optional<std::string> add(const git::Object& object);
  // Writes what was added, and the entry's `context` from the same commit.
  void write();

  const fs::path& root() const { return root_; }
  // Whether the command names this file's path, which therefore stays empty.
  bool displaces(const git::Object& object) const;
  fs::path report_file() const { return root_.parent_path() / "report.sarif"; }
  const std::set<std::string>& files() const { return files_; }

 private:
  std::string plain_path(const git::Object& object) const;
  std::string path_for(const git::Object& object) const;
  void keep(const git::Object& object, const std::string& path);
  void add_context();

  const policy::SarifEntry& entry_;
  const scan::Batch& batch_;
  PathPatterns config_files_;
  ScratchFolder folder_;
  fs::path root_;
  scan::SnapshotNames names_;
  std::set<std::string> files_;
  std::vector<git::Object> objects_;  // with their paths in the snapshot
  std::size_t argument_bytes_ = 0;
};

// The text with each marker's first character changed, in whatever case it is written.
std::string with_markers_muted(std::string text, const std::vector<std::string>& markers);

}  // namespace gated::scanners

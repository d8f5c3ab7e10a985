#pragma once

#include <chrono>
#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "scan/result.hpp"
#include "store/scanner_records.hpp"
#include "support/environment.hpp"
#include "support/files.hpp"
#include "support/lru.hpp"

namespace gated::scan {

struct ProgramSpec {
  std::string name;
  std::string install;                         // how to get it
  std::vector<std::string> variables_to_drop;  // the caller's, which no scanner gets
  std::string engine;   // for a Python launcher: a glob of the binary behind it, from its prefix
  bool bills = false;   // it uploads code, and so is taken only from the PATH
  std::string warning;  // `init` and `doctor` give it wherever the program is found
  std::string lost_without;  // if set, they also warn where it is missing
  // If it is not installed, a push names the files that it would have read, and not the program.
  bool names_unread_files = false;
};

struct Program {
  fs::path path;
  fs::path engine;       // the binary that it starts, if it is no more than pip's launcher
  std::string identity;  // changes with an upgrade
  // How long its results hold: a wrapper that cannot be seen through may hide an upgrade.
  std::chrono::seconds lifetime{0};
  std::optional<Result> blocked_by;
  bool is_absent = false;  // it is known to be neither on the PATH nor recorded
};

// The binaries that `file` starts, if its script is pip's launcher for a program with an engine.
std::vector<fs::path> engines_behind(const fs::path& file, std::string_view script,
                                     const ProgramSpec& spec);
// The programs of the same name that a script mentions by their whole paths.
std::vector<fs::path> namesakes_in(std::string_view script, const ProgramSpec& spec);

// Finds scanners' programs and tells their versions apart by their files, without running them.
class Programs {
 public:
  explicit Programs(store::Database& database) : records_(database) {}

  // On the caller's PATH, or else where it was recorded. `scanner` starts the error token.
  Program find(const std::string& scanner, const ProgramSpec& spec, const Environment& caller);

  // Records where each program is now, and forgets those that have gone. Paths by program name.
  std::map<std::string, std::string> record(const std::vector<ProgramSpec>& specs,
                                            const Environment& caller);

 private:
  struct Known {
    Program program;
    std::vector<std::pair<fs::path, FileStamp>> stamps;
  };

  static Known identify(const fs::path& path, const ProgramSpec& spec);

  store::ScannerRecords records_;
  std::mutex mutex_;
  Lru<std::string, Known> known_{64};
};

}  // namespace gated::scan

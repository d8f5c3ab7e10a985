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

namespace gated::scan {

struct ProgramName {
  std::string_view scanner;
  std::string_view program;
  std::string_view install;  // how to get it
};
inline constexpr ProgramName semgrep_program{"semgrep", "semgrep", "pipx install semgrep"};
inline constexpr ProgramName gitleaks_program{
    "gitleaks", "gitleaks", "go install github.com/zricethezav/gitleaks/v8@latest"};
inline constexpr ProgramName cm_program{"codemender", "cm", "see Google's CodeMender set-up guide"};
inline constexpr ProgramName scanner_programs[] = {semgrep_program, gitleaks_program, cm_program};

struct Program {
  fs::path path;         // empty if it is neither on the PATH nor recorded
  std::string identity;  // changes with an upgrade
  // How long its results hold: a wrapper that cannot be seen through may hide an upgrade.
  std::chrono::seconds lifetime{0};
  std::optional<Result> blocked_by;
};

// Finds scanners' programs and tells their versions apart by their files, without running them.
class Programs {
 public:
  explicit Programs(store::Database& database) : records_(database) {}

  // On the caller's PATH, or else where it was recorded.
  Program find(const ProgramName& name, const Environment& caller);

  // Records where each program is now, and forgets those that have gone. Paths by program name.
  std::map<std::string, std::string> record(const Environment& caller);

 private:
  struct Known {
    Program program;
    std::vector<std::pair<fs::path, FileStamp>> stamps;
  };

  static Known identify(const fs::path& path, std::string_view name);
  fs::path recorded(std::string_view name);

  store::ScannerRecords records_;
  std::mutex mutex_;
  std::map<std::string, Known> known_;
};

}  // namespace gated::scan

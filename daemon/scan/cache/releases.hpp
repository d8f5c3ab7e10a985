#pragma once

#include <string>
#include <vector>

#include "scan/programs.hpp"
#include "store/scan_cache.hpp"

namespace gated::scan {

// What a scanner runs on this machine.
struct Installation {
  fs::path program;  // empty if it has none
  ProgramSpec spec;
  std::vector<std::string> words;  // of a command from the settings, which may name files
};

// Tells versions of a scanner apart in a way that holds on any machine, without running it.
class Releases {
 public:
  explicit Releases(store::Database& database) : digests_(database) {}

  // The same for two installations of one version, wherever they lie. Throws Error
  // `team_cache_unshared`, with the reason, if the files do not tell the version.
  std::string of(const Installation& installation);

 private:
  std::string of_program(const fs::path& path, const ProgramSpec& spec, int depth);
  std::string of_wrapper(const fs::path& file, std::string script, const ProgramSpec& spec,
                         int depth);
  std::string of_word(const std::string& word);
  std::string of_content(const fs::path& file);

  store::ScanCache digests_;  // of large files, so that each is read once
};

}  // namespace gated::scan

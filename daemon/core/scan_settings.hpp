#pragma once

#include <chrono>
#include <string>
#include <vector>

namespace gated {

// One entry of `semgrep.rules`; a folder gives one source for each file in it.
struct RuleSource {
  enum class Kind { bundled, file, registry };

  Kind kind = Kind::bundled;
  std::string name = "bundled";  // or a path, or a name such as p/default
  std::string content;           // of a file, read from where the policy in force says
  std::string digest;            // of the content
};

// The part of the policy that says how to scan.
struct ScanSettings {
  enum class Choice { automatic, semgrep, codemender };

  struct Semgrep {
    std::vector<RuleSource> rules = {RuleSource()};
    bool use_added_packs = true;  // those of `gatectl rules add`; false once `rules` is set
    std::chrono::seconds timeout{300};
  };
  struct Gitleaks {
    bool enabled = true;
    std::chrono::seconds timeout{300};
  };
  struct CodeMender {
    int max_files = 25;
    int jobs = 2;
    bool verify = true;
    std::chrono::seconds timeout{900};
    std::chrono::seconds verify_timeout{1800};
  };

  Choice choice = Choice::automatic;
  Semgrep semgrep;
  Gitleaks gitleaks;
  CodeMender codemender;
};

}  // namespace gated

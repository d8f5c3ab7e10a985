#pragma once

#include <chrono>
#include <map>
#include <string>
#include <vector>

#include "scan/scanner.hpp"
#include "scanners/semgrep/flow/change.hpp"
#include "scanners/semgrep/flow/facts.hpp"

namespace gated::scanners::flow {

// Larger ones are mostly libraries, and take semgrep many seconds for each question.
inline constexpr std::uint64_t largest_file = std::uint64_t{200} << 10;

// Gets what the linker needs to know of one commit from git and semgrep, within bounds.
class Gatherer {
 public:
  Gatherer(const scan::Scanner& semgrep, std::chrono::seconds timeout,
           const scan::Revision& revision);

  const Knowledge& known() const { return known_; }
  // Each path that it looked up, and whether that is exempt.
  const std::map<std::string, bool>& exemptions() const { return exemptions_; }

  // Whether it has met a bound that fewer changes might not meet.
  bool is_spent() const { return is_spent_; }

  // Whether git has failed to give it something that another clone or a later try might.
  bool went_without() const { return went_without_; }

  // Reads the changed files and their other versions.
  Touches read_changes();
  // Gets the cheapest of the needs, since they may change the rest.
  void get(const Needs& needs);

  const git::Object& object_at(const std::string& path) const { return objects_.at(path); }
  void add_gap(const std::string& path, scan::Result result);
  std::vector<scan::Gap> take_gaps();

 private:
  bool is_readable(const git::Object& object);
  // Those that `is_bare` marks are only for comparing.
  std::vector<Outline> outlines_of(const std::vector<git::Object>& objects,
                                   const std::vector<bool>& is_bare) const;
  void read_tree();
  void read_outlines(const Names& paths);
  void find_mentions(const Names& words);
  void answer(const std::map<Query, CalledNames>& queries);

  const scan::Scanner& semgrep_;
  const std::chrono::seconds timeout_;
  const scan::Revision& revision_;
  Knowledge known_;
  std::map<std::string, git::Object> objects_;  // by path
  Names changed_;
  std::map<std::string, bool> exemptions_;
  Names gap_keys_;
  std::vector<scan::Gap> new_gaps_;
  std::uint64_t bytes_read_ = 0;
  int rounds_ = 0;
  bool is_spent_ = false;
  bool went_without_ = false;
};

}  // namespace gated::scanners::flow

#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "findings/errand.hpp"
#include "findings/scan_results.hpp"
#include "git/read_ahead.hpp"
#include "policy/policy.hpp"

namespace gated::findings {

// Has one scanner look beyond single files, in the pushed commits and in those that they build on.
class Linking {
 public:
  // All that it is given must outlive it.
  Linking(const Errand& errand, const policy::Policy& policy, const git::Repository& repository,
          const git::Outgoing& outgoing, scan::ScannerPtr scanner);

  // It needs nothing from the scan of single files, and can run beside it.
  void find_flows();

  // Drops those that other functions disprove, and makes advice of those that they put in doubt.
  void reconsider(std::vector<Occurrence>& occurrences);
  // Otherwise a check that a push removes would leave a finding that looks old.
  void reconsider_in_bases(std::vector<Occurrence>& published);

  // The flows, and where the search for them fell short.
  void add_to(ScanResults& results);

 private:
  struct Side {
    scan::Revision revision;
    std::unique_ptr<scan::Linker> linker;
  };

  std::unique_ptr<Side> side_of(const std::string& commit, std::vector<git::TouchedFile> changes);
  std::vector<git::Object> versions_in(const std::string& base, const Side& tip) const;
  Side& base_of(const std::string& base, const Side& tip);
  std::vector<scan::Flow> published_flows(const Side& tip, const std::vector<scan::Flow>& like);
  static void reconsider_in(const Side& side, std::vector<Occurrence>& occurrences);

  const Errand& errand_;
  const policy::Policy& policy_;
  const git::Repository& repository_;
  const git::Outgoing& outgoing_;
  git::ReadAhead read_ahead_{repository_};
  const scan::ScannerPtr scanner_;
  bool has_one_tip_ = false;
  std::vector<std::unique_ptr<Side>> tips_;
  std::map<std::pair<std::string, std::string>, std::unique_ptr<Side>> bases_;  // by base and tip
  std::vector<Occurrence> flows_;
};

}  // namespace gated::findings

#pragma once

#include <memory>

#include "findings/judge.hpp"
#include "findings/lineage.hpp"
#include "findings/twins.hpp"
#include "git/outgoing.hpp"
#include "support/lru.hpp"

namespace gated::findings {

// Reads the flagged files, so that each finding in code has its site and the id that belongs there.
// Safe across threads.
class Sites {
 public:
  using Outlines = std::map<std::string, std::shared_ptr<const Outline>>;

  // What the findings are found in.
  struct Work {
    const git::Repository& repository;
    const git::Outgoing& outgoing;
    Lineage lineage;
  };

  // As findings::judge. If the files cannot be read, no waiver of a finding counts.
  Report judge(ScanResults results, const Work& work, const policy::Policy& policy,
               Exceptions exceptions);

 private:
  void locate(ScanResults& results, const Work& work, const policy::Policy& policy,
              const Exceptions& exceptions);
  // By blob. One that is gone or too large has an empty outline.
  Outlines outlines_of(const git::Repository& repository, const std::set<std::string>& blobs);

  // Blobs never change, so a repeated push reads none.
  SharedLru<std::string, std::shared_ptr<const Outline>> recent_{256};
};

}  // namespace gated::findings

#pragma once

#include <cstdint>

#include "scanners/review/claims.hpp"

// A confirmed finding belongs to no version of a file. It follows its line, and its branch, until
// a verdict refutes it there.
namespace gated::scanners::review {

// A verdict on one version of a file.
struct Judgement {
  std::string version;  // see Version
  int line = 0;
  Verdict verdict;
};

struct Flaw {
  std::int64_t id = 0;  // in the store
  Finding finding;      // its fingerprint is of the line as it first stood, so that its id lasts
  std::string anchor;   // the fingerprint of the line when it was last upheld
  std::set<std::string> around;   // and those of the lines around it
  std::set<std::string> open_on;  // branches
  std::vector<Judgement> judgements;

  void move_to(const std::string& path, const Rows& rows, int line);
  bool is_open_on(const std::set<std::string>& branches) const;
};

// A changed file.
struct Version {
  std::string path;  // as shown
  std::string key;   // a digest of the reviewer, its content and its published content
  std::function<const Rows&()> rows;
};

struct Place {
  std::size_t file = 0;
  int line = 0;
};

// Where each flaw stands in a change, if anywhere. Unless the change `is_new`, only those that are
// open on its branches are searched for.
std::vector<std::optional<Place>> places_of(const std::vector<Flaw>& flaws,
                                            const std::vector<Version>& files,
                                            const std::set<std::string>& branches, bool is_new);

Next next_for(const Flaw& flaw, const std::string& version, Severity block_severity,
              const BlobAt& blob_at);

}  // namespace gated::scanners::review

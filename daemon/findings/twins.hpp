#pragma once

#include <string>
#include <vector>

#include "findings/outline.hpp"
#include "findings/scan_results.hpp"

// Twins are findings in one version of a file with the same rule and flagged text. Their order
// alone would hand one's id, waiver or published standing to another when one comes or goes.
namespace gated::findings {

// In the order of their lines. A lone finding is a group of one.
using Twins = std::vector<Occurrence*>;

// An id that is in use, and the site at which it was last seen.
struct Anchor {
  std::string id;
  Site site;
  bool is_reserved = false;  // no finding at another site may have it
};

// Fills in each one's site.
void locate_twins(const Twins& twins, const Outline& outline);

// The site of a finding that was stored without one. Identical lines are taken for its twins.
Site former_site(const Outline& outline, int line);

// Gives each anchor's id to the twin at its site; an earlier anchor has the first choice. The rest
// keep theirs if they may, or else get the first that is free.
void keep_ids(const Twins& twins, const std::vector<Anchor>& anchors);

// As many stay published, and they are those that lie where the published version has their line.
void choose_published(Twins twins, const Outline& published);

}  // namespace gated::findings

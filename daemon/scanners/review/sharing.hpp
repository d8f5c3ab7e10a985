#pragma once

#include <vector>

#include "scanners/review/changed_file.hpp"

// Reviews in the team cache. An entry is a file's finished review, with the flaws that were judged
// in that very version.
namespace gated::scanners::review {

// Stores the team's reviews of these files as if they had been made here, and leaves in the list
// those that the team has none of.
void take_from_team(const scan::Scanner& scanner, store::Database& database,
                    const std::string& repo, std::vector<ChangedFile*>& files);

void offer_to_team(const scan::Scanner& scanner, const ChangedFile& file,
                   const std::vector<Flaw>& flaws);

}  // namespace gated::scanners::review

#include "ctl/finding_list.hpp"

#include <fmt/format.h>

#include <map>

#include "ctl/finding_view.hpp"
#include "support/text.hpp"

namespace gated::ctl {
namespace {

struct RepositoryListing {
  std::vector<std::vector<Cell>> rows;
  std::string file_waivers;
};

// By the repository's path, which is empty unless the list is of all.
std::map<std::string, RepositoryListing> listings_of(const json::value& result) {
  std::map<std::string, RepositoryListing> listings;
  for (const json::value& finding : array_at(result, "findings")) {
    listings[text_at(finding, "repository")].rows.push_back(
        {{text_at(finding, "finding_id"), Style::bold},
         text_at(finding, "severity"),
         status_cell(finding),
         std::to_string(integer_at(finding, "attempts")),
         location_of(finding),
         text_at(finding, "rule")});
  }
  for (const json::value& waiver : array_at(result, "waivers")) {
    if (text_at(waiver, "kind") != "file") continue;
    listings[text_at(waiver, "repository")].file_waivers +=
        fmt::format("Failed scans of {} are waived {}\n", one_line(text_at(waiver, "subject")),
                    one_line(describe_waiver(waiver)));
  }
  return listings;
}

void print_finding_rows(const RepositoryListing& listing) {
  if (!listing.rows.empty())
    print_table({"ID", "SEVERITY", "STATUS", "ATTEMPTS", "PLACE", "RULE"}, listing.rows);
}

void print_repository(const json::value& repository, const RepositoryListing& listing) {
  const std::string state = text_at(repository, "state");
  const char* note = state == "gone"         ? " (moved or deleted)"
                     : state == "unreadable" ? " (git cannot read it)"
                                             : "";
  fmt::print("{}{}\n", styled(one_line(text_at(repository, "path")), Style::bold), note);
  print_finding_rows(listing);
  fmt::print("{}\n", listing.file_waivers);
}

}  // namespace

void print_finding_list(const json::value& result, bool is_filtered) {
  std::map<std::string, RepositoryListing> listings = listings_of(result);
  const auto listed = static_cast<std::int64_t>(array_at(result, "findings").size());
  const bool is_everywhere = find_at(result, "repositories") != nullptr;
  const json::array& repositories = array_at(result, "repositories");
  for (const json::value& repository : repositories) {
    if (auto listing = listings.extract(text_at(repository, "path")))
      print_repository(repository, listing.mapped());
  }
  const std::string scope =
      is_everywhere ? fmt::format(" in the {} repositor{} that gated has met", repositories.size(),
                                  repositories.size() == 1 ? "y" : "ies")
                    : "";
  if (listed == 0) {
    fmt::print("No {} findings{}.\n", is_filtered ? "matching" : "unresolved", scope);
  } else if (is_everywhere) {
    fmt::print(
        "{} finding{}{}.\nIn a finding's repository, `gatectl show ID` gives the code and the "
        "fix.\n",
        listed, listed == 1 ? "" : "s", scope);
  } else {
    print_finding_rows(listings[""]);
    fmt::print("\n`gatectl show ID` gives the code, the fix and the history.\n");
  }
  if (const std::int64_t others = integer_at(result, "matching") - listed; others > 0) {
    fmt::print("`{}` lists {} more, for which no push is waiting.\n",
               is_filtered || is_everywhere ? "--all" : "gatectl findings --all", others);
  }
  fmt::print("{}", listings[""].file_waivers);
}

}  // namespace gated::ctl

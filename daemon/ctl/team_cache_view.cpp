#include "ctl/team_cache_view.hpp"

#include <fmt/format.h>

namespace gated::ctl {
namespace {

std::string team_cache_use(const json::value& cache) {
  const bool writes = flag_at(cache, "write");
  std::string text = fmt::format("{} ({}): {} hit(s), {} miss(es)", text_at(cache, "url"),
                                 writes ? "reads and writes" : "reads", integer_at(cache, "hits"),
                                 integer_at(cache, "misses"));
  if (writes) text += fmt::format(", {} written", integer_at(cache, "written"));
  return text;
}

}  // namespace

std::string summarise_team_cache(const json::value& cache) {
  std::string text = team_cache_use(cache);
  if (const auto rejected = integer_at(cache, "rejected"))
    text += fmt::format(", {} rejected", rejected);
  if (const std::string problem = text_at(cache, "problem"); !problem.empty())
    text += "; " + problem;
  if (const std::string until = text_at(cache, "rests_until"); !until.empty())
    text += "; not asked until " + until;
  return text;
}

std::vector<Diagnosis> diagnose_team_cache(const json::value& trial) {
  const std::string check = "team cache";
  const std::string url = text_at(trial, "url");
  if (url.empty()) return {};
  if (const std::string problem = text_at(trial, "problem"); !problem.empty()) {
    return {{check, Health::failed, url + ": " + problem,
             "Mend the server or the [team_cache] settings. Until then, each machine scans for "
             "itself."}};
  }
  std::vector<Diagnosis> found = {{check, Health::ok, team_cache_use(trial)}};
  if (!flag_at(trial, "has_entries") && !flag_at(trial, "write")) {
    found.push_back({check, Health::warning, "the server has nothing that was sealed with this key",
                     "Use the same key and database as CI, and set `write = true` there."});
  }
  if (const auto rejected = integer_at(trial, "rejected")) {
    found.push_back({check, Health::warning,
                     fmt::format("{} entries were damaged or forged, and were not used", rejected),
                     "Find out who else writes to the server."});
  }
  for (const std::string& scanner : texts_at(trial, "unshared"))
    found.push_back({check, Health::note, "results are not shared for " + scanner});
  return found;
}

}  // namespace gated::ctl

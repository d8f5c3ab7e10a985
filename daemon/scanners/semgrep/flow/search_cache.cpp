#include "scanners/semgrep/flow/search_cache.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "scan/cache/team_session.hpp"
#include "secrets/redact.hpp"
#include "support/digest.hpp"
#include "support/embedded.hpp"
#include "support/lru.hpp"
#include "support/text.hpp"

namespace gated::scanners::flow {
namespace {

// So that a repeated push does not even ask the database.
SharedLru<std::string, SearchCache::ResultPtr> recent_searches(64);

const std::string& digest_of_questions() {
  static const std::string digest = [] {
    std::string all;
    for (const EmbeddedFile& file : embedded_under("config/flows/"))
      all = digest_of({all, file.content});
    return all;
  }();
  return digest;
}

// JSON cannot hold every name, and a name may be a secret.
bool has_plain_paths(const SearchResult& result) {
  std::string paths;
  for (const auto& entry : result.exemptions) paths += entry.first + "\n";
  for (const scan::Flow& flow : result.flows) {
    for (const FlowStep& step : flow.finding.steps) paths += step.path + "\n";
  }
  for (const scan::Gap& gap : result.gaps) paths += gap.object.path + "\n";
  return redact(valid_utf8(paths, '_')) == paths;
}

}  // namespace

SearchCache::SearchCache(const scan::Scanner& semgrep, const scan::Revision& revision)
    : semgrep_(semgrep), revision_(revision) {
  std::string text = semgrep.traits().identity + digest_of_questions() + revision.commit;
  for (const git::TouchedFile& file : revision.changes) {
    text += fmt::format("\n{} {}", file.tip.path, join(git::ids_of(file.published), " "));
    // A whole tree's result holds no exemptions, as it would need one for each file.
    if (revision.is_whole_tree) text += revision.is_exempt(file.tip.path) ? '-' : '+';
  }
  key_ = sha256(text);
}

SearchCache::ResultPtr SearchCache::result_for(const std::string& question,
                                               const std::function<SearchResult()>& search) {
  const std::string subject = digest_of({key_, question});
  // The team gets only the facts that are asked for, so a writer always searches.
  const bool is_writer = semgrep_.team() && semgrep_.team()->writes();
  if (ResultPtr known = is_writer ? nullptr : recall(subject)) return known;
  auto result = std::make_shared<const SearchResult>(search());
  keep(subject, result);
  return result;
}

bool SearchCache::still_holds(const SearchResult& result) const {
  return std::ranges::all_of(result.exemptions, [&](const auto& entry) {
    return revision_.is_exempt(entry.first) == entry.second;
  });
}

SearchCache::ResultPtr SearchCache::recall(const std::string& subject) const {
  const std::string key = subject + semgrep_.installation();
  if (const auto recent = recent_searches.get(key))
    return still_holds(**recent) ? *recent : nullptr;
  if (!revision_.recall) return nullptr;
  std::optional<SearchResult> stored = decode_search(revision_.recall(subject).value_or(""));
  if (!stored || !still_holds(*stored)) return nullptr;
  auto result = std::make_shared<const SearchResult>(std::move(*stored));
  recent_searches.put(key, result);
  return result;
}

void SearchCache::keep(const std::string& subject, const ResultPtr& result) {
  has_failed_ |= std::ranges::any_of(result->gaps, [](const scan::Gap& gap) {
    return gap.result.coverage == scan::Coverage::failed || gap.result.token == "semgrep_timeout";
  });
  if (has_failed_) return;
  recent_searches.put(subject + semgrep_.installation(), result);
  if (revision_.keep && !result->went_without && has_plain_paths(*result))
    revision_.keep(subject, encode_search(*result));
}

}  // namespace gated::scanners::flow

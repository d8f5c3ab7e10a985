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

bool is_failure(const scan::Gap& gap) {
  return gap.result.coverage == scan::Coverage::failed || gap.result.token == "semgrep_timeout";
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
  std::string text = semgrep.traits().identity + digest_of_questions();
  for (const git::TouchedFile& file : revision.changes) {
    text += fmt::format("\n{} {}", file.tip.path, join(git::ids_of(file.published), " "));
    // A whole tree's result holds no exemptions, as it would need one for each file.
    if (revision.is_whole_tree) text += revision.is_exempt(file.tip.path) ? '-' : '+';
  }
  key_ = sha256(text);
}

SearchCache::ResultPtr SearchCache::result_for(const std::string& question,
                                               const std::function<SearchResult()>& search) {
  // The team gets only the facts that are asked for, so a writer always searches.
  const bool is_writer = semgrep_.team() && semgrep_.team()->writes();
  const std::string key = digest_of({key_, question, revision_.commit, semgrep_.installation()});
  ResultPtr result = recent_searches.get(key).value_or(nullptr);
  if (result && !is_writer && still_holds(*result)) return result;

  const std::string subject = subject_of(question);
  result = is_writer || subject.empty() ? nullptr : stored(subject);
  if (!result) {
    result = std::make_shared<const SearchResult>(search());
    has_failed_ |= std::ranges::any_of(result->gaps, is_failure);
    if (has_failed_) return result;
    if (!subject.empty() && !result->went_without && has_plain_paths(*result))
      revision_.keep(subject, encode_search(*result));
  }
  recent_searches.put(key, result);
  return result;
}

bool SearchCache::still_holds(const SearchResult& result) const {
  return std::ranges::all_of(result.exemptions, [&](const auto& entry) {
    return revision_.is_exempt(entry.first) == entry.second;
  });
}

// By the tree, which another commit may have too. Empty if nothing is to be stored.
std::string SearchCache::subject_of(const std::string& question) const {
  if (!revision_.recall) return "";
  const std::optional<std::string> tree =
      revision_.repository.resolve(revision_.commit + "^{tree}");
  return tree ? digest_of({key_, question, *tree}) : "";
}

SearchCache::ResultPtr SearchCache::stored(const std::string& subject) const {
  auto result = decode_search(revision_.recall(subject).value_or(""), revision_.commit);
  if (!result || !still_holds(*result)) return nullptr;
  return std::make_shared<const SearchResult>(std::move(*result));
}

}  // namespace gated::scanners::flow

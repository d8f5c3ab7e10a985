#include "scanners/semgrep/flow/search.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "scanners/semgrep/flow/clearing.hpp"
#include "scanners/semgrep/flow/gatherer.hpp"
#include "scanners/semgrep/flow/linker.hpp"
#include "scanners/semgrep/flow/pack.hpp"
#include "scanners/semgrep/flow/portions.hpp"
#include "scanners/semgrep/flow/roots.hpp"
#include "scanners/semgrep/flow/search_cache.hpp"
#include "support/text.hpp"

namespace gated::scanners::flow {
namespace {

scan::Result result_of_cut(Bound bound) {
  switch (bound) {
    case Bound::callers:
      return {scan::Coverage::partial, "flows_too_many_callers",
              "a function here has too many callers to follow them all"};
    case Bound::depth:
      return {scan::Coverage::partial, "flows_too_deep",
              "a chain of calls here is too long to follow"};
    case Bound::steps:
      break;
  }
  return {scan::Coverage::partial, "flows_too_many_paths",
          "too many paths lead here to follow them all"};
}

// Nothing for a finding that no other function could disprove.
std::optional<Suspicion> suspicion_of(const Finding& finding) {
  const std::optional<Language> language = language_of(finding.path);
  if (!language || language == Language::page_template) return std::nullopt;
  const std::string rule =
      replace_all(replace_all(finding.rule, "-sql-interpolation", "-sql-injection"),
                  "-shell-interpolation", "-command-injection");
  if (!pack_of(*language).rules.contains(rule)) return std::nullopt;
  return Suspicion{finding.path, finding.line,         finding.end_line,
                   rule,         rule != finding.rule, finding.fingerprint};
}

scan::Flow with_finding(Flow flow, const Gatherer& gatherer) {
  const Language language = language_of(flow.steps.front().path).value_or(Language::page_template);
  Finding finding = pack_of(language).rules.at(flow.sink.rule).finding;
  if (flow.is_guess) finding.severity = std::min(finding.severity, Severity::medium);
  finding.path = flow.steps.back().path;
  finding.line = flow.sink.line;
  finding.end_line = flow.sink.end_line;
  finding.fingerprint = flow.sink.fingerprint;
  finding.suppressed = flow.sink.suppressed;
  finding.steps = std::move(flow.steps);
  return {gatherer.object_at(finding.path), finding, std::move(flow.signature),
          flow.sink_is_touched};
}

// Runs a pass until it needs nothing more. Nothing if the gatherer is spent, and that may end it.
template <class Pass>
std::optional<std::invoke_result_t<Pass>> settled(Gatherer& gatherer, bool may_give_up, Pass pass) {
  while (!may_give_up || !gatherer.is_spent()) {
    auto result = pass();
    if (result.needs.empty()) return result;
    gatherer.get(result.needs);
  }
  return std::nullopt;
}

std::string way_of(const scan::Flow& flow) {
  std::string way = flow.finding.rule + flow.signature;
  for (const FlowStep& step : flow.finding.steps)
    way += fmt::format("\n{}:{}", step.path, step.line);
  return way;
}

class Search : public scan::Linker {
 public:
  Search(const scan::Scanner& semgrep, std::chrono::seconds timeout, const scan::Revision& revision)
      : semgrep_(semgrep), timeout_(timeout), revision_(revision), cache_(semgrep, revision) {}

  std::vector<scan::Flow> flows(const Names& only_rules) override {
    const auto is_linked = [](const git::TouchedFile& file) {
      return language_of(file.tip.path).has_value();
    };
    if (std::ranges::none_of(revision_.changes, is_linked)) return {};
    return remembered("flows " + join({only_rules.begin(), only_rules.end()}, " "),
                      [&] { return find_flows(only_rules); })
        ->flows;
  }

  std::vector<scan::Standing> standings(const std::vector<Finding>& findings) override {
    const auto is_linked = [](const Finding& one) { return language_of(one.path).has_value(); };
    if (std::ranges::none_of(findings, is_linked))
      return std::vector(findings.size(), scan::Standing::holds);
    std::string question = "standings";
    for (const Finding& one : findings)
      question += fmt::format("\n{} {} {} {}", one.path, one.rule, one.line, one.end_line);
    auto standings = remembered(question, [&] { return find_standings(findings); })->standings;
    standings.resize(findings.size(), scan::Standing::holds);
    return standings;
  }

  std::vector<scan::Gap> gaps() const override { return gaps_; }

 private:
  SearchCache::ResultPtr remembered(const std::string& question,
                                    const std::function<SearchResult()>& search) {
    SearchCache::ResultPtr result = cache_.result_for(question, search);
    gaps_.insert(gaps_.end(), result->gaps.begin(), result->gaps.end());
    return result;
  }

  // Has `search` add to the result: once for a push, and for a whole tree once for each portion of
  // `files`. It returns false if it has given up.
  template <class Files, class Step>
  SearchResult gathered(std::string_view step, Files files, Step search) {
    SearchResult result;
    if (!revision_.is_whole_tree) {
      if (!gatherer_) gatherer_.emplace(semgrep_, timeout_, revision_);
      search(*gatherer_, revision_, false, result);
      result.went_without = gatherer_->went_without();
      result.gaps = gatherer_->take_gaps();
      result.exemptions = gatherer_->exemptions();
      return result;
    }
    search_in_portions(revision_, files(), step,
                       [&](const scan::Revision& portion, bool is_last_try) {
                         Gatherer gatherer(semgrep_, timeout_, portion);
                         if (!search(gatherer, portion, !is_last_try, result)) return false;
                         result.went_without |= gatherer.went_without();
                         std::ranges::move(gatherer.take_gaps(), std::back_inserter(result.gaps));
                         return true;
                       });
    return result;
  }

  SearchResult find_flows(const Names& only_rules) {
    const auto search = [&](Gatherer& gatherer, const scan::Revision&, bool may_give_up,
                            SearchResult& result) {
      Touches touches = gatherer.read_changes();
      if (revision_.is_whole_tree) {
        for (const git::TouchedFile& file : revision_.changes) touches[file.tip.path];
      }
      auto linked = settled(gatherer, may_give_up,
                            [&] { return link(gatherer.known(), touches, only_rules); });
      if (!linked) return false;
      for (const auto& [path, bound] : linked->cuts) gatherer.add_gap(path, result_of_cut(bound));
      // A flow may pass through several portions.
      Names earlier;
      for (const scan::Flow& flow : result.flows) earlier.insert(way_of(flow));
      for (Flow& found : linked->flows) {
        found.sink_is_touched |= revision_.is_whole_tree;
        scan::Flow flow = with_finding(std::move(found), gatherer);
        if (!earlier.contains(way_of(flow))) result.flows.push_back(std::move(flow));
      }
      return true;
    };
    return gathered(
        "Following flows", [&] { return roots_of(revision_); }, search);
  }

  SearchResult find_standings(const std::vector<Finding>& findings) {
    std::map<std::size_t, Suspicion> suspicions;  // by the finding's place
    std::map<std::string_view, std::vector<std::size_t>> places;
    for (std::size_t at = 0; at < findings.size(); ++at) {
      std::optional<Suspicion> suspicion = suspicion_of(findings[at]);
      if (!suspicion) continue;
      suspicions.emplace(at, std::move(*suspicion));
      places[findings[at].path].push_back(at);
    }
    if (suspicions.empty()) return {};
    std::vector standings(findings.size(), scan::Standing::holds);
    const auto flagged = [&] {
      std::vector<git::TouchedFile> files;
      std::ranges::copy_if(
          revision_.changes, std::back_inserter(files),
          [&](const git::TouchedFile& file) { return places.contains(file.tip.path); });
      return files;
    };
    const auto search = [&](Gatherer& gatherer, const scan::Revision& portion, bool may_give_up,
                            SearchResult&) {
      std::vector<std::size_t> asked;
      for (const git::TouchedFile& file : portion.changes) {
        if (const auto here = places.find(file.tip.path); here != places.end())
          asked.insert(asked.end(), here->second.begin(), here->second.end());
      }
      std::vector<Suspicion> some;
      some.reserve(asked.size());
      for (const std::size_t at : asked) some.push_back(suspicions.at(at));
      const auto cleared =
          settled(gatherer, may_give_up, [&] { return clear(gatherer.known(), some); });
      if (!cleared) return false;
      for (std::size_t at = 0; at < asked.size(); ++at)
        standings[asked[at]] = cleared->standings[at];
      return true;
    };
    SearchResult result = gathered("Looking for checks in other functions", flagged, search);
    result.standings = std::move(standings);
    return result;
  }

  const scan::Scanner& semgrep_;
  const std::chrono::seconds timeout_;
  const scan::Revision& revision_;
  SearchCache cache_;
  std::optional<Gatherer> gatherer_;  // for a push
  std::vector<scan::Gap> gaps_;
};

}  // namespace

std::unique_ptr<scan::Linker> make_search(const scan::Scanner& semgrep,
                                          std::chrono::seconds timeout,
                                          const scan::Revision& revision) {
  return std::make_unique<Search>(semgrep, timeout, revision);
}

}  // namespace gated::scanners::flow

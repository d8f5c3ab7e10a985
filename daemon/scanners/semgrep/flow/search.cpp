#include "scanners/semgrep/flow/search.hpp"
#include "scan/cache/team_session.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "scanners/semgrep/flow/clearing.hpp"
#include "scanners/semgrep/flow/gatherer.hpp"
#include "scanners/semgrep/flow/linker.hpp"
#include "scanners/semgrep/flow/pack.hpp"
#include "scanners/semgrep/flow/portions.hpp"
#include "scanners/semgrep/flow/roots.hpp"
#include "support/digest.hpp"
#include "support/lru.hpp"
#include "support/text.hpp"

namespace gated::scanners::flow {
namespace {

// What a search gave, so that a repeated push starts no process.
struct Outcome {
  std::vector<scan::Flow> flows;
  std::vector<scan::Standing> standings;
  std::vector<scan::Gap> gaps;
  std::map<std::string, bool> exemptions;  // it holds only while these do
};
SharedLru<std::string, std::shared_ptr<const Outcome>> outcomes(64);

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
      : semgrep_(semgrep),
        timeout_(timeout),
        revision_(revision),
        offers_facts_(semgrep.team() && semgrep.team()->writes()) {
    std::string text = semgrep.traits().identity + semgrep.installation() + revision.commit;
    for (const git::TouchedFile& file : revision.changes) {
      text += fmt::format("\n{} {}", file.tip.path, join(git::ids_of(file.published), " "));
      // A whole tree's outcome holds no exemptions, as it would need one for each file.
      if (revision.is_whole_tree) text += revision.is_exempt(file.tip.path) ? '-' : '+';
    }
    key_ = sha256(text);
  }

  std::vector<scan::Flow> flows(const Names& only_rules) override {
    const auto is_linked = [](const git::TouchedFile& file) {
      return language_of(file.tip.path).has_value();
    };
    if (std::ranges::none_of(revision_.changes, is_linked)) return {};
    return remembered(key_ + join({only_rules.begin(), only_rules.end()}, " "),
                      [&] { return find_flows(only_rules); })
        ->flows;
  }

  std::vector<scan::Standing> standings(const std::vector<Finding>& findings) override {
    std::vector<Suspicion> suspicions;
    std::vector<std::size_t> places;
    std::string text = key_;
    for (std::size_t at = 0; at < findings.size(); ++at) {
      const std::optional<Suspicion> suspicion = suspicion_of(findings[at]);
      if (!suspicion) continue;
      suspicions.push_back(*suspicion);
      places.push_back(at);
      text += fmt::format("\n{} {} {} {}", findings[at].path, findings[at].rule, findings[at].line,
                          findings[at].end_line);
    }
    std::vector all(findings.size(), scan::Standing::holds);
    if (suspicions.empty()) return all;
    const auto outcome = remembered(sha256(text), [&] { return find_standings(suspicions); });
    for (std::size_t at = 0; at < places.size(); ++at) all[places[at]] = outcome->standings[at];
    return all;
  }

  std::vector<scan::Gap> gaps() const override { return gaps_; }

 private:
  template <class Find>
  std::shared_ptr<const Outcome> remembered(const std::string& key, Find find) {
    std::shared_ptr<const Outcome> outcome = outcomes.get(key).value_or(nullptr);
    const auto still_holds = [&](const auto& entry) {
      return revision_.is_exempt(entry.first) == entry.second;
    };
    if (!outcome || offers_facts_ || !std::ranges::all_of(outcome->exemptions, still_holds)) {
      const auto fresh = std::make_shared<Outcome>(find());
      has_failed_ |= std::ranges::any_of(fresh->gaps, [](const scan::Gap& gap) {
        return gap.result.coverage == scan::Coverage::failed ||
               gap.result.token == "semgrep_timeout";
      });
      if (!has_failed_) outcomes.put(key, fresh);
      outcome = fresh;
    }
    gaps_.insert(gaps_.end(), outcome->gaps.begin(), outcome->gaps.end());
    return outcome;
  }

  // Has `search` add to the outcome: once for a push, and for a whole tree once for each portion of
  // `files`. It returns false if it has given up.
  template <class Files, class Step>
  Outcome gathered(std::string_view step, Files files, Step search) {
    Outcome outcome;
    if (!revision_.is_whole_tree) {
      if (!gatherer_) gatherer_.emplace(semgrep_, timeout_, revision_);
      search(*gatherer_, revision_, false, outcome);
      outcome.gaps = gatherer_->take_gaps();
      outcome.exemptions = gatherer_->exemptions();
      return outcome;
    }
    search_in_portions(revision_, files(), step,
                       [&](const scan::Revision& portion, bool is_last_try) {
                         Gatherer gatherer(semgrep_, timeout_, portion);
                         if (!search(gatherer, portion, !is_last_try, outcome)) return false;
                         std::ranges::move(gatherer.take_gaps(), std::back_inserter(outcome.gaps));
                         return true;
                       });
    return outcome;
  }

  Outcome find_flows(const Names& only_rules) {
    const auto search = [&](Gatherer& gatherer, const scan::Revision&, bool may_give_up,
                            Outcome& outcome) {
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
      for (const scan::Flow& flow : outcome.flows) earlier.insert(way_of(flow));
      for (Flow& found : linked->flows) {
        found.sink_is_touched |= revision_.is_whole_tree;
        scan::Flow flow = with_finding(std::move(found), gatherer);
        if (!earlier.contains(way_of(flow))) outcome.flows.push_back(std::move(flow));
      }
      return true;
    };
    return gathered(
        "Following flows", [&] { return roots_of(revision_); }, search);
  }

  Outcome find_standings(const std::vector<Suspicion>& suspicions) {
    std::map<std::string_view, std::vector<std::size_t>> places;
    for (std::size_t at = 0; at < suspicions.size(); ++at)
      places[suspicions[at].path].push_back(at);
    const auto flagged = [&] {
      std::vector<git::TouchedFile> files;
      std::ranges::copy_if(
          revision_.changes, std::back_inserter(files),
          [&](const git::TouchedFile& file) { return places.contains(file.tip.path); });
      return files;
    };
    const auto search = [&](Gatherer& gatherer, const scan::Revision& portion, bool may_give_up,
                            Outcome& outcome) {
      std::vector<std::size_t> asked;
      for (const git::TouchedFile& file : portion.changes) {
        if (const auto here = places.find(file.tip.path); here != places.end())
          asked.insert(asked.end(), here->second.begin(), here->second.end());
      }
      std::vector<Suspicion> some;
      some.reserve(asked.size());
      for (const std::size_t at : asked) some.push_back(suspicions[at]);
      const auto cleared =
          settled(gatherer, may_give_up, [&] { return clear(gatherer.known(), some); });
      if (!cleared) return false;
      outcome.standings.resize(suspicions.size(), scan::Standing::holds);
      for (std::size_t at = 0; at < asked.size(); ++at)
        outcome.standings[asked[at]] = cleared->standings[at];
      return true;
    };
    return gathered("Looking for checks in other functions", flagged, search);
  }

  const scan::Scanner& semgrep_;
  const std::chrono::seconds timeout_;
  const scan::Revision& revision_;
  const bool offers_facts_;           // to the team cache, which gets only those that are asked for
  std::optional<Gatherer> gatherer_;  // for a push
  std::string key_;
  std::vector<scan::Gap> gaps_;
  bool has_failed_ = false;
};

}  // namespace

std::unique_ptr<scan::Linker> make_search(const scan::Scanner& semgrep,
                                          std::chrono::seconds timeout,
                                          const scan::Revision& revision) {
  return std::make_unique<Search>(semgrep, timeout, revision);
}

}  // namespace gated::scanners::flow

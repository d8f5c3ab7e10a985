#include "scanners/semgrep/flow/search.hpp"
#include "scan/cache/team_session.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "scanners/semgrep/flow/clearing.hpp"
#include "scanners/semgrep/flow/gatherer.hpp"
#include "scanners/semgrep/flow/linker.hpp"
#include "scanners/semgrep/flow/pack.hpp"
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

class Search : public scan::Linker {
 public:
  Search(const scan::Scanner& semgrep, std::chrono::seconds timeout, const scan::Revision& revision)
      : revision_(revision),
        gatherer_(semgrep, timeout, revision),
        offers_facts_(semgrep.team() && semgrep.team()->writes()) {
    std::string text = semgrep.traits().identity + semgrep.installation() + revision.commit;
    for (const git::TouchedFile& file : revision.changes) {
      text += fmt::format("\n{} {}", file.tip.path, join(git::ids_of(file.published), " "));
    }
    key_ = sha256(text);
  }

  std::vector<scan::Flow> flows(const Names& only_rules) override {
    const auto is_linked = [](const git::TouchedFile& file) {
      return language_of(file.tip.path).has_value();
    };
    if (std::ranges::none_of(revision_.changes, is_linked)) return {};
    return remembered(key_ + join({only_rules.begin(), only_rules.end()}, " "),
                      [&] { return Outcome{.flows = find_flows(only_rules)}; })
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
    const auto outcome = remembered(sha256(text), [&] {
      return Outcome{.standings =
                         settled([&] { return clear(gatherer_.known(), suspicions); }).standings};
    });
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
      fresh->gaps = gatherer_.take_gaps();
      fresh->exemptions = gatherer_.exemptions();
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

  template <class Pass>
  std::invoke_result_t<Pass> settled(Pass pass) {
    for (;;) {
      auto result = pass();
      if (result.needs.empty()) return result;
      gatherer_.get(result.needs);
    }
  }

  std::vector<scan::Flow> find_flows(const Names& only_rules) {
    const Touches touches = gatherer_.read_changes();
    Linked linked = settled([&] { return link(gatherer_.known(), touches, only_rules); });
    for (const auto& [path, bound] : linked.cuts) gatherer_.add_gap(path, result_of_cut(bound));
    std::vector<scan::Flow> flows;
    flows.reserve(linked.flows.size());
    for (Flow& flow : linked.flows) flows.push_back(with_finding(std::move(flow)));
    return flows;
  }

  scan::Flow with_finding(Flow flow) const {
    const Language language =
        language_of(flow.steps.front().path).value_or(Language::page_template);
    Finding finding = pack_of(language).rules.at(flow.sink.rule).finding;
    if (flow.is_guess) finding.severity = std::min(finding.severity, Severity::medium);
    finding.path = flow.steps.back().path;
    finding.line = flow.sink.line;
    finding.end_line = flow.sink.end_line;
    finding.fingerprint = flow.sink.fingerprint;
    finding.suppressed = flow.sink.suppressed;
    finding.steps = std::move(flow.steps);
    return {gatherer_.object_at(finding.path), finding, std::move(flow.signature),
            flow.sink_is_touched};
  }

  const scan::Revision& revision_;
  Gatherer gatherer_;
  const bool offers_facts_;  // to the team cache, which gets only those that are asked for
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

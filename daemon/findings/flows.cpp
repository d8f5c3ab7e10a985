#include "findings/flows.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

#include "support/text.hpp"

namespace gated::findings {
namespace {

bool is_same_object(const Occurrence& a, const Occurrence& b) {
  return a.object.id == b.object.id && a.object.path == b.object.path;
}

bool is_at_same_sink(const Occurrence& a, const Occurrence& b) {
  return is_same_object(a, b) && a.finding.cwe == b.finding.cwe &&
         a.finding.line <= b.finding.end_line && b.finding.line <= a.finding.end_line;
}

}  // namespace

std::vector<Occurrence> occurrences_of(std::vector<scan::Flow> flows,
                                       const std::vector<scan::Flow>& published) {
  std::multimap<std::string, const Finding*> unmatched;
  for (const scan::Flow& old : published) {
    unmatched.emplace(old.finding.rule + old.signature, &old.finding);
  }
  // The surest and shortest speaks for a sink.
  std::ranges::stable_sort(flows, {}, [](const scan::Flow& flow) {
    return std::pair(-static_cast<int>(flow.finding.severity), flow.finding.steps.size());
  });
  struct Group {
    Occurrence first;
    std::multiset<std::string> signatures;
  };
  std::map<std::tuple<std::string, int, std::string, bool>, Group> groups;
  for (scan::Flow& flow : flows) {
    const Finding& finding = flow.finding;
    auto old = unmatched.extract(finding.rule + flow.signature);
    // It was only a guess, until the push took a check away.
    if (old && old.mapped()->severity < finding.severity) old = {};
    const bool has_new_marker =
        finding.suppressed && flow.sink_is_changed && !(old && old.mapped()->suppressed);
    Group& group = groups[{finding.path, finding.line, finding.rule, !old.empty()}];
    if (group.signatures.empty()) {
      group.first = {.finding = finding,
                     .object = flow.object,
                     .published = !old.empty(),
                     .newly_suppressed = has_new_marker};
    }
    group.signatures.insert(std::move(flow.signature));
  }
  std::vector<Occurrence> occurrences;
  std::map<std::string, int> repeats;
  for (auto& [sink, group] : groups) {
    Finding& finding = group.first.finding;
    finding.fingerprint =
        fingerprint_of(join({group.signatures.begin(), group.signatures.end()}, "|"));
    group.first.id =
        finding_id(finding, repeats[finding.path + finding.rule + finding.fingerprint]++);
    occurrences.push_back(std::move(group.first));
  }
  return occurrences;
}

void merge_flows(std::vector<Occurrence>& occurrences, std::vector<Occurrence> flows) {
  for (Occurrence& flow : flows) {
    const auto twin = std::ranges::find_if(occurrences, [&](const Occurrence& one) {
      return is_at_same_sink(one, flow) && (flow.published || !one.published);
    });
    if (twin == occurrences.end()) {
      // Those of one object lie side by side.
      const auto last =
          std::find_if(occurrences.rbegin(), occurrences.rend(),
                       [&](const Occurrence& one) { return is_same_object(one, flow); });
      occurrences.insert(last == occurrences.rend() ? occurrences.end() : last.base(),
                         std::move(flow));
    } else if (!flow.published && twin->finding.severity < flow.finding.severity) {
      *twin = std::move(flow);
    } else if (!flow.published && twin->finding.rule != flow.finding.rule &&
               twin->finding.steps.empty()) {
      twin->finding.steps = std::move(flow.finding.steps);
    }
  }
}

}  // namespace gated::findings

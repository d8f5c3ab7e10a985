#include "findings/flows.hpp"

#include <fmt/format.h>

#include "support/text.hpp"
#include "testing/catch.hpp"

namespace flows_test {

using namespace gated;
using findings::Occurrence;

scan::Flow flow_from(const std::string& caller, Severity severity = Severity::high) {
  return {{.id = "blob", .path = "sink.py"},
          {.rule = "injection",
           .cwe = "CWE-78",
           .severity = severity,
           .path = "sink.py",
           .line = 5,
           .end_line = 5,
           .steps = {{caller, 1, ""}, {"sink.py", 5, ""}}},
          caller};
}

std::string shown(const std::vector<Occurrence>& occurrences) {
  std::vector<std::string> lines;
  lines.reserve(occurrences.size());
  for (const Occurrence& one : occurrences) {
    lines.push_back(
        fmt::format("{} {}{}", one.published ? "old" : "new", one.finding.rule,
                    one.finding.steps.empty() ? "" : " from " + one.finding.steps[0].path));
  }
  return join(lines, "; ");
}

TEST_CASE("a sink has one finding for its new flows and one for its published ones") {
  using Flows = std::vector<scan::Flow>;
  const auto [flows, published, expected] = GENERATE(table<Flows, Flows, std::string>({
      {{flow_from("a"), flow_from("b")}, {}, "new injection from a"},
      {{flow_from("a", Severity::medium), flow_from("b")}, {}, "new injection from b"},
      {{flow_from("a")}, {flow_from("a")}, "old injection from a"},
      {{flow_from("a"), flow_from("b")},
       {flow_from("a")},
       "new injection from b; old injection from a"},
      {{flow_from("a"), flow_from("a")},
       {flow_from("a")},
       "new injection from a; old injection from a"},
  }));
  CHECK(shown(findings::occurrences_of(flows, published)) == expected);
}

TEST_CASE("a further caller changes a flow's id, and a move does not") {
  const auto id_of = [](std::vector<scan::Flow> flows) {
    return findings::occurrences_of(std::move(flows), {}).at(0).id;
  };
  scan::Flow moved = flow_from("a");
  moved.finding.line = 9;
  CHECK(id_of({moved}) == id_of({flow_from("a")}));
  CHECK(id_of({flow_from("a"), flow_from("b")}) != id_of({flow_from("a")}));
}

TEST_CASE("a flow and a finding at its sink are one flaw, unless only the flow is new") {
  const auto [severity, is_old, flow_is_old, expected] =
      GENERATE(table<Severity, bool, bool, std::string>({
          {Severity::high, false, false, "new pasted from a"},
          {Severity::medium, false, false, "new injection from a"},
          {Severity::high, true, true, "old pasted"},
          {Severity::medium, false, true, "new pasted"},
          {Severity::high, true, false, "old pasted; new injection from a"},
      }));
  const scan::Flow flow = flow_from("a");
  std::vector<Occurrence> occurrences = {
      {.finding =
           {.rule = "pasted", .cwe = "CWE-78", .severity = severity, .line = 5, .end_line = 5},
       .object = flow.object,
       .published = is_old}};
  findings::merge_flows(
      occurrences, {{.finding = flow.finding, .object = flow.object, .published = flow_is_old}});
  CHECK(shown(occurrences) == expected);
}

}  // namespace flows_test

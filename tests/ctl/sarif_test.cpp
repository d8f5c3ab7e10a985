#include "ctl/sarif.hpp"

#include "testing/catch.hpp"

namespace gated::ctl {

TEST_CASE("a flow's steps are its code flow, and another finding has none") {
  const json::value log = to_sarif(parse_json(R"({"findings": [
      {"file": "db.py", "line": 9, "steps": [{"file": "a b.py", "line": 4, "note": "args[0]"},
                                             {"file": "db.py", "line": 9, "note": "the sink"}]},
      {"file": "db.py", "line": 12, "steps": []}]})")
                                       .value());
  const json::array& results = array_at(array_at(log, "runs").at(0), "results");
  const json::value& flow = array_at(results.at(0), "codeFlows").at(0);
  const json::array& steps = array_at(array_at(flow, "threadFlows").at(0), "locations");
  REQUIRE(steps.size() == 2);
  CHECK(text_at(steps[0], "location.physicalLocation.artifactLocation.uri") == "a%20b.py");
  CHECK(text_at(steps[0], "location.message.text") == R"(args\[0\])");
  CHECK(integer_at(steps[1], "location.physicalLocation.region.startLine") == 9);
  CHECK(find_at(results.at(1), "codeFlows") == nullptr);
}

}  // namespace gated::ctl

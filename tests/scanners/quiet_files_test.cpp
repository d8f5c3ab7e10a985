#include "scanners/semgrep/quiet_files.hpp"

#include "scanners/semgrep/rule_set.hpp"
#include "testing/catch.hpp"

namespace quiet_files_test {

using namespace gated;
using namespace gated::scanners;

const std::string handler = "def view():\n    return request.args['q']\n";
const std::string library = std::string(5000, '#') + "\n";

// The rule as semgrep gets it for those files, or null.
json::value rule_for(const std::string& id, const std::map<std::string, std::string>& texts) {
  RuleSet rules;
  rules.add_bundled();
  std::vector<ShownFile> files;
  files.reserve(texts.size());
  for (const auto& [name, text] : texts) files.push_back({dialect_of(name), name, text});
  const json::value config = parse_json(rules.config_for(files, "{}")).value_or(nullptr);
  REQUIRE(array_at(config, "rules").size() > 10);
  for (const json::value& rule : array_at(config, "rules")) {
    if (text_at(rule, "id") == id) return rule;
  }
  return nullptr;
}

TEST_CASE("a rule about requests is left out where no file reads one") {
  CHECK(rule_for("python-ssrf", {{"a.py", library}}).is_null());
  CHECK(rule_for("python-ssrf", {{"a.py", library}, {"b.js", handler}}).is_null());
  CHECK(rule_for("python-ssrf", {{"a.py", handler}}).is_object());
  CHECK(rule_for("python-shell-interpolation", {{"a.py", library}}).is_object());
}

TEST_CASE("among files that read one, it passes over the large ones that do not") {
  const json::value rule = rule_for(
      "python-ssrf",
      {{"a.py", handler + library}, {"b.py", library}, {"[a].py", library}, {"c.py", "n = 1\n"}});
  CHECK(texts_at(rule, "paths.exclude") == std::vector<std::string>{"/b.py"});
}

}  // namespace quiet_files_test

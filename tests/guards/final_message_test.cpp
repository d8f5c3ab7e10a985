#include "guards/final_message.hpp"

#include "support/text.hpp"
#include "testing/catch.hpp"

namespace gated::guards {

TEST_CASE("a required block is found and judged") {
  const std::vector<policy::FinalMessageRule> rules = {
      {.block = "stats", .keys = {"tests.run", "ok"}}};
  const std::string body = R"({"tests": {"run": 3}, "ok": null})";
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"```stats\n" + body + "\n```", ""},
      {"Done.\r\n  ~~~json stats\r\n" + body + "\r\n  ~~~\r\nBye", ""},
      {"```stats\n{}\n```\n```json:stats\n" + body + "\n```", ""},
      {"```stats\n{}\n```\n```stats\n" + body, ""},
      {"", "no fenced block"},
      {"```json\n" + body + "\n```", "no fenced block"},
      {"```statsd\n" + body + "\n```", "no fenced block"},
      {"````markdown\n```stats\n" + body + "\n```\n````", "no fenced block"},
      {"```stats\n{ok: 1}\n```", "not valid JSON"},
      {"```stats\n[1]\n```", "not a JSON object"},
      {"```stats\n{\"tests\": 3}\n```", "lacks the key(s) tests.run, ok"},
  };
  for (const auto& [message, fault] : cases) {
    const std::string correction = correction_for(message, false, rules);
    INFO(message << "\n" << correction);
    CHECK(correction.empty() == fault.empty());
    CHECK(contains(correction, fault));
  }
}

TEST_CASE("a required pattern binds only those it is for") {
  const std::vector<policy::FinalMessageRule> rules = {
      {.for_agent = false, .for_subagents = true, .pattern = policy::Regex("^Status: \\w+$")}};
  CHECK(correction_for("Done.\nStatus: green\n", true, rules).empty());
  CHECK(contains(correction_for("Done.", true, rules), "`^Status: \\w+$`"));
  CHECK(correction_for("Done.", false, rules).empty());
}

}  // namespace gated::guards

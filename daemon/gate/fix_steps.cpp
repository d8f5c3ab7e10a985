#include "gate/fix_steps.hpp"

#include <fmt/format.h>

#include <map>

#include "gate/report_lines.hpp"
#include "secrets/redact.hpp"
#include "support/text.hpp"

namespace gated::gate {
namespace {

// Weak keys, ciphers, hashes and randomness; debug modes; code fetched unchecked.
constexpr std::string_view untestable_weaknesses =
    "CWE-326 CWE-327 CWE-328 CWE-329 CWE-338 CWE-489 CWE-494 CWE-829";
constexpr std::size_t most_test_commands = 3;

std::string steps_for(Mending mending, bool has_skills) {
  const auto with = [&](std::string_view skill) {
    return has_skills ? fmt::format(" with the {} skill", skill) : "";
  };
  switch (mending) {
    case Mending::secret:
      return "Take each secret out, and read it from the environment or a secret store. Tell the "
             "user, who may need to replace it.\n";
    case Mending::dependency:
      return "Upgrade or remove each package with its package manager, so that the lock file "
             "follows.\n";
    case Mending::direct:
      return "Make the change that each finding describes.\n";
    case Mending::test_first:
      break;
  }
  return fmt::format(
      "Take the findings one at a time:\n"
      "1. Write a failing boundary test for it{}.\n"
      "2. Make the least fix{}.\n"
      "3. Run that test and see it pass.\n",
      with(test_skill), with(fix_skill));
}

std::string tests_text(const std::vector<TestCommand>& tests) {
  std::vector<std::string> shown;
  for (const auto& [command, folder] : tests) {
    if (shown.size() == most_test_commands) return join(shown, ", ") + " and the other tests";
    shown.push_back(fmt::format("`{}`{}", safe_detail(command, 400),
                                folder.empty() ? "" : " in `" + folder + "`"));
  }
  return shown.empty() ? "the project's tests" : join(shown, " and ");
}

}  // namespace

Mending mending_of(const Finding& finding) {
  if (finding.kind == Finding::Kind::secret) return Mending::secret;
  if (finding.kind == Finding::Kind::dependency) return Mending::dependency;
  if (!finding.trigger.empty()) return Mending::test_first;
  if (is_credential_cwe(finding.cwe)) return Mending::secret;
  if (!finding.cwe.empty() && is_listed(finding.cwe, untestable_weaknesses)) return Mending::direct;
  const bool is_code =
      !findings::source_language_of(finding.path).empty() || finding.path.ends_with(".html");
  return is_code ? Mending::test_first : Mending::direct;
}

std::string fix_steps(const findings::Report& report, const Situation& situation) {
  std::map<Mending, std::vector<std::string>> ids;
  for (const findings::JudgedFinding& judged : report.findings) {
    if (judged.blocks()) ids[mending_of(judged.finding())].push_back(judged.occurrence.id);
  }
  std::string text;
  for (const auto& [mending, its_ids] : ids) {
    if (ids.size() > 1) text += fmt::format("For {}: ", some_of(its_ids));
    text += steps_for(mending, situation.has_skills);
  }
  const bool runs_tests = ids.contains(Mending::test_first) ||
                          (ids.contains(Mending::direct) && !situation.tests.empty());
  if (!runs_tests) return text + "Then commit, and push again.\n";
  return fmt::format("{}Then run {}, commit, and push again.\n", text, tests_text(situation.tests));
}

}  // namespace gated::gate

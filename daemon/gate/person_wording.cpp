#include "gate/person_wording.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "gate/report_lines.hpp"
#include "secrets/redact.hpp"
#include "support/text.hpp"

namespace gated::gate {
namespace {

constexpr std::size_t most_findings_in_notice = 3;

using FindingList = std::vector<const findings::JudgedFinding*>;

// Those that wait for a person: the spent ones, or else all that stop that person's own push.
FindingList for_a_person(const findings::Report& report) {
  FindingList spent;
  FindingList own;
  for (const findings::JudgedFinding& judged : report.findings) {
    if (judged.blocks() && judged.spent) spent.push_back(&judged);
    if (judged.blocks() && report.is_for_person) own.push_back(&judged);
  }
  return spent.empty() ? own : spent;
}

std::string finding_commands(const FindingList& waiting, bool local_waivers) {
  const bool is_sole = waiting.size() == 1;
  const std::string& id = waiting.front()->occurrence.id;
  std::string text =
      fmt::format("- read {}: gatectl show {}\n", is_sole ? "it" : "each, by its id", id);
  if (local_waivers)
    text += fmt::format("- accept it on this machine: gatectl waive {} --reason TEXT\n", id);
  text += fmt::format("- accept it for the team: gatectl waive {} --reason TEXT --share\n", id);
  if (waiting.front()->spent)
    text += fmt::format("- let the agent try again: gatectl reset{}\n", is_sole ? " " + id : "");
  return text;
}

std::string failure_commands(const findings::Report& report, const Situation& situation) {
  std::string text = "- find the cause: gatectl doctor\n";
  const auto of_file = std::ranges::find_if(
      report.failures,
      [](const findings::IncompleteScan& one) { return !one.object.path.empty(); });
  if (of_file != report.failures.end()) {
    const std::string& path = of_file->object.path;
    const bool can_be_pasted = safe_detail(path) == path && !path.starts_with('-');
    text += fmt::format("- let a file go unscanned: gatectl waive {} --reason TEXT{}\n",
                        can_be_pasted ? shell_quoted(path) : "PATH",
                        situation.local_waivers ? "" : " --share");
  }
  if (!situation.may_allow_errors) return text;
  return text +
         "- let pushes go when a scan fails: set allow_on_error "
         "(SECURITY_GATE_ALLOW_ON_ERROR=true)\n";
}

std::string brief_lines(const FindingList& waiting) {
  std::string text;
  for (std::size_t at = 0; at < std::min(waiting.size(), most_findings_in_notice); ++at) {
    text += fmt::format("{}: {}\n", finding_label(*waiting[at]),
                        safe_detail(waiting[at]->finding().message));
  }
  if (waiting.size() <= most_findings_in_notice) return text;
  return fmt::format("{}... and {} more: run `gatectl findings`.\n", text,
                     waiting.size() - most_findings_in_notice);
}

}  // namespace

std::string remedy_in(const findings::Report& report) {
  for (const findings::IncompleteScan& failure : report.failures) {
    if (!failure.remedy.empty()) return failure.remedy;
  }
  return "";
}

std::string ways_on(const findings::Report& report, const Situation& situation) {
  std::string commands;
  if (const FindingList waiting = for_a_person(report); !waiting.empty())
    commands = finding_commands(waiting, situation.local_waivers);
  if (!report.unapproved.empty()) commands += "- review and approve the policy: gatectl trust\n";
  if (decide(report) == findings::Outcome::inconclusive) {
    if (const std::string remedy = remedy_in(report); !remedy.empty()) return remedy + "\n";
    commands = failure_commands(report, situation);
  }
  if (commands.empty()) return "";
  return fmt::format("In their own terminal, in {}, a person can:\n{}",
                     situation.folder.empty() ? "the repository"
                                              : shell_quoted(safe_detail(situation.folder, 400)),
                     commands);
}

std::string stop_notice(const findings::Report& report, const Situation& situation) {
  const findings::Outcome outcome = decide(report);
  std::string text;
  if (outcome == findings::Outcome::inconclusive) {
    text = "Security Gate stopped the agent's push, because a scan failed.\n" +
           cause_lines(report.failures);
  } else if (outcome == findings::Outcome::blocked) {
    text = "Security Gate blocked the agent's push, and needs your decision.\n";
    if (const FindingList waiting = for_a_person(report); !waiting.empty()) {
      text += fmt::format("The limit of {} attempt(s) is spent on:\n{}", situation.max_retries,
                          brief_lines(waiting));
    }
    if (!report.unapproved.empty())
      text += fmt::format("It changes the gate's own policy: {}.\n", some_of(report.unapproved));
  } else {
    return "";
  }
  return std::string(trim(text + ways_on(report, situation)));
}

std::string person_only_notice(const std::string& command) {
  return fmt::format(
      "Security Gate refused the agent's `{}`, which is for a person. If you agree with it, run it "
      "in your own terminal.",
      command);
}

}  // namespace gated::gate

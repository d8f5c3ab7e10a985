#include "gate/wording.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/answer.hpp"
#include "gate/fix_steps.hpp"
#include "gate/person_wording.hpp"
#include "gate/report_lines.hpp"
#include "secrets/redact.hpp"
#include "support/text.hpp"

namespace gated::gate {
namespace {

std::string_view nothing_happened(Checkpoint checkpoint) {
  return checkpoint == Checkpoint::agent ? "No part of the command ran." : "Nothing was pushed.";
}

std::string inconclusive_text(const findings::Report& report, const Situation& situation) {
  return fmt::format(
      "Security Gate: the push is inconclusive, because a scan failed to run. {} No attempt was "
      "counted.\n{}{}{}",
      nothing_happened(situation.checkpoint), cause_lines(report.failures),
      remedy_in(report).empty() ? "Push again to scan again. If the cause stays, tell a person.\n"
                                : "",
      ways_on(report, situation));
}

std::string findings_header(const findings::Report& report, const Situation& situation) {
  const auto any_blocking = [&](auto test) {
    return std::ranges::any_of(report.findings, [&](const findings::JudgedFinding& judged) {
      return judged.blocks() && test(judged);
    });
  };
  std::string text;
  if (any_blocking([](const findings::JudgedFinding& judged) { return judged.spent; })) {
    text = fmt::format(
        "Security Gate BLOCKED this push for human review: the limit of {} attempt(s) is spent. "
        "{}\n"
        "Stop and tell a person, and pass on the commands below. It stays blocked until the flaw "
        "is "
        "fixed or they decide.\n",
        situation.max_retries, nothing_happened(situation.checkpoint));
  } else {
    text = fmt::format("Security Gate blocked push ({} unresolved finding(s)). {}\n\n{}",
                       report.count_blocking(), nothing_happened(situation.checkpoint),
                       fix_steps(report, situation));
  }
  if (any_blocking([](const findings::JudgedFinding& judged) {
        return judged.finding().kind == Finding::Kind::secret && !judged.uncommitted;
      })) {
    text +=
        "A secret leaks from history even if a later commit deletes it: rewrite the commit that "
        "added it (`git commit --amend`, or `git reset --soft` to before it and commit again).\n";
  }
  if (any_blocking(is_from_model)) text += model_words_note;
  return text;
}

std::string attempt_text(const findings::Report& report, const findings::JudgedFinding& judged,
                         int max_retries) {
  if (judged.spent) return "attempts spent";
  if (report.is_for_person) return "blocking";
  return fmt::format("Attempt {}/{}", std::max(judged.attempt, 1), max_retries);
}

std::string unapproved_text(const findings::Report& report) {
  return fmt::format(
      "This push changes the gate's own policy ({}), and is BLOCKED until a person reviews the "
      "change and runs `gatectl trust` in their own terminal. Ask them, or take the change out.\n",
      some_of(report.unapproved));
}

}  // namespace

std::string stop_text(const findings::Report& report, const Situation& situation) {
  const std::string& problem = situation.store_problem;
  const std::string aside =
      problem.empty() ? "" : "For a person: " + safe_detail(problem, 600) + ".\n";
  if (report.count_blocking() == 0) {
    const std::string text =
        report.unapproved.empty()
            ? inconclusive_text(report, situation)
            : fmt::format("Security Gate: {}{}\n{}", unapproved_text(report),
                          nothing_happened(situation.checkpoint), ways_on(report, situation));
    return std::string(trim(text + aside));
  }
  std::string text = findings_header(report, situation) + aside;
  if (!report.unapproved.empty()) text += unapproved_text(report);
  if (!report.failures.empty())
    text += "A scan also failed to run:\n" + cause_lines(report.failures);
  text += unexamined_text(report);
  if (const std::string ways = ways_on(report, situation); !ways.empty()) text += "\n" + ways;
  text += "\nOpen Findings:\n";
  text +=
      finding_lines(report, true, longest_reply_text - std::min(text.size(), longest_reply_text),
                    [&](const findings::JudgedFinding& judged) {
                      return attempt_text(report, judged, situation.max_retries);
                    });
  return std::string(trim(text));
}

std::string late_text(bool scans_go_on) {
  if (scans_go_on) {
    return "Security Gate: the push is pending, as the gate is still scanning. No part of the "
           "command "
           "ran, and no attempt was counted. Run `gatectl wait`, then push again.";
  }
  return "Security Gate: the push is inconclusive (deadline_reached): the scan did not end in "
         "time, "
         "and no daemon could be reached to go on with it. No part of the command ran, and no "
         "attempt was counted. Run `gatectl check`, which has no deadline, then push again.";
}

std::string own_command_text(const std::string& why, bool by_jj) {
  return fmt::format(
      "Security Gate cannot check this push: {}. Nothing ran. Run the other commands first, then "
      "the push as a command of its own with literal words, such as `{}`.",
      why, by_jj ? "jj git push -b NAME" : "git push origin main");
}

std::string name_the_folder_text() {
  return "Security Gate cannot check this push: the workspace has several folders, and the host "
         "did "
         "not say in which the command runs. Nothing ran. Start the line with `cd` and the "
         "repository's absolute path.";
}

std::string person_only_text(const std::string& command) {
  return fmt::format(
      "Security Gate: only a person may run `{}`, in their own terminal. Nothing ran. Tell them "
      "what you need and why.",
      command);
}

}  // namespace gated::gate

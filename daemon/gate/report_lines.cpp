#include "gate/report_lines.hpp"

#include <fmt/format.h>

#include <map>

#include "core/flow_steps.hpp"
#include "secrets/redact.hpp"
#include "support/text.hpp"

namespace gated::gate {
namespace {

constexpr std::size_t most_names_listed = 3;
constexpr std::size_t longest_trigger = 600;

std::string finding_line(const findings::Report& report, const findings::JudgedFinding& judged,
                         const std::string& state) {
  const Finding& finding = judged.finding();
  std::string text = safe_detail(finding.message);
  if (!text.ends_with('.')) text += '.';
  if (!finding.trigger.empty()) {
    text += " Trigger: " + safe_detail(finding.trigger, longest_trigger);
    if (!text.ends_with('.')) text += ';';
  }
  if (!finding.fix_hint.empty()) text += " Fix: " + safe_detail(finding.fix_hint);
  if (judged.standing == findings::Standing::dismissed)
    text += " A dismissal is no proof: it can also mean that the flaw could not be confirmed.";
  if (judged.blocks()) {
    if (finding.kind == Finding::Kind::secret && !judged.first_commit.empty()) {
      text += judged.uncommitted ? " (not committed yet: take it out and run the line again)"
                                 : " (commit " + judged.first_commit.substr(0, 7) + ")";
    }
    if (finding.suppressed) text += " A suppression that this push adds does not count.";
    if (judged.verification) text += " (" + verification_text(report, judged) + ")";
  }
  return fmt::format("{} ({}): {}{}\n", finding_label(judged), state, text,
                     steps_text(finding.steps));
}

}  // namespace

std::string some_of(const std::vector<std::string>& names) {
  std::vector<std::string> shown;
  for (const std::string& name : names) {
    if (shown.size() < most_names_listed) shown.push_back(safe_detail(name, 120));
  }
  const std::size_t rest = names.size() - shown.size();
  return join(shown, ", ") + (rest > 0 ? fmt::format(" and {} more", rest) : "");
}

std::string finding_label(const findings::JudgedFinding& judged) {
  return fmt::format("- [{}] ({}) in {}:{}", judged.occurrence.id,
                     name_of(judged.finding().severity), cut(judged.place(), 400),
                     judged.finding().line);
}

std::string finding_lines(
    const findings::Report& report, bool blocking, std::size_t room,
    const std::function<std::string(const findings::JudgedFinding&)>& state_of) {
  constexpr std::size_t room_for_pointer = 80;
  std::string list;
  std::size_t left_out = 0;
  bool is_full = false;
  for (const findings::JudgedFinding& judged : report.findings) {
    if (judged.blocks() != blocking) continue;
    const std::string line =
        is_full || judged.is_further ? "" : finding_line(report, judged, state_of(judged));
    is_full = is_full || list.size() + line.size() + room_for_pointer > room;
    if (!is_full && !judged.is_further) {
      list += line;
    } else {
      ++left_out;
    }
  }
  if (left_out > 0) {
    list += fmt::format("... and {} more: run `gatectl findings{}`.\n", left_out,
                        blocking ? "" : " --all");
  }
  return list;
}

std::string verification_text(const findings::Report& report,
                              const findings::JudgedFinding& judged) {
  if (!judged.verification) return "";
  using Status = scan::Verification::Status;
  const Status status = judged.verification->status;
  return fmt::format("{} {}: {}", report.verifier->verifier,
                     status == Status::failed    ? "failed"
                     : status == Status::doubted ? "gives a second opinion, for a person"
                                                 : "did not dismiss it",
                     safe_detail(judged.verification->detail, 400));
}

std::string cause_lines(const std::vector<findings::IncompleteScan>& incomplete_scans) {
  std::map<std::string, std::pair<std::string, std::vector<std::string>>> by_token;
  for (const findings::IncompleteScan& incomplete : incomplete_scans) {
    auto& cause =
        by_token.try_emplace(incomplete.token, incomplete.detail, std::vector<std::string>())
            .first->second;
    if (!incomplete.object.path.empty()) cause.second.push_back(incomplete.object.path);
  }
  std::string lines;
  for (const auto& [token, cause] : by_token) {
    if (lines.size() > longest_advisory / 3) break;
    lines += fmt::format("- {}: {}{}\n", token, cause.first,
                         cause.second.empty() ? "" : " (" + some_of(cause.second) + ")");
  }
  return lines;
}

std::string unexamined_text(const findings::Report& report) {
  std::vector<findings::IncompleteScan> unexamined = report.partials;
  std::erase_if(unexamined, [](const findings::IncompleteScan& one) {
    return one.coverage != scan::Coverage::unexamined;
  });
  return unexamined.empty() ? "" : "Security Gate: not examined.\n" + cause_lines(unexamined);
}

}  // namespace gated::gate

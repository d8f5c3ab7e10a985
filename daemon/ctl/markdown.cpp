#include "ctl/markdown.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "ctl/check_notes.hpp"
#include "support/ascii.hpp"
#include "support/text.hpp"

namespace gated::ctl {
namespace {

// GitHub takes at most 65,536 characters in a comment or a check's summary.
constexpr std::size_t room_for_findings = 40'000;
constexpr std::size_t room_for_gaps = 15'000;
constexpr std::size_t most_files_named = 10;

std::string markdown_at(const json::value& value, std::string_view key) {
  return markdown_text(cut(text_at(value, key), 1000));
}

std::string verdict_of(const json::value& result) {
  const std::string outcome = text_at(result, "outcome");
  if (outcome == "inconclusive") return "inconclusive, as a scan did not finish";
  if (!is_one_of(outcome, {"pass", "advisory"})) return "blocked";
  if (text_at(result, "model_review.state") == "unfinished")
    return "incomplete, as the model review did not finish";
  if (!array_at(result, "failures").empty()) return "incomplete, as a scan did not finish";
  return outcome == "pass" ? "passed" : "passed, with notes";
}

std::string finding_item(const json::value& finding) {
  const std::string place =
      text_at(finding, "file").empty()
          ? "the message of " + markdown_text(text_at(finding, "commit").substr(0, 7))
          : fmt::format("{}:{}", markdown_at(finding, "file"), integer_at(finding, "line"));
  std::string item = fmt::format(
      "- **{}** in {}: {}\n  - Finding {}, {}, from {}\n", markdown_at(finding, "severity"), place,
      markdown_at(finding, "message"), markdown_at(finding, "finding_id"),
      markdown_at(finding, "rule"), markdown_text(join(texts_at(finding, "scanners"), " and ")));
  for (const auto& [label, key] : {std::pair{"Trigger", "trigger"}, {"Fix", "fix_hint"}}) {
    if (!text_at(finding, key).empty())
      item += fmt::format("  - {}: {}\n", label, markdown_at(finding, key));
  }
  return item;
}

std::string section(std::string_view heading, const std::vector<std::string>& items,
                    std::size_t& room) {
  if (items.empty()) return "";
  std::string text = fmt::format("\n### {}\n\n", heading);
  std::size_t shown = 0;
  for (; shown < items.size() && items[shown].size() <= room; ++shown) {
    room -= items[shown].size();
    text += items[shown];
  }
  if (shown < items.size())
    text += fmt::format("- {} more: see `gatectl check --json`.\n", items.size() - shown);
  return text;
}

std::string some_files(std::vector<std::string> files) {
  const std::size_t count = files.size();
  files.resize(std::min(count, most_files_named));
  for (std::string& file : files) file = markdown_text(cut(file, 200));
  return join(files, ", ") +
         (count > files.size() ? fmt::format(" and {} more", count - files.size()) : "");
}

std::vector<std::string> gap_items(const json::value& result) {
  std::map<std::string, std::pair<std::string, std::vector<std::string>>> by_reason;
  for (const char* kind : {"failures", "partial"}) {
    for (const json::value& gap : array_at(result, kind)) {
      auto& [detail, files] = by_reason[markdown_at(gap, "reason")];
      if (detail.empty()) detail = markdown_at(gap, "detail");
      if (!text_at(gap, "file").empty()) files.push_back(text_at(gap, "file"));
    }
  }
  std::vector<std::string> items;
  items.reserve(by_reason.size());
  for (const auto& [reason, cause] : by_reason) {
    items.push_back(fmt::format("- {}: {}{}\n", reason, cause.first,
                                cause.second.empty() ? "" : " (" + some_files(cause.second) + ")"));
  }
  for (const json::value& language : array_at(result, "uncovered")) {
    items.push_back(fmt::format("- No code scanner read this {}: {}\n",
                                markdown_at(language, "language"),
                                some_files(texts_at(language, "files"))));
  }
  if (const auto missing = scanners_to_install(result); !missing.empty())
    items.push_back(fmt::format("- Not installed: {}\n", markdown_text(join(missing, ", "))));
  for (const auto& reason : result.at("skipped").as_object()) {
    items.push_back(fmt::format("- {} skipped as {}\n", integer_at(reason.value(), ""),
                                markdown_text(std::string(reason.key()))));
  }
  return items;
}

}  // namespace

std::string markdown_text(std::string_view text) {
  // A space of no width parts what would be a link, a mention or an emoji.
  constexpr std::string_view gap = "&#8203;";
  const std::string line = one_line(text);
  const auto is_word_at = [&](std::size_t at) {
    return at < line.size() && is_ascii_alnum(line[at]);
  };
  std::string safe;
  for (std::size_t at = 0; at < line.size(); ++at) {
    const char c = line[at];
    const std::string_view before = std::string_view(line).substr(0, at);
    if (c == '<' || c == '>' || c == '&') {
      safe += c == '<' ? "&lt;" : c == '>' ? "&gt;" : "&amp;";
    } else if (contains("\\`*[]|~$", {&c, 1}) ||
               (c == '_' && !(is_word_at(at - 1) && is_word_at(at + 1)))) {
      safe.append("\\").push_back(c);
    } else if (c == '@' || c == '#' ||
               (c == ':' && (line[at + 1] == '/' || (is_word_at(at + 1) && !is_word_at(at - 1)))) ||
               (c == '-' && lowercase(before).ends_with("gh") && is_ascii_digit(line[at + 1])) ||
               (c == '.' && lowercase(before.substr(at - std::min<std::size_t>(at, 3))) == "www")) {
      safe.append(gap).append(1, c).append(gap);
    } else {
      safe += c;
    }
  }
  return safe;
}

std::string to_markdown(const json::value& check_result) {
  std::string text = fmt::format("## gated: {}\n", verdict_of(check_result));
  if (const std::string head = markdown_at(check_result, "head"); !head.empty()) {
    const std::string base = markdown_at(check_result, "base");
    text += fmt::format("\nThis is the result for commit {}{}.\n", head,
                        base.empty() ? "" : ", under the policy of " + base);
  }
  std::vector<std::string> blocking;
  std::vector<std::string> others;
  for (const json::value& finding : array_at(check_result, "findings"))
    (flag_at(finding, "blocks") ? blocking : others).push_back(finding_item(finding));
  std::size_t room = room_for_findings;
  text += section("Findings that block", blocking, room);
  text += section("Findings that do not block", others, room);
  room = room_for_gaps;
  text += section("Not examined", gap_items(check_result), room);
  const std::string review = review_sentence(check_result);
  const std::string cache = team_cache_sentence(check_result);
  return text + fmt::format("\n### Cost\n\n{}{}\n",
                            review.empty()
                                ? "The model review did not run, and no tokens were spent."
                                : review,
                            cache.empty() ? "" : " " + markdown_text(cache));
}

}  // namespace gated::ctl

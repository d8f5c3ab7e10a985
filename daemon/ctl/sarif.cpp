#include "ctl/sarif.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "common/version.hpp"
#include "core/finding.hpp"
#include "support/text.hpp"

namespace gated::ctl {
namespace {

std::string uri_of(std::string_view path) {
  constexpr std::string_view safe =
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-._~/";
  std::string uri;
  for (const char byte : path) {
    uri += safe.find(byte) != safe.npos ? std::string(1, byte)
                                        : fmt::format("%{:02X}", static_cast<unsigned char>(byte));
  }
  return uri;
}

json::object sarif_text(const std::string& text) {
  return {{"text", text}};
}

// In a result's message, square brackets would make a link of a scanner's words.
json::object sarif_message(const std::string& text) {
  return sarif_text(replace_all(replace_all(text, "[", "\\["), "]", "\\]"));
}

json::object sarif_location(const std::string& path, std::int64_t line, std::int64_t end_line) {
  json::object place = {{"artifactLocation", json::object{{"uri", uri_of(path)}}}};
  if (line > 0) {
    place["region"] = json::object{{"startLine", line}, {"endLine", std::max(line, end_line)}};
  }
  return {{"physicalLocation", place}};
}

json::array list_of_one(json::object item) {
  json::array list;
  list.push_back(std::move(item));
  return list;
}

json::array sarif_locations(const std::string& path, std::int64_t line, std::int64_t end_line) {
  return list_of_one(sarif_location(path, line, end_line));
}

json::array sarif_code_flows(const json::array& steps) {
  const json::array locations = json_list(steps, [](const json::value& step) {
    json::object location = sarif_location(text_at(step, "file"), integer_at(step, "line"), 0);
    location["message"] = sarif_message(text_at(step, "note"));
    return json::object{{"location", location}};
  });
  return list_of_one({{"threadFlows", list_of_one({{"locations", locations}})}});
}

Severity severity_in(const json::value& finding) {
  return parse_severity(text_at(finding, "severity")).value_or(Severity::critical);
}

json::object sarif_rule(const json::value& finding) {
  // The scale on which GitHub ranks alerts.
  constexpr const char* scores[] = {"2.0", "5.5", "8.0", "9.5"};
  const std::string id = text_at(finding, "rule");
  const std::string cwe = text_at(finding, "cwe");
  const std::string hint = text_at(finding, "fix_hint");
  std::vector<std::string> tags = {"security"};
  if (!cwe.empty()) tags.insert(tags.end(), {cwe, "external/cwe/" + lowercase(cwe)});
  json::object rule = {
      {"id", id},
      {"shortDescription", sarif_text(id)},
      {"properties",
       json::object{{"tags", json_texts(tags)},
                    {"security-severity", scores[static_cast<int>(severity_in(finding)) - 1]}}}};
  // A model's fix is for one finding, and not for its rule.
  if (!hint.empty() && text_at(finding, "trigger").empty()) rule["help"] = sarif_text(hint);
  return rule;
}

json::object sarif_result(const json::value& finding, std::size_t rule_index) {
  const char* level = flag_at(finding, "blocks")              ? "error"
                      : severity_in(finding) == Severity::low ? "note"
                                                              : "warning";
  const std::string path = text_at(finding, "file");
  const std::string commit = text_at(finding, "commit");
  const std::string id = text_at(finding, "finding_id");
  std::string message = text_at(finding, "message");
  if (path.empty()) message += fmt::format(" (in the message of commit {})", commit);
  if (const std::string trigger = text_at(finding, "trigger"); !trigger.empty())
    message += fmt::format("{} Trigger: {}", message.ends_with('.') ? "" : ".", trigger);
  json::object result = {
      {"ruleId", text_at(finding, "rule")},
      {"ruleIndex", rule_index},
      {"level", level},
      {"message", sarif_message(message.empty() ? text_at(finding, "rule") : message)},
      // GitHub refuses a whole log if one result has no place.
      {"locations", path.empty() ? sarif_locations("COMMIT_EDITMSG", 1, 1)
                                 : sarif_locations(path, integer_at(finding, "line"),
                                                   integer_at(finding, "end_line"))},
      // GitHub matches alerts by the second alone.
      {"partialFingerprints",
       json::object{{"gatedFindingId/v1", id}, {"primaryLocationLineHash", id + ":1"}}},
      {"properties", json::object{{"scanners", array_at(finding, "scanners")},
                                  {"standing", text_at(finding, "standing")},
                                  {"severity", text_at(finding, "severity")},
                                  {"commit", commit}}}};
  if (const json::array& steps = array_at(finding, "steps"); !steps.empty()) {
    result["codeFlows"] = sarif_code_flows(steps);
  }
  return result;
}

json::object sarif_notification(const json::value& gap, const char* level) {
  json::object notification = {
      {"level", level},
      {"message", sarif_message(text_at(gap, "reason") + ": " + text_at(gap, "detail"))}};
  const std::string path = text_at(gap, "file");
  if (!path.empty()) notification["locations"] = sarif_locations(path, 0, 0);
  return notification;
}

json::object sarif_uncovered(const json::value& language) {
  const json::array locations = json_list(texts_at(language, "files"), [](const std::string& path) {
    return sarif_location(path, 0, 0);
  });
  return {{"level", "warning"},
          {"message", sarif_message(fmt::format("uncovered: no code scanner read {} {} file(s). {}",
                                                locations.size(), text_at(language, "language"),
                                                text_at(language, "remedy")))},
          {"locations", locations}};
}

json::object sarif_invocation(const json::value& check_result) {
  json::array notifications;
  for (const json::value& gap : array_at(check_result, "failures")) {
    notifications.push_back(sarif_notification(gap, "error"));
  }
  for (const json::value& gap : array_at(check_result, "partial")) {
    notifications.push_back(sarif_notification(gap, "warning"));
  }
  for (const json::value& language : array_at(check_result, "uncovered")) {
    notifications.push_back(sarif_uncovered(language));
  }
  return {{"executionSuccessful", array_at(check_result, "failures").empty() &&
                                      text_at(check_result, "model_review.state") != "unfinished"},
          {"toolExecutionNotifications", notifications}};
}

}  // namespace

json::value to_sarif(const json::value& check_result) {
  json::array rules;
  json::array results;
  std::map<std::string, std::size_t> rule_indexes;
  for (const json::value& finding : array_at(check_result, "findings")) {
    const auto [known, is_new] = rule_indexes.emplace(text_at(finding, "rule"), rules.size());
    if (is_new) rules.push_back(sarif_rule(finding));
    results.push_back(sarif_result(finding, known->second));
  }
  const json::object driver = {{"name", "gated"}, {"version", version()}, {"rules", rules}};
  json::array runs;
  runs.push_back(json::object{{"tool", json::object{{"driver", driver}}},
                              {"invocations", list_of_one(sarif_invocation(check_result))},
                              {"results", results}});
  return json::object{{"$schema", "https://json.schemastore.org/sarif-2.1.0.json"},
                      {"version", "2.1.0"},
                      {"runs", runs}};
}

}  // namespace gated::ctl

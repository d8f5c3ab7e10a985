#include "scanners/sarif/output.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <limits>
#include <map>
#include <optional>
#include <sstream>

#include "secrets/redact.hpp"
#include "support/json.hpp"
#include "support/text.hpp"

namespace gated::scanners {
namespace {

// A short report can name one long rule or message any number of times.
constexpr std::size_t most_sarif_results = 50'000;
constexpr std::size_t most_sarif_text = std::size_t{32} << 20;
constexpr std::size_t longest_sarif_message = 16384;
constexpr std::size_t longest_sarif_uri = 8192;
constexpr std::size_t most_sarif_locations = 16;
constexpr std::size_t longest_sarif_rule = 120;
constexpr int most_sarif_bases = 8;

const json::value absent_from_sarif;

const json::value& sarif_part(const json::value& root, std::string_view path) {
  const json::value* found = find_at(root, path);
  return found != nullptr ? *found : absent_from_sarif;
}

// Unlike a path, a key may hold dots.
const json::value& sarif_member(const json::value& object, std::string_view key) {
  const json::value* found = object.is_object() ? object.get_object().if_contains(key) : nullptr;
  return found != nullptr ? *found : absent_from_sarif;
}

const json::value& sarif_item(const json::array& list, std::int64_t index) {
  return index >= 0 && index < std::ssize(list) ? list[static_cast<std::size_t>(index)]
                                                : absent_from_sarif;
}

int sarif_number(const json::value& region, std::string_view key, int absent) {
  const std::int64_t number = integer_at(region, key, -1);
  return number >= 0 && number <= std::numeric_limits<int>::max() ? static_cast<int>(number)
                                                                  : absent;
}

std::optional<Severity> sarif_level(std::string_view level) {
  return is_one_of(level, {"note", "none"}) ? Severity::low : parse_severity(level);
}

// A score of 0 stands for none.
std::optional<Severity> sarif_security_severity(const json::value& rule) {
  const json::value& given = sarif_part(rule, "properties.security-severity");
  const std::string word = given.is_number() ? to_json(given) : text_at(given, "");
  double score = 0;
  std::istringstream(word) >> score;
  return score > 0 ? severity_of_score(score) : parse_severity(word);
}

// Of a reference into a taxonomy, which may hold the bare number.
std::string cwe_of_taxon(const json::value& taxon) {
  const std::string id = text_at(taxon, "id");
  const bool is_cwe = uppercase(text_at(taxon, "toolComponent.name")) == "CWE";
  return is_cwe || uppercase(id).starts_with("CWE-") ? scan::cwe_in(id) : "";
}

std::string cwe_of_tags(const json::value& tagged) {
  for (const std::string& tag : texts_at(tagged, "properties.tags")) {
    std::string cwe = contains(uppercase(tag), "CWE-") ? scan::cwe_in(tag) : "";
    if (!cwe.empty()) return cwe;
  }
  return "";
}

// The weakness that a rule, or one result, names.
std::string sarif_cwe(const json::value& about) {
  std::string cwe = cwe_of_tags(about);
  for (const json::value& relationship : array_at(about, "relationships")) {
    if (cwe.empty()) cwe = cwe_of_taxon(sarif_part(relationship, "target"));
  }
  for (const json::value& taxon : array_at(about, "taxa")) {
    if (cwe.empty()) cwe = cwe_of_taxon(taxon);
  }
  return cwe;
}

// Tools double their braces only in a message that has arguments.
std::string with_sarif_arguments(std::string_view text, const json::array& arguments) {
  if (arguments.empty()) return std::string(text);
  std::string whole;
  while (!text.empty() && whole.size() < longest_sarif_message) {
    const std::size_t end = text.starts_with('{') ? text.substr(0, 8).find('}') : text.npos;
    const auto index = end != text.npos ? parse_integer(text.substr(1, end - 1)) : std::nullopt;
    if (const json::value& argument = sarif_item(arguments, index.value_or(-1));
        argument.is_string()) {
      whole += text_at(argument, "");
      text.remove_prefix(end + 1);
    } else {
      whole += text.front();
      text.remove_prefix(text.starts_with("{{") || text.starts_with("}}") ? 2 : 1);
    }
  }
  return whole;
}

bool is_sarif_suppressed(const json::value& result) {
  const json::array& suppressions = array_at(result, "suppressions");
  return !suppressions.empty() && std::ranges::all_of(suppressions, [](const json::value& one) {
    return one.is_object() && is_one_of(text_at(one, "status"), {"", "accepted"});
  });
}

// One run of a report, with the tables that its results point into.
class SarifRun {
 public:
  SarifRun(const json::value& run, const std::string& root, const std::set<std::string>& files)
      : run_(run), driver_(sarif_part(run, "tool.driver")), root_(root), files_(files) {
    add_rules(driver_);
    for (const json::value& extension : array_at(run, "tool.extensions")) add_rules(extension);
  }

  // Nothing for a result that says that all is well, or was so once.
  std::optional<SarifResult> read_result(const json::value& result) const {
    const std::string kind = text_at(result, "kind");
    if (is_one_of(kind, {"pass", "notApplicable"}) || text_at(result, "baselineState") == "absent")
      return std::nullopt;
    SarifResult read = read_place(result);
    read.rule = text_at(result, "ruleId");
    if (read.rule.empty()) read.rule = text_at(result, "rule.id");
    const Rule& rule = rule_of(result, read.rule);
    if (read.rule.empty()) read.rule = text_at(*rule.given, "id");
    read.cwe = rule.cwe.empty() ? sarif_cwe(result) : rule.cwe;

    const std::optional<Severity> level = sarif_level(text_at(result, "level"));
    read.severity = is_one_of(kind, {"informational", "open", "review"})
                        ? level.value_or(Severity::low)
                        : rule.scored.value_or(level.value_or(rule.level));
    read.message = message_of(sarif_part(result, "message"), *rule.given);
    read.fix = text_at(sarif_item(array_at(result, "fixes"), 0), "description.text");
    read.suppressed = is_sarif_suppressed(result);
    return read;
  }

  SarifResult read_notification(const json::value& notification) const {
    SarifResult read = read_place(notification);
    read.message = message_of(sarif_part(notification, "message"), nullptr);
    return read;
  }

 private:
  struct Rule {
    const json::value* given = &absent_from_sarif;
    std::string cwe;
    std::optional<Severity> scored;
    Severity level = Severity::medium;
  };

  void add_rules(const json::value& component) {
    std::vector<Rule>& rules = components_.emplace_back();
    for (const json::value& rule : array_at(component, "rules")) {
      rules.push_back(
          {&rule, sarif_cwe(rule), sarif_security_severity(rule),
           sarif_level(text_at(rule, "defaultConfiguration.level")).value_or(Severity::medium)});
      by_id_.emplace(text_at(rule, "id"), rules.back());
    }
  }

  // The id outranks an index that disagrees with it. It may name a part of a rule, as in RULE/PART.
  const Rule& rule_of(const json::value& result, const std::string& id) const {
    static const Rule unknown;
    const auto component =
        static_cast<std::size_t>(integer_at(result, "rule.toolComponent.index", -1)) + 1;
    const auto index = static_cast<std::size_t>(
        integer_at(result, "ruleIndex", integer_at(result, "rule.index", -1)));
    if (component < components_.size() && index < components_[component].size()) {
      const Rule& rule = components_[component][index];
      if (id.empty() || text_at(*rule.given, "id") == id) return rule;
    }
    auto named = by_id_.find(id);
    if (named == by_id_.end()) named = by_id_.find(id.substr(0, id.rfind('/')));
    return named == by_id_.end() || id.empty() ? unknown : named->second;
  }

  std::string message_of(const json::value& message, const json::value& rule) const {
    const std::string id = text_at(message, "id");
    std::string text;
    for (const json::value* source :
         {&message, &sarif_member(sarif_part(rule, "messageStrings"), id),
          &sarif_member(sarif_part(driver_, "globalMessageStrings"), id),
          &sarif_part(rule, "shortDescription")}) {
      for (const char* form : {"text", "markdown", ""}) {
        if (text.empty()) text = text_at(*source, form);
      }
    }
    text = with_sarif_arguments(text.empty() ? id : text, array_at(message, "arguments"));
    return replace_all(replace_all(text, "file://" + root_ + "/", ""), root_ + "/", "");
  }

  // The first of its locations that is a file of the snapshot.
  SarifResult read_place(const json::value& result) const {
    SarifResult read;
    const json::array& locations = array_at(result, "locations");
    for (std::size_t at = 0; at < std::min(locations.size(), most_sarif_locations); ++at) {
      const json::value& physical = sarif_part(locations[at], "physicalLocation");
      if (!place(sarif_part(physical, "artifactLocation"), read)) continue;
      const json::value& region = sarif_part(physical, "region");
      read.line = sarif_number(region, "startLine", 0);
      read.end_line = std::max(read.line, sarif_number(region, "endLine", 0));
      read.offset = sarif_number(region, "byteOffset", sarif_number(region, "charOffset", -1));
      return read;
    }
    place(sarif_part(result, "analysisTarget"), read);
    return read;
  }

  bool place(const json::value& artifact, SarifResult& read) const {
    const json::value& listed =
        sarif_item(array_at(run_, "artifacts"), integer_at(artifact, "index", -1));
    const bool has_uri = sarif_part(artifact, "uri").is_string();
    const std::string uri = uri_of(has_uri ? artifact : sarif_part(listed, "location"));
    if (uri.empty()) return false;
    // Some tools do not encode their paths.
    for (const std::string& spelling : {percent_decoded(uri), uri}) {
      const std::string path = path_of(spelling);
      if (path == ".") return false;
      if (!files_.contains(path)) continue;
      read.place = SarifResult::Place::file;
      read.path = path;
      return true;
    }
    read.place = SarifResult::Place::elsewhere;
    return false;
  }

  // A base that the report does not define is the folder in which the tool ran.
  std::string uri_of(const json::value& location) const {
    std::string uri = text_at(location, "uri");
    const json::value* inner = &location;
    for (int depth = 0; depth < most_sarif_bases && uri.size() < longest_sarif_uri; ++depth) {
      if (uri.empty() || uri.starts_with('/') || contains(uri, ":/")) break;
      inner = &sarif_member(sarif_part(run_, "originalUriBaseIds"), text_at(*inner, "uriBaseId"));
      const std::string base = text_at(*inner, "uri");
      if (!base.empty()) uri.insert(0, base.ends_with('/') ? base : base + "/");
    }
    return std::string(cut(uri, longest_sarif_uri));
  }

  // From the root, by the words alone.
  std::string path_of(std::string_view uri) const {
    for (const std::string_view start : {"file://localhost/", "file:///", "file://", "file:"}) {
      if (lowercase(uri.substr(0, start.size())) != start) continue;
      uri.remove_prefix(start.size() - (std::ranges::count(start, '/') == 3 ? 1 : 0));
      break;
    }
    const std::filesystem::path root = root_;
    return (root / replace_all(uri, "\\", "/")).lexically_normal().lexically_relative(root);
  }

  const json::value& run_;
  const json::value& driver_;
  const std::string& root_;
  const std::set<std::string>& files_;
  std::vector<std::vector<Rule>> components_;  // the driver, and then each extension
  std::map<std::string, Rule> by_id_;
};

// Builds a report run by run, until one shows that it is of no use.
class SarifReader {
 public:
  SarifReader(const std::string& root, const std::set<std::string>& files)
      : root_(root), files_(files) {}

  SarifReport read(const json::value& log) {
    const std::string version = text_at(log, "version");
    if (!version.empty() && !version.starts_with("2.1")) reject("it is not of version 2.1");
    if (array_at(log, "runs").empty()) reject("it has no run");
    for (const json::value& run : array_at(log, "runs")) {
      if (is_valid()) read_run(run);
    }
    return is_valid() ? std::move(report_) : SarifReport{report_.state, report_.problem};
  }

 private:
  bool is_valid() const { return report_.state == SarifReport::State::valid; }

  void reject(std::string_view problem, SarifReport::State state = SarifReport::State::invalid) {
    if (!is_valid()) return;
    report_.state = state;
    report_.problem = safe_detail(problem);
  }

  void read_run(const json::value& run) {
    const SarifRun tables(run, root_, files_);
    for (const json::value& invocation : array_at(run, "invocations"))
      read_invocation(tables, invocation);
    // Without the list, a run says that it did not look, unless it also says that it succeeded.
    const json::value& results = sarif_part(run, "results");
    const bool succeeded =
        flag_at(sarif_item(array_at(run, "invocations"), 0), "executionSuccessful");
    if (!results.is_array() && !(results.is_null() && succeeded))
      reject("a run has no list of results");
    if (!array_at(run, "externalPropertyFileReferences.results").empty())
      reject("its results are in another file");
    for (const json::value& result : array_at(run, "results")) {
      if (!result.is_object()) reject("a result is not an object");
      if (!is_valid()) return;
      if (auto read = tables.read_result(result)) add(std::move(*read), report_.results);
    }
  }

  void read_invocation(const SarifRun& tables, const json::value& invocation) {
    for (const char* list : {"toolExecutionNotifications", "toolConfigurationNotifications"}) {
      for (const json::value& notification : array_at(invocation, list)) {
        if (is_valid() && text_at(notification, "level") == "error")
          add(tables.read_notification(notification), report_.errors);
      }
    }
    if (flag_at(invocation, "executionSuccessful", true)) return;
    reject(report_.errors.empty() ? "it gives no cause" : report_.errors.back().message,
           SarifReport::State::unsuccessful);
  }

  void add(SarifResult result, std::vector<SarifResult>& list) {
    text_bytes_ += result.message.size() + result.rule.size() + result.fix.size();
    if (list.size() == most_sarif_results || text_bytes_ > most_sarif_text)
      reject("it has too many results");
    list.push_back(std::move(result));
  }

  const std::string& root_;
  const std::set<std::string>& files_;
  SarifReport report_;
  std::size_t text_bytes_ = 0;
};

std::string_view without_trailing_comment(std::string_view line) {
  line = trim(line);
  char quote = 0;
  for (std::size_t at = 0; at < line.size(); ++at) {
    const std::string_view rest = line.substr(at);
    if (quote == 0 && (rest.starts_with(" #") || rest.starts_with(" //")))
      return line.substr(0, at);
    if (line[at] == quote) {
      quote = 0;
    } else if (quote == 0 && (line[at] == '"' || line[at] == '\'' || line[at] == '`')) {
      quote = line[at];
    }
  }
  return line;
}

}  // namespace

SarifReport parse_sarif_report(std::string_view text, const std::string& root,
                               const std::set<std::string>& files) {
  const std::optional<json::value> log = parse_json(text);
  if (log) return SarifReader(root, files).read(*log);
  return {SarifReport::State::invalid, trim(text).empty() ? "it is empty" : "it is not JSON"};
}

Finding sarif_finding(const std::string& scanner, const SarifResult& result,
                      const scan::SourceText& source) {
  Finding finding{.scanner = scanner,
                  .rule = safe_detail(result.rule, longest_sarif_rule),
                  .cwe = result.cwe,
                  .severity = result.severity,
                  .line = result.line,
                  .end_line = result.end_line,
                  .fix_hint = source.safe_message(result.fix),
                  .suppressed = result.suppressed};
  if (finding.line == 0 && result.offset >= 0) {
    const std::string_view before = source.all().substr(0, static_cast<std::size_t>(result.offset));
    finding.line = finding.end_line = 1 + static_cast<int>(std::ranges::count(before, '\n'));
  }
  if (finding.rule.empty()) finding.rule = scanner;
  const std::string label =
      finding.rule.starts_with(scanner) ? finding.rule : scanner + " " + finding.rule;
  std::string words = source.safe_message(result.message);
  finding.message = words.empty() ? label : fmt::format("{}: {}", label, words);

  // A region may be a whole job or resource, and an edit further down it makes no new finding.
  const std::string_view first_line = without_trailing_comment(source.line(finding.line));
  std::erase_if(words, [](char c) { return c >= '0' && c <= '9'; });
  finding.fingerprint = fingerprint_of(first_line.empty() ? words : first_line);
  return finding;
}

}  // namespace gated::scanners

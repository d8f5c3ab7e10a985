#include "scanners/review/state.hpp"

#include "scanners/review/settings.hpp"
#include "support/error.hpp"

namespace gated::scanners::review {
namespace {

json::value parsed_state(std::string_view state) {
  std::optional<json::value> value = parse_json(state);
  if (!value || !value->is_object()) throw Error("store_failed", "a stored review is damaged");
  return std::move(*value);
}

json::array set_json(const std::set<std::string>& texts) {
  return json_list(texts, std::identity());
}

std::set<std::string> set_at(const json::value& value, std::string_view key) {
  const std::vector<std::string> texts = texts_at(value, key);
  return {texts.begin(), texts.end()};
}

json::object json_of(const Finding& finding) {
  return {{"rule", finding.rule},
          {"cwe", finding.cwe},
          {"severity", name_of(finding.severity)},
          {"line", finding.line},
          {"title", finding.message},
          {"trigger", finding.trigger},
          {"fix", finding.fix_hint},
          {"fingerprint", finding.fingerprint},
          {"advises_only", finding.advises_only}};
}

Finding finding_from(const json::value& item) {
  return {.scanner = scanner_name,
          .rule = text_at(item, "rule"),
          .cwe = text_at(item, "cwe"),
          .severity = parse_severity(text_at(item, "severity")).value_or(Severity::critical),
          .path = text_at(item, "path"),
          .line = static_cast<int>(integer_at(item, "line")),
          .message = text_at(item, "title"),
          .fix_hint = text_at(item, "fix"),
          .fingerprint = text_at(item, "fingerprint"),
          .trigger = text_at(item, "trigger"),
          .advises_only = flag_at(item, "advises_only")};
}

json::object json_of(const Verdict& verdict) {
  json::array read;
  for (const auto& [path, blob] : verdict.read) read.push_back(json_texts({path, blob}));
  return {{"word", name_of(verdict.word)}, {"read", read}};
}

Verdict verdict_from(const json::value& item) {
  Verdict verdict{parse_word(text_at(item, "word")).value_or(Word::unsure)};
  for (const json::value& pair : array_at(item, "read")) {
    const std::vector<std::string> texts = texts_at(pair, "");
    if (texts.size() == 2) verdict.read[texts[0]] = texts[1];
  }
  return verdict;
}

}  // namespace

std::string state_of(const FileReview& review) {
  const json::array claims = json_list(review.claims, [](const Claim& claim) {
    json::object item = json_of(claim.finding);
    if (claim.verdict) item["verdict"] = json_of(*claim.verdict);
    return item;
  });
  return to_json(json::object{{"reviewer", review.reviewer},
                              {"seen", set_json(review.seen)},
                              {"is_whole", review.is_whole},
                              {"claims", claims}});
}

FileReview review_from(std::string_view state) {
  const json::value value = parsed_state(state);
  FileReview review{text_at(value, "reviewer"), set_at(value, "seen"), flag_at(value, "is_whole")};
  for (const json::value& item : array_at(value, "claims")) {
    Claim& claim = review.claims.emplace_back(Claim{finding_from(item)});
    if (const json::value* verdict = find_at(item, "verdict"))
      claim.verdict = verdict_from(*verdict);
  }
  return review;
}

std::string state_of(const Flaw& flaw) {
  json::object item = json_of(flaw.finding);
  item["path"] = flaw.finding.path;
  item["anchor"] = flaw.anchor;
  item["around"] = set_json(flaw.around);
  item["open_on"] = set_json(flaw.open_on);
  item["judgements"] = json_list(flaw.judgements, [](const Judgement& judgement) {
    json::object one = json_of(judgement.verdict);
    one.insert({{"version", judgement.version}, {"line", judgement.line}});
    return one;
  });
  return to_json(item);
}

Flaw flaw_from(std::int64_t id, std::string_view state) {
  const json::value value = parsed_state(state);
  Flaw flaw{id, finding_from(value), text_at(value, "anchor"), set_at(value, "around"),
            set_at(value, "open_on")};
  for (const json::value& one : array_at(value, "judgements")) {
    flaw.judgements.push_back(
        {text_at(one, "version"), static_cast<int>(integer_at(one, "line")), verdict_from(one)});
  }
  return flaw;
}

}  // namespace gated::scanners::review

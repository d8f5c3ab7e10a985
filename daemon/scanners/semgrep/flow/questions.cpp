#include "scanners/semgrep/flow/questions.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "scanners/semgrep/flow/answers.hpp"
#include "scanners/semgrep/flow/disguise.hpp"
#include "scanners/semgrep/flow/pack.hpp"
#include "support/digest.hpp"
#include "support/text.hpp"

namespace gated::scanners::flow {
namespace {

constexpr std::string_view default_label = "__SOURCE__";

std::string label_of(const json::value& source) {
  return find_at(source, "label") != nullptr ? text_at(source, "label")
                                             : std::string(default_label);
}

bool is_built(const json::value& source) {
  return find_at(source, "requires") != nullptr;
}

// By form: the label of request data, and then those of what is built from it.
std::vector<std::string> labels_of(const json::value& rule) {
  std::vector<std::string> labels;
  for (const char* list : {"pattern-sources", "pattern-propagators"}) {
    for (const json::value& maker : array_at(rule, list)) {
      const bool fits = is_built(maker) != labels.empty() && labels.size() <= most_forms;
      if (fits && std::ranges::count(labels, label_of(maker)) == 0)
        labels.push_back(label_of(maker));
    }
  }
  return labels;
}

// A sink that requires a label gives one finding for all its sources, with their names mixed up.
// So this rule has no labels, and its sinks say which form they need.
json::value without_labels(json::value rule, const std::vector<std::string>& labels) {
  json::array sources;
  for (json::value source : array_at(rule, "pattern-sources")) {
    if (label_of(source) != labels[0]) continue;
    source.as_object().erase("label");
    sources.push_back(std::move(source));
  }
  json::array sinks;
  for (json::value sink : array_at(rule, "pattern-sinks")) {
    const std::string needed = is_built(sink) ? text_at(sink, "requires") : labels[0];
    const auto form =
        std::ranges::find_if(labels, [&](const auto& label) { return is_listed(label, needed); }) -
        labels.begin();
    const json::array& conditions = array_at(sink, "patterns");
    const std::string focus =
        conditions.empty() ? "" : text_at(conditions.back(), "focus-metavariable");
    if (form == std::ssize(labels) || (form > 0 && focus.empty())) continue;
    if (form > 0) {
      const json::object mark{{"metavariable", focus},
                              {"regex", fmt::format("(?P<FACT_FORM{}>)", form)}};
      json::array inner(conditions.begin(), conditions.end() - 1);
      sink.at("patterns") =
          json::array{json::object{{"patterns", std::move(inner)}},
                      json::object{{"metavariable-regex", mark}}, conditions.back()};
    }
    sink.as_object().erase("requires");
    sinks.push_back(std::move(sink));
  }
  json::array propagators;
  std::ranges::remove_copy_if(array_at(rule, "pattern-propagators"),
                              std::back_inserter(propagators), is_built);
  rule.as_object().erase("pattern-propagators");
  if (!propagators.empty()) rule.as_object()["pattern-propagators"] = std::move(propagators);
  rule.at("pattern-sources") = std::move(sources);
  rule.at("pattern-sinks") = std::move(sinks);
  return rule;
}

std::string any_of_names(const Names& names) {
  return fmt::format("(?:{})", fmt::join(names, "|"));
}

std::string call_of(const Names& names) {
  return fmt::format(R"(\b{}\()", any_of_names(names));
}

// Adds a condition, which is judged before the formula's focus narrows its range.
void except(json::value& formula, const std::string& regex) {
  formula.at("patterns").as_array().push_back(json::object{{"pattern-not-regex", regex}});
}

class RuleWriter {
 public:
  RuleWriter(Language language, const Question& question, const Names& results)
      : pack_(pack_of(language)), question_(question), results_(results) {
    if (!question.callee.empty()) callee_ = {question.callee, disguised(question.callee)};
  }

  json::object derive(json::object rule) {
    labels_ = labels_of(rule);
    rule["pattern-sources"] = sources(array_at(rule, "pattern-sources"));
    rule["pattern-sanitizers"] = sanitizers(array_at(rule, "pattern-sanitizers"));
    if (question_.kind != Question::Kind::to_sink) rule["pattern-sinks"] = sinks();
    if (question_.kind == Question::Kind::to_test) {
      // Whatever is made from the value may be what is tested.
      for (const char* key : {"pattern-sanitizers", "pattern-propagators", "options"})
        rule.erase(key);
    }
    if (array_at(rule, "pattern-sanitizers").empty()) rule.erase("pattern-sanitizers");
    return rule;
  }

 private:
  json::value pattern(const std::string& name, const Names& names = {}, int position = 0) const {
    const auto known = pack_.patterns.find(name);
    if (known == pack_.patterns.end()) return json::array();
    std::string before;
    for (int count = 0; count < position; ++count) before += "$_, ";
    std::string text = replace_all(known->second, "<names>", any_of_names(names));
    text =
        replace_all(replace_all(text, "<before>", before), "<position>", std::to_string(position));
    return parse_json(text).value_or(nullptr);
  }

  json::array sources(const json::array& own) const {
    const Hints& hints = question_.hints;
    // The first scan has seen request data reach each sink, unless it believed a false check.
    const bool skips_request = question_.kind == Question::Kind::to_test ||
                               (question_.kind == Question::Kind::to_sink && !hints.with_requests);
    json::array list;
    std::ranges::copy_if(own, std::back_inserter(list), [&](const json::value& source) {
      return !skips_request || is_built(source);
    });
    const auto add = [&](json::value source, const Names& unless_it_calls = {}) {
      if (!unless_it_calls.empty()) except(source, call_of(unless_it_calls));
      source.as_object()["label"] = labels_.at(0);
      list.push_back(std::move(source));
    };
    // A source hides a sink that is written inside it.
    Names calls = callee_;
    add(pattern("parameter"));
    if (!results_.empty() && question_.kind != Question::Kind::to_test)
      add(pattern("result", results_), calls);
    if (hints.with_fields) add(pattern("field"));
    calls.insert(hints.cleaners.begin(), hints.cleaners.end());
    if (hints.with_unknowns) add(pattern("unknown"), calls);
    return list;
  }

  json::array sanitizers(json::array list) const {
    const Hints& hints = question_.hints;
    if (!hints.cleaners.empty()) list.push_back(pattern("cleaner", hints.cleaners));
    if (!hints.clean_variables.empty()) list.push_back(pattern("variable", hints.clean_variables));
    if (!hints.fixed_fields.empty()) list.push_back(pattern("fixed-field", hints.fixed_fields));
    for (const auto& [name, position] : hints.checkers) {
      list.push_back(pattern("checker", {name}, position));
      list.push_back(pattern("after-checker", {name}, position));
    }
    // A sanitizer hides a sink that is written inside it.
    std::string sink = callee_.empty() ? "" : call_of(callee_);
    if (question_.kind == Question::Kind::to_template)
      sink = text_at(pattern("holds-rendered"), "");
    for (json::value& sanitizer : list) {
      if (sink.empty()) continue;
      if (flag_at(sanitizer, "by-side-effect") && find_at(sanitizer, "patterns") != nullptr) {
        except(sanitizer, sink);
      } else if (sanitizer.as_object().size() == 1) {
        sanitizer = json::object{{"patterns", json::array{sanitizer}}};
        except(sanitizer, sink);
        // So would one for an object that is written as an argument.
        except(sanitizer, fmt::format(R"((?:{})(?:[^(){{}}]*,)?\s*\K\{{)", sink));
      }
    }
    return list;
  }

  json::array arguments() const {
    json::array places;
    for (int position = 0; position < most_positions; ++position) {
      for (const char* name : {"argument", "member"}) {
        const json::value more = pattern(name, callee_, position);
        for (const json::value& place : more.as_array()) {
          if (std::ranges::count(places, place) == 0) places.push_back(place);
        }
      }
    }
    return places;
  }

  json::array sinks() const {
    json::array conditions;
    json::value places;
    if (question_.kind == Question::Kind::to_call) {
      const std::string holds_call = fmt::format(R"((?s)\A(?:(?!{}).)*+.+)", call_of(callee_));
      conditions.push_back(json::object{{"pattern-regex", holds_call}});
      places = arguments();
    } else if (question_.kind == Question::Kind::to_template) {
      places = pattern("rendered");
    } else {
      places = pattern(question_.kind == Question::Kind::to_return ? "returned" : "tested");
    }
    conditions.push_back(json::object{{"pattern-either", std::move(places)}});
    // Only a focus at the top keeps semgrep from counting the arguments of a call that is the
    // value.
    if (question_.kind != Question::Kind::to_test) {
      conditions.push_back(json::object{{"focus-metavariable", "$FACT_VALUE"}});
    }
    json::object sink{{"patterns", std::move(conditions)}};

    // A test is found by its text, which need not be a whole expression.
    if (question_.kind == Question::Kind::to_test) sink["exact"] = false;
    return json::array{std::move(sink)};
  }

  const Pack& pack_;
  const Question& question_;
  const Names& results_;
  Names callee_;  // under each name that a file may have for it
  std::vector<std::string> labels_;
};

// A template's rule guesses from a variable's name whether advice is due, and a flow need not.
json::object for_any_variable(json::object rule) {
  json::array& conditions = rule.at("patterns").as_array();
  const auto guesses =
      std::remove_if(conditions.begin(), conditions.end(), [](const json::value& one) {
        return text_at(one, "metavariable-regex.metavariable") == "$VARIABLE";
      });
  conditions.erase(guesses, conditions.end());
  return rule;
}

}  // namespace

std::string prefix_of(Language language, const Question& question) {
  const Hints& hints = question.hints;
  const std::string text =
      fmt::format("{} {} {} {} {} {} {} {} {} {} {} {}", syntax_of(language).folder,
                  static_cast<int>(question.kind), question.rule, question.form, question.callee,
                  hints.cleaners, hints.checkers, hints.with_requests, hints.clean_variables,
                  hints.fixed_fields, hints.with_fields, hints.with_unknowns);
  return fmt::format("fact-{}.", sha256(text).substr(0, 12));
}

json::array rules_for(Language language, const Question& question, const Names& results) {
  const std::string prefix = prefix_of(language, question);
  json::array rules;
  const auto add = [&](json::object rule, std::string_view id, std::string_view message) {
    rule["id"] = prefix + std::string(id);
    rule["severity"] = "INFO";
    rule["message"] = message;
    rule.erase("metadata");
    rules.push_back(std::move(rule));
  };
  const Pack& pack = pack_of(language);
  const json::value model =
      parse_json(question.rule.empty() ? pack.text_rule : pack.rules.at(question.rule).json)
          .value_or(nullptr);
  const std::string id = text_at(model, "id");
  if (language == Language::page_template) {
    add(for_any_variable(model.as_object()), id, template_message);
    return rules;
  }
  const std::vector<std::string> labels = labels_of(model);
  json::object rule = RuleWriter(language, question, results).derive(model.as_object());
  add(without_labels(rule, labels).as_object(), id, fact_message);
  if (question.form > 0)
    rule["pattern-sinks"].at(0).as_object()["requires"] = labels.at(question.form);
  if (question.form > 0 || (question.kind == Question::Kind::to_sink && labels.size() > 1)) {
    add(std::move(rule), "built." + id, built_message);
  }
  return rules;
}

}  // namespace gated::scanners::flow

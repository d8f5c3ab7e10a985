#include "scanners/semgrep/flow/fact_scanner.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "scanners/semgrep/flow/answers.hpp"
#include "scanners/semgrep/flow/disguise.hpp"
#include "scanners/semgrep/flow/pack.hpp"
#include "scanners/semgrep/flow/questions.hpp"
#include "scanners/semgrep/snapshot.hpp"

namespace gated::scanners::flow {
namespace {

Language language_at(const std::string& path) {
  return language_of(path).value_or(Language::page_template);
}

}  // namespace

FactScanner::FactScanner(const scan::Scanner& semgrep, std::chrono::seconds timeout,
                         const std::map<Query, CalledNames>& queries)
    : Scanner(semgrep, "flows"), timeout_(timeout) {
  for (const auto& [query, called] : queries) {
    asked_[query.first].questions.push_back(query.second);
    if (query.second.kind != Question::Kind::to_test) asked_[query.first].called = called;
  }
}

std::string FactScanner::identity_for(const git::Object& object) const {
  const Language language = language_at(object.path);
  const Asked& asked = asked_.at(object.path);
  std::string identity = fmt::format("{} {} {} {}", traits().identity, pack_of(language).digest,
                                     asked.called.results, asked.called.doubted);
  for (const Question& question : asked.questions) identity += prefix_of(language, question);
  return identity;
}

RuleSet FactScanner::rules_of(const scan::Batch& batch) const {
  std::map<std::pair<Language, Question>, Names> merged;
  for (const git::Object& object : batch.objects) {
    const Asked& asked = asked_.at(object.path);
    for (const Question& question : asked.questions) {
      Names& results = merged[{language_at(object.path), question}];
      for (const std::string& name : asked.called.results) {
        results.insert(asked.called.doubted.contains(name) ? disguised(name) : name);
      }
    }
  }
  RuleSet rules;
  for (const auto& [asked, results] : merged) {
    for (json::value& rule : rules_for(asked.first, asked.second, results)) {
      rules.add_rule("the rules for flows", std::move(rule));
    }
  }
  return rules;
}

std::vector<scan::Result> FactScanner::scan(const scan::Batch& batch) const {
  const auto rewrite = [&](const git::Object& object, std::string text) {
    return with_disguised_calls(with_plain_parameters(object.path, std::move(text)),
                                asked_.at(object.path).called.doubted);
  };
  std::vector<scan::Result> results =
      scan_with_semgrep(batch, rules_of(batch), command(batch, timeout_), engine(), rewrite);
  // What the others in its batch were asked stays out of a file's result.
  for (std::size_t at = 0; at < results.size(); ++at) {
    const std::string& path = batch.objects[at].path;
    Names prefixes;
    for (const Question& question : asked_.at(path).questions)
      prefixes.insert(prefix_of(language_at(path), question));
    std::erase_if(results[at].findings, [&](const Finding& finding) {
      return !prefixes.contains(finding.rule.substr(0, finding.rule.find('.') + 1));
    });
  }
  return results;
}

Answer FactScanner::answer_in(const scan::Result& result, const Query& query) const {
  const std::string prefix = prefix_of(language_at(query.first), query.second);
  const CalledNames& called = asked_.at(query.first).called;
  Answer answer{.is_whole = result.coverage == scan::Coverage::complete};
  std::vector<Finding> findings;
  std::ranges::copy_if(result.findings, std::back_inserter(findings),
                       [&](const Finding& finding) { return finding.rule.starts_with(prefix); });
  for (Fact& fact : facts_in(findings, query.second)) {
    if (fact.origin == Fact::Origin::result) {
      if (called.doubted.contains(disguised(fact.name))) fact.name = disguised(fact.name);
      if (!called.results.contains(fact.name)) continue;
    }
    answer.facts.push_back(std::move(fact));
  }
  return answer;
}

}  // namespace gated::scanners::flow

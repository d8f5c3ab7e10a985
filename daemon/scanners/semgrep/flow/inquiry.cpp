#include "scanners/semgrep/flow/inquiry.hpp"
#include "scanners/semgrep/flow/habits.hpp"

#include <algorithm>

#include "support/named_pattern.hpp"
#include "support/text.hpp"

namespace gated::scanners::flow {
namespace {

constexpr std::size_t many_user_files = 30;
constexpr std::size_t most_user_files = 400;

bool may_call(const std::string& path, const Outline& callee) {
  return !is_test_path(path) &&
         (callee.language == Language::page_template ? language_of(path) != Language::page_template
                                                     : language_of(path) == callee.language);
}

}  // namespace

const Answer* Inquiry::ask(const Outline& file, Question question) {
  if (question.kind == Question::Kind::to_test) return answer_to({file.path, question}, {});
  const std::optional<CalledNames>& known = names_called_in(file);
  if (!known) return nullptr;
  const CalledNames& called = *known;
  question.hints.with_requests = question.kind == Question::Kind::to_sink &&
                                 (question.hints.with_requests || !called.doubted.empty());
  return answer_to({file.path, std::move(question)}, called);
}

const Answer* Inquiry::answer_to(Query query, const CalledNames& called) {
  const auto known = known_.answers.find(query);
  if (known != known_.answers.end()) return &known->second;
  needs_.answers.emplace(std::move(query), called);
  return nullptr;
}

bool Inquiry::may_return_text(const Outline& file, const Call& call) {
  return std::ranges::any_of(resolver_.resolve(file, call).definitions, [&](const Definition& one) {
    const Origins returned = one.function->returns ? sketch(one).returned() : 0;
    return (returned & (call.has_arguments ? ~Origins{0} : ~from_parameters)) != 0;
  });
}

bool Inquiry::tests_nothing(const Definition& definition) {
  const Answer* answer = answer_to({definition.file->path, {Question::Kind::to_test}}, {});
  is_in_doubt_ |= answer == nullptr;
  return answer != nullptr && answer->is_whole &&
         std::ranges::none_of(answer->facts, [&](const Fact& fact) {
           return definition.function->holds(fact.line);
         });
}

const Sketch& Inquiry::sketch(const Definition& definition) const {
  return known_.sketches.try_emplace(definition.function, *definition.file, *definition.function)
      .first->second;
}

bool Inquiry::is_doubted(const Outline& file, const Call& call) {
  return may_be_doubted(file, call) &&
         std::ranges::all_of(resolver_.resolve(file, call).definitions,
                             [&](const Definition& one) { return tests_nothing(one); });
}

bool Inquiry::may_be_doubted(const Outline& file, const Call& call) {
  static const NamedPattern promise(
      "(?i)saniti|valid|clean|safe|secur|escap|quot|ensur|assert|allow");
  if (!call.has_arguments || !promise.is_in(call.name)) return false;
  const Callees& callees = resolver_.resolve(file, call);
  return !callees.is_guess && !callees.definitions.empty() &&
         std::ranges::all_of(callees.definitions, [](const Definition& one) {
           return is_plain(*one.file, *one.function) && !one.function->is_decorated;
         });
}

const std::optional<CalledNames>& Inquiry::names_called_in(const Outline& file) {
  const auto [known, is_new] = called_.try_emplace(&file);
  if (!is_new) return known->second;
  CalledNames called;
  is_in_doubt_ = false;
  for (const Call& call : file.calls) {
    if (may_return_text(file, call)) called.results.insert(call.name);
    if (is_doubted(file, call)) called.doubted.insert(call.name);
  }
  if (!is_in_doubt_) known->second = std::move(called);
  return known->second;
}

Inquiry::Users Inquiry::users_of(const Definition& definition) {
  const std::string& name = definition.function->name;
  const Mentions* mentions =
      resolver_.mentions_of(is_one_of(name, {"default", "exports"}) ? home_of(definition) : name);
  if (mentions == nullptr) return {};
  std::vector<std::string> paths = {definition.file->path};
  std::ranges::copy_if(mentions->paths, std::back_inserter(paths), [&](const std::string& path) {
    return path != definition.file->path && may_call(path, *definition.file);
  });
  Users users{.is_whole = mentions->is_whole && paths.size() <= many_user_files};
  if (!users.is_whole) {
    // A common name counts only where its class or module is named too.
    const Mentions* likely = resolver_.mentions_of(home_of(definition));
    if (likely == nullptr) return {};
    paths.erase(std::remove_if(paths.begin() + 1, paths.end(),
                               [&](const std::string& path) {
                                 return folder_of(path) != folder_of(definition.file->path) &&
                                        !std::ranges::binary_search(likely->paths, path);
                               }),
                paths.end());
    if (paths.size() > most_user_files || !mentions->is_whole)
      cut(*definition.file, Bound::callers);
    paths.resize(std::min(paths.size(), most_user_files));
  }
  for (const std::string& path : paths) {
    const Outline* file = resolver_.outline(path);
    if (file != nullptr) users.files.push_back(file);
    users.is_whole &= file != nullptr;
  }
  return users;
}

std::vector<CallSite> Inquiry::calls_of(const Definition& definition, const Outline& file) {
  std::vector<CallSite> sites;
  for (const Call& call : file.calls) {
    // An import may give a function another name.
    const bool may_fit = call.name == definition.function->name ||
                         call.kind == Call::Kind::render ||
                         (call.kind == Call::Kind::plain && file.imports.contains(call.name));
    if (!may_fit) continue;
    const Callees& callees = resolver_.resolve(file, call);
    const Function* caller = file.function_at(call.line);
    if (caller != nullptr && std::ranges::count(callees.definitions, definition) > 0) {
      sites.push_back({{&file, caller}, &call, callees.is_guess});
    }
  }
  return sites;
}

std::string home_of(const Definition& definition) {
  if (!definition.function->owner.empty()) return definition.function->owner;
  std::string_view path = definition.file->path;
  const std::string_view folder = folder_of(path);
  const bool goes_by_folder =
      definition.file->language == Language::go || path.substr(folder.size()).starts_with("index.");
  if (goes_by_folder && !folder.empty()) path = folder.substr(0, folder.size() - 1);
  path.remove_prefix(folder_of(path).size());
  return std::string(path.substr(0, path.find('.')));
}

const Function* function_of(const Outline& file, const Fact& fact) {
  return file.function_at(fact.line, fact.origin == Fact::Origin::parameter ? fact.name : "");
}

const Call* call_holding(const Outline& file, const Fact& fact, const Call& like) {
  const auto fits = [&](const Call& call) {
    return like.kind == Call::Kind::render ? call.kind == like.kind : call.name == like.name;
  };
  const auto after = std::ranges::upper_bound(file.calls, fact.line, {}, &Call::line);
  const auto before = std::find_if(std::make_reverse_iterator(after), file.calls.rend(), fits);
  return before == file.calls.rend() ? nullptr : &*before;
}

bool is_passed_as(const Fact& argument, const Definition& callee, std::string_view parameter) {
  if (callee.file->language == Language::page_template) return argument.keyword == parameter;
  const Parameter* wanted = callee.function->parameter(parameter);
  if (wanted == nullptr) return false;
  if (!argument.keyword.empty()) return argument.keyword == parameter;
  if (!argument.member.empty() && !wanted->member.empty() && argument.member != wanted->member)
    return false;
  return wanted->is_rest ? argument.position >= wanted->position
                         : argument.position == wanted->position;
}

}  // namespace gated::scanners::flow

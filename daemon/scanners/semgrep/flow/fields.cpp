#include "scanners/semgrep/flow/fields.hpp"

#include <algorithm>

#include "support/text.hpp"

namespace gated::scanners::flow {
namespace {

constexpr std::string_view fixed_types =
    "int float bool Decimal UUID date datetime Literal PositiveInt conint number boolean Date "
    "int32 int64 uint uint32 uint64 float32 float64 Time long double Integer Long Double Boolean "
    "BigDecimal LocalDate Instant";
// These stand beside a type of text, and are tested at run time.
constexpr std::string_view constraints =
    "pattern regex Pattern IsIn IsEnum Matches IsInt IsNumber IsUUID IsAlphanumeric";

std::vector<std::string> types_of(const std::string& name, View view) {
  std::vector<std::string> types;
  for (const Outline* file : view) {
    for (auto [at, end] = file->types.equal_range(name); at != end; ++at) {
      types.push_back(at->second.substr(at->second.rfind('.') + 1));
    }
  }
  return types;
}

bool has_any(const std::vector<std::string>& types, std::string_view list) {
  return std::ranges::any_of(types, [&](const std::string& type) { return is_listed(type, list); });
}

}  // namespace

std::string as_field(const std::string& read) {
  return lowercase(read.substr(0, 1)) + read.substr(1);
}

bool holds_no_text(const std::string& field, View view) {
  std::vector<std::string> types = types_of(field, view);
  if (types.empty()) types = types_of(as_field(field), view);
  if (has_any(types, constraints)) return true;
  const auto is_choice = [&](const std::string& type) {
    return has_any(types_of(type, view), "Enum enum");
  };
  return !has_any(types, "str string String") &&
         (has_any(types, fixed_types) || std::ranges::any_of(types, is_choice));
}

bool looks_like_a_choice(std::string_view field, View view) {
  static const NamedPattern declaration(
      R"(^[ \t]+(?P<name>\w+)\b.*(?:\boneof=|\benum[:(]|["']\w+["'] \| ["']|\bLiteral\[))");
  return std::ranges::any_of(view, [&](const Outline* file) {
    return has_word(file->source.code(), field) &&
           std::ranges::any_of(
               declaration.all_in(file->source.text()),
               [&](const NamedPattern::Match& match) { return match["name"] == field; });
  });
}

Names fixed_fields_in(const Outline& file, const Function& function, View view) {
  const std::vector<std::string_view> all = words_in(file.text_of(function));
  const std::set<std::string_view> words(all.begin(), all.end());
  Names fields;
  for (const Outline* other : view) {
    if (other == &file) continue;
    for (const auto& [name, type] : other->types) {
      const std::string getter = "get" + uppercase(name.substr(0, 1)) + name.substr(1);
      // TypeScript's own types are gone at run time.
      const bool is_enforced =
          file.language != Language::javascript || is_listed(type, constraints);
      for (const std::string& read : {name, getter}) {
        if (is_enforced && words.contains(read) && holds_no_text(name, view)) fields.insert(read);
      }
    }
  }
  return fields;
}

}  // namespace gated::scanners::flow

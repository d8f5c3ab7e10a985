#include "scanners/semgrep/flow/pack.hpp"

#include <fmt/format.h>

#include <array>
#include <mutex>

#include "scanners/semgrep/bundled_rules.hpp"
#include "support/digest.hpp"
#include "support/text.hpp"
#include "support/yaml.hpp"

namespace gated::scanners::flow {
namespace {

LinkedRule linked_rule(const json::value& rule) {
  return {to_json(rule),
          {.scanner = "semgrep",
           .rule = text_at(rule, "id"),
           .cwe = text_at(rule, "metadata.cwe"),
           .severity = parse_severity(text_at(rule, "severity")).value_or(Severity::medium),
           .low_confidence = text_at(rule, "metadata.confidence") == "LOW",
           .message = text_at(rule, "message"),
           .fix_hint = text_at(rule, "metadata.fix")}};
}

json::value text_rule(const RuleFolder& folder) {
  const json::value parts = folder.parts;
  json::array propagators = array_at(parts, "containers");
  for (const json::value& call : array_at(parts, "text-calls")) propagators.push_back(call);
  const json::value* options = find_at(parts, "known-calls-options");
  return {{"id", "text"},
          {"languages", folder.rules.at(0).at("languages")},
          {"mode", "taint"},
          {"options", options != nullptr ? *options : parts.at("taint-options")},
          {"pattern-sources", parts.at("request")},
          {"pattern-propagators", std::move(propagators)}};
}

std::string with_pieces(std::string text, const json::value& pieces) {
  for (const auto& piece : pieces.as_object()) {
    const std::string quoted = to_json(piece.value());
    text = replace_all(text, piece.key(), quoted.substr(1, quoted.size() - 2));
  }
  return text;
}

json::value flow_file(std::string_view folder, std::string_view language) {
  return parse_yaml(embedded(fmt::format("config/flows/{}/{}.yaml", folder, language)))
      .value_or(nullptr);
}

Signs read_signs(const RuleFolder& folder, std::string_view language, const Pack& pack) {
  const std::array files = {flow_file("sinks", language), flow_file("sinks", "any")};
  const auto pattern = [&](std::string_view key) {
    std::string text = join(texts_at(files.front(), key), "|");
    for (const json::value& file : files) {
      const json::value* pieces = find_at(file, "pieces");
      if (pieces == nullptr) continue;
      for (const auto& piece : pieces->as_object())
        text = replace_all(text, piece.key(), piece.value().as_string());
    }
    return NamedPattern(text);
  };
  Signs signs{.request = NamedPattern(join(texts_at(folder.parts, "request-text"), "|")),
              .no_sink = pattern("no-sink")};
  for (const auto& entry : pack.rules) {
    signs.sinks.emplace(entry.first, pattern(entry.first.substr(language.size() + 1)));
  }
  return signs;
}

Pack read_pack(Language language) {
  const std::string_view name = syntax_of(language).folder;
  const RuleFolder folder = bundled_folder(name);
  Pack pack;
  for (const json::value& rule : folder.rules) {
    if (!flag_at(rule, "metadata.linked")) continue;
    const LinkedRule& added = pack.rules[text_at(rule, "id")] = linked_rule(rule);
    pack.digest = digest_of({pack.digest, added.json});
  }
  pack.signs = read_signs(folder, name, pack);
  if (language == Language::page_template) return pack;
  pack.text_rule = to_json(text_rule(folder));
  pack.digest = digest_of({pack.digest, pack.text_rule});
  const std::array files = {flow_file("questions", "any"), flow_file("questions", name)};
  for (const json::value& file : files) {
    pack.digest = digest_of({pack.digest, to_json(file)});
    for (const auto& member : file.as_object()) {
      pack.patterns[member.key()] =
          with_pieces(to_json(member.value()), files.front().at("pieces"));
    }
  }
  return pack;
}

}  // namespace

const Pack& pack_of(Language language) {
  static std::array<std::once_flag, 5> once;
  static std::array<Pack, 5> packs;
  const auto index = static_cast<std::size_t>(language);
  std::call_once(once.at(index), [&] { packs.at(index) = read_pack(language); });
  return packs.at(index);
}

}  // namespace gated::scanners::flow

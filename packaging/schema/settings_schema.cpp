// Usage: settings-schema FILE [--check]
// Brings the scanners' part of the settings schema into line with the registry.

#include <fmt/format.h>

#include "scanners/registry.hpp"
#include "support/json.hpp"

namespace {

using namespace gated;

constexpr std::string_view generated = "Generated from the scanner registry.";

json::object schema_of(const policy::SettingSpec& spec) {
  json::object schema{{"description", spec.help}};
  if (const auto* flag = std::get_if<bool>(&spec.initial)) {
    schema.insert({{"type", "boolean"}, {"default", *flag}});
  } else if (const auto* number = std::get_if<int>(&spec.initial)) {
    schema.insert({{"type", "integer"},
                   {"minimum", spec.least},
                   {"maximum", spec.most},
                   {"default", *number}});
  } else if (const auto* seconds = std::get_if<std::chrono::seconds>(&spec.initial)) {
    schema.insert({{"$ref", "#/$defs/seconds"}, {"default", seconds->count()}});
  } else if (const auto* text = std::get_if<std::string>(&spec.initial)) {
    schema.insert({{"type", "string"}, {"default", *text}});
    if (!spec.choices.empty()) schema["enum"] = json_texts(spec.choices);
  } else if (const auto* texts = std::get_if<std::vector<std::string>>(&spec.initial)) {
    schema.insert({{"$ref", "#/$defs/texts"}, {"default", json_texts(*texts)}});
  } else if (std::holds_alternative<policy::RuleList>(spec.initial)) {
    schema.insert(
        {{"$ref", "#/$defs/texts"}, {"minItems", 1}, {"default", json_texts({"bundled"})}});
  } else {
    schema["type"] = "boolean";
  }
  return schema;
}

json::object& without_generated(json::value& table) {
  json::object kept;
  for (const auto& entry : table.at("properties").as_object()) {
    if (text_at(entry.value(), "$comment") != generated) kept.insert(entry);
  }
  return table.at("properties").as_object() = kept;
}

void update(json::value& schema, const policy::ScannerTables& scanners) {
  json::object& tables = without_generated(schema);
  tables.at("push").at("properties").at("scanner").as_object()["enum"] =
      json_texts(policy::scanner_choices(scanners));
  without_generated(tables.at("scan_ahead"));
  json::array& required = tables.at("floor").at("properties").at("require").at("oneOf").as_array();
  required.at(0).at("enum") = required.at(1).at("items").at("enum") =
      json_texts(policy::scanners_with_programs(scanners));
  for (const policy::ScannerTable& scanner : scanners) {
    json::object keys;
    for (const policy::SettingSpec& spec : scanner.settings) keys[spec.key] = schema_of(spec);
    if (!keys.empty()) {
      tables[scanner.name] = {{"$comment", generated},
                              {"type", "object"},
                              {"additionalProperties", false},
                              {"properties", keys}};
    }
    if (!scanner.scans_ahead_on_request) continue;
    json::object ahead =
        schema_of({scanner.name, false, "Whether " + scanner.name + " scans ahead too."});
    ahead["$comment"] = generated;
    tables.at("scan_ahead").at("properties").as_object()[scanner.name] = ahead;
  }
}

}  // namespace

int main(int argc, char** argv) {
  const std::string before = read_file(argc > 1 ? argv[1] : "").value_or("");
  std::optional<json::value> schema = parse_json(before);
  if (!schema) {
    fmt::print(stderr, "usage: settings-schema schema/settings.schema.json [--check]\n");
    return 2;
  }
  update(*schema, scan::tables_of(scanners::registry()));
  const std::string after = to_pretty_json(*schema) + "\n";
  if (after == before) return 0;
  if (argc > 2) {
    fmt::print(stderr, "{} is stale; build the target update-settings-schema\n", argv[1]);
    return 1;
  }
  replace_file(argv[1], after);
}

#include "scanners/semgrep/flow/search_result.hpp"

#include "scan/cache/result_json.hpp"

namespace gated::scanners::flow {
namespace {

json::object encode_object(const git::Object& object) {
  return {{"id", object.id}, {"path", object.path}, {"mode", object.mode}, {"size", object.size}};
}

git::Object object_in(const json::value& stored, const std::string& commit) {
  return {text_at(stored, "object.id"), text_at(stored, "object.path"),
          static_cast<unsigned>(integer_at(stored, "object.mode")),
          static_cast<std::uint64_t>(integer_at(stored, "object.size")), commit};
}

json::object encode_flow(const scan::Flow& flow) {
  json::object stored = scan::encode_finding(flow.finding);
  stored.insert({{"object", encode_object(flow.object)},
                 {"signature", flow.signature},
                 {"sink_is_changed", flow.sink_is_changed}});
  return stored;
}

json::object encode_gap(const scan::Gap& gap) {
  json::object stored = scan::encode_result(gap.result);
  stored["object"] = encode_object(gap.object);
  return stored;
}

}  // namespace

std::string encode_search(const SearchResult& result) {
  json::array read;
  json::array exempt;
  for (const auto& [path, is_exempt] : result.exemptions)
    (is_exempt ? exempt : read).emplace_back(path);
  const auto number = [](scan::Standing standing) { return static_cast<int>(standing); };
  return to_json(json::object{{"flows", json_list(result.flows, encode_flow)},
                              {"standings", json_list(result.standings, number)},
                              {"gaps", json_list(result.gaps, encode_gap)},
                              {"read", std::move(read)},
                              {"exempt", std::move(exempt)}});
}

std::optional<SearchResult> decode_search(std::string_view text, const std::string& commit) {
  const json::value stored = parse_json(text).value_or(nullptr);
  if (find_at(stored, "flows") == nullptr) return std::nullopt;
  SearchResult result;
  for (const json::value& one : array_at(stored, "flows")) {
    scan::Flow flow{object_in(one, commit), scan::decode_finding(one), text_at(one, "signature"),
                    flag_at(one, "sink_is_changed")};
    flow.finding.path = flow.object.path;
    result.flows.push_back(std::move(flow));
  }
  for (const json::value& number : array_at(stored, "standings"))
    result.standings.push_back(static_cast<scan::Standing>(integer_at(number, "")));
  for (const json::value& one : array_at(stored, "gaps")) {
    std::optional<scan::Result> gap = scan::decode_result(one);
    if (!gap) return std::nullopt;
    result.gaps.push_back({object_in(one, commit), std::move(*gap)});
  }
  for (const std::string& path : texts_at(stored, "read")) result.exemptions[path] = false;
  for (const std::string& path : texts_at(stored, "exempt")) result.exemptions[path] = true;
  return result;
}

}  // namespace gated::scanners::flow

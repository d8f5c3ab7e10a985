#include "findings/call_map.hpp"

#include <algorithm>
#include <vector>

#include "findings/calls.hpp"
#include "findings/outline.hpp"
#include "support/text.hpp"

namespace gated::findings {

bool CallMap::has_open_call(std::uint64_t name) const {
  return std::ranges::any_of(
      functions, [&](const auto& entry) { return entry.second.open_calls.contains(name); });
}

bool CallMap::makes_call(const Site& site) const {
  const auto function = functions.find(site.function);
  return function != functions.end() && function->second.calls.contains(site.call);
}

bool CallMap::mentions(std::string_view words) const {
  return contains(text, lowercase(words));
}

CallMap call_map_of(std::string_view source) {
  CallMap map{.text = lowercase(source)};
  walk_lines(source, [&](const CodeLine& line) {
    if (line.code.empty()) return;
    map.lines.insert(line.outlined.text);
    CallMap::Function& function = map.functions[line.outlined.function];
    function.names.insert(line.names_around.begin(), line.names_around.end());
    for (const Call& call : calls_in(line.code)) {
      function.calls.insert(name_digest(call.name));
      if (call.is_open) function.open_calls.insert(name_digest(call.name));
    }
  });
  return map;
}

bool is_delegated(const Site& site, const CallMap& own, const std::set<const CallMap*>& files) {
  const auto start = own.functions.find(site.function);
  if (site.call == 0 || start == own.functions.end() || own.makes_call(site)) return false;
  std::multimap<std::uint64_t, const CallMap::Function*> unvisited;
  for (const CallMap* file : files) {
    for (const auto& entry : file->functions) {
      for (const std::uint64_t name : entry.second.names) unvisited.emplace(name, &entry.second);
    }
  }
  std::vector<const CallMap::Function*> waiting = {&start->second};
  while (!waiting.empty()) {
    const CallMap::Function& function = *waiting.back();
    waiting.pop_back();
    if (function.open_calls.contains(site.call)) return true;
    for (const std::uint64_t name : function.calls) {
      while (const auto callee = unvisited.extract(name)) waiting.push_back(callee.mapped());
    }
  }
  return false;
}

}  // namespace gated::findings

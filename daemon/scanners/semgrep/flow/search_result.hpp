#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "scan/linker.hpp"

namespace gated::scanners::flow {

// What a search gave. It is cached, so that the same commit is not read again.
struct SearchResult {
  std::vector<scan::Flow> flows;
  std::vector<scan::Standing> standings;
  std::vector<scan::Gap> gaps;
  std::map<std::string, bool> exemptions;  // it holds only while these do
  bool went_without = false;               // as the gatherer says; then it is not stored
};

std::string encode_search(const SearchResult& result);
// Nothing if the text is not one.
std::optional<SearchResult> decode_search(std::string_view text);

}  // namespace gated::scanners::flow

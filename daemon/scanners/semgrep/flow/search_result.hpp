#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "scan/linker.hpp"

namespace gated::scanners::flow {

// What a search gave. It is cached, so that the same tree is not read again.
struct SearchResult {
  std::vector<scan::Flow> flows;
  std::vector<scan::Standing> standings;
  std::vector<scan::Gap> gaps;
  std::map<std::string, bool> exemptions;  // it holds only while these do
  bool went_without = false;               // as the gatherer says; then it is not stored
};

std::string encode_search(const SearchResult& result);
// For any commit of the tree that was searched. Nothing if the text is not a result.
std::optional<SearchResult> decode_search(std::string_view text, const std::string& commit);

}  // namespace gated::scanners::flow

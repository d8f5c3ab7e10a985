#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <string_view>

#include "core/site.hpp"

namespace gated::findings {

// Which function of one file calls which name. It finds a flagged call that has gone
// into a helper, where a scanner may see nothing wrong with it. It never decides what blocks.
struct CallMap {
  struct Function {
    std::set<std::uint64_t> names;  // its own, and those of the blocks around it
    std::set<std::uint64_t> calls;
    std::set<std::uint64_t> open_calls;
  };

  std::map<std::uint64_t, Function> functions;  // by Site::function
  std::set<std::uint64_t> lines;                // as Site::line
  std::string text;                             // in lower case

  bool has_open_call(std::uint64_t name) const;
  // Whether the site's function makes the site's call, with any arguments.
  bool makes_call(const Site& site) const;
  bool mentions(std::string_view words) const;
};

CallMap call_map_of(std::string_view source);

// Whether the site's function, in `own`, no longer makes the site's call but leads to a function of
// `files` that does.
bool is_delegated(const Site& site, const CallMap& own, const std::set<const CallMap*>& files);

}  // namespace gated::findings

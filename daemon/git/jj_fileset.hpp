#pragma once

#include <functional>
#include <string_view>

namespace gated::git::jj {

// Whether a path, from the top of the workspace, is in a set.
using Fileset = std::function<bool(std::string_view path)>;

// From what `jj debug fileset` prints, where aliases are expanded and globs are regular
// expressions. That form may change, so what cannot be read gives the set of all files.
Fileset read_fileset(std::string_view listing);

}  // namespace gated::git::jj

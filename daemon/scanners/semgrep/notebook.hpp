#pragma once

#include <string_view>

#include "scanners/semgrep/excerpt.hpp"

namespace gated::scanners {

bool is_notebook(std::string_view path);

// The code cells of a Jupyter notebook in Python, in one scope and without IPython's own commands.
// Of a broken notebook, the cells before the break.
Excerpt notebook_code(std::string_view text);

}  // namespace gated::scanners

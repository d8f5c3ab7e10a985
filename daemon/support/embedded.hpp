#pragma once

#include <span>
#include <string_view>
#include <vector>

namespace gated {

// A file of config/, schema/ or packaging/service/, built into the program.
struct EmbeddedFile {
  std::string_view path;  // from the project's root
  std::string_view content;
};

// Sorted by path.
std::span<const EmbeddedFile> embedded_files();
std::vector<EmbeddedFile> embedded_under(std::string_view prefix);
std::string_view embedded(std::string_view path);

}  // namespace gated

#include "support/embedded.hpp"

#include "support/error.hpp"

namespace gated {

std::vector<EmbeddedFile> embedded_under(std::string_view prefix) {
  std::vector<EmbeddedFile> found;
  for (const EmbeddedFile& file : embedded_files()) {
    if (file.path.starts_with(prefix)) found.push_back(file);
  }
  return found;
}

std::string_view embedded(std::string_view path) {
  for (const EmbeddedFile& file : embedded_files()) {
    if (file.path == path) return file.content;
  }
  throw Error("internal_error", std::string(path) + " is not built into this program");
}

}  // namespace gated

// Prints the bundled rules as one semgrep configuration. Given a folder, it expands that in place
// of the embedded pack, so that a changed rule can be tried without a build.

#include <exception>
#include <iostream>
#include <map>
#include <stdexcept>
#include <string>
#include <vector>

#include "scanners/semgrep/bundled_rules.hpp"
#include "support/files.hpp"

using namespace gated;

namespace {

json::array rules_in(const fs::path& folder) {
  std::map<std::string, std::string> contents;  // sorted by path, as the embedded files are
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
    if (entry.path().extension() != ".yaml") continue;
    const std::optional<std::string> content = read_file(entry.path());
    if (!content) throw std::runtime_error("cannot read " + entry.path().string());
    contents[entry.path().string()] = *content;
  }
  if (contents.empty()) throw std::runtime_error("there is no .yaml file in " + folder.string());
  std::vector<EmbeddedFile> files;
  files.reserve(contents.size());
  for (const auto& [path, content] : contents) files.push_back({path, content});
  return scanners::expand_rules(files);
}

}  // namespace

int main(int argc, char** argv) {
  try {
    if (argc > 2) throw std::runtime_error("it takes one folder at most");
    json::object config;
    config["rules"] = argc == 2 ? rules_in(argv[1]) : scanners::bundled_rules();
    std::cout << to_json(config) << '\n';
    return 0;
  } catch (const std::exception& error) {
    std::cerr << "print-rules: " << error.what() << '\n';
    return 1;
  }
}

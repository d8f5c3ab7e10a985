#pragma once

#include <map>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "scanners/semgrep/flow/syntax.hpp"

namespace gated::scanners::flow {

std::string_view folder_of(std::string_view path);  // with its last slash

// By the usual names of test files and their folders.
bool is_test_path(std::string_view path);

// Lower case, without separators or the usual abbreviations: `userRepo` equals `user_repository`.
std::string plain_name(std::string_view name);

// The paths of one commit's source files, and which of them an import names.
class SourceTree {
 public:
  // `go_modules` gives the module's name for each folder that has a go.mod.
  SourceTree(std::vector<std::string> paths, std::map<std::string, std::string> go_modules);

  // The file, or the files of a Go package. None for a library. A Java class counts as a module.
  std::vector<std::string> files_of_module(std::string_view importer,
                                           std::string_view module) const;
  std::vector<std::string> files_of_template(std::string_view renderer,
                                             std::string_view name) const;
  // The files in the language of `near` that have this plain name, the nearest first.
  std::vector<std::string> files_named_for(std::string_view near, std::string_view name) const;
  std::vector<std::string> go_package(std::string_view folder) const;

 private:
  bool has(const std::string& path) const;
  std::vector<std::string> first_of(const std::string& stem, std::string_view endings) const;
  std::vector<std::string> nearest(std::string_view importer, const std::string& stem,
                                   std::string_view endings, bool must_enclose) const;
  std::vector<std::string> python_module(std::string_view importer, std::string_view module) const;
  std::vector<std::string> script_module(std::string_view importer, std::string_view module) const;
  std::vector<std::string> go_module(std::string_view importer, std::string_view module) const;

  std::vector<std::string> paths_;  // sorted
  std::map<std::string, std::string> go_modules_;
  std::unordered_multimap<std::string, std::size_t> by_name_;  // by plain name
};

}  // namespace gated::scanners::flow

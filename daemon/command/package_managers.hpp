#pragma once

#include <span>
#include <string_view>

// The package managers, and how each is told what to install. Lists are separated by spaces.

namespace gated::command {

struct PackageManager {
  std::string_view name;
  std::string_view ecosystem;
  std::string_view with_value;        // options that take a value, besides the next four kinds
  std::string_view optional_value;    // options that take the next word unless it is an option
  std::string_view folder;            // options that name the folder to work in
  std::string_view source;            // options that name where the packages come from
  std::string_view source_needs;      // a flag without which the public registry is asked as well
  std::string_view version;           // options that name their version
  std::string_view requirements;      // options that name a file of packages
  std::string_view no_fetch;          // flags with which nothing comes from the public registry
  std::string_view source_variables;  // in lower case
  bool dashes_end_packages = false;   // what follows `--` is for something else
};

// One way to make a manager fetch packages.
struct InstallForm {
  enum class Operands {
    packages,
    first,        // the rest are its arguments, or a folder
    after_first,  // the first names an environment
    initializer,  // the first, NAME, stands for create-NAME
    requirement_files,
    none,
  };
  enum Trait : unsigned {
    hands_on_options = 1,  // those after the first operand are for the program that is run
    prefers_installed = 2,
    outside_project = 4,  // it never takes a package from the workspace
    needs_prefix = 8,     // only npm:NAME is a package
  };

  std::string_view programs;
  std::string_view manager;
  std::string_view verbs;  // words in order, each with its spellings between bars; * is any word
  Operands operands = Operands::packages;
  unsigned traits = 0;
  std::string_view instead;     // options that name the package in the first operand's place
  std::string_view besides;     // options that name more packages
  std::string_view with_value;  // more than the manager's

  bool has(Trait trait) const { return (traits & trait) != 0; }
};

struct InstallProgram {
  const PackageManager* manager = nullptr;  // null if the program is none
  std::span<const InstallForm* const> forms;
};
InstallProgram find_install_program(std::string_view name);

}  // namespace gated::command

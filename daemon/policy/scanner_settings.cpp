#include "policy/scanner_settings.hpp"

namespace gated::policy {

std::vector<std::string> scanner_choices(const ScannerTables& tables) {
  std::vector<std::string> choices = {"auto"};
  std::vector<std::string> aliases = {"pipeline"};
  for (const ScannerTable& table : tables) {
    if (!table.selectable) continue;
    choices.push_back(table.name);
    if (!table.program.empty() && table.program != table.name) aliases.push_back(table.program);
  }
  choices.insert(choices.end(), aliases.begin(), aliases.end());
  return choices;
}

std::vector<std::string> scanners_with_programs(const ScannerTables& tables) {
  std::vector<std::string> names;
  for (const ScannerTable& table : tables) {
    if (!table.program.empty()) names.push_back(table.name);
  }
  return names;
}

const ScannerTable* owner_of_ignore_file(const ScannerTables& tables, std::string_view path) {
  for (const ScannerTable& table : tables) {
    const IgnoreFile& file = table.ignore_file;
    const std::size_t start = file.lists == IgnoreFile::Lists::secrets ? 0 : path.rfind('/') + 1;
    if (!file.name.empty() && path.substr(start) == file.name) return &table;
  }
  return nullptr;
}

}  // namespace gated::policy

#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "hosts/hosts.hpp"
#include "support/files.hpp"

namespace gated::hosts::samples {

inline const fs::path folder = fs::path(GATED_SOURCE_DIR) / "tests/hosts";

inline std::string text(const std::string& name) {
  return read_file(folder / "payloads" / (name + ".json")).value();
}

inline std::vector<std::string> names() {
  std::vector<std::string> found;
  for (const auto& entry : fs::recursive_directory_iterator(folder / "payloads")) {
    if (entry.path().extension() != ".json") continue;
    found.push_back(entry.path().parent_path().filename() / entry.path().stem());
  }
  std::sort(found.begin(), found.end());
  return found;
}

inline Decoded decoded(std::string_view payload, std::optional<Host> host = std::nullopt,
                       std::string event = "", std::vector<std::string> variables = {}) {
  return decode({host, std::move(event), payload, "/hook"}, Environment(std::move(variables)));
}

// Only --host tells Codex's session events from Claude Code's.
inline Event event(const std::string& name) {
  const bool needs_flag = name.starts_with("codex/Session");
  return decoded(text(name), needs_flag ? std::optional(Host::codex) : std::nullopt).event;
}

}  // namespace gated::hosts::samples

#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "support/files.hpp"

namespace gated::scan {

// The secret that a team shares. It keeps the server from reading, forging or swapping entries.
class TeamKey {
 public:
  // Throws Error `team_cache_key`, which shows none of the file's content.
  explicit TeamKey(const fs::path& file);

  // What the server calls the entry of a cache key. It tells nothing of that key.
  std::string name_of(std::string_view key) const;
  std::string seal(std::string_view key, std::string_view text) const;
  // Nothing unless `seal` made exactly these bytes for this cache key.
  std::optional<std::string> open(std::string_view key, std::string_view sealed) const;

 private:
  std::string for_names_;
  std::string for_entries_;
};

}  // namespace gated::scan

#pragma once

#include <utility>
#include <vector>

#include "support/files.hpp"

namespace gated::policy {

// The files that a result was made from. Add each before reading it, so that no edit is missed.
class Watch {
 public:
  void add(const fs::path& path);
  void add(const Watch& other);
  // Looks at the first `most` only.
  bool unchanged(std::size_t most = std::numeric_limits<std::size_t>::max()) const;

 private:
  std::vector<std::pair<fs::path, FileStamp>> stamps_;
};

}  // namespace gated::policy

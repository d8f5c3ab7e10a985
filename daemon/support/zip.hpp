#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string>

#include "support/files.hpp"

namespace gated {

struct ZipEntry {
  std::string name;
  std::uint64_t size = 0;  // unpacked, as the archive says
  std::uint64_t crc = 0;
  // Unpacks it, to no more than `size`. Good only during the visit.
  std::function<std::string()> read;
};

// Visits each entry in turn, and holds none. Throws Error `bad_zip` if the archive is damaged.
void read_zip(const fs::path& file, const std::function<void(const ZipEntry&)>& visit);

// Stores the contents under their names, without compression. Throws Error on failure.
void write_zip(const fs::path& file, const std::map<std::string, std::string>& contents);

}  // namespace gated

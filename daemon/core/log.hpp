#pragma once

#include <filesystem>
#include <string_view>

namespace gated {

// Until this is called, the log goes nowhere. Past 1 MiB the file moves to FILE.1.
void open_log(const std::filesystem::path& file);

// Adds one redacted line to the daemon's log. Never throws.
void log_line(std::string_view message);

}  // namespace gated

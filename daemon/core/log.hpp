#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace gated {

// Until this is called, the log goes nowhere. Past 1 MiB the file moves to FILE.1.
// Each line passes through `redact`, which also cuts it to a length.
using Redactor = std::string (*)(std::string_view text, std::size_t bytes);
void open_log(const std::filesystem::path& file, Redactor redact);

// Adds one redacted line to the daemon's log. Never throws.
void log_line(std::string_view message);

// For work whose failure must change no answer: it is logged, with `consequence`, and not thrown.
template <class Work>
void log_and_continue(std::string_view consequence, Work work) {
  try {
    work();
  } catch (const std::exception& error) {
    log_line(std::string(consequence) + ": " + error.what());
  }
}

}  // namespace gated

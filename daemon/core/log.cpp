#include "core/log.hpp"

#include <mutex>

#include "support/clock.hpp"
#include "support/error.hpp"
#include "support/files.hpp"

namespace gated {
namespace {

constexpr std::int64_t log_rotation_size = 1 << 20;

std::mutex log_mutex;
fs::path log_file;
Redactor log_redactor = nullptr;

}  // namespace

void open_log(const fs::path& file, Redactor redact) {
  const std::lock_guard lock(log_mutex);
  log_file = file;
  log_redactor = redact;
}

void log_line(std::string_view message) {
  const std::lock_guard lock(log_mutex);
  std::error_code error;
  // A deleted state folder must not come back for the sake of a log line.
  if (!fs::is_directory(log_file.parent_path(), error)) return;
  if (stamp_of(log_file).size > log_rotation_size) {
    fs::rename(log_file, log_file.string() + ".1", error);
  }
  try {
    append_to_file(log_file, format_time(unix_now()) + " " + log_redactor(message, 2000) + "\n",
                   0600);
  } catch (const Error&) {
    // A full disk has nowhere to be reported from here.
  }
}

}  // namespace gated

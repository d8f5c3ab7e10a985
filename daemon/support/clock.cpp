#include "support/clock.hpp"

#include <ctime>

namespace gated {

UnixTime unix_now() {
  return std::time(nullptr);
}

std::string format_time(UnixTime time, const char* format) {
  const auto seconds = static_cast<std::time_t>(time);
  std::tm fields{};
  ::gmtime_r(&seconds, &fields);
  char text[64];
  return {text, std::strftime(text, sizeof text, format, &fields)};
}

}  // namespace gated

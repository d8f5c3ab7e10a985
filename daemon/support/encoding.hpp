#pragma once

#include <memory>
#include <string>
#include <string_view>

struct UConverter;

namespace gated {

// Turns UTF-16 and UTF-32, with or without a byte order mark, into UTF-8 a piece at a time. All
// other bytes pass as they are.
class Utf8Transcoder {
 public:
  // Gives nothing until it has seen enough to tell the encoding.
  std::string feed(std::string_view bytes, bool last);
  bool is_wide() const { return converter_ != nullptr; }

 private:
  std::string head_;
  bool detected_ = false;

  std::shared_ptr<UConverter> converter_;
};

inline std::string to_utf8(std::string_view bytes) {
  return Utf8Transcoder().feed(bytes, true);
}

}  // namespace gated

#include "support/encoding.hpp"

#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>
#include <unicode/unistr.h>

#include <algorithm>
#include <map>
#include <utility>

namespace gated {
namespace {

constexpr std::size_t detection_bytes = 512;
// ICU judges UTF-16 by 30 bytes, which one comment or string can fill. So each stretch has a vote.
constexpr std::size_t stretch_bytes = 32;
// ICU gives UTF-16 a score of 10 for any text at all, and 10 more for each Latin character.
constexpr int least_confidence = 30;

// The charset of most of `head`, or of its byte order mark, which is taken off if it is wide.
std::string_view wide_charset_of(std::string& head) {
  const auto is_wide = [](std::string_view name) {
    return name.starts_with("UTF-16") || name.starts_with("UTF-32");
  };
  const std::size_t size = std::min(head.size(), detection_bytes);
  UErrorCode status = U_ZERO_ERROR;
  std::int32_t mark = 0;
  const char* marked =
      ucnv_detectUnicodeSignature(head.data(), static_cast<std::int32_t>(size), &mark, &status);
  if (marked != nullptr && is_wide(marked)) {
    head.erase(0, mark);
    return marked;
  }
  // Wide text has a NUL in each line break, and asking costs more than scanning a small file.
  if (head.find('\0') >= size) return {};
  const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
  std::map<std::string_view, std::size_t> votes;
  for (std::size_t at = 0; at < size; at += stretch_bytes) {
    const std::size_t length = std::min(stretch_bytes, size - at);
    ucsdet_setText(detector.getAlias(), head.data() + at, static_cast<std::int32_t>(length),
                   &status);
    const UCharsetMatch* match = ucsdet_detect(detector.getAlias(), &status);
    // ICU reports a stretch that fits no charset as an error.
    if (U_FAILURE(std::exchange(status, U_ZERO_ERROR)) || match == nullptr ||
        ucsdet_getConfidence(match, &status) < least_confidence)
      continue;
    const std::string_view name = ucsdet_getName(match, &status);
    if (is_wide(name) && (votes[name] += length) > size / 2) return name;
  }
  return {};
}

}  // namespace

std::string Utf8Transcoder::feed(std::string_view bytes, bool last) {
  UErrorCode status = U_ZERO_ERROR;
  if (!detected_) {
    head_ += bytes;
    if (head_.size() < detection_bytes && !last) return {};
    detected_ = true;
    const std::string charset(wide_charset_of(head_));
    if (!charset.empty()) converter_.reset(ucnv_open(charset.c_str(), &status), ucnv_close);
    return feed(std::exchange(head_, {}), last);
  }
  if (!converter_) return std::string(bytes);

  // The converter may hold back a few bytes of the piece before.
  std::u16string units(bytes.size() + 4, u'\0');
  char16_t* end = units.data();
  const char* source = bytes.empty() ? "" : bytes.data();
  ucnv_toUnicode(converter_.get(), &end, end + units.size(), &source, source + bytes.size(),
                 nullptr, last ? 1 : 0, &status);
  std::string text;
  return icu::UnicodeString(0, units.data(), static_cast<std::int32_t>(end - units.data()))
      .toUTF8String(text);
}

}  // namespace gated

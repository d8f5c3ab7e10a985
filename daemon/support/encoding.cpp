#include "support/encoding.hpp"

#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>
#include <unicode/unistr.h>

#include <utility>

namespace gated {
namespace {

// ICU takes 2 microseconds a byte, and reads only the first 30 for UTF-16.
constexpr std::size_t detection_bytes = 64;
// ICU gives UTF-16 a score of 10 for any text at all, and 10 more for each Latin character.
constexpr int least_confidence = 30;

std::shared_ptr<UConverter> converter_for(std::string_view head) {
  UErrorCode status = U_ZERO_ERROR;
  const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
  ucsdet_setText(detector.getAlias(), head.data(), static_cast<std::int32_t>(head.size()), &status);
  const UCharsetMatch* match = ucsdet_detect(detector.getAlias(), &status);
  if (match == nullptr || ucsdet_getConfidence(match, &status) < least_confidence) return nullptr;
  const std::string_view name = ucsdet_getName(match, &status);
  if (!name.starts_with("UTF-16") && !name.starts_with("UTF-32")) return nullptr;
  return {ucnv_open(name.data(), &status), ucnv_close};
}

}  // namespace

std::string Utf8Transcoder::feed(std::string_view bytes, bool last) {
  if (!detected_) {
    head_ += bytes;
    if (head_.size() < detection_bytes && !last) return {};
    detected_ = true;
    converter_ = converter_for(std::string_view(head_).substr(0, detection_bytes));
    return feed(std::exchange(head_, {}), last);
  }
  if (!converter_) return std::string(bytes);

  // The converter may hold back a few bytes of the piece before.
  std::u16string units(bytes.size() + 4, u'\0');
  char16_t* end = units.data();
  const char* source = bytes.empty() ? "" : bytes.data();
  UErrorCode status = U_ZERO_ERROR;
  ucnv_toUnicode(converter_.get(), &end, end + units.size(), &source, source + bytes.size(),
                 nullptr, last ? 1 : 0, &status);
  const std::size_t mark = !std::exchange(started_, true) && units[0] == u'\uFEFF' ? 1 : 0;
  std::string text;
  return icu::UnicodeString(0, units.data() + mark,
                            static_cast<std::int32_t>(end - units.data() - mark))
      .toUTF8String(text);
}

}  // namespace gated

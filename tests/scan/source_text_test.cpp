#include "scan/source_text.hpp"

#include "testing/catch.hpp"

using namespace gated::scan;
using namespace std::string_literals;

TEST_CASE("wide text becomes UTF-8 however it is cut into pieces, and other bytes stay") {
  const auto transcode = [](const std::string& bytes) {
    Utf8Transcoder transcoder;
    std::string text;
    for (const char byte : bytes) text += transcoder.feed({&byte, 1}, false);
    return text + transcoder.feed("", true);
  };
  std::string wide = "\xFF\xFE";
  std::string narrow;
  for (int count = 0; count < 200; ++count) {
    wide += "a\0\xE9\0\x3D\xD8\x00\xDE"s;
    narrow += "aé😀";
  }
  CHECK(transcode(wide) == narrow);
  CHECK(transcode("\0\0\xFE\xFF\0\0\0a\0\x01\xF6\0"s) == "a😀");
  CHECK(transcode("\xFE\xFF\xD8\x3D\0a"s) == "\uFFFDa");
  for (const std::string& other : {"caf\xE9"s, "a\0b"s, std::string(100, '\0'), ""s}) {
    CHECK(transcode(other) == other);
  }
}

TEST_CASE("source text is read by line, and a line that is not there is empty") {
  const SourceText text("a\nb\nc");
  CHECK(text.line(1) == "a");
  CHECK(text.lines(2, 9) == "b\nc");
  CHECK(text.line(0).empty());
  CHECK(text.line(4).empty());
}

#include "support/encoding.hpp"

#include "testing/catch.hpp"

using namespace gated;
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
  for (const std::string& other : {"caf\xE9"s, "a\0b"s, ""s}) {
    CHECK(transcode(other) == other);
  }
}

TEST_CASE("each width and byte order is read, with or without a mark") {
  const std::size_t width = GENERATE(2, 4);
  const bool big_endian = GENERATE(false, true);
  const std::u32string mark = GENERATE(U""s, U"\uFEFF"s);
  std::string bytes;
  for (const char32_t point : mark + U"a = \"\u00E9\u4E0A\"\n") {
    for (std::size_t at = 0; at < width; ++at) {
      bytes += static_cast<char>(point >> (8 * (big_endian ? width - 1 - at : at)));
    }
  }
  CHECK(to_utf8(bytes) == "a = \"\u00E9\u4E0A\"\n");
}

TEST_CASE("narrow text is never taken for wide, whatever its charset") {
  for (const std::string& text :
       {"x=\xE9"s, "os.system(\xE4\xF6\xFC)\n"s, "\x82\xA0\x82\xA2\x82\xA4"s,
        "\xEF\xBB\xBF[push]\n"s, "# \0 a stray NUL\nimport os\n"s, "1"s}) {
    CHECK(to_utf8(text) == text);
  }
}

TEST_CASE("the first line does not decide for the file") {
  const std::string code = "\nimport os\nfrom flask import request\nos.system(request.args['a'])\n";
  const std::string wide_string = "MAGIC = \"R\0o\0o\0t\0 \0E\0n\0t\0r\0y\0\""s;
  CHECK(to_utf8(wide_string + code) == wide_string + code);

  const bool big_endian = GENERATE(false, true);
  const std::u16string comment =
      GENERATE(u"#本番環境のデータベース接続設定ファイル"s, u"# Настройки подключения"s);
  std::string bytes;
  for (const char16_t unit : comment + std::u16string(code.begin(), code.end())) {
    bytes += static_cast<char>(big_endian ? unit >> 8 : unit);
    bytes += static_cast<char>(big_endian ? unit : unit >> 8);
  }
  CHECK(to_utf8(bytes).ends_with(code));
}

#include "support/text.hpp"

#include "support/glob.hpp"
#include "support/json.hpp"
#include "testing/catch.hpp"

using namespace gated;

TEST_CASE("one_line leaves nothing that a terminal would act on") {
  CHECK(one_line(" a\x1b[2J\r\n\tb\xc2\x9b c ") == "a [2J b c");
  CHECK(one_line("\xff") == "\xEF\xBF\xBD");
  CHECK(printable("a\n\tb\x07") == "a\n\tb ");
}

TEST_CASE("a cut ends on a character boundary") {
  CHECK(cut("aé", 2) == "a");
  CHECK(cut("aé", 3) == "aé");
}

TEST_CASE("path patterns mean what they do in .gitignore") {
  const PathPatterns patterns({"*.min.js", "/top", "docs/generated/**", "build/", "!keep.min.js"});
  for (const char* path : {"a/b.min.js", "top", "top/x", "docs/generated/a/b", "src/build/x"}) {
    CHECK(patterns.matches(path));
  }
  for (const char* path :
       {"a/top", "docs/generated", "x/docs/generated/a", "build", "a/keep.min.js"}) {
    CHECK_FALSE(patterns.matches(path));
  }
}

TEST_CASE("JSON with a BOM, raw bytes or half an emoji is read") {
  const auto value =
      parse_json("\xEF\xBB\xBF{\"a\": {\"b\": \"\xff \\ud83d \\ud83d\\ude00 \\\\ud83d\"}}");
  REQUIRE(value);
  CHECK(text_at(*value, "a.b") == "\xff \xEF\xBF\xBD \xF0\x9F\x98\x80 \\ud83d");
  CHECK(integer_at(*value, "a.b.c", 7) == 7);
}

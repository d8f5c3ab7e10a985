#include "ctl/terminal.hpp"

#include "ctl/text_layout.hpp"
#include "support/text.hpp"
#include "testing/catch.hpp"

namespace terminal_test {

using namespace gated;
using namespace gated::ctl;

TEST_CASE("a line breaks at spaces, then at a path's joints, then anywhere") {
  const auto [line, width, expected] = GENERATE(table<std::string, std::size_t, std::string>({
      {"", 5, ""},
      {"one two three", 0, "one two three"},
      {"one two three", 7, "one two|three"},
      {"src/deep/file.py", 10, "src/deep/|file.py"},
      {"  abcdef", 5, "  abc|def"},
      {"abcdefgh", 3, "abc|def|gh"},
      {"日本語の道", 5, "日本|語の|道"},
      {"日本", 1, "日|本"},
      {"cafe\u0301s", 4, "cafe\u0301|s"},
  }));
  CHECK(join(wrapped(line, width), "|") == expected);
}

TEST_CASE("a table fits its screen, and a pipe gets each row whole") {
  const std::vector<std::vector<Cell>> rows = {
      {"0123456789", "src/a/rather/long/path.py:3", "Request data becomes part of a statement."},
      {"abcdef0123", "日本.py:1", "Short."}};
  CHECK(table_text({}, {"ID", "PLACE", "WHAT"}, rows) ==
        "ID          PLACE                        WHAT\n"
        "0123456789  src/a/rather/long/path.py:3  Request data becomes part of a statement.\n"
        "abcdef0123  日本.py:1                    Short.\n");
  CHECK(table_text({.width = 66}, {}, {rows[0]}) ==
        "0123456789  src/a/rather/long/path.py:3  Request data becomes part\n"
        "                                         of a statement.\n");
  CHECK(table_text({.width = 66}, {}, {rows[0]}, Overflow::shorten) ==
        "0123456789  src/a/rather/long/path.py:3  Request data becomes par…\n");
  for (std::size_t width = 1; width < 90; ++width) {
    const std::string text = table_text({.width = width}, {}, rows);
    CHECK(contains(text, "0123456789"));
    for (const std::string_view line : split(text, '\n'))
      CHECK((width < 34 || columns_of(line) <= width));
  }
}

TEST_CASE("a paragraph wraps within its styles, and its text stays text") {
  const std::vector<Cell> pieces = {{"Fix:", Style::green}, {"", Style::red}, "one\x1b two\nthree"};
  CHECK(paragraph_text({}, pieces, 2) == "Fix: one two three\n");
  CHECK(paragraph_text({.colour = true, .width = 12}, pieces, 2) ==
        "\x1b[32mFix:\x1b[0m one two\n  three\n");
}

}  // namespace terminal_test

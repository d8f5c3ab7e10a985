#include "scan/source_text.hpp"

#include "testing/catch.hpp"

using namespace gated::scan;

TEST_CASE("source text is read by line, and a line that is not there is empty") {
  const SourceText text("a\nb\nc");
  CHECK(text.line(1) == "a");
  CHECK(text.lines(2, 9) == "b\nc");
  CHECK(text.line(0).empty());
  CHECK(text.line(4).empty());
}

#include "support/http.hpp"

#include "testing/catch.hpp"

TEST_CASE("Retry-After gives seconds, or a date") {
  constexpr std::int64_t start_of_2000 = 946'684'800;
  const auto [value, seconds] = GENERATE(table<std::string, int>({
      {"7", 7},
      {"-7", 0},
      {"Sat, 01 Jan 2000 00:01:30 GMT", 90},
      {"Fri, 31 Dec 1999 00:00:00 GMT", 0},
      {"soon", -1},
      {"", -1},
  }));
  CAPTURE(value);
  CHECK(gated::delay_of(value, start_of_2000).value_or(std::chrono::seconds(-1)).count() ==
        seconds);
}

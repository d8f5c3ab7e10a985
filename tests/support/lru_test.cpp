#include "support/lru.hpp"

#include <string>

#include "testing/catch.hpp"

using gated::Lru;
using namespace std::chrono_literals;

TEST_CASE("a full cache forgets only the entry that has gone unused for longest") {
  Lru<std::string, int> cache(3);
  for (const char* key : {"read", "oldest", "written"}) cache.write(key) = 1;
  cache.find("read");
  ++cache.write("written");
  CHECK(cache.insert("new"));
  CHECK(cache.find("oldest") == nullptr);
  CHECK(*cache.find("read") == 1);
  CHECK(*cache.find("written") == 2);
  CHECK_FALSE(cache.insert("new"));
  CHECK(cache.erase("new"));
  CHECK_FALSE(cache.erase("new"));
  cache.clear();
  CHECK(cache.find("read") == nullptr);
}

TEST_CASE("a lifetime runs from the last write, and not from the last read") {
  Lru<std::string, int> cache(3, 10s);
  const auto start = std::chrono::steady_clock::now();
  cache.write("read", start) = 1;
  cache.write("written", start) = 1;
  CHECK(cache.find("read", start + 9s) != nullptr);
  cache.write("written", start + 9s);
  CHECK(cache.find("read", start + 11s) == nullptr);
  CHECK(cache.write("written", start + 11s) == 1);
  CHECK(cache.write("read", start + 12s) == 0);
  cache.drop_expired(start + 22s);
  CHECK_FALSE(cache.erase("written"));
  CHECK(cache.erase("read"));
}

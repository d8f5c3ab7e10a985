#include "policy/team_cache_settings.hpp"

#include <fmt/format.h>

#include "support/error.hpp"
#include "support/text.hpp"
#include "testing/catch.hpp"

using namespace gated;

TEST_CASE("a cache's URL gives its server and its login") {
  const std::pair<const char*, const char*> cases[] = {
      {"redis://cache", "cache 6379 0 [] [] redis://cache:6379/0"},
      {" REDIS://cache.example:7000/3\n",
       "cache.example 7000 3 [] [] redis://cache.example:7000/3"},
      {"valkey://cache/", "cache 6379 0 [] [] valkey://cache:6379/0"},
      {"redis://:pw@cache", "cache 6379 0 [] [pw] redis://cache:6379/0"},
      {"redis://pw@cache", "cache 6379 0 [] [pw] redis://cache:6379/0"},
      {"redis://ci:a%40b%2F@cache", "cache 6379 0 [ci] [a@b/] redis://ci@cache:6379/0"},
      {"redis://ci:a@b/c:d#?@cache/2", "cache 6379 2 [ci] [a@b/c:d#?] redis://ci@cache:6379/2"},
      {"rediss://[::1]:6380", "::1 6380 0 [] [] rediss://[::1]:6380/0"}};
  for (const auto& [url, expected] : cases) {
    const policy::CacheServer server = policy::parse_cache_url(url);
    CHECK(fmt::format("{} {} {} [{}] [{}] {}", server.host, server.port, server.database,
                      server.user, server.password, server.shown) == expected);
    CHECK(server.uses_tls == contains(url, "rediss"));
  }
}

TEST_CASE("a bad URL is refused without being repeated") {
  for (const char* url : {"hush:6379", "http://:hush@cache", "redis://:hush@", "redis://ci:hush",
                          "redis://:hush@cache:0", "redis://:hush@cache:70000",
                          "redis://:hush@cache/one", "redis://cache?password=hush"}) {
    std::string message;
    try {
      policy::parse_cache_url(url);
    } catch (const Error& error) {
      message = error.what();
    }
    CAPTURE(url);
    CHECK(contains(message, "redis://USER"));
    CHECK_FALSE(contains(message, "hush"));
  }
}

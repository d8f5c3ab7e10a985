#include "common/wire.hpp"

#include "common/fallback.hpp"
#include "common/version.hpp"
#include "testing/catch.hpp"

using namespace gated;
using namespace std::string_literals;

TEST_CASE("a request survives the wire, whatever its bytes") {
  const wire::Request sent{
      wire::Request::Kind::hook, "1.0.0+5", {"--host", ""}, "/a b", {"A=1"}, "\0\xff"s};
  const std::string frame = wire::encode(sent);
  REQUIRE(wire::body_size(frame) == frame.size() - wire::header_size);
  const auto got = wire::decode_request(frame.substr(wire::header_size));
  REQUIRE(got);
  CHECK(wire::encode(*got) == frame);
  CHECK(got->input == sent.input);
  CHECK_FALSE(
      wire::decode_request(frame.substr(wire::header_size, frame.size() - wire::header_size - 1)));
}

TEST_CASE("the envelope is frozen") {
  CHECK(wire::encode(wire::Reply{.exit_code = 2, .out = "o"}) ==
        "GATE\0\0\0\x17k\0\0\0\1rx\0\0\0\1\2"s + "1\0\0\0\1o"s + "2\0\0\0\0"s);
}

TEST_CASE("builds are ordered by version, then by stamp") {
  CHECK(is_newer_build("1.10.0+1", "1.9.0+2"));
  CHECK(is_newer_build("1.0.0+2", "1.0.0+1"));
  CHECK_FALSE(is_newer_build("1.0.0+1", "1.0.0+1"));
  CHECK_FALSE(is_newer_build("0.9.0+9", "1.0.0+1"));
  CHECK_FALSE(is_newer_build("", "1.0.0+1"));
}

TEST_CASE("the shim's flags") {
  using namespace std::chrono_literals;
  CHECK(parse_hook_flags({}).deadline == 25s);
  CHECK(parse_hook_flags({"--deadline=9", "--deadline", "0.5"}).deadline == 500ms);
  const HookFlags git = parse_hook_flags({"--host", "git", "origin", "url"});
  CHECK_FALSE(git.deadline);
  CHECK(git.operands == std::vector<std::string>{"origin", "url"});
  for (const char* bad :
       {"--deadline=soon", "--deadline=-1", "--deadline=nan", "--host", "--colour"}) {
    CHECK_FALSE(parse_hook_flags({bad}).error.empty());
  }
}

TEST_CASE("the words of a push are found through JSON's escapes") {
  CHECK(mentions_push(R"("ls\ngit\tpush")"));
  CHECK(mentions_push(R"("a \u0026\u0026git push")"));
  CHECK(may_be_push({}, R"({"tool_input": {"repo": "a", "message": "b", "files": []}})"));
  CHECK(!may_be_push({}, R"({"tool_input": {"repo": "a", "path": "b"}})"));
  CHECK(mentions_push("jj git push"));
  CHECK(mentions_push("gt submit --stack"));
  CHECK(mentions_push("sl pr submit"));
  CHECK_FALSE(mentions_push("gt sync; sl -l; wsl push"));
  CHECK_FALSE(mentions_push("digit pusher"));
  CHECK_FALSE(mentions_push("push git"));
}

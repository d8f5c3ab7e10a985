#include <pthread.h>

#include "outline.hpp"
#include "support/text.hpp"
#include "testing/catch.hpp"

namespace gated::shell {
namespace {

std::string repeated(std::string_view text, std::size_t times) {
  std::string all;
  for (std::size_t i = 0; i < times; ++i) all += text;
  return all;
}

#if defined(__has_feature)
#if __has_feature(address_sanitizer)
#define GATED_PADDED_FRAMES
#endif
#endif
#if defined(GATED_PADDED_FRAMES) || defined(__SANITIZE_ADDRESS__)
constexpr std::size_t small_stack = std::size_t{4} << 20;
#else
constexpr std::size_t small_stack = std::size_t{512} << 10;  // what macOS gives a new thread
#endif

Script read_on_small_stack(const std::string& line) {
  struct Work {
    const std::string& line;
    Script script;
  } work{line, {}};
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  REQUIRE(pthread_attr_setstacksize(&attributes, small_stack) == 0);
  pthread_t thread{};
  const auto read = [](void* argument) -> void* {
    auto* job = static_cast<Work*>(argument);
    job->script = read_at_work(job->line);
    return nullptr;
  };
  REQUIRE(pthread_create(&thread, &attributes, read, &work) == 0);
  pthread_join(thread, nullptr);
  pthread_attr_destroy(&attributes);
  return std::move(work.script);
}

}  // namespace

TEST_CASE("nesting is followed to a limit, within a small stack") {
  const auto [open, close] = GENERATE(table<std::string, std::string>({
      {"( ", " )"},
      {"{ ", "; }"},
      {"a \"$(", ")\""},
      {"x=$(a | ", ")"},
      {"a >$(", ")"},
      {"a <(", ")"},
      {"if a; then ", "; fi"},
      {"while a; do ", "; done"},
      {"case $x in y) ", ";; esac"},
      {"x=${y:-$(", ")}"},
      {"x=($(", "))"},
      {"x=$((1 + $(", ")))"},
      {"f() { ", "; }; f"},
      {"eval ", ""},
      {"sudo xargs ", ""},
      {"watch ", ""},
      {"$x command ", ""},
  }));
  INFO(open);
  const Script shallow = read_on_small_stack(repeated(open, 12) + "git push" + repeated(close, 12));
  CHECK(shallow.error.value_or("none") == "none");
  CHECK(contains(outline(shallow), "git push"));
  // Between these, the limit is met in turn while reading the tree and while following it.
  for (const std::size_t depth : {max_nesting / 3, max_nesting / 2 - 1, max_nesting - 3, 1000}) {
    const Script script =
        read_on_small_stack(repeated(open, depth) + "git push" + repeated(close, depth));
    CHECK((script.error || (depth < max_nesting && contains(outline(script), "git push"))));
  }
}

TEST_CASE("a line that never ends, or keeps doubling, is an error") {
  const std::string line =
      GENERATE(as<std::string>{}, "f() { f x $@; }; f", "f() { x=$(f | f); }; f",
               "x='eval $x'; eval $x", "export x='sh -c \"$x\"'; sh -c \"$x\"",
               "x=ab; " + repeated("x=$x$x; ", 60), "x=(a); " + repeated("x+=(\"${x[@]}\"); ", 60),
               "f() { :; }; " + repeated("{a,", 1000) + repeated("}", 1000),
               "a() { b; b; b; b; b; b; b; b; }; b() { c; c; c; c; c; c; c; c; }; c() { d; d; d; "
               "d; d; d; }; "
               "d() { e; e; e; e; e; e; e; e; }; e() { f; f; f; f; f; f; f; f; }; f() { g; g; g; "
               "g; g; }; a");
  INFO(line.substr(0, 80));
  const Script script = read_on_small_stack("first; " + line + "; git push");
  CHECK(script.error);
  CHECK(script.commands.at(0).program() == "first");
}

TEST_CASE("a line with too many commands still has its first ones listed") {
  const Script script = read_at_work("git push; " + repeated("a;", 1'000'000));
  CHECK(script.error == "the command expands to more than can be read");
  CHECK(script.commands.at(0).program() == "git");
}

TEST_CASE("long lines are read to their end") {
  const Script many = read_at_work(repeated("a;", 100'000) + "git push");
  CHECK_FALSE(many.error);
  CHECK(many.commands.size() == 100'001);

  const std::string push = "\nE\ngit push";
  std::string longest = "cat <<'E'\n" + repeated(repeated("git push; ", 100) + "\n", 16'000);
  longest.resize(max_command_length - push.size(), 'x');
  CHECK(outline(read_at_work(longest + push)) == "cat; git push");
  CHECK(read_at_work(longest + push + " ").error == "the command is longer than 16 MiB");
}

}  // namespace gated::shell

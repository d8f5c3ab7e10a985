#include "support/process.hpp"

#include <fcntl.h>

#include "common/descriptor.hpp"
#include "testing/catch.hpp"

using namespace gated;
using namespace std::chrono_literals;

namespace {

Command script(const std::string& text) {
  return {.argv = {"sh", "-c", text}, .env = Environment::current()};
}

}  // namespace

TEST_CASE("a run keeps its streams apart and feeds a large input") {
  Command command = script("cat; echo oops >&2; exit 3");
  command.input.assign(1 << 20, 'x');
  const Finished done = run(command);
  CHECK(done.out == command.input);
  CHECK(done.err == "oops\n");
  CHECK(done.describe() == "exited with code 3");
}

TEST_CASE("death by a signal is not an exit code") {
  CHECK(run(script("kill -s KILL $$")).describe() == "was killed by signal 9");
}

TEST_CASE("a missing program or folder is named as a failure to start") {
  CHECK(run({.argv = {"no-such-program"}}).end == Finished::End::not_started);
  Command command = script("true");
  command.cwd = "/no/such/folder";
  CHECK(run(command).end == Finished::End::not_started);
}

TEST_CASE("a hang, closed pipes and a flood are cut short") {
  Command hang = script(GENERATE("sleep 600", "exec >&- 2>&-; sleep 600"));
  hang.timeout = 50ms;
  CHECK(run(hang).end == Finished::End::timed_out);

  Command flood = script("yes");
  flood.output_cap = 1000;
  const Finished done = run(flood);
  CHECK(done.end == Finished::End::flooded);
  CHECK(done.out.size() == 1000);
}

TEST_CASE("a run ends with its program, although a grandchild holds the pipes") {
  Command command = script("sleep 600 & echo started");
  command.keeper = GENERATE(true, false);
  const Finished done = run(command);
  CHECK(done.ok());
  CHECK(done.out == "started\n");
}

TEST_CASE("a cancelled run is interrupted first, if it has a grace period") {
  std::atomic<bool> cancel{false};
  std::string seen;
  Command command =
      script("trap 'echo tidied; exit' INT; echo ready; while :; do sleep 0.05; done");
  command.cancel = &cancel;
  command.grace = 60s;
  command.on_output = [&](std::string_view piece) {
    seen += piece;
    cancel = true;
  };
  CHECK(run(command).end == Finished::End::cancelled);
  CHECK(seen == "ready\ntidied\n");
}

TEST_CASE("a child inherits no descriptor") {
  const Descriptor leaky(::fcntl(2, F_DUPFD, 50));
  CHECK_FALSE(run(script("test -e /dev/fd/" + std::to_string(leaky.get()))).ok());
}

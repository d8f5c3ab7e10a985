#include <fmt/format.h>

#include <algorithm>

#include "guards/fixture.hpp"
#include "testing/catch.hpp"

namespace gated::guards {
namespace {

std::string hundred_rules() {
  std::string rules;
  for (int index = 0; index < 25; ++index) {
    rules += fmt::format(
        "[[steer]]\nhint = 'no'\nprogram = ['cat', 'tool{0}']\npaths = '*.x{0}'\n"
        "[[steer]]\nhint = 'no'\npaths = 'gen{0}/**'\n"
        "[[steer]]\nhint = 'no'\npattern = 'deploy .*--env{0}'\n"
        "[[steer]]\nhint = 'no'\nprogram = 'git'\nargs = ['x{0}', '--f*']\n",
        index);
  }
  return rules;
}

double median_microseconds(GuardFixture& fixture, const Event& event) {
  return fixture.in_context(event, [&](const HookContext& context) {
    std::vector<double> times(5000);
    for (double& time : times) {
      const auto start = std::chrono::steady_clock::now();
      if (!fixture.guards.answer_at_once(context)) FAIL("not answered at once");
      time = std::chrono::duration<double, std::micro>(std::chrono::steady_clock::now() - start)
                 .count();
    }
    std::sort(times.begin(), times.end());
    return times[times.size() / 2];
  });
}

}  // namespace

// It runs only when asked for by its tag.
TEST_CASE("what a harmless command costs, with 100 rules and the leak guard", "[.benchmark]") {
  GuardFixture fixture;
  fixture.configure(hundred_rules());
  REQUIRE(fixture.policy->settings.guards.steering.size() == 100);
  for (const char* command : {"ls -la", "cat src/main.py", "git status && npm test | tail -5"}) {
    Event event = fixture.shell(command);
    event.host = Host::claude;
    event.channels = {.deny = true, .context = true, .mask = true};
    const double before = median_microseconds(fixture, event);
    event.kind = Event::Kind::after_tool;
    for (int line = 0; line < 16; ++line) {
      event.output += "-rw-r--r-- 1 dev dev 1234 Dec 25 09:00 some_file_name_here.txt\n";
    }
    fmt::print("{:34} before {:5.1f} us, after {:5.1f} us\n", command, before,
               median_microseconds(fixture, event));
  }
}

}  // namespace gated::guards

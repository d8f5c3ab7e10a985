#include "guards/fixture.hpp"
#include "store/advisories.hpp"
#include "testing/catch.hpp"

namespace gated::guards {

TEST_CASE_METHOD(GuardFixture, "only a line that names a package leaves the socket's thread") {
  store::AdvisoryIndex::create(advisories, "npm", [](store::AdvisoryIndex& index) {
    index.add_malicious("made-up", "", "MAL-0000-1");
    return store::AdvisoryIndex::About();
  });
  for (const char* line : {"ls", "npm test", "npm install", "npm view made-up", "go run .",
                           "uv run pytest", "python -m pytest", "echo npm i made-up"}) {
    INFO(line);
    CHECK(at_once(shell(line)).has_value());
  }
  for (const char* line : {"npm i made-up", "npx other", "pip install -r a.txt"}) {
    INFO(line);
    CHECK_FALSE(at_once(shell(line)).has_value());
  }
  CHECK(refuses("npm i made-up"));

  configure("[install_guard]\nenabled = false\n");
  CHECK(at_once(shell("npm i made-up")).has_value());
  CHECK_FALSE(refuses("npm i made-up"));
}

}  // namespace gated::guards

#include "gate/lessons.hpp"

#include "testing/catch.hpp"

using namespace gated;
using namespace gated::gate;

TEST_CASE("a lesson goes at the end of its section, once, in the file's own line ends") {
  const std::vector<store::Lesson> lessons = {{"ab12", "Text."}};
  const std::string bullet = "- **Auto-Evolved Convention (ab12)**: Text.";
  CHECK(with_lessons("# C", lessons) ==
        "# C\n\n## 4. Continuous Evolution: Auto-Evolved Conventions\n\n" + bullet + "\n");
  CHECK(with_lessons("## 4. Continuous Evolution\r\n\r\n## 5\r\n", lessons) ==
        "## 4. Continuous Evolution\r\n\r\n" + bullet + "\r\n\r\n## 5\r\n");
  CHECK(with_lessons(bullet, lessons) == bullet);
}

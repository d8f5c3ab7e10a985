#include "store/memory.hpp"

#include "testing/catch.hpp"

namespace gated::store {

TEST_CASE("old turns make way, and notes stay") {
  Database database;
  Memory memory(database, "repo");
  memory.add("by command");
  for (int index = 0; index < 250; ++index) memory.add_turn("turn" + std::to_string(index));
  CHECK(memory.list(-1).size() == 201);
  CHECK(memory.list(1).at(0).text == "by command");
  CHECK(memory.search("turn49", 5).empty());
  CHECK(memory.search("turn50", 5).size() == 1);
}

}  // namespace gated::store

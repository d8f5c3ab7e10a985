#include "support/yaml.hpp"

#include "support/text.hpp"
#include "testing/catch.hpp"

using namespace gated;

namespace {

std::string yaml_as_json(const std::string& text) {
  std::string problem;
  const auto value = parse_yaml(text, &problem);
  return value ? to_json(*value) : problem;
}

}  // namespace

TEST_CASE("YAML scalars get the types of YAML 1.2") {
  CHECK(yaml_as_json("[1, -2, 0x1f, true, ~, '1', \"true\", no, 1.2.3, ..., !!str 4, é]") ==
        R"([1,-2,31,true,null,"1","true","no","1.2.3","...","4","é"])");
  CHECK(parse_yaml("1.5") == json::value(1.5));
  CHECK(yaml_as_json("a: |\n  12\n3: x\r\n") == R"({"a":"12\n","3":"x"})");
  CHECK(yaml_as_json("") == "null");
  CHECK(yaml_as_json("\xEF\xBB\xBF---\na: 1\n---\n") == R"({"a":1})");
}

TEST_CASE("YAML aliases and merge keys are expanded, and a mapping's own keys win") {
  CHECK(yaml_as_json("- &a {x: 1, y: 2}\n- &b {y: 3, z: 4}\n- {<<: [*a, *b], x: 0}\n- *b") ==
        R"([{"x":1,"y":2},{"y":3,"z":4},{"x":0,"y":2,"z":4},{"y":3,"z":4}])");
}

TEST_CASE("bad YAML is refused with its line") {
  CHECK(yaml_as_json("a: 1\nb: [\n").starts_with("line 3: "));
  CHECK(yaml_as_json("a: 1\na: 2") == "line 2: the key 'a' is repeated");
  CHECK(yaml_as_json("a: &a [*a]") == "line 1: an alias has no anchor before it");
  CHECK(contains(yaml_as_json("a: 1\n---\nb: 2"), "more than one document"));
  CHECK(contains(yaml_as_json(std::string(1000, '[')), "nested too deeply"));

  std::string bomb = "- &a " + std::string(100000, 'x') + "\n";
  for (int level = 0; level < 30; ++level) bomb += "- &a [*a, *a, *a]\n";
  CHECK(contains(yaml_as_json(bomb), "expand to too much"));
}

# The parts that any rule for compose files may name with `use`. See docs/rules.md.
shared:
  # From a top-level mapping of services to the end of the file.
  services:
    - pattern-regex: (?ms)^services:(?:\s*\#[^\n]*)*\s+["']?[\w.-]+["']?:.*?^[ ]+(?:image|build):.*
    # A template is not YAML, and would fail to parse.
    - pattern-regex: \A(?:(?![ -]*\{[{%]|[ -]*[\w./-]+:[ ]+\{\{)[^\n]*+(?:\n|\z))++\z

  outside-tests:
    exclude: [test, tests, testdata, e2e, .devcontainer, "*.test.*", "*-test.*"]

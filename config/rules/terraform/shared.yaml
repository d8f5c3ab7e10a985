# The parts that any Terraform rule may name with `use`. See docs/rules.md.
shared:
  outside-tests:
    exclude: [test, tests, testdata]

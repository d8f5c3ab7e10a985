# The parts that any rule for Kubernetes manifests may name with `use`. See docs/rules.md.
shared:
  # The whole of a file with no template action outside quotes. A template is not YAML, and would fail to parse.
  no-template:
    pattern-regex: \A(?:(?![ -]*\{[{%]|[ -]*[\w./-]+:[ ]+\{\{)[^\n]*+(?:\n|\z))++\z

  # A document that describes pods, from its kind on.
  workload:
    - pattern-regex: |-
        (?xm) ^kind:[ ]*["']?
        (?:Pod|Deployment(?:Config)?|(?:Stateful|Daemon|Replica)Set|(?:Cron)?Job|ReplicationController|Rollout)\b
        .* (?:\n(?!---).*)*+
    - use: no-template

  outside-tests:
    exclude: [test, tests, testdata, e2e]

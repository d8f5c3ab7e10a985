rules:
  - id: php-mass-assignment
    languages: [php]
    severity: WARNING
    message: A request can set fields that should be out of its reach.
    metadata:
      cwe: CWE-915
      confidence: MEDIUM
      fix: Name the fields that may be set, with validated or only.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: |-
          (?x)
            # These pass over the model's list of fillable fields.
            (forceFill|forceCreate|DB::table\([^;]*?->(insert|update)) \(\s* (\$request|request\(\))->(all|input)\(\)
            # An account's fillable fields often hold more than its owner should set.
          | (\bUser::create|(\$user|user\(\))->(update|fill)) \(\s* (\$request|request\(\))->(all|input)\(\)
          | \bextract\(\s*\$_(GET|POST|REQUEST)\s*\)
      - use: outside-comments

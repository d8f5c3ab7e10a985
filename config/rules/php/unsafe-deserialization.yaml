rules:
  - id: php-unsafe-deserialization
    languages: [php]
    severity: ERROR
    message: Request data is loaded by a deserialiser that can run code.
    metadata:
      cwe: CWE-502
      confidence: HIGH
      fix: Use json_decode, or set the option allowed_classes to false.
    mode: taint
    options: {use: known-calls-options}
    pattern-sources:
      - use: request
    pattern-propagators:
      - use: text-calls
    pattern-sanitizers:
      # Data whose signature is compared was made by this server.
      - patterns:
          - patterns:
              - use: function
              - metavariable-pattern:
                  metavariable: $BODY
                  language: regex
                  pattern-regex: (hash_hmac\([^,]+,|_hash\()\s*(?P<VALUE>\$\w+(?:\[[^\]\n]*\])*)
          - use: mention
    pattern-sinks:
      - patterns:
          - pattern-either:
              - pattern: unserialize($DATA)
              - pattern: maybe_unserialize($DATA)
              - pattern: unserialize($DATA, ["allowed_classes" => true])
          - focus-metavariable: $DATA

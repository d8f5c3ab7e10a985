rules:
  - id: python-log-injection
    languages: [python]
    severity: WARNING
    message: Request data is written to a log with its line breaks, so it can forge entries.
    metadata:
      cwe: CWE-117
      confidence: LOW
      fix: Log the value with %r, or replace its line breaks first.
    paths: {use: outside-tests}
    mode: taint
    options: {use: known-calls-options}
    pattern-propagators:
      - by-side-effect: false
        from: $FROM
        to: $TO
        pattern-regex: (?<![\w.])(?P<TO>(?P<FROM>[\w.]+)\.(get|strip|lower))\(
      - by-side-effect: false
        from: $FROM
        to: $TO
        patterns:
          - pattern: $TO(..., $FROM, ...)
          - metavariable-regex: {metavariable: $TO, regex: '(?s).*\.format$'}
    # Headers and the path cannot hold a line break, and a whole body is logged in quotes.
    pattern-sources:
      - pattern-regex: |-
          (?x) (?<![\w.]) (self\.)?request\.(args|form|values|json|get_json|GET|POST|data|query_params|query)\b (\(\))?
          | \bjson\.loads\(request\.body\)
      - label: FIELD
        requires: __SOURCE__
        pattern-regex: (?<![\w.])[\w.]+?(\(\))?(\[["'][^\]\n]*\]|\.get\([^()]*\))
    pattern-sanitizers:
      - use: after-test
      - pattern-regex: \{[^{}]*!r\}|["'].*%r.*|\bextra=.*|type=int
    pattern-sinks:
      - requires: FIELD
        patterns:
          - use: reads-request
          - pattern-regex: |-
              (?xs) \A (?: \W++ | (?!
                (?i:_?log(ger|ging)?)\.(info|warn\w*|error|critical|exception)\((?!"[^"]*"\)) | open\([^\n]*(?i:log)
              ) \w++ )*+ .+
          - pattern-either:
              - patterns:
                  - pattern: $LOG.$LEVEL(..., $TEXT, ...)
                  - metavariable-regex: {metavariable: $LOG, regex: '(?i)(.*[._])?(log|logger|logging)$'}
                  - metavariable-regex: {metavariable: $LEVEL, regex: '(info|warn(ing)?|error|critical|exception)$'}
              - patterns:
                  - pattern-inside: "with open($PATH, 'a', ...) as $FILE: ..."
                  - metavariable-regex: {metavariable: $PATH, regex: '(?i).*log'}
                  - pattern: $FILE.write($TEXT)
          - focus-metavariable: $TEXT

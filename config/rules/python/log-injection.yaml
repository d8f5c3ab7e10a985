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
          (?x) (?<![\w.]) (self\.)?req(uest)?\.(args|form|values|(get_)?json|GET|POST|data|query(_params)?)\b (\(\))?
          | \bjson\.loads\((request\.body\)|self\.rfile.*\))
      - label: FIELD
        requires: __SOURCE__
        pattern-regex: (?<![\w.])[\w.]+?(\(\))?(\[["'][^\]\n]*\]|\.get\([^()]*\))
      # The free text of a body that a route takes.
      - label: FIELD
        patterns:
          - pattern-regex: (?<![\w.])(?P<BODY>\w+)\.(email|username|message|text|content|comment|query|title)\b(?![.(])
          - pattern-inside:
              pattern-regex: |-
                (?x) @\w+\.(post|put|patch)\(.*\n (async[ ])?def[ ]\w+\( [^()]*?
                \b(?P<BODY>\w+):[ ](?!Request\b)[A-Z]\w+[,)] .*+ (\n(?![\w@]).*+)*+
          - pattern-not-inside:
              pattern-regex: (?s)\A(?=.*?(EmailStr|validator\(|pattern=)).+
      # What a service's own logging function is given.
      - label: FIELD
        patterns:
          - pattern-regex: |-
              (?x) \bdef[ ]\w+\([^()]*? \b(?P<PARAM>message|msg|text|entry|line|user(name)?)\b
              (?=(.*\n(?![ ]*(async[ ])?def[ ])){1,8}? .*\bopen\(.*["']a["'])
          - focus-metavariable: $PARAM
    pattern-sanitizers:
      - use: after-test
      - pattern-regex: \{[^{}]*!r\}|["'].*%r.*|\bextra=.*|type=int
    pattern-sinks:
      - requires: FIELD
        patterns:
          # A service or a module, but not a script, which logs its own words.
          - pattern-regex: |-
              (?xs) \A (?: (?:\W++|(?!req(uest)?\.|fastapi|rfile)\w++)*+ .+
                         | (?=.*?["']a["']) (?:\W++|(?!__main__|argparse|argv|click|typer|print\()\w++)*+ \z )
          - pattern-regex: |-
              (?xs) \A (?: \W++ | (?!
                (?i:_?log(ger|ging)?)\.(info|warn\w*|error|critical|exception)\((?!"[^"]*"\))
                | getLogger\([^()]*\)\. | open\([^\n]*["']a["']
              ) \w++ )*+ .+
          - pattern-either:
              - patterns:
                  - pattern: $LOG.$LEVEL(..., $TEXT, ...)
                  - metavariable-regex: {metavariable: $LOG, regex: '(?i)(.*[._])?(log(ger|ging)?|getLogger\(.*\))$'}
                  - metavariable-regex: {metavariable: $LEVEL, regex: '(info|warn(ing)?|error|critical|exception)$'}
              - patterns:
                  - pattern-inside:
                      pattern-regex: (?m)^( *).*\bopen\(.*["']a["'](.*:(\n\1 .*)+|.*\n.*)
                  - pattern-either:
                      - pattern: $FILE.write($TEXT)
                      - pattern: print(..., $TEXT, ..., file=$FILE)
                  # Lines of text, in a file that speaks of a log.
                  - pattern-regex: |-
                      (?s)\A(?=.*?(\\n["']|\bfile=))(?=.*?(?i:(?<![a-z])log(?!in|out)|audit)).+
          - focus-metavariable: $TEXT

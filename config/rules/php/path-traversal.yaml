shared:
  # A test that $VALUE names no other folder.
  name-test:
    pattern-regex: |-
      (?x) (
          (str_contains|strpos|strstr|Str::contains)\( (?=[^,;]+,\s*['"](\.\.|/['"]))
        | [!=]==?\s*basename\( | basename\( (?=[^()]+\)\s*[!=]=)
      ) \s* (?P<VALUE>\$\w+(?:\[[^\]\n]*\]|->\w+(?:\([^()$\n]*\))?)*)

  path-sanitizers:
    - use: sanitizers
    - patterns:
        - patterns:
            - use: function
            - metavariable-pattern:
                metavariable: $BODY
                language: regex
                patterns: [use: name-test, use: heeded]
        - use: mention
    # A prefix says something only of a resolved path.
    - by-side-effect: true
      patterns:
        - pattern-regex: |-
            (?xs) (str_starts_with|strpos|strncmp|startsWith)\(\s*realpath[^;{]*
            | realpath [^;]* (?=.{0,500}?(str_starts_with|strpos|strncmp|startsWith|substr|dirname)\s*\()
        - pattern: realpath(<... $VALUE ...>)
        - metavariable-regex: {metavariable: $VALUE, regex: '\$\w+(\[[^\]]*\])?$|\$request->'}
        - focus-metavariable: $VALUE
    - pattern: str_replace("..", ...)

rules:
  - id: php-path-traversal
    languages: [php]
    severity: ERROR
    message: Request data chooses the path of a file.
    metadata:
      cwe: CWE-22
      confidence: HIGH
      fix: Keep only the basename, or check that the realpath starts with the base folder.
    mode: taint
    options: {use: known-calls-options}
    pattern-sources:
      - use: request
    pattern-propagators:
      - use: text-calls
      - use: escaping-calls
    pattern-sanitizers:
      - use: path-sanitizers
    pattern-sinks:
      - patterns:
          - pattern-regex: |-
              (?xs) \A (?:(?!
                _contents|fopen|file\s*\(|unlink|dir\s*\(|rename|copy|download|File(::|Response)
              ).)*+ .+
          - pattern-either:
              - patterns:
                  - pattern: $OPEN($PATH, ...)
                  - metavariable-regex:
                      metavariable: $OPEN
                      regex: |-
                        (?x) \\? (
                            file_(get|put)_contents | fopen | file | readfile | highlight_file
                          | unlink | (mk|rm|scan|open)dir | rename | copy
                          | response\(\)->(download|file) | File::(get|put|delete|deleteDirectory)  # Laravel
                        )$
                  # Most of these also take a URL, which is the SSRF rule's.
                  - metavariable-regex:
                      metavariable: $PATH
                      regex: |-
                        (?is)(?!.*(url|uri\b|endpoint|https?:|php://input))
              - patterns:
                  - pattern: $MOVE($OLD, $PATH)
                  - metavariable-regex: {metavariable: $MOVE, regex: '\\?(rename|copy|move_uploaded_file)$'}
              - pattern: new BinaryFileResponse($PATH, ...)
          - focus-metavariable: $PATH

  - id: php-file-inclusion
    languages: [php]
    severity: ERROR
    message: Request data chooses a file that is run as PHP.
    metadata:
      cwe: CWE-22
      confidence: HIGH
      fix: Choose the file from a fixed table of pages.
    mode: taint
    options: {use: known-calls-options}
    pattern-sources:
      - use: request
    pattern-propagators:
      - use: text-calls
      - use: escaping-calls
    pattern-sanitizers:
      - use: path-sanitizers
    pattern-sinks:
      - patterns:
          - pattern-regex: \b(include|require)(_once)?\b[^;\n]*\$[^;]*;
          - pattern-either:
              - pattern: include $PATH;
              - pattern: include_once $PATH;
              - pattern: require $PATH;
              - pattern: require_once $PATH;
          - focus-metavariable: $PATH

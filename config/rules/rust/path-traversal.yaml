rules:
  - id: rust-path-traversal
    languages: [rust]
    severity: ERROR
    message: Request data chooses the path of a file.
    metadata:
      cwe: CWE-22
      confidence: HIGH
      fix: Keep only the path's file_name(), or canonicalize it and check that it starts with the base folder.
    mode: taint
    options: {use: taint-options}
    pattern-sources:
      - use: request
    pattern-propagators:
      - use: text-flows
    pattern-sanitizers:
      - use: sanitizers
      - pattern-regex: \b[\w.]+\.replace\((?:'/'|"/"|&?\[[^\]]*'/'[^\]]*\]),\s*"[^"]*"\)
      - pattern: $NAME.rsplit($SEPARATOR).next()
      - pattern: $NAME.split($SEPARATOR).last()
    pattern-sinks:
      - patterns:
          - pattern-regex: (?s)\A(?:(?!\bfs::|File::|OpenOptions|ServeFile|\.persist).)*+.+
          - pattern-either:
              - patterns:
                  - pattern: $CALL($PATH, ...)
                  - metavariable-regex:
                      metavariable: $CALL
                      regex: |-
                        (?xs) (?: (?:\w+::)* (?:
                              fs::(?:read\w*|write|remove_\w+|copy|rename)
                            | (?:Named)?File::(?:open|create)\w*
                            | ServeFile::new
                          )
                          | (?:\w+::)*(?:OpenOptions::new|File::options).*\.open
                          | .*\.persist(?:_to)?
                        )$
              - patterns:
                  - pattern: $CALL($ORIGIN, $PATH)
                  - metavariable-regex: {metavariable: $CALL, regex: '(\w+::)*fs::(copy|rename)$'}
          # A resolved path is compared with its base, or the steps of a path are looked at.
          - pattern-not-inside:
              pattern-regex: |-
                (?xs) \bfn\s (?=(?:(?!\n\}|\bfn\s).)*? (?:
                    \b(?:canonicalize|absolutize|clean|normalize)\w*\((?:(?!\n\}).)*?\.(?:starts_with|strip_prefix)\(
                  | Component::(?:ParentDir|Normal)
                )) (?:(?!\n\}|\bfn\s).)*+
          - focus-metavariable: $PATH

  - id: rust-zip-slip
    languages: [rust]
    severity: WARNING
    message: The name of an archive's entry chooses where a file is written.
    metadata:
      cwe: CWE-22
      confidence: MEDIUM
      fix: Use enclosed_name() for a zip entry, or unpack_in() for a tar entry.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: |-
          (?xs) \.join\(&?\w+\.name\(\)\) (?=(?:(?!\n\}).)*?File::create)
          | \.join\(&?\w+\.path\(\)(?:\?|\.unwrap\(\))\) (?=(?:(?!\n\}).)*?\.unpack\()
      - pattern-regex: (?s)\A(?:(?!ZipArchive|Archive::new).)*+.+
      - pattern-not-inside:
          pattern-regex: (?s)\bfn\s(?=(?:(?!\n\}).)*?(?:enclosed_name|ParentDir|"\.\."|canonicalize))(?:(?!\n\}).)*+
      - use: live-code

rules:
  - id: javascript-path-traversal
    languages: [javascript, typescript]
    severity: ERROR
    message: Request data chooses the path of a file.
    metadata:
      cwe: CWE-22
      confidence: HIGH
      linked: true
      fix: Use path.basename(), or resolve the path and check that it starts with the base folder.
    mode: taint
    options: {use: known-calls-options}
    pattern-propagators:
      - use: text-calls
    pattern-sources:
      - use: request
    pattern-sanitizers:
      - use: sanitizers
      # An upload's temporary path is the server's own choice.
      - pattern-regex: |-
          (?x)
            [\w.]+\.split\(['"][./]['"]\)\.pop\(\)                                     # the last name or the ending
          | [\w.]*normalize\(\w+\)\.replace\(/\^\(\\\.\\\.[^\n]*                       # leading dots taken off
          | \b(req\.)?files?(\.\w+|\[\w+\])?\.(path|filepath|filename|tempFilePath)\b  # an upload
      - by-side-effect: true
        patterns:
          - pattern-either:
              - pattern: $PATH.startsWith(...)
              - pattern: $RESOLVE($PATH).startsWith(...)
              - pattern: $PATH.includes("..")
              - pattern: $PATH.indexOf(...)
              - pattern: $MODULE.relative($BASE, $PATH)
          - focus-metavariable: $PATH
    pattern-sinks:
      - patterns:
          - pattern-regex: (?s)\A(?:(?!File(Sync)?\(|Stream\(|\bfs\w*\.|\.download\(|\.mv\(|unlink|readdir).)*+.+
          - pattern: $USE($PATH, ...)
          - metavariable-regex:
              metavariable: $USE
              regex: |-
                (?x)
                  (
                    (.*\.)? (                                                # on any object, the names that only fs has
                        (read|write|append)File
                      | unlink
                      | readdir
                      | create(Read|Write)Stream
                    )
                    | fs\w*(\.promises)?\.(open|rm|rmdir|remove|rename|copyFile)  # on fs, the commoner ones
                  )(Sync)?$
                | (res|response)\b.*\.(sendFile|download)$                        # serving a file
                # moving an upload
                | .*\.mv$
          - pattern-not: "$USE($PATH, {root: $ROOT}, ...)"
          - pattern-not-regex: (?s)\broot:.{0,400}?\K\b\w+\.sendFile\([^,;]+,\s*\w+
          - focus-metavariable: $PATH

shared:
  # A test that $VALUE names no other folder. A prefix says something only of a resolved path.
  name-test:
    pattern-regex: |-
      (?x) (
          [!=]=[ ]Path\.GetFileName\( | Path\.GetFileName\((?=[^()]+\)[ ][!=]=)
        | \bIs\w*(Inside|Within|Under|Sub[pP]ath)\w*\( (\w*(?i:root|base|dir|folder)\w*,[ ])?
        | Path\.GetFullPath\( (?=[\w.]+\)(?s:.*?)\.StartsWith\()
      )?
      (?<![\w.]) (?P<VALUE>[a-z]\w*+(?:\.[A-Z]\w*+(?!\())*+)
      (?(1) | (?=
          \.Contains\("\.\." | \.(IndexOfAny|Any)\(.*(?i:invalid)
        | [ ]=\s+Path\.GetFullPath (?s:.*?) (\k<VALUE>\.StartsWith\(|GetRelativePath\([^,]+,[ ]\k<VALUE>)
      ))

rules:
  - id: csharp-path-traversal
    languages: [csharp]
    severity: ERROR
    message: Request data chooses the path of a file.
    metadata:
      cwe: CWE-22
      confidence: HIGH
      fix: Keep only Path.GetFileName, or check that the full path starts with the base folder.
    mode: taint
    options: {use: known-calls-options}
    pattern-sources:
      - use: request
    pattern-propagators:
      - use: text-calls
    pattern-sanitizers:
      - use: sanitizers
      - patterns:
          - patterns:
              - use: method
              - metavariable-pattern:
                  metavariable: $BODY
                  language: regex
                  patterns: [use: name-test, use: heeded]
          - use: mention
    pattern-sinks:
      - patterns:
          - pattern-regex: (?s)\A(?:(?!File\.|Directory\.|FileStream|PhysicalFile|Stream(Reader|Writer)|SendFile).)*+.+
          - pattern-either:
              - pattern: new FileStream($PATH, ...)
              - patterns:
                  - pattern-either:
                      - pattern: new StreamReader($PATH, ...)
                      - pattern: new StreamWriter($PATH, ...)
                      - pattern: Results.File($PATH, ...)
                  # These take a stream or bytes as well.
                  - metavariable-regex: {metavariable: $PATH, regex: '(?i)(?!.*stream).*(path|name)'}
              - patterns:
                  - pattern: $OPEN($PATH, ...)
                  - metavariable-regex:
                      metavariable: $OPEN
                      regex: |-
                        (?x) (System\.)?(IO\.)? (
                            File\.((Read|Write|Append|Open|Create)\w*|Delete|Copy|Move)
                          | Directory\.(Delete|CreateDirectory|(Get|Enumerate)(Files|Directories))
                          | (\w+\.)?PhysicalFile | .*\.SendFileAsync
                        )$
              - patterns:
                  - pattern: $MOVE($OLD, $PATH, ...)
                  - metavariable-regex: {metavariable: $MOVE, regex: '(System\.)?(IO\.)?File\.(Copy|Move)$'}
          - focus-metavariable: $PATH

  - id: csharp-zip-slip
    languages: [csharp]
    severity: ERROR
    message: An archive's entry chooses where it is written.
    metadata:
      cwe: CWE-22
      confidence: MEDIUM
      fix: Use ExtractToDirectory, or check that the full path starts with the target folder.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: (?s)\A(?=(?:(?!ZipArchive|ZipFile|TarReader).)*+.)(?:(?!StartsWith|"\.\.|GetRelativePath).)*+\z
      - pattern-regex: |-
          Path\.(Combine|Join)\([^;]*\b\w*[eE]ntry\.FullName(?=(?s:.{0,500}?)(ExtractToFile|File\.Create|FileStream))
      - use: outside-comments

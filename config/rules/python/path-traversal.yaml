rules:
  - id: python-path-traversal
    languages: [python]
    severity: ERROR
    message: Request data chooses the path of a file.
    metadata:
      cwe: CWE-22
      confidence: HIGH
      fix: Use secure_filename() or safe_join(), or resolve the path and check that it is inside the base folder.
      linked: true
    mode: taint
    options: {use: known-calls-options}
    pattern-propagators:
      - use: text-calls
    pattern-sources:
      - use: request
    pattern-sanitizers:
      - use: converted
      - use: checked
      - pattern-either:
          - pattern: pathlib.Path(...).name
          - pattern: $PATH.suffix
      - pattern-regex: '[\w.]+\.(rsplit\(["''][./]["''], 1\)\[-?1|r?split\(["''][./]["'']\)\[-1)\]'
      - by-side-effect: true
        patterns:
          - pattern-either:
              - pattern: '".." in $PATH'
              - pattern: '".." not in $PATH'
              - pattern: $BASE in $PATH.parents
              - pattern: $BASE not in $PATH.parents
              - pattern: os.path.commonpath([..., $PATH, ...])
              - patterns:
                  - pattern-either:
                      - pattern: $PATH.$INSIDE(...)
                      - pattern: $PATH.resolve().$INSIDE(...)
                      - pattern: $RESOLVE($PATH).$INSIDE(...)
                  - metavariable-regex: {metavariable: $INSIDE, regex: '(startswith|(is_)?relative_to)$'}
                  - pattern-not-regex: startswith\(["']\w
          - focus-metavariable: $PATH
    pattern-sinks:
      - patterns:
          - pattern-either:
              - pattern: open($PATH, ...)
              - pattern: codecs.open($PATH, ...)
              - pattern: aiofiles.open($PATH, ...)
              - pattern: flask.send_from_directory($PATH, ...)
              - patterns:
                  - pattern-regex: |-
                      (?xs) \A (?:(?!
                          send_file                                          # the file serves files
                        | FileResponse
                        | os\.(remove|unlink|rmdir|listdir|makedirs|rename)  # or works on them
                        | shutil\.
                      ).)*+ .+
                  - pattern: $CALL($PATH, ...)
                  - metavariable-regex:
                      metavariable: $CALL
                      regex: |-
                        (?x) (
                            (flask\.)?send_file                                # serving a file
                          | (web\.)?FileResponse
                          | os\.(remove|unlink|rmdir|listdir|makedirs|rename)  # working on one
                          | shutil\.(rmtree|move|copy(file|tree|2)?)
                        )$
                  - pattern-not: $CALL(open(...), ...)
              - patterns:
                  - pattern-regex: (?s)\A(?:(?!\.((read|write)_(text|bytes)|unlink|open)\().)*+.+
                  - pattern: $PATH.$USE(...)
                  - metavariable-regex: {metavariable: $USE, regex: '((read|write)_(text|bytes)|unlink|open)$'}
                  - pattern-not-regex: \.open\((?!["'][rwax]|\)|mode|encoding)
              - patterns:
                  - pattern-inside: "$UPLOAD = request.files\n..."
                  - pattern: $UPLOAD.save($PATH)
              - pattern: $UPLOAD.save(os.path.join(..., $PATH))
          - focus-metavariable: $PATH

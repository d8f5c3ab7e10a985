rules:
  - id: go-path-traversal
    languages: [go]
    severity: ERROR
    message: Request data chooses the path of a file.
    metadata:
      cwe: CWE-22
      confidence: HIGH
      fix: Open the file through os.OpenRoot(), or check the name with filepath.IsLocal().
      linked: true
    mode: taint
    options: {use: known-calls-options}
    pattern-propagators:
      - use: text-calls
    pattern-sources:
      - use: request
    pattern-sanitizers:
      - use: sanitizers
      # The standard library takes the folders off an upload's name.
      - pattern-regex: path\.Clean\("/"\s*\+\s*\K\w+|\b\w+\.FormFile\([^()]*\)
      - by-side-effect: true
        patterns:
          - pattern-either:
              - pattern: strings.HasPrefix($PATH, ...)
              - pattern: strings.HasPrefix($CLEAN($PATH), ...)
              - pattern: strings.Contains($PATH, "..")
              - pattern: filepath.Rel($BASE, $PATH)
              - pattern: filepath.Abs($PATH)
          - focus-metavariable: $PATH
    pattern-sinks:
      - patterns:
          - pattern-either:
              - patterns:
                  - pattern-regex: |-
                      (?xs) \A (?:(?!
                        \b(os|ioutil|c|ctx)\. (
                            Open  # the file works on files
                          | Create
                          | Read
                          | Write
                          | Remove
                          | Rename
                          | Mkdir
                          | File  # or serves them
                          | SendFile
                          | Download
                          | Attachment
                        )
                      ).)*+ .+
                  - pattern: $USE($PATH, ...)
                  - metavariable-regex:
                      metavariable: $USE
                      regex: |-
                        (?x) (
                          (os|ioutil)\. (
                              Open(File)?                                              # the standard library
                            | Create
                            | Read(File|Dir)
                            | WriteFile
                            | Remove(All)?
                            | Rename
                            | Mkdir(All)?
                          )
                          | (c|ctx)\.(File(Attachment)?|SendFile|Download|Attachment)  # gin, echo and fiber
                        )$
              - pattern: http.ServeFile($WRITER, $REQUEST, $PATH)
              - pattern: $CONTEXT.SaveUploadedFile($FILE, $PATH)
          # ServeFile itself refuses ".." in the request's path.
          - pattern-not-regex: ServeFile\([^\n]*URL\.Path
          - focus-metavariable: $PATH

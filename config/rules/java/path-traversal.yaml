rules:
  - id: java-path-traversal
    languages: [java]
    severity: ERROR
    message: Request data chooses the path of a file.
    metadata:
      cwe: CWE-22
      confidence: HIGH
      fix: Resolve and normalise the path, then check that it starts with the base folder.
    mode: taint
    options: {use: taint-options}
    pattern-sources:
      - use: request
    pattern-propagators:
      - use: containers
    pattern-sanitizers:
      - use: sanitizers
      - pattern-either:
          - pattern: $PATH.getFileName()
          - pattern: new File(...).getName()
          - pattern: FilenameUtils.$PART(...)
      - by-side-effect: true
        patterns:
          - pattern-either:
              - pattern: $PATH.startsWith(...)
              - pattern: $PATH.$RESOLVE().startsWith(...)
              - pattern: $PATH.$RESOLVE().$NORMALISE().startsWith(...)
              - pattern: $PATH.getCanonicalPath()
              - pattern: $PATH.contains("..")
              - pattern: $PATH.lastIndexOf('/')
          - focus-metavariable: $PATH
    pattern-sinks:
      - patterns:
          - pattern-regex: (?s)\A(?:(?!File|UrlResource).)*+.+
          - pattern-either:
              - patterns:
                  - pattern: new $OPEN($PATH, ...)
                  - metavariable-regex:
                      metavariable: $OPEN
                      regex: |-
                        (?x) (java\.io\.)? (
                            File(InputStream|OutputStream|Reader|Writer|SystemResource)  # opens a file
                          | RandomAccessFile
                          | UrlResource
                        )$
              - patterns:
                  - pattern-either:
                      - pattern: Files.$USE($PATH, ...)
                      - pattern: java.nio.file.Files.$USE($PATH, ...)
                  - metavariable-regex:
                      metavariable: $USE
                      regex: (read|write|new|delete|lines|list|move|create(File|Director))
              - patterns:
                  - pattern: Files.copy(..., $PATH, ...)
                  - metavariable-regex: {metavariable: $PATH, regex: '(?i)(?!in$|is$|.*stream)'}
              - patterns:
                  - pattern: $PATH.$USE()
                  - metavariable-regex: {metavariable: $USE, regex: '(delete|createNewFile|listFiles|mkdirs?|exists)$'}
                  - pattern-either:
                      - pattern: (File $FILE).$USE()
                      - pattern: (java.io.File $FILE).$USE()
                      - pattern: new File(...).$USE()
              - pattern: $UPLOAD.transferTo($PATH)
              - pattern: FileUtils.$USE($PATH, ...)
          - focus-metavariable: $PATH

shared:
  # Calls that read, write or delete the file at $PATH.
  file-sink:
    pattern-either:
      - patterns:
          - pattern: new $OPEN($PATH, ...)
          - metavariable-regex:
              metavariable: $OPEN
              regex: |-
                (?x) (java\.io\.)? (
                    File(InputStream|OutputStream|Reader|Writer|SystemResource)  # opens a file
                  | RandomAccessFile | (Url|Path|ClassPath)Resource | SystemFile
                )$
      - patterns:
          - pattern-either:
              - pattern: Files.$USE($PATH, ...)
              - pattern: java.nio.file.Files.$USE($PATH, ...)
          - metavariable-regex:
              metavariable: $USE
              regex: (read|write|new|delete|lines|list|walk|move|create(File|Director))
      - patterns:
          - pattern: Files.copy(..., $PATH, ...)
          - metavariable-regex:
              metavariable: $PATH
              regex: (?i)(?!(in|is|input|src|zip|zis|zin|tar|tis|data|body|content|zipIn\w*)$|.*stream)
      - patterns:
          - pattern-either:
              - pattern: (File $FILE).$USE()
              - pattern: (java.io.File $FILE).$USE()
              - pattern: new File(...).$USE()
          - pattern: $PATH.$USE()
          - metavariable-regex: {metavariable: $USE, regex: '(delete|createNewFile|listFiles|mkdirs?|exists)$'}
      - pattern: Files.move($FROM, $PATH, ...)
      - pattern: $FILE.renameTo($PATH)
      - patterns:
          - pattern: $OWNER.$USE($PATH)
          - pattern-regex: \b(?:\w*[pP]art\.write|resourceLoader\.getResource|\w+(?:\(\))?\.sendFile)\(.*\)
      - patterns:
          - pattern: $UPLOAD.transferTo($PATH)
          - metavariable-regex: {metavariable: $PATH, regex: '(?i)(?!(\w*out|b?a?os|fos)$|.*stream)'}
      - patterns:
          - pattern: FileUtils.$USE($PATH, ...)
          - metavariable-regex: {metavariable: $USE, regex: '(?!copy(InputStream|URL)?ToFile|byteCount|get)'}
      - pattern: FileUtils.copyInputStreamToFile($DATA, $PATH)
      - pattern: FileCopyUtils.copy($DATA, (File $PATH))
      - pattern: FileCopyUtils.copyToByteArray((File $PATH))
      - pattern: FileSystemUtils.deleteRecursively($PATH)

rules:
  - id: java-path-traversal
    languages: [java]
    severity: ERROR
    message: Request data chooses the path of a file.
    metadata:
      cwe: CWE-22
      confidence: HIGH
      linked: true
      fix: Resolve and normalise the path, then check that it starts with the base folder.
    mode: taint
    options: {use: taint-options}
    pattern-sources:
      - use: request
    pattern-propagators:
      - use: containers
    pattern-sanitizers:
      - use: path-sanitizers
    pattern-sinks:
      - patterns:
          - pattern-regex: |-
              (?xs) \A (?:(?!
                  \bFile(?:s\.|Utils|CopyUtils|System|[ (]|(?:In|Out)putStream|Reader|Writer)
                | (?:Access|System|send)File | (?:Url|Path)Resource
                | transferTo | renameTo | [pP]art\.write | resourceLoader
              ).)*+ .+
          - use: file-sink
          - focus-metavariable: $PATH

  - id: java-zip-slip
    languages: [java]
    severity: WARNING
    message: An archive's entry names the file to write, and may lead out of the folder.
    metadata:
      cwe: CWE-22
      confidence: MEDIUM
      fix: Resolve and normalise each entry's path, then check that it starts with the target folder.
    paths: {use: outside-tests}
    mode: taint
    options: {use: taint-options}
    pattern-sources:
      - patterns:
          - pattern-regex: (?s)\A(?:(?!(?:Zip|Jar|Archive)Entry).)*+.+
          - pattern-regex: \b(?:\w*[eE]ntry|ze|e)\.getName\(\)
          # In a file that takes uploads it is path-traversal's.
          - pattern-not-inside: {use: uploaded-entry}
    pattern-sanitizers:
      - use: path-sanitizers
    pattern-sinks:
      - patterns:
          - pattern-either:
              - pattern: new FileOutputStream($PATH, ...)
              - pattern: Files.copy($DATA, $PATH, ...)
              - pattern: FileUtils.copyInputStreamToFile($DATA, $PATH)
              - pattern: Files.newOutputStream($PATH, ...)
              - pattern: Files.write($PATH, ...)
          - focus-metavariable: $PATH

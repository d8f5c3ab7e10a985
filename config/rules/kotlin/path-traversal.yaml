shared:
  # What keeps a value from choosing a file's folder.
  path-sanitizers:
    - use: sanitizers
    - pattern-regex: |-
        (?x) \b (?:
            (?:File|Path\.of|Paths\.get|Path) (\((?:[^()]++|(?1))*\)) \.(?:name\w*|fileName|extension)\b
          | (?:FilenameUtils\.\w+|createTemp(?:File|Directory)) (?1)
          | [\w.?!]++ (?<=substringAfterLast) (?1)
          | \w++\.(?:extension|inputStream|bytes|streamProvider)\b
        )
    - patterns:
        - pattern-inside:
            patterns:
              - use: guard
              - metavariable-regex:
                  metavariable: $TEST
                  regex: |-
                    (?xs) .*? (?: "(?:\.\.|/)"\s+!?in\s+ | (?<![\w.]) (?=\w+ (?:
                        \.contains\("(?:\.\.|/)"
                      | [\w.()]*?\.(?:canonical|normalize|toRealPath)[\w.()]*?\.startsWith\( ) ) )
                    (?P<VALUE>\w++)
        - pattern-regex: \b(?P<VALUE>[a-z]\w*+)
    # A path that is resolved, when the function goes on to refuse one that lies outside.
    - pattern-regex: |-
        (?x) \bva[lr]\s+(\w++)\s*=\s* \K .*? \.(?:canonical(?:File|Path)|normalize\(\)|toRealPath\(\))
        (?= (?:(?!\bfun\b)[\s\S])*?
            (?: (?<!!)\b\1 [\w.()]*? \.startsWith\(
              | \b\1 [\w.()]*? \.startsWith\( .* (?:\{[^{}]*?)? \b(?:return|throw|continue|else)\b ) )

rules:
  - id: kotlin-path-traversal
    languages: [kotlin]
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
      # The name of an archive's entry, in a file that takes uploads.
      - patterns:
          - pattern-regex: (?s)\A(?=(?:(?!Zip(?:InputStream|File)).)*+.)(?:(?!MultipartFile|call\.receive).)*+.+
          - pattern-regex: \b\w*[eE]ntry[?!]*\.name\b
    pattern-propagators:
      - use: lambdas
    pattern-sanitizers:
      - use: path-sanitizers
    pattern-sinks:
      - patterns:
          - pattern-regex: (?s)\A(?:(?!File|Path\b|Resource\().)*+.+
          - pattern-either:
              - patterns:
                  - pattern: $CALL($PATH, ...)
                  - metavariable-regex:
                      metavariable: $CALL
                      regex: |-
                        (?xs) File(?:InputStream|OutputStream|Reader|Writer|SystemResource)$
                        | (?:(?:Url|Path|ClassPath)Resource|RandomAccessFile|LocalFileContent)$
                        | Files\.(?:read|write|new|delete|lines|list|walk|move)
                        | .*\.(?:respondFile|transferTo|renameTo)$
              - pattern: Files.copy($DATA, $PATH, ...)
              - patterns:
                  - pattern: $PATH.$USE(...)
                  - metavariable-regex:
                      metavariable: $USE
                      regex: ((read|write|append)(Text|Bytes|Lines|Channel)|delete\w*|listFiles|(out|in)putStream)$
                  - metavariable-regex:
                      metavariable: $PATH
                      regex: (?s)(java\.io\.)?File\(|Paths?[.(]|.*\.resolve\(|(?i:\w*(file|path|dir|target|dest\w*)|f)$
          - focus-metavariable: $PATH

shared:
  path-sanitizers:
    - use: harmless-call
    - use: named-cleaner
    - use: converted
    - use: mapped
    - use: declared-cleaner
    - use: schema-field
    - use: escaped-field
    - use: imported-schema
    - use: found-id
    - use: checked-path
    - use: last-name

  # A path cut down to its last name, or the path that the server chose for an upload.
  last-name:
    pattern-regex: |-
      (?x) (?<![\w.]) (?:
          [\w.]+\.split\((?:['"][./]['"]|/\[[\\/]+\]/|path\.sep)\)\.(?:pop\(\)|at\(-1\))
        | [\w.]*normalize\([\w.]+\)\s*\.replace\(/\^\(\\\.\\\.[^\n]*                       # leading dots taken off
        | (?: (?<=,[ ]) | (\w+)[ ]=[ ]\K(?=.*\s*.*join\(\w+,[ ]\1\)) )                    # or resolved from the root
          [\w.]*(?:normalize|resolve|join)\((?:['"]/['"](?:,|[ ]\+)[ ][\w.]+|`/\$\{[\w.]+\}`)\)
        | [\w.]+\.replace(?:All)?\((?:/(?:\\/|\[[^\]\n]*/[^\]\n]*\]|\\\.\\\.)\+?/g|(?<=All\()['"](?:/|\.\.)['"])[^\n]*
        | (?:\w+\.)?files?(?:\.\w+|\[\w+\])*\.(?:path|filepath|tempFilePath)\b(?<!body\.file\.path)
        | (?<=\}-\$\{|\}_\$\{|-['"][ ]\+[ ]|_['"][ ]\+[ ])[\w.]+\.originalname  # multer has dropped its folders
      )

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
      - use: path-sanitizers
    pattern-sinks:
      - use: file-sink

  - id: javascript-zip-slip
    languages: [javascript, typescript]
    severity: ERROR
    message: The name of an archive's entry chooses the path of a file.
    metadata:
      cwe: CWE-22
      confidence: MEDIUM
      fix: Resolve each entry's path and check that it starts with the target folder.
    paths: {use: outside-tests}
    mode: taint
    options: {use: known-calls-options}
    pattern-propagators:
      - use: text-calls
    # yauzl, JSZip and node-stream-zip refuse or mend such names themselves.
    pattern-sources:
      - pattern-regex: |-
          (?x) (?: \A(?=(?s:.*?)(?:entryName|['"](?:unzip[\w-]*|tar|tar-stream|decompress)['"])) | \G(?!\A) ) (?s:.*?)
          (?: \K\b(?:\w+\.entryName|\w*[eE]ntry\.path|header\.(?:name|linkname))\b
            | \((?:const|let)[ ](\w+)[ ]of[ ](?!req)\w+\.files\)(?s:.*?)\K\b\1\.path\b )
    pattern-sanitizers:
      - use: harmless-call
      - use: named-cleaner
      - use: checked-path
      - use: last-name
    pattern-sinks:
      - use: file-sink

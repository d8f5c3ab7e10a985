rules:
  - id: c-path-traversal
    languages: [c, cpp]
    severity: ERROR
    message: Data from the network chooses the path of a file.
    metadata:
      cwe: CWE-22
      confidence: MEDIUM
      fix: Resolve the path with realpath(), and check that it starts with the base folder.
    mode: taint
    options: {use: taint-options}
    pattern-sources:
      - use: request
    pattern-propagators:
      - use: text-flows
    pattern-sanitizers:
      - use: sanitizers
    pattern-sinks:
      - patterns:
          - pattern-regex: |-
              (?x) (?: (?<![\w>]) (?:f?open|opendir|unlink|(?<!\.)remove(?:_all)?)\(
                | \b(?:set_static_file_info_unsafe|newFileResponse)\(
                | \b[io]?fstream[ ]\w+[({]
              ) (?P<PATH>(?:"[^"]*"|[^(),{};]|\([^()]*\))++) [,)}]
          # A resolved path is compared with its base, or the steps of a path are looked at.
          - pattern-not-inside:
              patterns:
                - use: function
                - metavariable-regex:
                    metavariable: $FUNCTION
                    regex: (?s).*?(?:"\.\./?"|(?:realpath|canonical)\(.*(?:cmp|find|_with|compare|match)\()
          - focus-metavariable: $PATH

  - id: c-zip-slip
    languages: [c, cpp]
    severity: WARNING
    message: The name of an archive's entry chooses where a file is written.
    metadata:
      cwe: CWE-22
      confidence: MEDIUM
      fix: Pass ARCHIVE_EXTRACT_SECURE_NODOTDOT and ARCHIVE_EXTRACT_SECURE_SYMLINKS.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: |-
          \barchive_(?:write_disk_set_options|read_extract)\(
      - pattern-regex: (?s)\A(?:(?!ARCHIVE_EXTRACT_).)*+.+
      # The options or the function refuse a way out.
      - pattern-not-inside:
          patterns:
            - use: function
            - metavariable-regex:
                metavariable: $FUNCTION
                regex: (?s).*?(?:SECURE_NODOTDOT|"\.\./?"|(?i:safe|valid)\w*\(|realpath\(|canonical\()
      - use: live-code

shared:
  # A test that $VALUE names no other folder. A prefix says something only of a resolved path.
  name-test:
    pattern-regex: |-
      (?x) (
          [!=]=[ ]File\.basename\( | File\.(basename(?=.*[!=]=)|(expand_path|realpath)(?=.*start_with\?))\(
        | (inside|within|under)\w*\?\( ([\w@]*(?i:root|base|dir|folder)\w*,[ ])?
      )?
      (?<![\w.:]) (?P<VALUE>@?[a-z_]\w*+(?:\[[^\]\n]*\])*+)
      (?(1) | (?=
          (\.to_s)?\.include\?\(['"](\.\.|/)['"] | (\.match\?\(|[ ]=~[ ])(/|%r.)\\\.\\\.
        | \.(expand_path|realpath|cleanpath)(\.to_s)?\.start_with\?
        | [ ]=[ ].*(expand_path|realpath|cleanpath|absolute_path)
          (?s:.*?) (\k<VALUE>(\.to_s|\.to_path)?\.start_with\? | dirname\(\k<VALUE>\)[ ][!=]=)
      ))

rules:
  - id: ruby-path-traversal
    languages: [ruby]
    severity: ERROR
    message: Request data chooses the path of a file.
    metadata:
      cwe: CWE-22
      confidence: HIGH
      fix: Keep only File.basename, or check that the expanded path starts with the base folder.
    mode: taint
    options: {use: known-calls-options}
    pattern-sources:
      - use: request
    pattern-propagators:
      - use: text-calls
    pattern-sanitizers:
      - use: sanitizers
      # Rack strips the folders from an upload's name.
      - pattern-regex: '[@\w]+(\[[^\]\n]*\])*?(\.original_filename|\[:filename\]|\.basename)'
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
          - pattern-regex: (?s)\A(?:(?!File(Utils)?\.|IO\.|Dir\.|send_file|file:|CSV\.).)*+.+
          - pattern-either:
              - pattern: 'render(..., file: $PATH, ...)'
              - patterns:
                  - pattern: $OPEN($PATH, ...)
                  - metavariable-regex:
                      metavariable: $OPEN
                      regex: |-
                        (?x) (
                            (File|IO|CSV)\.(open|(bin)?(read|write)|readlines|foreach|delete|unlink|rename) | File\.new
                          | FileUtils\.(rm\w*|remove\w*|mkdir\w*|touch) | Dir\.(entries|children|glob|mkdir)
                          | send_file
                        )$
              - patterns:
                  - pattern: FileUtils.$MOVE($OLD, $PATH, ...)
                  - metavariable-regex: {metavariable: $MOVE, regex: (cp|cp_r|copy|mv|move)$}
          - focus-metavariable: $PATH

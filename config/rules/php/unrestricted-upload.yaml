rules:
  - id: php-unrestricted-upload
    languages: [php]
    severity: WARNING
    message: An upload keeps the client's extension, which is not checked, so it may be run as PHP.
    metadata:
      cwe: CWE-434
      confidence: MEDIUM
      fix: Name the file yourself, with an extension from a fixed list.
    mode: taint
    options: {use: known-calls-options}
    pattern-sources:
      - pattern-regex: \$_FILES\b|\$\w+(->file\([^()]*\))?->getClient(Original(Name|Extension)|Filename)\(\)
    pattern-propagators:
      - use: text-calls
      - by-side-effect: false
        from: $FROM
        to: $TO
        patterns:
          - pattern: $TO($FROM, ...)
          - metavariable-regex: {metavariable: $TO, regex: '\\?(basename|pathinfo|strrchr)$'}
    pattern-sanitizers:
      - pattern-regex: \$\w+(\[[^\]]*\])?\[\s*['"](tmp_name|size|error)['"]\s*\]|pathinfo\([^;]*?PATHINFO_FILENAME\s*\)
    pattern-sinks:
      - patterns:
          # The type that the client claims, and an image's header, say nothing of the extension.
          - pattern-regex: |-
              (?xis) \A (?:(?!
                  (in_array|array_key_exists|preg_match)\([^;{]*(ext|pathinfo|filetype|png)  # no list of extensions
                | ===?\s*['"]\.?(png|jpe?g|pdf|csv|txt) | !==?\s*['"]\.?(png|jpe?g|pdf|csv|txt)
                | mimes: | mimetypes: | extensions: | [|'"]image\| | \|image\b | File::(types|image)
                | (?-i:[a-z]Request[ ]\$request)  # nor Laravel's rules, here or in a form request
                | wp_check_filetype
              ).)*+ \z
          - pattern-either:
              - pattern: move_uploaded_file($UPLOAD, $PATH)
              - pattern: $UPLOAD->move($FOLDER, $PATH)
              - pattern: $UPLOAD->moveTo($PATH)
              - pattern: $UPLOAD->storeAs($FOLDER, $PATH, "public")
          - focus-metavariable: $PATH

rules:
  - id: python-unrestricted-upload
    languages: [python]
    severity: WARNING
    message: An upload is saved or served with whatever file type its sender chose.
    metadata:
      cwe: CWE-434
      confidence: MEDIUM
      fix: Allow only known extensions, or save it under a name and extension of your own.
    paths: {use: outside-tests}
    mode: taint
    options: {use: known-calls-options}
    pattern-propagators:
      - use: text-calls
    pattern-sources:
      # The sender's name, less its folders: with them it is path traversal.
      - pattern-regex: \b(secure_filename|basename|splitext)\([\w.\[\]"']+\.(file)?name\)|\bPath\(\w+\.filename[^()]*\)
      - pattern: request.FILES
      - pattern-regex: \b\w+\.filename\.r?split\(["']\.["'][^()]*\)
      # The type that the sender declared, as it was stored.
      - pattern-regex: (mimetype|media_type|content_type)=\K\w+(\.|\[["'])(mime\w*|content_type)(["']\])?
    pattern-sinks:
      - patterns:
          - use: takes-uploads
          - pattern-regex: |-
              (?xs) \A (?: \W++ | (?!
                  (?!ALLOWED_HOSTS)(?i:\w*allowed) | endswith                                   # a test of the type
                | \w*(ext|extension|suffix|type)\b[\w.()]*[ ](not[ ]in|in|[!=]=)
                | splitext\(.{1,40}[ ]in[ ] | content_type\.startswith | imghdr | magic | Image\.open
                | as_attachment | attachment; | tempfile                                         # or it is never shown
              ) \w++ )*+ \z
          - pattern-either:
              - pattern: $UPLOAD.save($PATH, ...)
              - pattern: open($PATH, "wb")
              - pattern: aiofiles.open($PATH, "wb")
              - pattern: $PATH.open("wb")
              - pattern: $PATH.write_bytes(...)
              - patterns:
                  - pattern-regex: (Response|send_file)\(.*\b(mimetype|media_type|content_type)=(?P<PATH>[\w.\[\]"']+)
                  - pattern-regex: (?s)\A(?=.*?\b(f|\w*(file|upload|image|photo))\.(mimetype|content_type)\b).+
          - focus-metavariable: $PATH

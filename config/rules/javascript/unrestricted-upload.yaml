rules:
  - id: javascript-unrestricted-upload
    languages: [javascript, typescript]
    severity: WARNING
    message: An upload is stored with the file ending that its sender chose.
    metadata:
      cwe: CWE-434
      confidence: MEDIUM
      fix: Allow only the endings that you expect, and name the file yourself.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: |-
          (?xis) \A (?:(?!
            fileFilter | mime_?type\b\s*(\)|[!=]=|\.\w+\() | allowed | FileTypeValidator | file-?type
          | \b(includes|has|test)\(\w*ext | \bext\w*\s*[!=]== | \.endsWith\( | extname\([^\n]*[!=]==
          ).)*+ \z
      - pattern-regex: |-
          (?x)
            \b(?:cb|callback|done)\(null,[^;\n]*\.originalname\b[^;\n]*
          | \bextname\(\w+\.originalname\)(?=(?s:.{0,200}?)\b(?:cb|callback|done)\(null,)
          | \.mv\((?=[^;\n]*\.name\b)
          | \.name\b(?=[^\n]*\n(?s:.{0,200}?)\.mv\()
      # Stored where it is served.
      - pattern-regex: (?s)\A(?:(?![sS]tatic|public|sendFile).)*+.+

rules:
  - id: javascript-unrestricted-upload
    languages: [javascript, typescript]
    severity: WARNING
    message: An upload keeps the file ending or the type that its sender chose.
    metadata:
      cwe: CWE-434
      confidence: MEDIUM
      fix: Allow only the types that you expect, and name the file yourself.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: |-
          (?xs) \A
          (?=.*?(?:\.original(?:name|Filename)|\.mv\(|\.mimetype|\.file\(\)))
          (?=.*?(?:[sS]tatic|public|sendFile|ReadStream|Content-Type|\.type\b))        # it is served again
          (?!.*?(?i: fileFilter | allowed | FileTypeValidator | file-?type(?:From|['"]) | sharp\(  # and never checked
                   | (?:includes|has|test)\([\w.]*(?:mime|ext) | (?:mime_?type|\bext\w*)\s*[!=]== | \.endsWith\(
                   | mime_?type\??\.(?:startsWith|match|includes) | \[[\w.]*mime_?type\] | extname\([^\n]*[!=]==
                   | ['"`]attachment ))
          .*? \K (?:
              \b(?:cb|callback|done)\(null,[^;\n]*\.originalname\b[^;\n]*
            | \bextname\([\w.]+\.(?:originalname|originalFilename|filename|name)\)
            | \b(?:rename|copyFile|writeFile)\w*\((?=[^;\n]*(?i:public|static|upload)[^;\n]*\.original(?:name|Filename))
            | \.mv\((?=[^;\n]*\.name\b)
            | (?:['"]Content-Type['"][,:]\s*|\.type\(|\.type[ ]=[ ])[\w.]+\.(?i:mime_?type)\b
          )

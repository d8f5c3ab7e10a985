rules:
  - id: go-error-detail
    languages: [go]
    severity: WARNING
    message: A stack trace, or an error of the database or the system, is sent to the caller.
    metadata:
      cwe: CWE-209
      confidence: MEDIUM
      fix: Log the detail, and reply with a fixed message.
    paths: {use: outside-tests}
    patterns:
      - pattern-either:
          - pattern-regex: |-
              (?x) (?:http\.Error\(|fmt\.Fprint\w*\(w,|\bw\.Write\(|\bc\.(?:\w*JSON|String|SendString)\().*
              \K debug\.Stack\(\)
          # A file does this throughout or not at all, so only the first is reported.
          - pattern-regex: |-
              (?x) \A (?s:.*?) \berr[ ]:?=[ ] (?:
                  [\w.]*(?:[dD][bB]|tx|pool|pg|orm)\.(?:Query|Exec|Raw|Where|Create|Save|Find|Select|Get\(&)
                | (?:\w+\.)?\w*[rR]epo(?:sitory)?\.(?=.*\s+(?:.*\s+){1,2}?.*(?:InternalServerError|\b500\b))
                | (?:os|ioutil)\.(?:Open|Create|ReadFile|WriteFile|Mkdir)
                | (?:cmd|exec\.Command.*)\.(?:Run|Output|CombinedOutput)\(
              ) (?:.*`[^`]*`)? .*\s+
              (?:if[ ]err[ ]!=[ ]nil[ ]\{\s+)? (?:(?://|log\.).*\s+)*
              (?:http\.Error\(|fmt\.Fprint\w*\(w,|(?:return[ ])?(?:
                  c\.(?:\w*JSON|String|Status) | echo\.NewHTTPError | fiber\.NewError | (?:write|respond)\w*(?=\(w,)
              )\().*?
              \K (?:\berr(?:\.Error\(\)|(?<=",[ ]err)(?=[,)]))|\bstderr\.String\(\)|\bstring\(out(?:put)?\))
      - pattern-not-inside: {use: comment}

rules:
  - id: go-literal-password
    languages: [go]
    severity: WARNING
    message: A password or key that lets a caller in is written in the source.
    metadata:
      cwe: CWE-798
      confidence: MEDIUM
      fix: Keep a hash of the password in the database, or read it from the environment.
    paths: {use: outside-tests}
    patterns:
      - pattern-either:
          - pattern-regex: |-
              (?x) (?:\b\w*(?:[pP]assword|[pP]asswd)|\b(?:pass|pwd|apiKey|adminToken)
                |(?:Get|Header|FormValue|PostForm)\("(?i:password|x-api-key|x-admin-\w+)"\))
              [ ][!=]=[ ]"(?!\*+"|(?i:true|false|null|none|<\w+>|redacted)"|\$)[^"\n]{3,}"
          - pattern-regex: gin\.Accounts\{\s*\K"[^"\n]+":\s+"[^"\n]+"
          - pattern-regex: |-
              (?xm) ^(?:(?:var|const)[ ]|\t) \K (\w*(?i:password|apikey|admintoken))[ ]+=[ ]"[^"\n]+"
              (?=(?s:.*?)(?:[!=]=[ ]|Compare\(.*\[\]byte\()\1\b(?<!(?i:type|mode|auth|kind)Password))
          - pattern-regex: |-
              (?x) (?:\.Open|\.Connect|pgxpool\.New|\b(?:dsn|connStr)[ ]:?=[ ])[^"\n]*(?:"\w+",[ ])? \K
              "(?:[^"\n]*\bpassword=[^%"$\s]|(?:\w+://)?\w+:[^%"$@/\s]+@)[^"\n]*"
      - pattern-not-regex: (?i)(type|mode|auth|kind|field|key|method|err)\w*password
      - pattern-not-inside: {use: comment}

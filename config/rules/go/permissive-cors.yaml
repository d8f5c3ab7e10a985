rules:
  - id: go-permissive-cors
    languages: [go]
    severity: WARNING
    message: Any site may send requests with the visitor's credentials and read the replies.
    metadata:
      cwe: CWE-942
      confidence: MEDIUM
      fix: Allow only a fixed list of origins.
    paths: {use: outside-tests}
    patterns:
      - pattern-either:
          - pattern-regex: |-
              (?xs) (?: \n\t*+func[ ] | func\( ) (?=(?:(?!\n\}).)*?Allow-Credentials",[ ]"true")
              (?:(?!
                  \n\} | \b(?i:origin)\] | [(,][ ]?(?i:origin)[,)][^\n]*\{ | Origin\(r\)  # no test comes first
                | (?i:origin)[ ][!=]=[ ](?!"") | ==[ ]origin | switch
              ).)*?
              \K "Access-Control-Allow-Origin",[ ](?:origin|[\w.]+\("Origin"\))\)
          - pattern-regex: |-
              (?x) (?=Allow) (?:
                  AllowAllOrigins(?::[ ]+|[ ]=[ ])true
                | Allow(?:ed)?Origins(?::[ ]+|[ ]=[ ]|\()(?:\[\]string\{)?"(?:https?://)?\*"
                | AllowOrigins?Func:[ ]+func\([^()]*\)[ ](?:bool|\(bool,[ ]error\))[ ]\{\s*return[ ]true
              ) (?=(?:.*\n){0,8}?.*AllowCredentials(?::[ ]+true|[ ]=[ ]true|\(\)))
          - pattern-regex: |-
              (?x) AllowCredentials:[ ]+true,(?:.*\n){1,8}?\s* \K
              AllowOrigins?Func:[ ]+func\([^()]*\)[ ]bool[ ]\{\s*return[ ]true
          # A socket is opened with the visitor's cookies.
          - pattern-regex: |-
              (?x) CheckOrigin(?::[ ]+|[ ]=[ ])func\([^()]*\)[ ]bool[ ]\{\s*(?://.*\s*)?return[ ]true
              (?=(?s:.*?)(?:\.Cookie\(|[sS]essions?\.))
      - pattern-not-inside: {use: comment}

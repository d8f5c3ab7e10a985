rules:
  - id: python-permissive-cors
    languages: [python]
    severity: WARNING
    message: Any site may call this server with its visitors' cookies.
    metadata:
      cwe: CWE-942
      confidence: MEDIUM
      fix: List the origins that may send credentials, or allow none.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: (?s)\A(?:\W++|(?!(allow|supports)_credentials|\w*ALLOW_CREDENTIALS|Allow-Credentials)\w++)*+.+
      - pattern-either:
          - pattern: $ADD(..., allow_origins=[..., "*", ...], allow_credentials=True, ...)
          - pattern: $ADD(..., allow_origin_regex="=~/^(https\??:\/\/)?\.[*+]$/", allow_credentials=True, ...)
          - pattern: '{..., "*": $OPTIONS(..., allow_credentials=True, ...), ...}'
          - patterns:
              - pattern: $CORS(..., supports_credentials=True, ...)
              - pattern-not-regex: origins["']?\s*[=:]\s*+(?!\[?["']\*["'])
              - pattern-regex: (?s)\A(?:\W++|(?!CORS_ORIGINS)\w++)*+\z
          - pattern-regex: (?m)^CORS_(ALLOW_ALL_ORIGINS|ORIGIN_ALLOW_ALL) = True
          - patterns:
              - pattern-regex: |-
                  (?x) ["']Access-Control-Allow-Origin["'] \]? [ ]?[=:,][ ]
                  ( origin\b | [\w.]*(headers|META)\b.*(?i:origin).* )
              # unless the function has tested the origin
              - pattern-not-regex: |-
                  (?x) \bif[ ].* (\borigin\b.*([ ]in[ ]|[=!]=|match|with\()|[oO]rigin\S*[ ](not[ ])?in[ ]|\w\(origin\))
                  (.|\n(?![ ]*def[ ]))*+

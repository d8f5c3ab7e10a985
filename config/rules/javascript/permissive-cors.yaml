rules:
  - id: javascript-permissive-cors
    languages: [javascript, typescript]
    severity: WARNING
    message: Any site may read replies that carry the user's credentials.
    metadata:
      cwe: CWE-942
      confidence: MEDIUM
      fix: Allow credentials only for a fixed list of origins.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: (?s)\A(?:(?!\bcredentials:\s*true|(?i:Allow-Credentials)).)*+.+
      - pattern-either:
          - pattern-regex: |-
              (?x) \borigin:\s* (?: true\b | ['"]\*['"] | /\.\*/
                | (?:function\s*)?\(?\w+(?:,[ ]\w+)?\)?\s*(?:=>)?\s*\{?\s*(?:return[ ])?
                  (?:\w+\(null,[ ](?:true|origin)\)|origin(?=\s*[,}])|ctx\.(?:get\(|(?:request\.)?headers?\.)) )
          - patterns:
              - pattern-regex: |-
                  (?x) ['"](?i:Access-Control-Allow-Origin)['"][,:]\s*
                  (?:(?:req|request|ctx)\.(?:headers?|get)|(?:origin|requestOrigin)\b)
              - pattern-regex: |-
                  (?xs) \A(?:(?!(includes|has|test|indexOf|[aA]llowed\w*)\([\w.]*[oO]rigin
                  |[oO]rigin[ ][!=]==|===[ ]origin).)*+\z
      - pattern-not-inside: '"..."'

rules:
  - id: javascript-unverified-token
    languages: [javascript, typescript]
    severity: ERROR
    message: A token's claims are trusted although its signature is not checked.
    metadata:
      cwe: CWE-347
      confidence: MEDIUM
      fix: Call verify() with the key and a fixed list of algorithms.
    paths: {use: outside-tests}
    patterns:
      - pattern-either:
          - pattern-regex: |-
              (?x)
              (?: \A(?=(?s:.*?)\b(?:req|request|ctx)\.(?:headers?|cookies|get|body|query)\b)  # a server
                  (?!(?s:.*?)(?:[vV]erify\w*\(|createHmac|id_token|idToken))                 # that never verifies
                | \G(?!\A) ) (?s:.*?)
              (?: \b(?:req|request|ctx\.state)\.(?:user|auth)\w*[ ]=[ ] \K (?2)
                | \b(\w+)(?::[ ]\w+)?[ ]=[ ](?:\w+[ ](?:&&|\?)[ ])?\(? \K (?2)
                  (?=(?s:.{0,800}?)(?:\b\1\??\.(?:role|sub|id|user\w*|is_?[aA]dmin|admin|email)\b
                  |\.user[ ]=[ ]\1))
                | \{[^{}]*\b(?:role|sub|id|user\w*|isAdmin)\b[^{}]*\}[ ]=[ ] \K (?2)
                | ['".](?i:authorization)\b(?s:.{0,300}?)\breturn[ ] \K (?2) (?![^\n]*\.exp\b)
              )
              (?(DEFINE)( (?:\w*(?:jwt|JWT|Jwt)\w*\.decode|jwt_?[dD]ecode|(?:jose\.)?decodeJwt)\(
                        | JSON\.parse\((?:Buffer\.from|atob)\((?:\w*[tT]oken\.split\(['"]\.['"]\)|parts)\[1\] ))
          - pattern-regex: \balgorithms:\s*\[[^\]]*['"]none['"]|\bjwt\.sign\([^;]*\Kalgorithm:\s*['"]none['"]
      - pattern-inside: $CALL(...)

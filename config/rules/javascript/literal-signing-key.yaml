rules:
  - id: javascript-literal-signing-key
    languages: [javascript, typescript]
    severity: ERROR
    message: A key that signs or encrypts is written in the source.
    metadata:
      cwe: CWE-321
      confidence: HIGH
      fix: Read the key from the environment, and stop at start-up if it is missing.
    paths: {use: outside-tests}
    patterns:
      - pattern-either:
          # Written where it is used.
          - pattern-regex: |-
              (?x) (?(DEFINE) ((?:[^(){},]++|\((?:(?1)|,)*+\)|\{(?:(?1)|,)*+\})++) )  # 1: an argument
              (?: \b(?:\w*(?:jwt|JWT|Jwt)|jsonwebtoken)\.(?:sign|verify|encode)\((?1),
                | \bcreate(?:Hmac|Cipheriv|Decipheriv)\((?1),(?:\s*Buffer\.from\()?
                | \bCryptoJS\.(?:AES\.(?:en|de)crypt|Hmac\w+)\((?1),
                | \bcookieParser\( | \bapp\.keys\s*=\s*\[ | \bsecretOr(?:Private)?Key:
                | \b(?:\w*[sS]ession|\w*(?:[jJ]wt|JWT)\w*(?:\.register)?|NextAuth|betterAuth)\((?=\{)
                  (?:(?1),|\{)*?\s*(?:secret:|keys:\s*\[)
                | \.register\([^,]*(?i:jwt|session|cookie)[^,]*,\s*\{(?:(?1),)*?\s*secret:
                | \b\w*(?i:key)[ ]=[ ](?:crypto\.)?scryptSync\( | \b(?:jwt|session):\s*\{\s*secret:
                | \b\w*(?i:secret|key)\s*=\s*new[ ]TextEncoder\(\)\.encode\(
              ) \s* \K (['"`])(?!-----BEGIN[ ](?:RSA[ ])?(?:PUBLIC|CERT))
              (?:(?!\2|\$\{).)++\2 (?!\s*\+)
          # Or a constant or a setting that is used so further down.
          - pattern-regex: |-
              (?x) \b(?=\w*(?i:secret|key|passphrase))(?!\w*(?i:name|id|header|path|file|encoding|env|prefix|type)\b)
              (\w++)
              (?: (?::[ ]string)?[ ]= | (:) ) \s*(?:Buffer\.from\()? \K
              (['"`])(?!-----BEGIN[ ](?:RSA[ ])?(?:PUBLIC|CERT))(?:(?!\3|\$\{).)++\3 (?!\s*\+)
              (?= (?:(?!(?:const|let)[ ]\1\b)(?s:.))*?
                  (?: (?: \b\w*(?:jwt|JWT|Jwt)\.(?:sign|verify|encode) | await[ ](?:sign|verify|jwtVerify)
                        | \bcreate(?:Hmac|Cipheriv) | \bAES\.encrypt )
                      \(((?:[^(){},]++|\((?:(?4)|,)*+\)|\{(?:(?4)|,)*+\})++),\s*(?:Buffer\.from\()?
                    | \b(?:secret|secretOrKey):[ ] | \bcookieParser\( | TextEncoder\(\)\.encode\( | \bscryptSync\(
                    | \bcreateHash\([^()]*\)\.update\((?=(?:String\()?\w*(?i:secret|encryption))(?:String\()?
                  ) (?(2)(?:\w+\.)+|(?:this\.)?) \1\b(?!\() )
          # Or one whose name says so.
          - pattern-regex: |-
              (?x) \b(?i:(?:jwt|session|cookie|(?:access|refresh)_?token|signing|hmac)_?secret(?:_?key)?
                        |(?:signing|encryption|crypto)_?key|jwtConstants[ ]=[ ]\{\s*secret)
              (?::[ ]string)?(?:[ ]=|:)\s*(?:Buffer\.from\()? \K
              (['"`])(?!string|required|(?i:jwt|session|cookie|signing|encryption)[._-]?(?i:secret|key)\1)
              (?:(?!\1|\$\{)\S)++\1 (?!\s*\+)
      - pattern: '"..."'
      # The name of a setting is not its value.
      - pattern-not-regex: \b(\w+)(?:[ ]=|:)\s*['"]\1['"]|['"](?:[A-Z]+_)+(?:SECRET|KEY)['"]
      # A fallback is the next rule's.
      - pattern-not-regex: \{[^{}]*\}\s*=\s*process\.env|\bprocess\.env\.\w+[ ]=[ ].*

  - id: javascript-default-signing-key
    languages: [javascript, typescript]
    severity: WARNING
    message: A key written in the source is used whenever the environment gives none.
    metadata:
      cwe: CWE-321
      confidence: MEDIUM
      fix: Stop at start-up if the key is missing.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: |-
          (?x) (?: \benv(?:\.|\[['"]|\.get\(['"]) | \.get(?:<string>)?\(['"]
                 | \b(?=\w+(?:[ ]=[ ][^{};]*\}\s*=\s*process\.env|:[ ]z\.string)) )
          (?!\w*(?:CLIENT|AWS|STRIPE|S3|MINIO|API))
          \w*(?:SECRET(?:_KEY)?|(?:JWT|SIGNING|ENCRYPTION|HMAC|MASTER|SESSION|APP)_KEY)
          (?: (?:['"][\])])?\s*(?:\|\||\?\?|=(?!=))=? | ['"], | :[ ]z\..*\.default\( ) \s* \K (['"`])(?:(?!\1).)++\1
      - pattern: '"..."'

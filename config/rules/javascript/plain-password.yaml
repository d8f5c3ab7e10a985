rules:
  - id: javascript-plain-password
    languages: [javascript, typescript]
    severity: WARNING
    message: A password is stored or compared as plain text.
    metadata:
      cwe: CWE-256
      confidence: MEDIUM
      fix: Store a hash made by argon2, bcrypt or crypto.scrypt(), and compare against that.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: |-
          (?xs) \A (?=.*?\bpassword\b)
          (?!.*?(?i:crypt(?!o)|argon|pbkdf|hash|digest|(compare|verify|check|match)Password))
          .*? \K (?:
              (?i:insert\s+into\s+\w+\s*\([^()]*\bpassword\b[^()]*\)) (?=.{0,400}?[,\[(]\s*(?:\w+\.)*password\s*[,\])])
            | (?i:(?:where|and|set)\s+password\s*=\s*)(?:\?|\$\d|'\$\{)
            | \b(?!req|body|form|data|values|this|state)\w+(?:\[\w+\])?\??\.password\s*[!=]==?\s*(?:\w+\.)*password\b
            | \bpassword\s*[!=]==?\s*(?!req|body|form|data|values|this|state)\w+\.password\b
            | \b(?:users|accounts)(?:['"]\))?(?:\.(?:push|set|insert\w*)\([^(){}]*|\[\w+\][ ]=[ ])
              \{[^{}]*\bpassword(?::[ ](?:\w+\.)*password)?\s*[,}]
            | \.findOne\(\{[^()]*\bpassword(?::[ ](?:\w+\.)*password)?\s*[,}]
          )

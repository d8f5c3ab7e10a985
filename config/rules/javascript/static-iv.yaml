rules:
  - id: javascript-static-iv
    languages: [javascript, typescript]
    severity: WARNING
    message: Every message is encrypted with the same initialisation vector.
    metadata:
      cwe: CWE-329
      confidence: MEDIUM
      fix: Make a new one with crypto.randomBytes() for each message, and store it beside the text.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: |-
          (?x)  # 1: a constant
          (?(DEFINE) (Buffer\.alloc\(\d+(?:,[ ]0)?\)|Buffer\.from\(['"][^()]*\)|['"][^'"\n]+['"]) )
            \bcreateCipheriv\((?:(?:[^,()]|\([^()]*\))+,\s*){2} \K (?1)
          | (?: \b(\w*(?i:iv|nonce))[ ]=[ ] \K (?1)
              | ^(?:const|let|var)[ ](\w*(?i:iv|nonce))[ ]=[ ] \K (?:crypto\.)?randomBytes\(\d+\)
                (?=(?s:.*?)^[ \t]+[^\n]*createCipheriv)  # made once, and used in a function
            ) (?=(?:(?!randomFill|getRandomValues)(?s:.))*?\bcreateCipheriv\([^\n]*,\s*(?:Buffer\.from\()?(?:\2|\3)\b)

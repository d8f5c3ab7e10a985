rules:
  - id: javascript-fast-password-hash
    languages: [javascript, typescript]
    severity: WARNING
    message: A password is hashed with a function that is fast enough to guess against.
    metadata:
      cwe: CWE-916
      confidence: MEDIUM
      fix: Use argon2, bcrypt or crypto.scrypt() with a random salt.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: |-
          (?x)
            (?: \bcreate(?:Hash|Hmac)\(\s*['"](?i:sha-?(?:224|256|384|512|3-\d+))['"][^()]*\)
                (?:\s*\.update\(\w+\)|;\s*\w+(?=\.update))?\s*\.update
              | \b(?:CryptoJS\.SHA(?:256|512)|sha256|sha512) )
            \((?:[^()]*?[^\w()])?(?:\w*(?i:passw(?:or)?d)|pwd|pw|pass)\b
          | \b(?:hashPassword\b[^{;]*\{?\s*(?:return[ ])?|(?:passwordHash|hashedPassword)[ ]=[ ])  # named for it
            \K(?:crypto\s*\.)?createHash\(['"]sha(?:256|512)['"]\)
          | \bpbkdf2(?:Sync)?\([^,()]+,[^,()]+,\s*\d{1,4}\s*,
          | \bbcrypt\w*\.(?:hash(?:Sync)?\([^,()]+,\s*|genSalt(?:Sync)?\()[1-7]\s*[,)]
      - pattern-inside: $CALL(...)
      - pattern-not-regex: (?s)\A(?=.*?(?:scrypt|argon2|pwned)).+

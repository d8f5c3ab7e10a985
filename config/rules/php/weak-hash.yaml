shared:
  # A call of $HASH on something named like a password.
  hashed-password:
    patterns:
      # Digest authentication, breach look-ups and the upgrade of old hashes need these.
      - pattern-regex: (?s)\A(?:(?!(?i:realm|pwned|legacy|rehash|password_hash|wp_hash_password)).)*+\z
      - pattern-regex: |-
          (?xi) (?<![\w>$]) (?P<HASH>md5\(|sha1\(|hash\(\s*['"][\w-]+['"],) \s*
          ([$\w'"\[\]>-]+\s*\.\s*)?                                           # a salt
          \$[\w>\['"(-]*? (pass(word|wd)?|pwd)(_?(new|plain))? (['"][\])])? (?=\s*[.)])
      - use: outside-comments

rules:
  - id: php-weak-password-hash
    languages: [php]
    severity: ERROR
    message: A password is hashed with MD5 or SHA-1.
    metadata:
      cwe: CWE-328
      confidence: MEDIUM
      fix: Use password_hash and password_verify.
    paths: {use: outside-tests}
    patterns:
      - use: hashed-password
      - metavariable-regex: {metavariable: $HASH, regex: '(?i).*(md5|sha1)'}

  - id: php-fast-password-hash
    languages: [php]
    severity: WARNING
    message: A password is hashed with a fast hash, so guesses are cheap.
    metadata:
      cwe: CWE-916
      confidence: MEDIUM
      fix: Use password_hash and password_verify.
    paths: {use: outside-tests}
    patterns:
      - use: hashed-password
      - metavariable-regex: {metavariable: $HASH, regex: '(?i).*sha(2|3|5)'}

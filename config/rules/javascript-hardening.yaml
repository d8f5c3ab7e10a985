# Calls and settings that are unsafe wherever their data comes from.
rules:
  - id: javascript-tls-verification-disabled
    languages: [javascript, typescript]
    severity: ERROR
    message: The server's TLS certificate is not verified.
    metadata:
      cwe: CWE-295
      confidence: HIGH
      fix: Leave verification on; for a private authority, pass its certificate as `ca`.
    paths: &outside-tests
      exclude: [test, tests, __tests__, "*.test.*", "*.spec.*"]
    patterns:
      - pattern-regex: \b(rejectUnauthorized|strictSSL)['"]?\s*:\s*false|NODE_TLS_REJECT_UNAUTHORIZED(['"]\])?\s*=\s*['"]?0
      - pattern-either:
          - pattern-inside: "({rejectUnauthorized: false})"
          - pattern-inside: "({strictSSL: false})"
          - pattern-inside: process.env.NODE_TLS_REJECT_UNAUTHORIZED = $OFF
          - pattern-inside: process.env["NODE_TLS_REJECT_UNAUTHORIZED"] = $OFF
      # Behind a condition it is the user's own opt-in; on a server it is about clients' certificates.
      - pattern-not-inside:
          patterns:
            - pattern-either: [{pattern: "if ($OPTION) {...}"}, {pattern: "$OPTION ? $ON : $OTHERWISE"}]
            - metavariable-regex: {metavariable: $OPTION, regex: '(?is).*(secure|verif|ssl|tls|cert|skip|ignore|trust|signed|strict|unauthorized|dev|debug|local)'}
      - pattern-not-inside: "({requestCert: $ASK})"

  - id: javascript-xxe
    languages: [javascript, typescript]
    severity: ERROR
    message: The XML parser is told to resolve external entities.
    metadata:
      cwe: CWE-611
      confidence: HIGH
      fix: Leave noent off.
    paths: *outside-tests
    pattern: "$PARSE(..., {noent: true})"

  - id: javascript-weak-password-hash
    languages: [javascript, typescript]
    severity: ERROR
    message: A password is hashed with MD5 or SHA-1.
    metadata:
      cwe: CWE-328
      confidence: MEDIUM
      fix: Use a password hash such as argon2, bcrypt or crypto.scrypt() with a random salt.
    paths: *outside-tests
    patterns:
      # Digest authentication, breach look-ups and database handshakes prescribe these hashes.
      - pattern-regex: (?is)\A(?=(?:(?!realm|pwned|scramble|postgres).)*+\z)(?=(?:(?!passw).)*+.+)(?:(?!md5|sha1).)*+.+
      - pattern-either:
          - pattern: $CREATE("=~/(?i)^(md5|sha1)$/").update($DATA, ...)
          - pattern: md5($DATA)
          - pattern: CryptoJS.MD5($DATA)
          - pattern: CryptoJS.SHA1($DATA)
      - metavariable-regex: {metavariable: $DATA, regex: '(?is).*passw(or)?d'}

  - id: javascript-weak-hash
    languages: [javascript, typescript]
    severity: WARNING
    message: MD5 and SHA-1 are broken for signatures and integrity checks.
    metadata:
      cwe: CWE-328
      confidence: MEDIUM
      fix: Use SHA-256 unless collisions do no harm here.
    patterns:
      - pattern-regex: (?i)createHash\(\s*['"`](md[45]|sha-?1)['"`]\)(?![^\n]*passw)
      - pattern-inside: $CREATE(...)

  - id: javascript-weak-cipher
    languages: [javascript, typescript]
    severity: ERROR
    message: DES, RC4, Blowfish and ECB mode do not keep data confidential.
    metadata:
      cwe: CWE-327
      confidence: MEDIUM
      fix: Use createCipheriv() with aes-256-gcm and a fresh nonce for each message.
    paths: *outside-tests
    patterns:
      # Older protocols and key formats prescribe these ciphers.
      - pattern-regex: (?is)\A(?:(?!pkcs ?#?(8|12)|sasl|ntlm|kerberos|krb5|cipher_?suite|\bssh\b).)*+\z
      - pattern-regex: (?s)\A(?:(?!createCipher|CryptoJS\.).)*+.+
      - pattern-either:
          - patterns:
              - pattern: $CREATE("=~/(?i)^(des|rc[24]|bf|blowfish|.*-ecb)/", ...)
              - metavariable-regex: {metavariable: $CREATE, regex: '(.*\.)?createCipher(iv)?$'}
          - patterns:
              - pattern: CryptoJS.$CIPHER.encrypt(...)
              - metavariable-regex: {metavariable: $CIPHER, regex: '(DES|TripleDES|RC4|Blowfish)$'}
          - pattern: "CryptoJS.AES.encrypt(..., {mode: CryptoJS.mode.ECB})"

  - id: javascript-weak-random
    languages: [javascript, typescript]
    severity: ERROR
    message: A secret is made with Math.random(), whose output can be predicted.
    metadata:
      cwe: CWE-338
      confidence: MEDIUM
      fix: Use crypto.randomBytes(), crypto.randomInt() or crypto.randomUUID().
    paths: *outside-tests
    patterns:
      - pattern-regex: (?is)\A(?=(?:(?!Math\.random\(\)).)*+.+)(?:(?!token|secret|passw|otp|session_?id|api_?key|salt|nonce|(reset|verification)_?code).)*+.+
      - pattern: Math.random()
      - pattern-either:
          - pattern-inside: $NAME = $VALUE
          - pattern-inside: function $NAME(...) {...}
      - metavariable-regex:
          metavariable: $NAME
          regex: (?i)(?![\w.]*(cancel|next|mock|fake|refresh|get))[\w.]*(token|secret(_?key)?|password|otp|session_?id|api_?key|salt|nonce|(reset|verification)_?code)$
      - pattern-not-inside: setTimeout(...)

  - id: javascript-insecure-cookie
    languages: [javascript, typescript]
    severity: WARNING
    message: A cookie can travel over plain HTTP or be read by scripts.
    metadata:
      cwe: CWE-614
      confidence: MEDIUM
      fix: Set secure and httpOnly to true.
    patterns:
      - pattern-regex: (?s)\A(?:(?![cC]ookie\(|cookies\.set\(|cookie:).)*+.+
      - pattern-either:
          - patterns:
              - pattern-either:
                  - pattern: "$SET(..., {secure: false})"
                  - pattern: "$SET(..., {httpOnly: false})"
              - metavariable-regex: {metavariable: $SET, regex: '(?i).*cookie'}
          - pattern: res.cookie($NAME, $VALUE)
          - pattern: "({cookie: {secure: false}})"
          - pattern: "({cookie: {httpOnly: false}})"

  - id: javascript-dynamic-code
    languages: [javascript, typescript]
    severity: WARNING
    message: Text that is not a constant is evaluated as code.
    metadata:
      cwe: CWE-94
      confidence: LOW
      fix: Parse the value with JSON.parse() unless the program wrote it itself.
    patterns:
      - pattern-regex: (?s)\A(?:(?!((?<![\w.])eval|new Function)\().)*+.+
      - pattern-either: [{pattern: eval($CODE)}, {pattern: "new Function(..., $CODE)"}]
      - pattern-not: eval("...")
      - pattern-not: new Function(..., "...")

  - id: javascript-dynamic-html
    languages: [javascript, typescript]
    severity: WARNING
    message: A value is pasted into a page's HTML without escaping.
    metadata:
      cwe: CWE-79
      confidence: LOW
      fix: Set textContent, or escape each value.
    patterns:
      - pattern-regex: \.innerHTML\s*\+?=\s*(`[^`]*\$\{[\w.]+\}|['"][^\n]*['"]\s*\+\s*[\w.]+\s*[+;])

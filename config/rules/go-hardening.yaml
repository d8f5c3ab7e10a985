# Calls and settings that are unsafe wherever their data comes from.
rules:
  - id: go-tls-verification-disabled
    languages: [go]
    severity: ERROR
    message: The server's TLS certificate is not verified.
    metadata:
      cwe: CWE-295
      confidence: HIGH
      fix: Leave InsecureSkipVerify off; for a private authority, add its certificate to RootCAs.
    paths: &outside-tests
      exclude: [test, tests, testdata, "*_test.go"]
    patterns:
      # Code that sets a verification callback checks the certificate itself.
      - pattern-regex: (?s)\A(?=(?:(?!Verify(PeerCertificate|Connection)).)*+\z)(?:(?!InsecureSkipVerify\s*[:=]\s*true).)*+.+
      - pattern-regex: InsecureSkipVerify\s*[:=]\s*true
      - pattern-either:
          - pattern-inside: "tls.Config{..., InsecureSkipVerify: true, ...}"
          - pattern-inside: $CONFIG.InsecureSkipVerify = true
      # Behind a condition it is the user's own opt-in.
      - pattern-not-inside:
          patterns:
            - pattern: if $OPTION {...}
            - metavariable-regex: {metavariable: $OPTION, regex: '(?is).*(secure|verif|ssl|tls|cert|skip|ignore|trust|signed|strict|unauthorized|dev|debug|local)'}

  - id: go-xxe
    languages: [go]
    severity: ERROR
    message: The XML parser is told to resolve external entities.
    metadata:
      cwe: CWE-611
      confidence: HIGH
      fix: Leave XMLParseNoEnt off, or use encoding/xml.
    paths: *outside-tests
    pattern: parser.XMLParseNoEnt

  - id: go-weak-password-hash
    languages: [go]
    severity: ERROR
    message: A password is hashed with MD5 or SHA-1.
    metadata:
      cwe: CWE-328
      confidence: MEDIUM
      fix: Use a password hash such as bcrypt or argon2.
    paths: *outside-tests
    patterns:
      # Digest authentication, breach look-ups and database handshakes prescribe these hashes.
      - pattern-regex: (?is)\A(?=(?:(?!realm|pwned|scramble).)*+\z)(?:(?!passw).)*+.+
      - pattern-either: [{pattern: md5.Sum($DATA)}, {pattern: sha1.Sum($DATA)}]
      - metavariable-regex: {metavariable: $DATA, regex: '(?is).*passw(or)?d'}

  - id: go-weak-hash
    languages: [go]
    severity: WARNING
    message: MD5 and SHA-1 are broken for signatures and integrity checks.
    metadata:
      cwe: CWE-328
      confidence: MEDIUM
      fix: Use crypto/sha256 unless collisions do no harm here.
    patterns:
      - pattern-either: [{pattern: md5.Sum(...)}, {pattern: sha1.Sum(...)}, {pattern: md5.New()}, {pattern: sha1.New()}]
      - pattern-not-regex: (?i)passw

  - id: go-weak-cipher
    languages: [go]
    severity: ERROR
    message: DES and RC4 do not keep data confidential.
    metadata:
      cwe: CWE-327
      confidence: MEDIUM
      fix: Use AES with cipher.NewGCM() and a fresh nonce for each message.
    paths: *outside-tests
    patterns:
      # Older protocols and key formats prescribe these ciphers.
      - pattern-regex: (?is)\A(?:(?!pkcs ?#?(8|12)|sasl|ntlm|kerberos|krb5|cipher_?suite|\bssh\b).)*+\z
      - pattern-either:
          - pattern: des.NewCipher(...)
          - pattern: des.NewTripleDESCipher(...)
          - pattern: rc4.NewCipher(...)

  - id: go-weak-random
    languages: [go]
    severity: ERROR
    message: A secret is made with math/rand, whose output can be predicted.
    metadata:
      cwe: CWE-338
      confidence: MEDIUM
      fix: Use crypto/rand.
    paths: *outside-tests
    patterns:
      - pattern-regex: (?is)\A(?=(?:(?!"crypto/rand").)*+\z)(?=(?:(?!"math/rand).)*+.+)(?:(?!token|secret|passw|otp|sessionid|apikey|salt|nonce|(reset|verification)code).)*+.+
      - pattern: rand.$DRAW(...)
      - metavariable-regex: {metavariable: $DRAW, regex: '(Int|Uint|Read|Float)'}
      - pattern-either:
          - pattern-inside: $NAME := $VALUE
          - pattern-inside: func $NAME(...) {...}
      - metavariable-regex:
          metavariable: $NAME
          regex: (?i)(?!\w*(next|mock|fake|refresh|get))\w*(token|secret(key)?|password|otp|sessionid|apikey|salt|nonce|(reset|verification)code)$
      - pattern-not-inside: time.Duration(...)

  - id: go-insecure-cookie
    languages: [go]
    severity: WARNING
    message: A cookie can travel over plain HTTP or be read by scripts.
    metadata:
      cwe: CWE-614
      confidence: MEDIUM
      fix: Set Secure and HttpOnly to true.
    pattern-either:
      - pattern: "http.Cookie{..., Secure: false, ...}"
      - pattern: "http.Cookie{..., HttpOnly: false, ...}"
      - patterns:
          - pattern-regex: (?s)\A(?=(?:(?!SetCookie\().)*+.+)(?:(?!\.Secure\s*=).)*+\z
          - pattern: "http.Cookie{..., Value: $VALUE, ...}"
          - pattern-not-regex: Secure:|Value:\s*""
      - pattern: $CONTEXT.SetCookie($NAME, $VALUE, $AGE, $PATH, $DOMAIN, false, $HTTP_ONLY)

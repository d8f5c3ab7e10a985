rules:
  - id: c-weak-password-hash
    languages: [c, cpp]
    severity: ERROR
    message: A password is hashed with MD5 or SHA-1.
    metadata:
      cwe: CWE-328
      confidence: MEDIUM
      fix: Use a password hash such as crypto_pwhash_str() of libsodium.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: |-
          \b(?:MD5|SHA1)\(\s*(?:\([\w ]+\*\)\s*|reinterpret_cast<[^>]*>\()?\w*passw(?:or)?d\b
      # Protocols that prescribe the hash.
      - pattern-regex: (?is)\A(?:(?!pwned|htpasswd|scramble|native_password|nonce|radius).)*+\z
      - use: live-code

  - id: c-weak-hash
    languages: [c, cpp]
    severity: WARNING
    message: MD5 and SHA-1 are broken for signatures and integrity checks.
    metadata:
      cwe: CWE-328
      confidence: MEDIUM
      fix: Use SHA-256 unless collisions do no harm here.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: |-
          (?x) (?<![\w.:>])(?:MD5|SHA1)\( (?![^,]*passw) (?!const|unsigned) [^;,]+,[^;]+\);
          | \b(?:MD5|SHA1)_Init\(&\w*(?=[^}]*(?i:sign|cert|token|secret))
          | \bEVP_Digest(?:Sign)?Init\w*\([^;]*\bEVP_(?:md5|sha1)\(
      # Protocols that prescribe the hash.
      - pattern-regex: (?is)\A(?:(?!websocket|etag|nonce|htpasswd|radius|sha256|sha512).)*+\z
      - use: live-code

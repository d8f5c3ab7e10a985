rules:
  - id: go-weak-key
    languages: [go]
    severity: WARNING
    message: The key is too short, or the TLS version too old, to be safe.
    metadata:
      cwe: CWE-326
      confidence: MEDIUM
      fix: Use RSA keys of 2048 bits or more, and TLS 1.2 or later.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: |-
          (?x) rsa\.GenerateKey\([\w.]+,[ ](?:\d{3}|1\d{3})\) | dsa\.L1024N160
          | M(?:in|ax)Version(?::[ ]+|[ ]=[ ])tls\.Version(?:SSL30|TLS1[01])
      - pattern-not-inside: {use: comment}

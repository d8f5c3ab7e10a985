rules:
  - id: java-weak-cipher
    languages: [java]
    severity: ERROR
    message: DES, RC4, Blowfish and ECB mode (the default for plain "AES") do not keep data confidential.
    metadata:
      cwe: CWE-327
      confidence: MEDIUM
      fix: Use AES/GCM/NoPadding with a fresh nonce for each message.
    paths: {use: outside-tests}
    patterns:
      # Older protocols and key formats prescribe these ciphers.
      - pattern-regex: (?is)\A(?:(?!pkcs ?#?(8|12)|sasl|ntlm|kerberos|krb5|cipher_?suite|\bssh\b).)*+\z
      - pattern-either:
          - pattern: Cipher.getInstance($NAME, ...)
          - pattern: javax.crypto.Cipher.getInstance($NAME, ...)
      - metavariable-regex:
          metavariable: $NAME
          constant-propagation: true
          regex: (?i)"?((DES(ede)?|RC[24]|ARCFOUR|Blowfish)(/.*)?|AES|AES/ECB/PKCS.*)"?$

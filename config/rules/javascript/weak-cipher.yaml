rules:
  - id: javascript-weak-cipher
    languages: [javascript, typescript]
    severity: ERROR
    message: DES, RC4, Blowfish and ECB mode do not keep data confidential.
    metadata:
      cwe: CWE-327
      confidence: MEDIUM
      fix: Use createCipheriv() with aes-256-gcm and a fresh nonce for each message.
    paths: {use: outside-tests}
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

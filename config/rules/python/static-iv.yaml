rules:
  - id: python-static-iv
    languages: [python]
    severity: WARNING
    message: Every message is encrypted with the same IV or nonce.
    metadata:
      cwe: CWE-329
      confidence: HIGH
      fix: Draw a new one with os.urandom() for each message, and store it beside the ciphertext.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: (?s)\A(?:\W++|(?!\w*encrypt)\w++)*+.+
      - pattern-regex: |-
          (?x) (?: \b(\w*(?i:iv|nonce|vector|zero)\w*) [ ]=[ ] (?&constant) .*\n (?:(?!\s*\1[ ]=).*+\n)*?.*? \K )?
          (?: \bmodes\.(?:CBC|CTR|GCM|CFB8?|OFB)\( | \bAES\.new\([^,]+,[^,]+,\s*(?:(?i:iv|nonce)=)?
            | \bChaCha20\w*\.new\(.*nonce= | \b\w*(?i:gcm|chacha|aead)\w*(?:\(\w+\))?\.encrypt\( )
          (?(1) \1\b | (?&constant))
          (?(DEFINE) (?<constant> b["'] | ["'][^"'\n]+["']\.encode | bytes\(\d+\) | bytes\(\[0\] ))

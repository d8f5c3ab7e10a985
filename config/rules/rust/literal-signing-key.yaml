shared:
  # The $KEY of a token, a cookie, an HMAC or a cipher. One that checks a token is left to the call that signs it.
  key-argument:
    pattern-regex: |-
      (?x) \b (?:
          EncodingKey::from_(?:base64_)?secret | HS\d+Key::from_bytes
        | Key::(?:derive_)?from(?=\((?:&\[[^]]*]\)[);]|b"[^"]{32}|\w*(?i:secret|session|cookie)))
        | (?:Hmac|Aes\d+Gcm|X?ChaCha20Poly1305)\w*(?:::<\w+>)?::new_from_slice
      ) \(\s*&? (?P<KEY> b?"[^"]+" | \[\d+(?:u8)?;\s*\d+\] | \w+\b(?![(:]|\.\w+\b(?!\()) )

rules:
  - id: rust-literal-signing-key
    languages: [rust]
    severity: ERROR
    message: A key that signs or encrypts is written in the source.
    metadata:
      cwe: CWE-321
      confidence: HIGH
      fix: Read the key from the environment or a secret store, and refuse to start without it.
    paths: {use: outside-tests}
    patterns:
      - pattern-either:
          - patterns:
              - use: key-argument
              - metavariable-regex: {metavariable: $KEY, regex: 'b?"|\[\d'}
          - patterns:
              - use: key-argument
              - pattern-inside:
                  patterns:
                    - use: file
                    - metavariable-regex:
                        metavariable: $FILE
                        regex: |-
                          (?xs) .*? \b(?:const|static)\s+(?P<KEY>\w+):[^=]+=\s*\*?b?"[^"]+"[^;]*; (?=(?P<SCOPE>.*))
                    - focus-metavariable: $SCOPE
          - patterns:
              - use: key-argument
              - pattern-inside:
                  patterns:
                    - use: file
                    - metavariable-regex:
                        metavariable: $FILE
                        regex: |-
                          (?xs) .*? \blet\s+(?P<KEY>\w+)(?::[^=]+)?\s*=\s*b?"[^"]+"(?:\.\w+\(\))*;
                          (?=(?P<SCOPE>(?:(?!\n\}|\bfn\s).)*+))
                    - focus-metavariable: $SCOPE
      - use: live-code

  - id: rust-default-signing-key
    languages: [rust]
    severity: WARNING
    message: A key falls back to a literal when its environment variable is missing.
    metadata:
      cwe: CWE-321
      confidence: MEDIUM
      fix: Refuse to start without the variable.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: |-
          (?x) \bvar\("\w*(?:(?:JWT|SESSION|COOKIE|TOKEN)_SECRET|SECRET_KEY|SIGNING_KEY)\w*"\)
          \s*\.unwrap_or(?:_else)?\((?:\|\w*\|[\s{]*)?(?:String::from\()?"[^"]
      - use: live-code

shared:
  key-argument:
    pattern-regex: |-
      (?x) \b (?: HMAC\(EVP_\w+\(\), | EVP_EncryptInit_ex\([^,;]+,[^,;]+,[^,;]+, | AES_set_encrypt_key\(
        | jwt_set_alg\(\w+,\s*JWT_ALG_HS\d+, | sign\(jwt::algorithm::hs\d+[({]
      ) \s* (?:\([\w ]+\*\)\s*)? (?P<KEY>"[^"\n]+"|(?!NULL|nullptr)\w++(?![[(]|->))

rules:
  - id: c-literal-signing-key
    languages: [c, cpp]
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
              - metavariable-regex: {metavariable: $KEY, regex: '"'}
          - patterns:
              - use: key-argument
              - pattern-inside:
                  patterns:
                    - pattern-regex: (?s)\A(?P<FILE>.+)
                    - metavariable-regex:
                        metavariable: $FILE
                        regex: |-
                          (?xs) .*? (?:\#define[ ]+|\b(?:char|string|auto)[ *]+) (?P<KEY>\w++)
                          (?:(?:\[\w*\])?\s*=\s*(?:\([\w ]+\*\)\s*)?|[ \t]+) "[^"\n]{4,}" (?!.*\b(?P=KEY)\s*=[^=])
      - use: live-code

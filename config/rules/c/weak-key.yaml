rules:
  - id: c-weak-key
    languages: [c, cpp]
    severity: WARNING
    message: An RSA or DSA key of fewer than 2,048 bits can be broken.
    metadata:
      cwe: CWE-326
      confidence: HIGH
      fix: Generate a key of at least 2,048 bits.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: |-
          (?x) \b (?: (?:RSA_generate_key|EVP_RSA_gen)\(
            | (?:RSA_generate_key_ex|DSA_generate_parameters_ex)\([^,]+,\s*
            | EVP_PKEY_CTX_set_(?:rsa_keygen|dsa_paramgen)_bits\([^,]+,\s*
            | GenerateRandomWithKeySize\(\w+,\s*
          ) (?:512|768|1024)\b
      - use: live-code

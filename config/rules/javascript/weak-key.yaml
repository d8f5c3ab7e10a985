rules:
  - id: javascript-weak-key
    languages: [javascript, typescript]
    severity: WARNING
    message: An RSA, DSA or Diffie-Hellman key is shorter than 2,048 bits.
    metadata:
      cwe: CWE-326
      confidence: HIGH
      fix: Use at least 2,048 bits, or an Ed25519 key.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: |-
          (?x) (?: \b(?:modulusLength|primeLength):\s* | \bcreateDiffieHellman\( | \bNodeRSA\(\{\s*b:\s*
                 | \brsa\.generateKeyPair\((?:\{\s*bits:\s*)? )
          (?:\d{3}|1\d{3})\b
      - pattern-inside: $CALL(...)

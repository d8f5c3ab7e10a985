rules:
  - id: rust-unverified-token
    languages: [rust]
    severity: ERROR
    message: A token's claims are read without checking its signature.
    metadata:
      cwe: CWE-347
      confidence: MEDIUM
      fix: Decode the token with its key and a Validation that names the algorithm.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: |-
          \b(?:insecure_disable_signature_validation|dangerous_insecure_decode\w*|insecure_decode)(?=\(|::<)
      - use: live-code
      # A function that says so, or that peeks at the issuer and then verifies.
      - pattern-not-inside:
          pattern-regex: |-
            (?xs) \bfn\s (?= \w*(?:unverified|insecure|unchecked|peek|inspect|expir|issuer)
              | (?:(?!\n\}|\bfn\s).)*? decode(?:::<\w+>)?\( (?:(?!\n\}|\bfn\s).)*? \bdecode(?:::<\w+>)?\(
            ) (?:(?!\n\}|\bfn\s).)*+
      # A client may read a token that it has just been given; a server's file names the header or a framework.
      - pattern-regex: (?s)\A(?:(?!axum|actix_web|rocket::|warp::|"Bearer[ ]"|AUTHORIZATION).)*+.+

rules:
  - id: kotlin-tls-verification-disabled
    languages: [kotlin]
    severity: ERROR
    message: The server's TLS certificate or host name is not verified.
    metadata:
      cwe: CWE-295
      confidence: HIGH
      fix: Keep the default checks; for a private authority, add its certificate to a trust store.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: |-
          (?x) \bfun[ ]checkServerTrusted\([^()]*\) \s* (?: \{\s*(?://.*\s*)*\} | =\s*Unit )
          | [hH]ostnameVerifier \s*\(?\s* (?: \{\s*\w+,\s*\w+\s*->\s*true\s*\} | NoopHostnameVerifier )
          | \.trustManager\(InsecureTrustManagerFactory\.INSTANCE\) | \.loadTrustMaterial\([^()]*TrustAllStrategy
      # Behind a condition it is the user's own opt-in.
      - pattern-not-inside:
          pattern-regex: |-
            (?x) \bif\s*\( [^\n{]*? (?i:secure|verif|ssl|tls|cert|skip|ignore|trust|signed|dev|debug|local) [^\n{]*
            (\{(?:[^{}]++|(?1))*\})?
      - use: outside-comments

rules:
  - id: java-tls-verification-disabled
    languages: [java]
    severity: ERROR
    message: The server's TLS certificate or host name is not verified.
    metadata:
      cwe: CWE-295
      confidence: HIGH
      fix: Keep the default checks; for a private authority, add its certificate to a trust store.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: (?s)\A(?:(?!checkServerTrusted|[hH]ostnameVerifier|TrustAllStrategy|InsecureTrustManagerFactory).)*+.+
      - pattern-either:
          - patterns:
              - pattern-regex: void checkServerTrusted\([^()]*\)[\w\s.]*\{\s*(//[^\n]*\s*)*\}
              - pattern-regex: (?s)\A(?:(?!\.init\().)*+.+
          - pattern-regex: '[hH]ostnameVerifier(\(|\s+\w+\s*=)\s*(\(\w+,\s*\w+\)\s*->\s*true|NoopHostnameVerifier\.INSTANCE|new NoopHostnameVerifier|[\w.]*ALLOW_ALL_HOSTNAME_VERIFIER)'
          - pattern: new HostnameVerifier() { public boolean verify(...) { return true; } }
          - pattern: $BUILDER.loadTrustMaterial(..., TrustAllStrategy.INSTANCE)
          - pattern: $BUILDER.trustManager(InsecureTrustManagerFactory.INSTANCE)
      # Behind a condition it is the user's own opt-in.
      - pattern-not-inside:
          patterns:
            - pattern: if ($OPTION) {...}
            - metavariable-regex:
                metavariable: $OPTION
                regex: (?is).*(secure|verif|ssl|tls|cert|skip|ignore|trust|signed|strict|unauthorized|dev|debug|local)

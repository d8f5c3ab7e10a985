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
      - pattern-regex: |-
          (?xs) \A (?:(?!
              checkServerTrusted  # the file names a way to change the checks
            | [hH]ostnameVerifier
            | TrustAllStrategy
            | InsecureTrustManagerFactory
          ).)*+ .+
      - pattern-either:
          - patterns:
              - pattern-regex: void checkServerTrusted\([^()]*\)[\w\s.]*\{\s*(//[^\n]*\s*)*\}
              - pattern-regex: (?s)\A(?:(?!\.init\().)*+.+
          - pattern-regex: |-
              (?x)
              [hH]ostnameVerifier (\(|\s+\w+\s*=) \s*  # a verifier that is set or declared
              (
                  \(\w+,\s*\w+\)\s*->\s*true           # as a lambda that accepts all
                | NoopHostnameVerifier\.INSTANCE       # or as HttpClient's own
                | new[ ]NoopHostnameVerifier
                | [\w.]*ALLOW_ALL_HOSTNAME_VERIFIER
              )
          - pattern: new HostnameVerifier() { public boolean verify(...) { return true; } }
          - pattern: $BUILDER.loadTrustMaterial(..., TrustAllStrategy.INSTANCE)
          - pattern: $BUILDER.trustManager(InsecureTrustManagerFactory.INSTANCE)
      # Behind a condition it is the user's own opt-in.
      - pattern-not-inside:
          patterns:
            - pattern: if ($OPTION) {...}
            - metavariable-regex:
                metavariable: $OPTION
                regex: |-
                  (?xis) .* (
                      secure  # the condition names the check
                    | verif
                    | ssl
                    | tls
                    | cert
                    | skip    # or how strict to be
                    | ignore
                    | trust
                    | signed
                    | strict
                    | unauthorized
                    | dev     # or a developer's machine
                    | debug
                    | local
                  )

rules:
  - id: python-tls-verification-disabled
    languages: [python]
    severity: ERROR
    message: The server's TLS certificate is not verified.
    metadata:
      cwe: CWE-295
      confidence: HIGH
      fix: Leave verification on; for a private authority, pass its certificate bundle instead.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: |-
          (?xs) \A (?: \W++ | (?!
              (verify(_ssl|_certs)?|ssl|validate_cert)\s*=\s*False
            | CERT_NONE | _create_unverified_context | tlsAllowInvalid
          ) \w++ )*+ .+
      - pattern-either:
          - pattern: requests.$VERB(..., verify=False, ...)
          - pattern: httpx.$VERB(..., verify=False, ...)
          - pattern: aiohttp.TCPConnector(..., ssl=False, ...)
          - pattern: aiohttp.TCPConnector(..., verify_ssl=False, ...)
          - pattern: $CALL(..., verify_certs=False, ...)
          - pattern: $CALL(..., validate_cert=False, ...)
          - pattern: $CALL(..., tlsAllowInvalidCertificates=True, ...)
          - pattern: $CALL(..., ssl_cert_reqs=ssl.CERT_NONE, ...)
          - pattern: boto3.$CLIENT(..., verify=False, ...)
          - patterns:
              - pattern: $SESSION.$VERB(..., ssl=False, ...)
              - metavariable-regex: {metavariable: $VERB, regex: '(get|post|put|patch|delete|head|request|ws_connect)$'}
          - patterns:
              - pattern-inside: "$SESSION = requests.$NEW()\n..."
              - pattern: $SESSION.verify = False
          - pattern: ssl._create_unverified_context
          - pattern: $CONTEXT.verify_mode = ssl.CERT_NONE
          - pattern: $CALL(..., cert_reqs=ssl.CERT_NONE, ...)
          - pattern: $CALL(..., cert_reqs="CERT_NONE", ...)
          - patterns:
              - pattern-either:
                  - pattern: $SESSION.$VERB(..., verify=False, ...)
                  - pattern: $SESSION.verify = False
              - metavariable-regex: {metavariable: $SESSION, regex: '(?i)(.*(session|client|sess|http)(\(\))?|s)$'}
      # Behind a condition it is the user's own opt-in.
      - pattern-not-inside:
          patterns:
            - pattern: "if $OPTION: ..."
            - metavariable-regex:
                metavariable: $OPTION
                regex: |-
                  (*NO_JIT)(?xis) .* (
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
      - pattern-not-regex: //(localhost|127\.0\.0\.1)\b

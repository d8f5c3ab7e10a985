rules:
  - id: javascript-tls-verification-disabled
    languages: [javascript, typescript]
    severity: ERROR
    message: The server's TLS certificate is not verified.
    metadata:
      cwe: CWE-295
      confidence: HIGH
      fix: Leave verification on; for a private authority, pass its certificate as `ca`.
    paths: {use: outside-tooling}
    patterns:
      - pattern-regex: |-
          (?x)
            \b(rejectUnauthorized|strictSSL)['"]?\s*:\s*false   # for one client
          | NODE_TLS_REJECT_UNAUTHORIZED(['"]\])?\s*=\s*['"]?0  # for the whole process
      - pattern-either:
          - pattern-inside: "({rejectUnauthorized: false})"
          - pattern-inside: "({strictSSL: false})"
          - pattern-inside: process.env.NODE_TLS_REJECT_UNAUTHORIZED = $OFF
          - pattern-inside: process.env["NODE_TLS_REJECT_UNAUTHORIZED"] = $OFF
      # Behind a condition it is the user's own opt-in; on a server it is about clients' certificates.
      - pattern-not-inside:
          patterns:
            - pattern-either:
                - pattern: if ($OPTION) {...}
                - pattern: "$OPTION ? $ON : $OTHERWISE"
                - pattern: $OPTION && $ON
                - pattern: switch ($OPTION) {...}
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
                    | valid
                    | unsafe
                    | dev     # or a developer's machine
                    | debug
                    | local
                  )
      - pattern-not-inside: "({requestCert: $ASK})"
      # An agent that is named for it, beside one that verifies; or a probe that reads the certificate itself.
      - pattern-not-regex: |-
          (?x) (?i:insecure|unverified|noVerify|selfSigned)\w*[ ]=[ ][^;]*\}
            (?=(?s:.*?)\?\s*(?i:insecure|unverified|no|self))
          | \btls\.connect\([^;]*(?=(?s:.*?)getPeer\w*Certificate\()

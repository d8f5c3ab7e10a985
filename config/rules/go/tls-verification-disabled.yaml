rules:
  - id: go-tls-verification-disabled
    languages: [go]
    severity: ERROR
    message: The server's TLS certificate is not verified.
    metadata:
      cwe: CWE-295
      confidence: HIGH
      fix: Leave InsecureSkipVerify off; for a private authority, add its certificate to RootCAs.
    paths: {use: outside-tests}
    patterns:
      # Code that sets a verification callback checks the certificate itself.
      - pattern-regex: |-
          (?xs) \A
          (?=(?:(?!Verify(PeerCertificate|Connection)).)*+\z)  # the file sets no callback
          (?:(?!InsecureSkipVerify\s*[:=]\s*true).)*+ .+       # and turns the check off
      - pattern-regex: InsecureSkipVerify\s*[:=]\s*true
      - pattern-either:
          - pattern-inside: "tls.Config{..., InsecureSkipVerify: true, ...}"
          - pattern-inside: $CONFIG.InsecureSkipVerify = true
      # A server's own settings, where the flag means nothing, and a setting that is being read.
      - pattern-not-regex: |-
          (?x) (ClientAuth\b.*(\n.*){0,4}? | case[ ]"[^"]*(secure|verif)[^"]*":(\n(?!\s*case[ ]).*?){1,8}?)
          InsecureSkipVerify.*
      - pattern-not-inside: {use: test-support}
      # An option that the caller asks for by name, a case of one, or what follows a return when it is not set.
      - pattern-not-inside:
          pattern-regex: |-
            (?xs) (?:
                \nfunc[ ](?:\([^()]*\)[ ])?(?:With|Set|Allow)\w*(?:Insecure|Skip|NoVerify)
              | \bif[ ]![\w.]*(?i:insecure|skip\w*verif)\w*[ ]\{\s+return\b
            ) (?:(?!\n\}).)*+
            | \bcase[ ][\w.]*(?i:insecure|skip\w*verif)\w*: (?:(?!\n\}|\tcase[ ]|\tdefault:).)*+
      # Behind a condition it is the user's own opt-in.
      - pattern-not-inside:
          patterns:
            - pattern: if $OPTION {...}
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

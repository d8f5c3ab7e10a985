rules:
  - id: shell-tls-verification-disabled
    languages: [bash]
    severity: ERROR
    message: The server's TLS certificate is not verified.
    metadata:
      cwe: CWE-295
      confidence: MEDIUM
      fix: Remove the option; for a private authority, pass its certificate with --cacert or the like.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: |-
          (?x) \bcurl (?:(?:[ ]|\\\n)++(?:"[^"\n]*"|'[^'\n]*'|[^\s|;&)])++)*?
            (?:[ ]|\\\n)++ (?:-[fsSLOvIi]*k[fsSLOovIiX]*|--insecure)(?=\s)
          | \bwget[ ](?:[^\n|;&]|(?<=\\)\n)*--no-check-certificate
          | \b(?:NODE_TLS_REJECT_UNAUTHORIZED|PYTHONHTTPSVERIFY)=["']?0
          | \bGIT_SSL_NO_VERIFY=["']?(?:1|true)
          | \b(?:strict-ssl|http\.ssl[vV]erify)[= ]["']?false
      # A probe of this machine, or one that only asks whether a server is up.
      - pattern-not-inside:
          pattern-regex: |-
            (?xm) ^ (?=(?:.*\\\n)*?.*
              (?:localhost|127\.0\.0\.1|0\.0\.0\.0|\[::1\]|(?<!2)[o>][ ]?/dev/null|--pinnedpubkey))
            (?:.*\\\n)*.*
      # Behind an option.
      - pattern-not-inside:
          pattern-regex: |-
            (?xm) \b(?:el)?if[ ].*\$\{?\w*(?i:insecure|verif|skip|self_?signed|check_cert) (?s:.*?) ^\s*fi\b
            | ^.*(?i:insecure|verif|skip)\w*\}?"?[ ].*\][ ]&&.*
            | ^\s*[-\w|]*(?:insecure|no-verify)[-\w|]*\)(?s:.*?);;
      # An address in a variable, in a script that names this machine, is usually a local one.
      - pattern-not-inside:
          patterns:
            - pattern-regex: (?m)^(?:.*\\\n)*.*?\b(?:curl|wget)[ ](?:.*\\\n)*.*
            - pattern-not-regex: https://(?!localhost|127\.)\w
            - pattern-inside:
                pattern-regex: (?s)\A(?=.*?\w=[^\n]*(?:localhost|127\.0\.0\.1)).+
      - use: live-code

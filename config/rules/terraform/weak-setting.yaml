rules:
  - id: terraform-unencrypted-storage
    languages: [terraform]
    severity: WARNING
    message: Encryption of stored data is switched off.
    metadata:
      cwe: CWE-311
      confidence: MEDIUM
      fix: Remove the setting or set it to true.
    paths: {use: outside-tests}
    pattern-regex: (?m)^[ \t]*\K(?:storage_encrypted|encrypted|at_rest_encryption_enabled)\s*=\s*"?false

  - id: terraform-weak-transport
    languages: [terraform]
    severity: WARNING
    message: The service accepts plain connections or an obsolete version of TLS.
    metadata:
      cwe: CWE-319
      confidence: MEDIUM
      fix: Require TLS 1.2 or later.
    paths: {use: outside-tests}
    pattern-regex: |-
      (?xm) ^[ \t]* \K (?:
          (?: (?:enable_)?https_traffic_only(?:_enabled)? | https_only | enforce_https
            | ssl_enforcement_enabled | transit_encryption_enabled
          ) \s*=\s* false
        | min(?:imum)?_tls_version \s*=\s* "(?:TLS1_[01]|1\.[01])"
        | viewer_protocol_policy \s*=\s* "allow-all"
      )

  - id: terraform-literal-password
    languages: [terraform]
    severity: WARNING
    message: A password or key is written in the configuration.
    metadata:
      cwe: CWE-798
      confidence: MEDIUM
      fix: Take it from a sensitive variable with no default, or let the provider manage it.
    paths: {use: outside-tests}
    pattern-either:
      - pattern-regex: |-
          (?xm) ^[ \t]* \K (?:(?:master_|admin_|root_|db_|administrator_(?:login_)?)?password|secret_key|client_secret)
          (?= \s*=\s* "[^"$\n]{4,}" )
      - pattern-regex: (?m)^variable[ ]"\w*password"\s*\{[^}]*?^[ \t]*\Kdefault(?=\s*=\s*"[^"$\n]{4,}")

rules:
  - id: c-ssrf
    languages: [c, cpp]
    severity: ERROR
    message: Request data chooses the host that the server connects to.
    metadata:
      cwe: CWE-918
      confidence: MEDIUM
      fix: Fix the scheme and host in code, or check the parsed host against an allow-list.
    mode: taint
    options: {use: taint-options}
    pattern-sources:
      - use: request
    pattern-propagators:
      - use: text-flows
    pattern-sanitizers:
      - use: sanitizers
      # The site is fixed before the data starts.
      - pattern-regex: |-
          (?x) (?:\b\w+\s*=\s*|\bsn?printf\([^";]+)? "(?:https?://[^/"%]+[/?]|/\w|%s/) [^;]*;
      - pattern-regex: (?:\b\w+\s*=\s*)?\b\w+[ ]\+[ ]"/[^;]*;
    pattern-sinks:
      - patterns:
          - pattern-either:
              - pattern: curl_easy_setopt($HANDLE, CURLOPT_URL, $URL)
              - pattern: cpr::Url{$URL}
          # The function looks at the host.
          - pattern-not-inside:
              patterns:
                - use: function
                - metavariable-regex:
                    metavariable: $FUNCTION
                    regex: (?is).*(?:CURLUPART_HOST|allow|whitelist)
          - focus-metavariable: $URL

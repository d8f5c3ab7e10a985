rules:
  - id: rust-ssrf
    languages: [rust]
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
      # The host is fixed, or comes from a setting, before the data starts.
      - pattern-regex: |-
          (?xs) (?:\b\w+(?::\s*String)?\s*=\s*)?  # the assignment too, which semgrep would taint anew
          \bformat! (?=\(\s*"(?:https?://[^/{"]+[/?]|\{\w*\}[/?]|\{(?:[A-Z_]+|\w*base\w*)\}|\{\}\{\}))
          (\((?:"(?:[^"\\]|\\.)*+"|[^()]|(?-1))*+\)) ;?
      - pattern-regex: '"https?://[^/"]+/[^"]*"\)?(?:\.\w+\(\))?\s*\+[^;]*'
    pattern-sinks:
      - patterns:
          - pattern-regex: (?s)\A(?:(?!reqwest|ureq|awc|surf::|isahc).)*+.+
          - pattern: $CALL($URL)
          - metavariable-regex:
              metavariable: $CALL
              regex: |-
                (?xs) (?: (?:reqwest(?:::blocking)?|ureq|surf|isahc)::
                  | [\w.:\s]*(?:\bclient|http_client|\.http|Client::new\(\))\s*\. )
                (?:get|post|put|patch|head|delete)$
          # The function looks at the host.
          - pattern-not-inside:
              pattern-regex: (?s)\bfn\s(?=(?:(?!\n\}|\bfn\s).)*?\.(?:host_str|host|domain)\(\))(?:(?!\n\}|\bfn\s).)*+
          - focus-metavariable: $URL

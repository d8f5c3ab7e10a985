rules:
  - id: rust-open-redirect
    languages: [rust]
    severity: ERROR
    message: Request data chooses where the browser is redirected.
    metadata:
      cwe: CWE-601
      confidence: MEDIUM
      fix: Redirect to a fixed path, or check the target against an allow-list of hosts.
    mode: taint
    options: {use: taint-options}
    pattern-sources:
      - use: request
    pattern-propagators:
      - use: text-flows
    pattern-sanitizers:
      - use: sanitizers
      # The page that the visitor came from.
      - pattern-regex: \b\w+(?:\s*\.headers\(\))?\s*\.get\((?:[\w:]*REFERER|"[Rr]eferer")\)[^;]*
      # The site is fixed before the data starts.
      - pattern-regex: |-
          (?xs) (?:\b\w+(?::\s*String)?\s*=\s*)?  # the assignment too, which semgrep would taint anew
          \bformat! (?=\(\s*"(?:/[\w?\#]|https?://[^/{"]+[/?]|\{\w*\}[/?\#]|\{\}\{\}))
          (\((?:"(?:[^"\\]|\\.)*+"|[^()]|(?-1))*+\)) ;?
    pattern-sinks:
      - patterns:
          - pattern-regex: (?s)\A(?:(?!Redirect::|LOCATION|"[Ll]ocation").)*+.+
          - pattern-either:
              - patterns:
                  - pattern: $CALL($TARGET)
                  - metavariable-regex:
                      metavariable: $CALL
                      regex: (\w+::)*Redirect::(to|temporary|permanent|found|moved|see_other)$
              - patterns:
                  - pattern-either:
                      - pattern: $RESPONSE.$METHOD(($HEADER, $TARGET))
                      - pattern: $RESPONSE.header($HEADER, $TARGET)
                  - metavariable-regex: {metavariable: $HEADER, regex: '(\w+::)*LOCATION$|"[Ll]ocation"'}
          # The function looks at the host, or refuses a target that names one.
          - pattern-not-inside:
              pattern-regex: |-
                (?xs) \bfn\s (?=(?:(?!\n\}|\bfn\s).)*? \.(?:host_str\(|host\(|domain\(|(?:starts_with|contains)\("//"))
                (?:(?!\n\}|\bfn\s).)*+
          - focus-metavariable: $TARGET

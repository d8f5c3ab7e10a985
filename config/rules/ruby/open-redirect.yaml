rules:
  - id: ruby-open-redirect
    languages: [ruby]
    severity: ERROR
    message: Request data chooses where the browser is redirected.
    metadata:
      cwe: CWE-601
      confidence: HIGH
      fix: Redirect to a fixed path, or check the target against an allow-list of hosts.
    mode: taint
    options: {use: known-calls-options}
    pattern-sources:
      - use: request
    pattern-propagators:
      - use: text-calls
    pattern-sanitizers:
      - use: url-sanitizers
    pattern-sinks:
      - patterns:
          - pattern-regex: (?s)\A(?:(?!allow_other_host|\bredirect[ (]).)*+.+
          - pattern-either:
              - pattern: 'redirect_to($URL, ..., allow_other_host: true, ...)'
              - pattern: redirect($URL, ...)
          - focus-metavariable: $URL

  # Applications made with Rails 7 or later refuse another host by themselves.
  - id: ruby-unchecked-redirect
    languages: [ruby]
    severity: WARNING
    message: Request data chooses where the browser is redirected, unless Rails is set to refuse other hosts.
    metadata:
      cwe: CWE-601
      confidence: LOW
      fix: Pass the target through url_from, or set allow_other_host to false.
    mode: taint
    options: {use: known-calls-options}
    pattern-sources:
      - use: request
    pattern-propagators:
      - use: text-calls
    pattern-sanitizers:
      - use: url-sanitizers
    pattern-sinks:
      - patterns:
          - pattern: redirect_to($URL, ...)
          - pattern-not: 'redirect_to(..., allow_other_host: $CHOICE, ...)'
          - metavariable-regex: {metavariable: $URL, regex: '(?![{:]|\w+:[ ]|.*only_path)'}
          - focus-metavariable: $URL

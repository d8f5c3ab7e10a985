rules:
  - id: ruby-code-injection
    languages: [ruby]
    severity: ERROR
    message: Request data is evaluated as code or as a template, or names the code to run.
    metadata:
      cwe: CWE-94
      confidence: HIGH
      fix: Choose the code or template from a fixed table, and pass request data to it as a value.
    mode: taint
    options: {use: known-calls-options}
    pattern-sources:
      - use: request
    pattern-propagators:
      - use: text-calls
    pattern-sanitizers:
      - use: sanitizers
    pattern-sinks:
      - patterns:
          - pattern-regex: |-
              (?xs) \A (?:(?!
                eval\b|ERB\.new|inline|\b(erb|haml|slim)[ (]+[^:]|send[ (]|self\.try|constantize|const_get
              ).)*+ .+
          - pattern-either:
              - pattern: 'render(..., inline: $CODE, ...)'
              - patterns:
                  - pattern: $RUN($CODE, ...)
                  - metavariable-regex:
                      metavariable: $RUN
                      regex: ((Kernel\.|binding\.)?eval|(.*\.)?(instance|class|module)_eval|ERB\.new|erb|haml|slim)$
                  - metavariable-regex: {metavariable: $CODE, regex: '(?!:|.*\.to_sym$)'}
              # A name with a fixed part leaves little choice.
              - patterns:
                  - pattern-either:
                      - pattern: $CODE.constantize.new
                      - pattern: Object.const_get($CODE).new
                      - pattern: self.try($CODE, ...)
                      - pattern: send($CODE, ...)
                      - pattern: public_send($CODE, ...)
                      - pattern: $OBJECT.public_send($CODE, ...)
                      - patterns:
                          - pattern: $OBJECT.send($CODE, ...)
                          - metavariable-regex: {metavariable: $CODE, regex: '(?i).*(params\[|method|action|operation)'}
                  - metavariable-regex: {metavariable: $CODE, regex: '(?![:"''(])'}
          - focus-metavariable: $CODE

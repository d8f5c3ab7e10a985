rules:
  - id: go-header-injection
    languages: [go]
    severity: WARNING
    message: Request data becomes a header of an email, where a line break adds others.
    metadata:
      cwe: CWE-113
      confidence: MEDIUM
      fix: Refuse a value that holds a line break, or encode it with mime.QEncoding.
      linked: true
    paths: {use: outside-tests}
    mode: taint
    options: {use: known-calls-options}
    pattern-propagators:
      - use: text-calls
    pattern-sources:
      - use: request
    pattern-sanitizers:
      - use: main-sanitizers
      - pattern-regex: strings\.Replace\w*\(.*"\\n".*
      - by-side-effect: true
        pattern-regex: (?:mail\.ParseAddress\(|strings\.Contains\w*\((?=[\w.]+, "(?:\\r)?\\n))\K[\w.]+
    pattern-sinks:
      # net/http takes line breaks out of its headers, and net/smtp out of the recipients.
      - patterns:
          - pattern-regex: (?s)"net/smtp".*
          - pattern-either:
              - pattern-regex: '(?:Subject|Reply-To|Cc|From): [^"\\]*" ?\+ ?\K[\w.]+(?:\("\w+"\))?'
              - pattern-regex: |-
                  (?x) Sprintf\(" ([^"%]*%s)?? ([^"%]*%s)?? [^"%]*Subject:[^"%\\]*%s[^"]*",\s+
                  (?(1)[\w.]+,\s+) (?(2)[\w.]+,\s+) \K [\w.]+

rules:
  - id: javascript-xss
    languages: [javascript, typescript]
    severity: ERROR
    message: Data from the request or the page's address is written into HTML without escaping.
    metadata:
      cwe: CWE-79
      confidence: HIGH
      linked: true
      fix: Render a template that escapes by default, escape each value, or set textContent.
    paths: {use: outside-tests}
    mode: taint
    options: {use: known-calls-options}
    pattern-propagators:
      - use: text-calls
    pattern-sources:
      - label: INPUT
        pattern-either: {use: request}
      - use: pasted-request
      - label: PAGE
        pattern-either:
          - use: page-address
    pattern-sanitizers:
      - use: sanitizers
      - patterns:
          - pattern: "({$KEY: $VALUE})"
          - pattern-not-regex: __html|=>|\)\s*\{|\{[^{}]*\}\s*=[^=]
    pattern-sinks:
      - requires: PASTED
        patterns:
          - pattern-regex: (?s)\A(?:(?!\.(send|write|end|html)\().)*+.+
          - pattern: $RESPONSE.$SEND($BODY)
          - metavariable-regex:
              metavariable: $RESPONSE
              regex: (?!.*(text|plain|json)['"])((res|response)\b|reply.*html|c$)
          - metavariable-regex: {metavariable: $SEND, regex: '(send|write|end|html)$'}
          - pattern-not-inside: $RESPONSE.$SET(..., <... "=~/text$|text.(plain|event-stream|csv)/" ...>, ...); ...
          - focus-metavariable: $BODY
      - requires: INPUT
        pattern: res.send(req.$PART.$NAME)
      - requires: PASTED
        patterns:
          - pattern: ctx.body = $BODY
          - metavariable-regex: {metavariable: $BODY, regex: '[`''"]\s*<|\w*[hH]tml$'}
          - focus-metavariable: $BODY
      - requires: PAGE or INPUT
        patterns:
          - pattern-either:
              - pattern: $ELEMENT.innerHTML = $BODY
              - pattern: $ELEMENT.outerHTML = $BODY
              - pattern: $ELEMENT.insertAdjacentHTML($WHERE, $BODY)
              - pattern: document.write($BODY)
              - pattern: "({__html: $BODY})"
          - focus-metavariable: $BODY

  - id: javascript-dynamic-html
    languages: [javascript, typescript]
    severity: WARNING
    message: A value is pasted into a page's HTML without escaping.
    metadata:
      cwe: CWE-79
      confidence: LOW
      fix: Set textContent, or escape each value.
    patterns:
      - pattern-regex: \.innerHTML\s*\+?=\s*(`[^`]*\$\{[\w.]+\}|['"][^\n]*['"]\s*\+\s*[\w.]+\s*[+;])

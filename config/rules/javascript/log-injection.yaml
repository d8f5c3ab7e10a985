rules:
  - id: javascript-log-injection
    languages: [javascript, typescript]
    severity: WARNING
    message: Request data is written to a log with its line breaks, so it can forge entries.
    metadata:
      cwe: CWE-117
      confidence: MEDIUM
      fix: Strip line breaks from the value, or log it as JSON.
    paths: {use: outside-tests}
    mode: taint
    options: {use: known-calls-options}
    pattern-sources:
      - pattern-regex: \b(?:req|request|ctx)\.(?:body|query|params)\b|@(?:Body|Query)\([^()]*\)\s*\K\w+
    pattern-propagators:
      - use: unpacked
    pattern-sanitizers:
      - use: checked
      - by-side-effect: true
        pattern-regex: (?<![\w.])[\w.]+(?=\.includes\(['"]\\[nr])|\\n[^\n]*/\.test\(\K[\w.]+
      - pattern-regex: (?<=[(,]\s|\()\{[^{}]*\}
    pattern-sinks:
      # A log file, and the lines about logins that people rely on. Other output is mostly for the developer.
      - pattern-regex: |-
          (?x)
            (?: \bappendFile(?:Sync)?\((?:[^,()]|\([^()]*\))*?(?i:log)(?:[^,()]|\([^()]*\))*, | \b\w*[lL]og\w*\.write\(
              | \b(?:console|log|logger)\.(?:log|info|warn|error)\(
                (?=\s*['"`][^\n]*(?i:log(?:ged)?[ ]?in|sign[ ]?in|attempt|audit))
              | \blogger\.(?:log|info)\((?=message\)) )
            \K (?:[^()]|(\((?:[^()]++|(?-1))*+\)))+?(?=\)|,\s*(?:\(|function|\w+[ ]=>))
      # Entries that are kept, and read back one to a line.
      - patterns:
          - pattern-regex: (?s)\A(?:(?!\.join\(['"]\\n).)*+.+
          - pattern-regex: |-
              (?xi) insert\s+into\s+logs?\b[^;]*?['"`]\s*(?:,\s*|\)\s*\.run\() \K (?:\[[^\]]*\]|[\w., ]+(?=\)))
      - patterns:
          - pattern: $LOGS.push($LINE)
          - metavariable-regex: {metavariable: $LOGS, regex: '(this\.)?logs$'}
          - metavariable-regex: {metavariable: $LINE, regex: '`|\w*(Line|Entry)$'}
          - pattern-regex: (?s)\A(?:(?!logs\.join\().)*+.+
          - focus-metavariable: $LINE

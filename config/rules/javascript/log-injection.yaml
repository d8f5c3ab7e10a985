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
      - pattern-regex: |-
          (?x) \b(?:req|request|ctx)\.(?:body\b|query\b(?:\([^()]*\))?|params\b|json\(\)) | \bparsed\w*\.query\b
          | \b\w+\.searchParams\.get\([^()]*\) | @(?:Body|Query)\([^()]*\)\s*\K\w+
      # The text of an entry, in a file that keeps a log and never looks for line breaks.
      - pattern-regex: |-
          (?x) (?: \A(?=(?s:.*?)(?:appendFile|WriteStream))(?=(?s:.*?)(?:\breq(?:uest)?\.|@Injectable))
                   (?!(?s:.*?)(?:\\r|/\\n|\\x00|\\u0000|\\s\+|\\p\{C)) | \G(?!\A) )
          (?s:.*?) \$\{ \K (?:\w+\.)?(?<!err\.|error\.)(?:message|msg|text)(?=\}[^`\n]*\\n`)
    pattern-propagators:
      - use: unpacked
    pattern-sanitizers:
      - use: checked
      - use: schema-field
      - pattern-regex: \b[\w.]+\.(?:length\b|replace(?:All)?\([^,]*(?:\\[nsxupW]|\[\^)[^()]*\))
      - by-side-effect: true
        pattern-regex: (?<![\w.])[\w.]+(?=\.includes\(['"]\\[nr])|\\n[^\n]*/\.test\(\K[\w.]+
      - pattern-regex: (?<=[(,]\s|\()\{[^{}]*\}
    pattern-sinks:
      # A log file, a line of the console that is built from pieces, and a logger's lines about logins.
      - pattern-regex: |-
          (?x)
            (?: \bappendFile(?:Sync)?\((?:[^,()]|\([^()]*\))*?(?:(?i:log|audit)|(?=.*,[ ]\w*(?i:line|entry)\b))
                (?:[^,()]|\([^()]*\))*,
              | \b\w*[lL]og\w*\.write\(
              | \b(?:console|this\.logger)\.(?:log|info|warn|error)\((?=\s*(?:`[^`]*\$\{|['"][^\n]*['"][ ]\+))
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

rules:
  - id: go-log-injection
    languages: [go]
    severity: WARNING
    message: Request data is written to a plain log, where a line break forges an entry.
    metadata:
      cwe: CWE-117
      confidence: LOW
      fix: Print the value with %q, or log it as an attribute with log/slog.
    paths: {use: outside-tests}
    mode: taint
    options: {use: known-calls-options}
    pattern-propagators:
      - use: text-calls
    pattern-sources:
      - use: request
      # What a helper is given to append to a log, in a file that takes no line break out.
      - patterns:
          - pattern-regex: (?s)\A(?=.*?O_APPEND)(?!.*?(Replace\w*|ContainsAny)\([^\n]*\\[nr]).*
          - pattern-regex: |-
              (?x) (?:\nfunc[ ](?:\([^()]*\)[ ])?\w*(?i:log|audit|append|record)\w*\(|\G(?!\A)) [^()\n]*?
              \K \b(?:msg|message|entry|event|text|user(?:name)?|details?) (?=,|[ ][\w*])
              (?=(?s:(?!\n\}).)*?O_APPEND)
    pattern-sanitizers:
      - use: main-sanitizers
      - use: harmless-field
      - use: harmless-verb
      - pattern-regex: |-
          (?x) (?<![\w.]) (?=[\w.]*?(?i:(?<!un)(?:escape|quote|saniti[sz]e|safe)))
          [\w.]*?(?:[lL]og|(?i:json))[\w.]*+ (\((?:[^()]++|(?-1))*\))
      - pattern-regex: strings\.Replace\w*\(.*"\\n".*|strconv\.Quote\([^()]*\)
      - pattern-regex: \blog(Entry|Line)\b(?=\)| ?\+)
      # A header cannot hold a line break, and an access log is no news.
      - pattern-regex: \b[\w.]+\.((Header\.Get|GetHeader|UserAgent|Referer)\(.*?\)|URL\.(Path|RawQuery)|Filename)
      - by-side-effect: true
        pattern-regex: \b\w+(?= :?= [\w.]+\.(Header\.Get|GetHeader|UserAgent)\()|\berr\b(?=\))
    pattern-sinks:
      - pattern-regex: |-
          (?x) (?:
              \b(?:log|\w*[lL]ogger|\w+Log)\.Print(?:f|ln)?
            | \b\w*[aA]udit\w*\.Print\w* | \b(?:log|audit)File\.WriteString
            | fmt\.Fprint\w*(?=\((?:log|audit)File,)
          ) (?!\("[^"]*%q) (\((?:[^()"]++|"(?:\\.|[^"\\])*+"|(?-1))*+\))
      - pattern-regex: \blog(?:Entry|Line) :?= \Kfmt\.Sprintf(?![^\n]*%q)(\((?:[^()]++|(?-1))*\))
      - pattern-regex: |-
          (?xs) \b(\w+),[ ]\w+[ ]:=[ ]os\.OpenFile\((?:[^\n]*(?i:log|audit)|(?:\w*[pP]ath|\w*[fF]ile\w*),)
          [^\n]*O_APPEND (?:(?!\n\}).)*?
          \K (?:\1\.WriteString|fmt\.Fprint\w*(?=\(\1,)) (?![^\n]*%q) (\((?:[^()"]++|"(?:\\.|[^"\\])*+"|(?-1))*+\))

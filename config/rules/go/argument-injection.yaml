rules:
  - id: go-argument-injection
    languages: [go]
    severity: WARNING
    message: Request data can be taken for an option of a program that runs commands or writes files.
    metadata:
      cwe: CWE-88
      confidence: MEDIUM
      fix: Put "--" before the value, or refuse one that starts with a dash.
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
      # It does not start the argument, is the value of an option, or comes after the last one.
      - pattern-regex: |-
          (?x) (?:
              [^\s(,"]"[ ]?\+ | \w[ ]?\+(?=[ ]?") | path\.Join\([^,\n]+, | Sprintf\("(?!%s)[^"]*",
            | "(?:-[eCmob]|-i?(?:name|path|regex)|--(?:message|author|grep|url|branch|regexp|include|exclude))",
            | "(?:--|--end-of-options)",
          ) (?<!") [ ]? \K [\w.]+ (\((?:[^()]++|(?-1))*\))?
      - pattern-regex: (?:"--"|"--end-of-options"),\K.*|path\.(?:Join|Abs)\(\K.*
      - by-side-effect: true
        pattern-regex: HasPrefix\(\K[\w.]+(?=, "(?:-|https?:|/))|url\.Parse\w*\(\K[\w.]+
    pattern-sinks:
      - patterns:
          - pattern-regex: |-
              (?x) exec\.Command(?:Context\([\w.()]+,[ ]|\()"(?:[\w/]*/)? (?:
                  git | hg | curl | wget | ssh | scp | rsync | tar | zip | 7z | find | e?grep | rg | sed | g?awk | nmap
                | gcc | g\+\+ | clang | yt-dlp | youtube-dl | wkhtmltopdf | pandoc | exiftool | psql | mysql | tcpdump
              )",(?:[^()"]++|"(?:\\.|[^"\\])*+"|(\((?:[^()]++|(?-1))*\)))*+\)
          - pattern: exec.$RUN($PROGRAM, ..., $ARGUMENT, ...)
          - pattern-not-inside:
              pattern-regex: (?s)append\(\w+, "--"(?:(?!\n\}).)*+

rules:
  - id: javascript-argument-injection
    languages: [javascript, typescript]
    severity: WARNING
    message: Request data is an argument that the program may read as an option.
    metadata:
      cwe: CWE-88
      confidence: MEDIUM
      linked: true
      fix: Put "--" before the value, or refuse values that start with a dash.
    mode: taint
    options: {use: known-calls-options}
    pattern-sources:
      - use: request
    pattern-sanitizers:
      - use: checked
      - by-side-effect: true
        pattern-regex: (?<![\w.])[\w.]+(?=\.startsWith\(['"](?:-|http))|new URL\(\K[\w.]+
    pattern-sinks:
      # Programs with an option that runs a command or writes a file, up to the end of their options.
      - patterns:
          - pattern-regex: |-
              (?x)
              (?: \b(?:spawn|execFile|execa)\w*\(\s*
                  ['"](?:git|curl|wget|ssh|scp|rsync|tar|zip|find|sed|awk|rg|yt-dlp|youtube-dl)['"],\s*\[
                | \G(?!\A)\s*, )
              (?: \s*(?: ['"]-(?:[meoCfHdXn]|i?name|-(?:message|output|grep|author))['"]\s*,\s*[^,\]]+  # and its value
                       | ['"`](?!--['"])[^,\]]* | [\w.]+\([^()]*\) )\s*,? )*+
              \s* (?:\.\.\.)? \K [\w.]+ (?=\s*[,\]])

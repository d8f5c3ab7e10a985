rules:
  - id: java-argument-injection
    languages: [java]
    severity: ERROR
    message: Request data can become an option of a program that has options to run commands or write files.
    metadata:
      cwe: CWE-88
      confidence: MEDIUM
      linked: true
      fix: Put "--" before the value, or refuse a value that starts with a dash.
    mode: taint
    options: {use: taint-options}
    pattern-sources:
      - use: request
    pattern-propagators:
      - use: containers
    pattern-sanitizers:
      - use: sanitizers
      # Only a word's start makes it an option.
      - patterns:
          - pattern: $START + $REST
          - focus-metavariable: $REST
      - pattern-regex: \b(?:new File|Path\.of|Paths\.get|\w+\.resolve)\((?:[^()]++|\([^()]*\))*\)
      - by-side-effect: true
        patterns:
          - pattern-regex: \b\w++(?=\.startsWith\()
          - pattern-not-regex: {use: idle-check}
    pattern-sinks:
      - patterns:
          - pattern-regex: (?s)\A(?:(?!ProcessBuilder\(\s*"(?:git|hg|curl|wget|tar|zip|rsync|ssh|scp|find)").)*+.+
          - pattern: new ProcessBuilder("=~/^(git|hg|curl|wget|tar|zip|rsync|ssh|scp|find)$/", ..., $WORD, ...)
          - pattern-not-regex: '"--(?:end-of-options)?"'
          # After an option the word may be that option's value.
          - pattern-not: new ProcessBuilder(..., "=~/^-/", $WORD, ...)
          - focus-metavariable: $WORD

rules:
  - id: python-argument-injection
    languages: [python]
    severity: WARNING
    message: Request data is passed to a program that would take it for an option if it began with a dash.
    metadata:
      cwe: CWE-88
      confidence: MEDIUM
      fix: Put "--" before the value, or refuse a value that starts with a dash.
      linked: true
    paths: {use: outside-tests}
    mode: taint
    options: {use: known-calls-options}
    pattern-propagators:
      - use: text-calls
    pattern-sources:
      - use: request
    pattern-sanitizers:
      - use: converted
      - use: after-test
      - by-side-effect: true
        pattern-regex: (?<![\w.])[\w.]+(?=\.startswith\(\(?["'](-|http|git@|/))
      # Text that starts with something else.
      - pattern-regex: |-
          (?x) \bf(["']) (?!\{\w+\}\1) .*? \1
          | \b(join|abspath|realpath) (\((?:[^()]++|(?-1))*\))
          | (["'][ ]\+|\w[ ]/)[ ] \K [\w.]+
    pattern-sinks:
      - patterns:
          - pattern-regex: |-
              (?x) (?: (?:\[|subprocess_exec\() \s*
                       ["'](?:git|tar|curl|wget|ssh|scp|rsync|find|grep|rg|zip|sed|awk|nmap|hg|yt-dlp|pip)["']
                     | \G(?!\A) )
              # Constants, and options with their values, but not the end of the options.
              (?: ,\s* (?: ["'](?:-[emCoHdbX]|-i?name|--(?:regexp|message|branch|output|include))["'] ,\s* [^,\]]+
                         | ["'](?!--["'])[^"'\n]*["'] ) )*+
              ,\s* (?P<ARGUMENT> [\w.]++ (?:\[[^\]\n]*\]|\([^()]*\))? | f["'][^"'\n]*["'] )
          - focus-metavariable: $ARGUMENT

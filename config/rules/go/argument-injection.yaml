shared:
  # The arguments of a program that has options to run code, or to read or write files.
  strong-arguments:
    pattern-regex: |-
      (?x) exec\.Command(?:Context\(\s*[^,\n]+,|\()\s* "(?:[\w/]*/)? (?:
          git (?!",(?:\s+"-C",\s+[^,]+,)?\s+"(?:
              rev-parse | cat-file | check-ref-format | status | describe | ls-files | ls-tree | show-ref | merge-base
            | branch | switch | checkout | add
          )")
        | go (?=",\s+(?:"(?:build|test|vet|install)"|[\w.()]+\.\.\.))
        | hg | curl | wget | ssh | scp | rsync | tar | zip | rg | nmap | tcpdump | gcc | g\+\+ | clang | make
        | yt-dlp | youtube-dl | pandoc
      )",\s* \K (?:[^()"`]++|"(?:\\.|[^"\\])*+"|`[^`]*+`|(\((?:[^()]++|(?-1))*\)))++

  # $VALUE is tested for how it starts.
  start-test:
    pattern-regex: |-
      (?x) (?:
          !strings\.HasPrefix\( | path\.IsAbs\( | "check-ref-format",.*?[ ]
        | url\.Parse(?:RequestURI|(?=(?s:(?!\n\}).)*?\.(?:Scheme|Host|IsAbs)))\(
        | strings\.HasPrefix\((?=[\w.]+,[ ](?:['"](?:[-/]|https?:|git@|refs/)|\w))
        | strings\.Contains\w*\((?=[\w.]+,[ ]['"`]-['"`])
        | range[ ](?=[\w.]+[ ]\{\s+if[ ][^{]*HasPrefix\(\w+,[ ]"-"\)[^{]*\{[^{}]*(?:\{[^{}]*\}[^{}]*)?\breturn\b)
        | (?<![\w.])(?=[\w.]+\[0?(?::1)?\][ ][!=]=[ ]['"]-)
      ) (?:strings\.\w+\()? \K (?P<VALUE>(?:[\w.]|\([^()]*\))++)

  option-sanitizers:
    - use: sanitizers
    # It does not start the argument, is the value of an option, or comes after the last one.
    - pattern-regex: |-
        (?x) (?:
            # Switches take no value.
            "(?:e?grep|rg|curl|wget|rsync|scp|zip|whois|ping)"(?:,\s+"-[rRnlEFHIwvsSLkaqz]+")+(?<!curl",[ ]"-[HF]")
            (*SKIP)(*FAIL)
          | "(?:-[ivq]|-\d+|--(?:
                no-[\w-]+ | oneline | stat | graph | patch | name-only | quiet | silent | verbose | recursive | force
              | all | bare | mirror | tags | heads | prune | json | location | fail | single-branch
            ))" (*SKIP)(*FAIL)
          | "--?"[ ]?\+ (*SKIP)(*FAIL)
          | \+=? | Sprintf\("%[sv][^"]*",[^,]+, | "(?:--?\w[\w:-]*|[cxt][vzjJ]*f)",
          | \b(?:flag[A-Z]\w*|\w+Flag|endOf\w+|endOpts|\w*[dD]ash),  # a constant that stands for an option
        ) \s* \K (?:[\w.]|\[[^][]*\]|(\((?:[^()]++|(?-1))*\)))++
        | (?:"--"|"--end-of-options")\}?, \K (?:[^(){}]++|(?1))++
        | (?: \w*path\.(?:Join|Abs) | fmt\.Sprintf(?!\("-*%[sv]) | strings\.TrimLeft(?=\(.*,[ ]"[^"]*-) ) (?1)
    - pattern-regex: |-
        (?xs) (?: \G(?!\A) | "--(?:end-of-options)?"[,)}] ) (?:(?!\n\}).)*?
        append\(\w+,[ ] \K (?:[^()]++|(\((?:[^()]++|(?-1))*\)))++
    - by-side-effect: true
      patterns:
        - use: start-test
    - patterns:
        - use: late-use
        - pattern-inside:
            patterns:
              - use: late-rest
              - metavariable-pattern:
                  metavariable: $REST
                  language: regex
                  patterns:
                    - use: start-test

rules:
  - id: go-option-injection
    languages: [go]
    severity: ERROR
    message: Request data can become an option of a program whose options run code, or read or write files.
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
      - use: option-sanitizers
    pattern-sinks:
      - use: strong-arguments

  - id: go-argument-injection
    languages: [go]
    severity: WARNING
    message: Request data is passed to a program that would take it for an option if it began with a dash.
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
      - use: option-sanitizers
    pattern-sinks:
      - patterns:
          - pattern-regex: |-
              (?x) exec\.Command(?:Context\(\s*[^,\n]+,|\()\s*+
              (?! "(?:[\w/]*/)?(?:echo|printf|sleep|cat|head|tail|rm)"  # harmless, or for the rule about paths
                | [^,\n]+,[ ]"(?:-l?c|/[cC])",(?<!ping",[ ]"-c",) | \w+\[0\] )
              [^,()\n]+,\s* \K (?:[^()"`]++|"(?:\\.|[^"\\])*+"|`[^`]*+`|(\((?:[^()]++|(?-1))*\)))++
          - pattern-not: {use: strong-arguments}

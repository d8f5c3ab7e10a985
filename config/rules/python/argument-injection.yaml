shared:
  # Each argument that a program is given before "--", in its list or added to it by the lines that follow.
  program-argument:
    patterns:
      - pattern-regex: |-
          (?x) (?: (?: \b(?:_?run\w*|call|Popen|check_output|check_call)[(,]\s*(?:args=)? \[ | subprocess_exec\(
                     | \b(?&list)(?::[ ]\S+)?[ ]=[ ]\[ (?=\s*["']|[\w.]+,\s*["']-) )
                   \s* (?!["'](?:echo|printf|(?:ba)?sh|--)["']|\*) (?&item)
                 | \G(?!\A) )
          (?: (?&next) (?!["']--(?:end-of-options)?["']) (?:"[^"\n]*"|'[^'\n]*') (?=\s*[,\])]) )*+
          (?&next) (?!["']--(?:end-of-options)?["']|\w+=) \*? (?P<ARGUMENT>(?&item))
          (?(DEFINE)
            (?<list> \w*(?:cmd|command|args|argv) )
            (?<item> (?: "[^"\n]*" | '[^'\n]*' | [(\[{] (?:(?&item)|[,\s+])*+ [)\]}]
                       | [ ]\+[ ](?!\[) | (?![ ]\+)[^,"'()\[\]{}\n\#] )++ )
            (?<next> (?: ,(?:\s|\#.*)*+(?![\])]|\w+=) | (?:,?\s*\])?[ ]\+[ ](?:\[\s*)?+
                       | (?> (?:,?\s*\])?+ \)?+
                         (?: \n (?![ ]*(?:async[ ]|def[ ]|(?&list)[ ]=[ ])|.*[(\[]["']--["']) .*? ){1,12}?
                         (?<=[ ]) (?&list) (?:\.append\(|\.extend\(|[ ]\+=[ ]) \s*+ (?:\[\s*)?+ )))
          )
      - focus-metavariable: $ARGUMENT

  # The command line of a program with an option that runs code, or reads or writes a file.
  risky-program:
    pattern-regex: |-
      (?x) (?:(=[ ])?\[|_exec\()\s* ["'] (?:/[\w/]+/)? (?:
          git (?=["'] (?:,\s*["']-[Cc]["'],[^,]+|,\s*["']--[\w-]+["'])*+ (?:\]|,\s*\*|,\s*["'](?:
            clone|fetch|pull|push|ls-remote|log|shortlog|show|diff|archive|grep|blame|rev-list|format-patch|rebase)["']
          ))
        | hg | svn | ssh | scp | sftp | rsync | curl | wget | yt-dlp | youtube-dl | nmap | tcpdump  # the network
        | tar | zip | find | rg | sed | g?awk | pandoc | exiftool | wkhtmlto\w+                     # files
        | gcc | g\+\+ | clang | make | pip3? | npm | psql | pg_dump | mysql(?:dump)?                # builds, databases
      ) ["'] (?&rest) [\])] .*
      (?(1) (?:\n(?![ ]*(?:async[ ]|def[ ]|\w*(?:cmd|command|args|argv)[ ]=[ ])|.*subprocess).*)*+ )
      (?(DEFINE) (?<rest> (?: "[^"\n]*" | '[^'\n]*' | [(\[] (?&rest) [)\]] | [^"'()\[\]] )*+ ))

  # What cannot be taken for an option.
  no-option:
    - use: converted
    - use: otherwise-checked
    - patterns:
        - use: name
        - pattern-inside:
            patterns:
              - use: whole-file
              - metavariable-pattern:
                  metavariable: $FILE
                  language: regex
                  patterns:
                    - use: start-test
                    - use: not-idle-test
                    - use: rest-of-function
              - focus-metavariable: $REGION
    - use: after-test
    # Text that starts with something else.
    - pattern-regex: |-
        (?x) \bf(["']) (?!(?:git|curl|wget|tar|rsync|nmap|yt-dlp|find|rg)[ ]) (?:\{[^}]*\})?+ \K (?!\1) .*? (?=\1)
        | (?: \b(?:path\.join|joinpath|abspath|realpath) | ["'][\w/.-][^"'\n]*["']\.format ) (?&brackets)
        | (?: \bPath\([\w.]+, | \.join\([\[(]["']\w[^"'\n]*["'], ) \K [^()\[\]]+
        | (?<![\w.]) [\w.]+ (?&brackets)? \.(?:l?strip\(["'][^"']*-[^"']*["']\)|resolve\(\)|absolute\(\))
        | (?: [^\]][ ]\+ | [ ]/ | ["'][ ]% ) [ ] \K (?!\[) (?: f"[^"\n]*" | [\w.]++ | (?&brackets) )++
        (?(DEFINE) (?<brackets> [(\[] (?:[^()\[\]]++|(?&brackets))* [)\]] ))
    # An option's value, and what follows the end of the options. An option is taken to have a value unless it is
    # known to have none.
    - pattern-regex: |-
        (?x) ["'/] (?:(?:e?grep|rg)["'] (?:,\s*["'](?:-[rRinEFIlwoPHhcv]|(?&switch))["'])*+
                    | curl["'] (?:,\s*["'](?:-[sSLkIfv]|(?&switch))["'])*+
                    | (?:wget|yt-dlp|rsync|scp|zip)["'] (?:,\s*["'](?:-[qcxjJvz]|(?&switch))["'])*+
                    | (?:rsync|scp|zip)["'],\s*["']-[ar]["'] ) (?=,\s*[^"'\s]) (*SKIP)(*FAIL)
        | ["'] --(?:end-of-options)? ["'] , \K (?:(?&item)|[,\s])++
        | ["'] (?!(?&switch)["']) --?\w[\w:-]* ["'] (?:,\s*+|\)\n[ ]*\w+\.append\() \K (?!["'*]) (?&item)
        (?(DEFINE)
          (?<item> (?: "[^"\n]*" | '[^'\n]*' | [(\[{] (?:(?&item)|[,\s])*+ [)\]}] | [^,"'()\[\]{}\n] )++ )
          (?<switch> -(?!ss)[rRniIlLsSavVzqPEFwHhkfT]{2,4}(?<!f) | -\d+ | -- (?:
              no-[\w-]+ | quiet | silent | verbose | force | all | recursive | json | dump-json | fail | location
            | oneline | stat | name-only | name-status | graph | patch | heads | tags | bare | mirror | single-branch
            | ignore-case | fixed-strings | line-number | delete | extract-audio | get-\w+
          ))
        )
    # A field that its schema makes a URL, or whose start a validator tests.
    - patterns:
        - pattern-regex: (?<![\w.])\w+\.(\w*url\b|(cleaned|validated)_data\[.\w*url.\])
        - pattern-not-inside: {pattern-regex: '(?s)url: str\b.*'}
    - patterns:
        - use: field
        - pattern-inside: {pattern-regex: '(?s)validator\(.{0,400}?startswith\(.*'}

  # Tests of how $NAME starts.
  start-test:
    pattern-regex: |-
      (?x) (?<![\w.]) (?:
          (?!(\w+)\.startswith\(.*:\n\s*  # not if the code only notes it, or cuts the start off
             (?:\1[ ]=[ ]\1\[|(?:pass|print|[\w.]*log\w*\.).*\n(?!\s*(?:return|raise|abort|continue))))
          (?=\w[\w.\["'\]]*? (?: (?:\.l?strip\(\))?\.startswith\( | \[(?:0|:1)\](?:[ ][!=]=|[ ]in[ ]|\.is)
                               | :[ ]\w*Url\b ))
        | (?:any|all)\( (?=.*startswith\() .*? \bfor[ ]\w+[ ]in[ ] | for[ ]\w+[ ]in[ ] (?=\S+:\n.*startswith\()
        | re\.(?:full)?match\( r?["'] \^? (?:\((?:\?:)?)? (?:[\w-]|\\[wd]|\[\w[\w-]*\w\]) .*? ["'],[ ]
        | ["']-["'][ ](?:not[ ])?in[ ] | validators\.url\( | URLValidator\([^()]*(?:\([^()]*\))?\)\(
        | [\w.]*(?:urlparse|urlsplit|URL)\( (?=(?:.*\n){0,6}? .*\.(?:scheme|netloc|host\w*)\b)
      ) (?=(?P<REST>(?s:.{0,9000})))
      (?P<NAME> \w+ (?:\.\w++(?!\())*+ ) (?| (?:\[|\.get\() ["'](?P<KEY>[\w-]+)["'] [^()\[\]\n]* [\])] | () )

rules:
  - id: python-option-injection
    languages: [python]
    severity: ERROR
    message: Request data can become an option of a program whose options run code, or read or write files.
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
      - use: dict-comprehension
    pattern-sources:
      - use: request
    pattern-sanitizers:
      - use: no-option
    pattern-sinks:
      - patterns:
          - use: program-argument
          - pattern-inside: {use: risky-program}
          - focus-metavariable: $ARGUMENT
      # A command line that is cut into words after the value is pasted in.
      - patterns:
          - pattern-regex: |-
              (?x) (?: shlex\.split\(\s* | \b(\w+)[ ]=[ ] (?=.*(?:\n.*){1,5}?(?:split\(\1\)|\b\1\.split\(\)))
                     | \((?=.*["']\.split\(\)) )
              (?P<ARGUMENT> f(["']) (?:git|curl|wget|tar|rsync|nmap|yt-dlp|find|rg)[ ] (?![^{]*[ ]--[ ]) .*? \3 )
          - focus-metavariable: $ARGUMENT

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
      - use: dict-comprehension
    pattern-sources:
      - use: request
    pattern-sanitizers:
      - use: no-option
    pattern-sinks:
      # Where the blocking rule flags the same line, gated reports only that.
      - patterns:
          - pattern-regex: (?s)\bsubprocess.*|_subprocess_exec.*
          - use: program-argument
          - focus-metavariable: $ARGUMENT

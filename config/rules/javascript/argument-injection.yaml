shared:
  # What keeps the start of a word, or cuts a text into words.
  word-calls:
    - pattern-either:
        - pattern: $TO.push(..., $FROM, ...)
        - pattern: $FROM.forEach(($TO, ...) => {...})
      from: $FROM
      to: $TO
    - use: unpacked
    - by-side-effect: false
      from: $FROM
      to: $TO
      pattern-either:
        - patterns:
            - pattern: $TO(...)
            - metavariable-regex:
                metavariable: $TO
                regex: (?s)(?P<FROM>.+?)\s*\??\.(trim|split|toString|to\w+Case|concat|get(All)?)$
        - use: method-after-parentheses
        - patterns:
            - pattern: new $TO($FROM, ...)
            - metavariable-regex: {metavariable: $FROM, regex: '(\w+\.)?req(uest)?\.url'}
        - patterns:
            - pattern: $TO($FROM, ...)
            - metavariable-regex: {metavariable: $TO, regex: '(?s)(String|decodeURIComponent|.*\.concat)$'}

  # Text that a program cannot take for an option.
  no-option:
    - pattern-regex: |-
        (?x)
          # all that follows the end of the options
          ['"]--(?:end-of-options)?['"] \K (?:[^\[\]()]|(\[(?:[^\[\]]|(?1))*\]|\((?:[^()]|(?1))*\)))*+
          (?:[\])](?:(?:(?!\n\}|\n\n|\][,)]|\w[ ]=[ ]\[)(?s:.)){0,200}\.(?:push|concat)(?1))?)?
          # the value of an option, unless that is a switch
        | ['"](?:grep|rg)['"](?:[\s,\[]+['"]-[^'"]*['"])*[\s,\[]+['"]-[a-zA-Z]*[nirlwcFEPI]['"] (*SKIP)(*F)
        | ['"](?!(?:
              -(?:\d+|[vq]|[a-z]*[avr]z|[fsSL]{2,}|s[A-Z]|Pn|[sLI](?=['"],\s*[\w.]*(?i:url)))
            | --(?:no-[\w-]+|(?:short|num)?stat|oneline|name-\w+|quiet|silent|verbose|force|bare|mirror|all|tags|heads
                  |recursive|location|fail|\w*-?json|line-number|ignore-case|fixed-strings|delete|porcelain|follow)
          )['"]) (?:--?|user\.)\w[\w:-]*['"],\s* \K (?!\.\.\.|['"]) (?:[^,\[\]()]|(?1))++
          # all but the start of a word
        | [=(\[,?:]\s*`(?:\$\{[^}]*\}|[^$`]) \K [^`]*`(?!\.split) | [\w'")][ ]\+[ ] \K (?:[^,;\n\[\]()]|(?1))++
          # text that is rewritten or sifted, or only tested for being there
        | (?<![\w.])[\w.]+(?:\.(?:replace\w*|map|filter(?!\(Boolean)|match)(?1)|\.length\b|(?=[ ]&&))
          # a path that the server chose, and a file whose schemas ask for an address or test by hand
        | \b(?:\w+\.)?files?(?:\[\w+\])?\.(?:path|filename)\b
        | \A(?=(?s:.*?)(?:\.(?:ur[li]|refine)\(|@IsUrl|\bisURL\(|format:[ ].ur[li]))(?s:.+)
    - by-side-effect: true
      pattern-either:
        - patterns:
            - semgrep-internal-pattern-anywhere:
                patterns:
                  - pattern-either:
                      - patterns:
                          - use: tested-value
                          - pattern-not-regex: {use: false-check}
                      - use: named-test
                      - pattern-regex: |-
                          (?x) (?<![\w.])[\w.]+(?=(?:\.(?:some|every)\(.*)?(?:\.startsWith\(|\[0\][ ][!=]=|\.charAt\(0))
                          | (?:new[ ]URL|URL\.(?:canP|p)arse|/\^[^.\n].*/\w*\.test)\(\K(?!(?:\w+\.)?req\w*\.url)[\w.]+
                          | \b(\w+)[ ]of[ ]\K[\w.]+(?=\)\s*\{?\s*if[ ]\(.*\b\1\.startsWith\()
                  - use: test-that-counts
            - use: at-each-use
    - use: schema-field
    - use: imported-schema
    - use: found-id

rules:
  - id: javascript-option-injection
    languages: [javascript, typescript]
    severity: ERROR
    message: Request data can become an option of a program whose options run code, or read or write files.
    metadata:
      cwe: CWE-88
      confidence: MEDIUM
      linked: true
      fix: Put "--" before the value, or refuse values that start with a dash.
    paths: {use: outside-tests}
    mode: taint
    options: {use: known-calls-options}
    pattern-sources:
      - use: request
    pattern-propagators:
      - use: word-calls
    pattern-sanitizers:
      - use: no-option
    pattern-sinks:
      - pattern-regex: |-
          (?x) \b(?:spawn|exec[Fa]|run)\w*\(\s*['"](?:/[\w/]+/)?
          (?: curl | wget | ssh | scp | rsync | tar | zip | find | sed | awk | rg | nmap | pandoc | yt-dlp | youtube-dl
            | git(?!['"],\s*\[(?![^\]]*['"](?:clone|fetch|pull|push|ls-remote|archive|log|show|diff|grep|blame)['"]))
          )['"],\s* \K (?:[\w.]++|(\[(?:[^\[\]]|(?1))*\]|\((?:[^()]|(?1))*\)))++ (?!,\s*\{[^{}]*shell:[ ][^f])

  - id: javascript-argument-injection
    languages: [javascript, typescript]
    severity: WARNING
    message: Request data is an argument that the program may read as an option.
    metadata:
      cwe: CWE-88
      confidence: MEDIUM
      linked: true
      fix: Put "--" before the value, or refuse values that start with a dash.
    paths: {use: outside-tests}
    mode: taint
    options: {use: known-calls-options}
    pattern-sources:
      - use: request
    pattern-propagators:
      - use: word-calls
    pattern-sanitizers:
      - use: no-option
    pattern-sinks:
      # Any other program, but for those that only print and those whose options end at a script.
      - pattern-regex: |-
          (?x) \b(?:(?:spawn|exec[Fa])\w*\(\s*(?!process\.)[\w.]+
          | (?:spawn|exec[Fa]|run)\w*\(\s*['"](?:/[\w/]+/)?+
            (?! (?: curl | wget | ssh | scp | rsync | tar | zip | find | sed | awk | rg | nmap | pandoc | yt-dlp
                  | youtube-dl | echo | printf | (?:ba|z|da)?sh | node | python3? | ruby | perl | php )['"]
              | git['"],\s*+(?!\[(?![^\]]*['"](?:clone|fetch|pull|push|ls-remote|archive|log|show|diff|grep|blame)['"]))
            ) [\w.-]+['"]
          ),\s* \K (?:[\w.]++|(\[(?:[^\[\]]|(?1))*\]|\((?:[^()]|(?1))*\)))++
          (?!,\s*\{[^{}]*shell:[ ][^f]|[ ]=>|[ ]?[({])

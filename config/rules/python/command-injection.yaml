shared:
  # Calls that give $COMMAND to a shell.
  shell-sink:
    pattern-either:
      - pattern: os.system($COMMAND)
      - pattern: os.popen($COMMAND, ...)
      - pattern: subprocess.$RUN($COMMAND, ..., shell=True, ...)
      - pattern: subprocess.$RUN(..., args=$COMMAND, shell=True, ...)
      - pattern: subprocess.$RUN(["=~/^(.*\/)?(ba|z|da)?sh$/", "-c", $COMMAND, ...], ...)
      - pattern: subprocess.getoutput($COMMAND, ...)
      - pattern: subprocess.getstatusoutput($COMMAND, ...)
      - pattern: asyncio.create_subprocess_shell($COMMAND, ...)
      - pattern: $SSH.exec_command($COMMAND, ...)

  # Calls in which $COMMAND names the program.
  program-sink:
    pattern-either:
      - pattern: subprocess.$RUN([$COMMAND, ...], ...)
      - patterns:
          - pattern: $START($COMMAND, ...)
          - metavariable-regex:
              metavariable: $START
              regex: (asyncio\.create_subprocess_exec|os\.exec[lv]p?e?|pexpect\.(spawn|run))$
          - pattern-not-regex: \(\s*(\*|\w+\[0\])
      - patterns:
          - pattern-either:
              - pattern: subprocess.$RUN($COMMAND.split(), ...)
              - pattern: subprocess.$RUN(shlex.split($COMMAND), ...)
              - pattern: asyncio.create_subprocess_exec(*shlex.split($COMMAND), ...)
              - patterns:
                  - pattern: shlex.split($COMMAND)
                  - pattern-regex: (\w+) = \Kshlex\.split\(.*(?=(\n(?!.*\b\1\[0\]).*){1,8}?subprocess\.\w+\(\s*\1\b)
          # Not text that the program has put together, which starts with a program of its own.
          - pattern-either:
              - pattern-regex: '[\w.]+\(\*?(shlex\.split\()?(request\.|\w+\.\w+(\)|\.split)|\w+\[["''])[^\n]*'
              - pattern-inside: "$COMMAND = $INPUT.get(...)\n..."
              - pattern-inside: "$COMMAND = $INPUT[$KEY]\n..."
              - pattern-inside: "@$HANDLER\ndef $VIEW(..., $COMMAND, ...): ..."
              - pattern-inside: "@$HANDLER(...)\ndef $VIEW(..., $COMMAND, ...): ..."

  # Quoting for a shell: by a library, by a helper named for it, by hand, or by shlex.quote under another name.
  shell-quoted:
    - pattern: shlex.quote(...)
    - pattern: shlex.join(...)
    - pattern: pipes.quote(...)
    - pattern-regex: |-
        (?x) \b (?<!def[ ]) (?=\w*shell) (?:_?(?:escape|quote|saniti[sz]e|clean|safe|secure)\w*|\w+_(?:escape|quote))
        (\((?:[^()]++|(?-1))*\))
    - pattern-regex: (?<![\w.])[\w.]++(?<=\.replace)\("'", ("'\\\\''"|r"'\\''"|"'\\"'\\"'")\)
    - patterns:
        - pattern-regex: (?<![\w.])(?P<ALIAS>\w++)(\((?:[^()]++|(?-1))*\))
        - pattern-inside:
            pattern-regex: (?s)\b(?|quote as (?P<ALIAS>\w+)|(?P<ALIAS>\w++) = (?:shlex|pipes)\.quote\n).*

rules:
  - id: python-command-injection
    languages: [python]
    severity: ERROR
    message: Request data reaches a shell command or names the program to run.
    metadata:
      cwe: CWE-78
      confidence: HIGH
      fix: Pass a list of arguments with no shell, or wrap each value in shlex.quote().
      linked: true
    mode: taint
    options: {use: taint-options}
    pattern-sources:
      - use: request
    pattern-propagators:
      - use: containers
    pattern-sanitizers:
      - use: sanitizers
      - use: shell-quoted
    pattern-sinks:
      - patterns:
          - patterns:
              - pattern-either:
                  - use: shell-sink
                  - use: program-sink
                  - pattern: asyncio.subprocess.create_subprocess_shell($COMMAND, ...)
              - focus-metavariable: $COMMAND
          - pattern-regex: |-
              (?xs) ( subprocess | \b(system|popen)\( | from[ ]os[ ]import.{0,80}(system|popen) | exec_command
                    | pexpect | \bos\.exec ) .*
          - focus-metavariable: $COMMAND
      # An argument that is itself a script: for a shell, for a remote shell, or for awk or sed.
      - patterns:
          - pattern-regex: |-
              (?x) (?: ["'/](?:ba|z|da)?sh["'],\s* ["']-[le]?c["'],\s*
                     | \[\s*["']ssh["'] (?:,\s*(?&item))+? ,\s* (?=f["']\w[^"'\n=]*[ ])
                     | \[\s*["'](?:g?awk|sed)["'] (?:,\s*["']-[neEir]["'])*+ ,\s* (?=f["'])
              ) (?P<COMMAND>(?&item))
              (?(DEFINE) (?<item> (?: "{3}(?s:.*?)"{3} | "(?:[^"\\\n]|\\.)*+" | '(?:[^'\\\n]|\\.)*+'
                                    | [(\[{] (?:(?&item)|[,\s])*+ [)\]}] | [^,"'()\[\]{}\n] )++ ))
          - focus-metavariable: $COMMAND

  - id: python-shell-interpolation
    languages: [python]
    severity: ERROR
    message: A function's argument or the program's input is pasted into a shell command unquoted.
    metadata:
      cwe: CWE-78
      confidence: MEDIUM
      fix: Pass a list of arguments with no shell, or wrap each value in shlex.quote().
    paths: {use: outside-tests-and-setup}
    mode: taint
    options: {use: taint-options}
    pattern-sources:
      - use: program-input
      - use: argument
      - label: PASTED
        requires: INPUT
        pattern-either: {use: built-text}
    pattern-sanitizers:
      - use: harmless-call
      - use: shell-quoted
      - use: lookup-key
      - use: checked
      - pattern: "[...] + $MORE"
      - pattern: $FIRST + [...]
    pattern-sinks:
      - requires: PASTED
        patterns:
          - pattern-regex: |-
              (?xs) \A (?:(?!
                  \b(system|popen|get(status)?output|create_subprocess_shell|exec_command)\(  # the file calls a shell
                | shell\s*=\s*True                                                            # or asks for one
                | sh["'],\s*["']-c                                                            # or names one
              ).)*+ .+
          - use: shell-sink
          - focus-metavariable: $COMMAND

  - id: python-dynamic-shell
    languages: [python]
    severity: WARNING
    message: A shell runs a command that is not a constant.
    metadata:
      cwe: CWE-78
      confidence: LOW
      fix: Pass a list of arguments with no shell, or wrap each value in shlex.quote().
    patterns:
      - pattern-regex: |-
          (?xs) \A (?=(?:(?!\bquote\().)*+\z)
          (?:(?!\b(system|popen|get(status)?output|create_subprocess_shell)\(|shell\s*=\s*True).)*+ .+
      - pattern-either:
          - pattern: os.system($COMMAND)
          - pattern: os.popen($COMMAND, ...)
          - pattern: subprocess.$CALL($COMMAND, ..., shell=True, ...)
          - pattern: subprocess.getoutput($COMMAND, ...)
          - pattern: subprocess.getstatusoutput($COMMAND, ...)
          - pattern: asyncio.create_subprocess_shell($COMMAND, ...)
      - pattern-not: $RUN("...", ...)
      # The function has tested a value that it goes on to use, and the blocking rule judges the rest.
      - pattern-not-regex: |-
          (?x) ( \b(\w++)\W{0,3}[ ]not[ ]in[ ] (?=.*\n.*\n (?&function) [{\[(,+%][ ]?[\w.\["']*\b\2\b)
               | \ball\( | match\( | \.is(alnum|digit)\( | \bmap\(int\b | \bsearch\(r?["']\[\^
               | \bisinstance\(\w+,[ ]int\) )
          (?&function) (?=\n[ ]*(async[ ])?def[ ]|\z)
          (?(DEFINE) (?<function> (?:.|\n(?![ ]*(?:async[ ])?def[ ]))*? ))

shared:
  # Calls that give $COMMAND to a shell.
  shell-sink:
    pattern-either:
      - patterns:
          - pattern-regex: (?s)\A(?:(?!child_process|shelljs|execa|execSync|\bexec\(\s*[`'"]).)*+.+
          - pattern: $RUN($COMMAND, ...)
          - metavariable-regex:
              metavariable: $RUN
              regex: |-
                (?x)
                ((child_?[pP]rocess|child|cp|proc|shell(js)?|require\([^)]*\))\.)?  # the module, by its usual names
                (
                    exec(Sync|Async|Promise|P)?                                     # exec and its usual wrappers
                  | execaCommand(Sync)?                                             # execa
                  | (util\.)?promisify\([\w.]*exec\)                                # wrapped on the spot
                )$
      # On another machine, where SSH hands it to a shell.
      - pattern-regex: |-
          (?x) (?: \A(?=(?s:.*?)['"](?:node-)?ssh2?['"]) | \G(?!\A) ) (?s:.*?)
          (?: \b(?:ssh\w*|conn\w*|client)\.exec(?:Command)?\( | \(['"]ssh['"],\s*\[[^\]]+,(?=\s*`[^`]*`\s*\]) )
          \s* \K (?P<COMMAND>`[^`]*`|(?:[^,()\n]|\([^()]*\))++(?=[,)]))
      - pattern: child_process.exec($COMMAND, ...)
      - pattern: child_process.execSync($COMMAND, ...)
      - patterns:
          - pattern-regex: (?s)\A(?:(?!promisify\([^\n]*\bexec\)).)*+.+
          - pattern-inside: const $RUN = $PROMISIFY($EXEC); ...
          - metavariable-regex: {metavariable: $EXEC, regex: '(.*\.)?exec$'}
          - pattern: $RUN($COMMAND, ...)
      # As a member of a class, or imported under another name.
      - patterns:
          - semgrep-internal-pattern-anywhere:
              pattern-regex: |-
                (?x) (?| \b(?<!const[ ])(?P<ALIAS>\w++)[ ]=[ ][\w.]*promisify\([\w.]*exec\)
                       | \b(?!exec(?:Async|Promise|P)?\b)(?P<ALIAS>\w++)[ ]=[ ][\w.]*promisify\((?:_exec|exec[CO]\w+)\)
                       | \bexec(?:Sync)?(?:[ ]as|:)[ ](?P<ALIAS>\w+)(?=[^\n]*node:child_process) )
          - pattern-regex: |-
              (?x) (?: \A(?=(?s:.*?)child_process) | \G(?!\A) ) (?s:.*?) \K
              (?<![\w.])(?:this\.)?(?P<ALIAS>\w++)\(\s*(?P<COMMAND>`[^`]*`|(?:[^,()\n]|\([^()]*\))++(?=[,)]))
      - patterns:
          - pattern-regex: (?s)\A(?:(?!shell:\s*(true|['"]/?(bin/)?(ba)?sh)|['"](-l?c|/c)['"]).)*+.+
          - pattern-either:
              - patterns:
                  - pattern-either:
                      - pattern: "$SPAWN($COMMAND, ..., {shell: $SHELL}, ...)"
                      - pattern: "$SPAWN($PROGRAM, $COMMAND, {shell: $SHELL}, ...)"
                  - metavariable-regex: {metavariable: $SHELL, regex: 'true|[''"]'}
              - pattern: $SPAWN("=~/^(.*\/)?((ba|z|da)?sh|cmd(.exe)?)$/", ["=~/^(-l?c|\/c)$/", $COMMAND, ...], ...)
              - pattern: $SPAWN(..., [..., "=~/^(.*\/)?(ba|z|da)?sh$/", "-c", $COMMAND, ...], ...)
              - pattern: 'new Deno.Command("=~/sh$/", {args: ["-c", $COMMAND, ...]})'

  # For speed: the file does more than run programs with lists of arguments.
  may-use-shell:
    pattern-regex: (?s)\A(?:(?!\b_?exec(?!File|ut|Path|a\b)|shell['"]?:|['"](-l?c|/c)['"]|\(['"]ssh['"]).)*+.+

  shell-quoted:
    - pattern-regex: |-
        (?x) (?<![\w$.]) (?:
            # a value in single quotes whose own quotes are escaped
            (?:[\w.]+|String\([\w.]+\))
            \.(?:replace(?:All)?\((?:/'/g|"'"),\s*|split\("'"\)\.join\()["`]'(?:\\\\'|\\?"'\\?")'["`]\)
          | (?=[\w$.]*(?i:shell)) (?:[\w$]+\.)* (?:(?:escape|quote|saniti[sz]e|clean|safe)\w*|\w+(?i:escape|quote))
            (\((?:(?!=>|\bfunction\b|\bexec\w*\()[^()]|(?-1))*+\))
        )
    - patterns:
        - semgrep-internal-pattern-anywhere:
            pattern-regex: \b(?:const|import) (?P<CLEANER>\w+) (?:from |= require\()['"]shell-?escape['"]
        - use: cleaner-use

rules:
  - id: javascript-command-injection
    languages: [javascript, typescript]
    severity: ERROR
    message: Request data reaches a shell command or names the program to run.
    metadata:
      cwe: CWE-78
      confidence: HIGH
      linked: true
      fix: Call execFile() or spawn() with an array of arguments and no shell.
    mode: taint
    options: {use: taint-options}
    pattern-sources:
      - use: request
      # An upload that is stored under the sender's name for it.
      - pattern-regex: |-
          (?x) (?: \A(?=(?s:.*?)\(null,(?:(?!name\(|replace|saniti)[^;\n])*\.originalname\b(?!\.replace|\.split))
                 | \G(?!\A) )
          (?s:.*?) \K \b(?:req\.)?file\.(?:path|filename)\b
    pattern-propagators:
      - use: containers
    pattern-sanitizers:
      - use: sanitizers
      - use: imported-schema
      - use: declared-cleaner
      - use: library-result
      - use: shell-quoted
    pattern-sinks:
      - patterns:
          - pattern-regex: (?s)\A(?:(?!child_process|execa).)*+.+
          - pattern-regex: (?s)\A(?:(?!\b(spawn|execFile|execa)\w*\((?!\s*['"][^'"]*['"]\s*[,)])).)*+.+
          - pattern: $RUN($PROGRAM, ...)
          - metavariable-regex: {metavariable: $RUN, regex: '(.*\.)?(spawn|execFile|execa)(Sync|Async|Promise)?$'}
          - focus-metavariable: $PROGRAM
      - patterns:
          - use: may-use-shell
          - use: shell-sink
          - focus-metavariable: $COMMAND

  - id: javascript-shell-interpolation
    languages: [javascript, typescript]
    severity: ERROR
    message: A function's argument or the program's input is pasted into a shell command unquoted.
    metadata:
      cwe: CWE-78
      confidence: MEDIUM
      fix: Call execFile() or spawn() with an array of arguments and no shell.
    paths: {use: outside-tooling}
    mode: taint
    options: {use: taint-options}
    pattern-sources:
      - use: program-input
      - use: argument
      - label: PASTED
        requires: INPUT
        pattern-either: {use: built-text}
    pattern-sanitizers:
      - use: sanitizers
      - use: declared-cleaner
      - use: library-result
      - use: shell-quoted
      - pattern: JSON.stringify(...)
      # A path, in a server that names its own files. If a request chooses it, the rule above blocks.
      - pattern-regex: |-
          (?x) (?: \A(?=(?s:.*?)(?:mkdtemp|randomUUID|\buuid|nanoid|randomBytes|\.file\.path))
                   (?=(?s:.*?)\b(?:(?:req|request|ctx)\.(?:body|files?|request|formData|parts|parseBody)|upload\.\w+)\b)
                 | \G(?!\A) )
          (?s:.*?) (?:\$\{|\+[ ]) \K \w*(?i:path|file|dir|input|output)\b
    pattern-sinks:
      - requires: PASTED
        patterns:
          - use: may-use-shell
          - use: shell-sink
          - focus-metavariable: $COMMAND

  - id: javascript-dynamic-shell
    languages: [javascript, typescript]
    severity: WARNING
    message: A stored value is pasted into a shell command.
    metadata:
      cwe: CWE-78
      confidence: LOW
      fix: Call execFile() or spawn() with an array of arguments and no shell.
    paths: {use: outside-tooling}
    patterns:
      - pattern-regex: (?s)\A(?:(?!child_process).)*+.+
      - pattern-either:
          - pattern-regex: |-
              (?x) (?: \b(\w+)[ ]=[ ](?:await[ ])?[\w.]*(?:db\.(?:get|prepare)|\.find(?:One|ById|Unique|First))\(
                     | \(err\w*,[ ](row)\) )
              (?s:.{0,800}?) \b(?:exec\w*\(|c\w*m\w*d[ ]=[ ]) \K `[^`]*
              \$\{(?:\1|\2)\.\w*(?i:name|host|url|address|title|text|pattern|regex|branch|repo|domain)\}[^`]*`
          # Or one that is named like a record, or like a request's data, in a file that tests nothing.
          - pattern-regex: |-
              (?x) (?: \A(?!(?s:.*?)(?:\.test\(|\.regex\(|isIP|@Matches)) | \G(?!\A) ) (?s:.*?)
              (?(DEFINE)(
                  \b(?:row|record|job|task|doc|monitor|hook|schedule|site|project|check|user|device|dto|payload)\.
                  \w*(?i:name|host|url|address|title|text|pattern|branch|repo|domain|target|command|cmd|script|args)\b
                | \bthis\.\w*(?i:host|url|branch|repo|domain)\b
              ))
              (?<![\w.])(?:(?:cp\.|child_?[pP]rocess\.)?exec(?:Sync|Async|Promise)?\(\s*|(?:cmd|command)[ ]=[ ](?=`))
              \K (?: `[^`]*\$\{(?1)\}[^`]*` | (?:['"][^\n]*\+[ ]|\[[^\]]*,[ ])?(?1) )

shared:
  # Calls that open, change or serve the file $PATH.
  file-sink:
    patterns:
      - pattern-either:
          - patterns:
              # This spares other files the rule, and other calls the regex below, which is compiled for each.
              - pattern-inside:
                  pattern-regex: |-
                    (?x) \b(os|ioutil|c|ctx|zip|imaging|template)\. (
                        Open | Create | Read | Write | Remove | Rename | Mkdir | Ch(mod|own) | Symlink | Truncate
                      | Link | DirFS | CopyFS | File | SendFile | Download | Attachment | Inline | ParseFiles
                    ) \w* (?: (\((?:[^()"`']++|"(?:\\.|[^"\\])*+"|`[^`]*+`|'\\?.'|(?-1))*+\)) | \((?s:(?!\n\}).)*+ )
              - pattern: $USE($PATH, ...)
              - metavariable-regex:
                  metavariable: $USE
                  regex: |-
                    (?x) (
                        (os|ioutil)\. (
                            Open(File)? | Create | Read(File|Dir) | WriteFile | Remove(All)?
                          | Rename | Mkdir(All)? | Ch(mod|own) | Symlink | Truncate | Link | DirFS | CopyFS
                        )
                      | (c|ctx)\.(File(Attachment)?|SendFile|Download|Attachment|Inline)  # gin, echo, fiber
                      | zip\.OpenReader | imaging\.Open | template\.ParseFiles
                    )$
          - patterns:
              - pattern-regex: (?s)\b(os\.(Rename|\w*[lL]ink)|c(tx)?\.SaveFile)\(.*
              - pattern: $USE($FIRST, $PATH)
              - metavariable-regex: {metavariable: $USE, regex: '(os\.(Rename|\w*[lL]ink)|c(tx)?\.SaveFile)$'}
          - pattern: http.ServeFile($WRITER, $REQUEST, $PATH)
          - pattern: $CONTEXT.SaveUploadedFile($FILE, $PATH)
          - pattern-regex: |-
              (?x) \b(?:filepath\.(?:Walk(?:Dir)?|Glob)|http\.Dir)\(\s*
              (?P<PATH>(?:[^(),]++|(\((?:[^()]++|(?-1))*\)))++)
          # A path that is put together for a program.
          - pattern-regex: |-
              (?x) (?:exec\.Command\w*\(|\G(?!\A)).*?,[ ](?P<PATH>filepath\.Join(\((?:[^()]++|(?-1))*\)))(?=[,)])
          - pattern-regex: |-
              (?x) \b(\w+)[ ]:=[ ]filepath\.Join\((?=(?s:(?!\n\}).)*?exec\.Command\w*\(.*,[ ]\1[,)])
              (?s:.*?) \K exec\.Command\w*\(.*,[ ](?P<PATH>\1)(?=[,)])
          # The last argument of a program that prints or removes a file.
          - pattern-regex: |-
              (?x) exec\.Command\w*\((?:\w+,[ ])?"(?:cat|head|tail|rm)",[ ] (?:[^,()\n]+,[ ]|strconv[^,\n]+,[ ])*
              (?P<PATH>(?:[^(),]++|(\((?:[^()]++|(?-1))*\)))++) \)

  # $VALUE is tested for a way up, or for any folder.
  way-up-test:
    pattern-regex: |-
      (?x) (?:
          strings\.(?:Contains|Index)(?:Any|Rune|Byte)?\(
          (?=[\w.()]+,[ ](?:["`'](?:\.\./?["`]|[^"`\n,]?\\*/)|string\(|\w+\.\w*Sep))
        | \.(?:IsLocal|ValidPath|Localize)\( | fs\.Stat\((?:[\w.]+|os\.DirFS\([\w.]+\)),[ ]
        | slices\.Contains\(strings\.Split\((?=.*,[ ]"\.\."\)) | path\.Match\("[^"/]+",[ ]
        | path\.Base\((?=([\w.]+)\)[ ]!=[ ]\1\b)
        | [ ]!=[ ](?:file)?path\.Base\(
        | \.HasPrefix\((?=(?:file)?path\.(?:Clean|Join)\()
      ) (?:(?:file)?path\.(?:Clean|FromSlash|ToSlash)\(|(?:file)?path\.Join\([^()]*,[ ])? \K (?P<VALUE>[\w.]++)

  path-sanitizers:
    - pattern-regex: |-
        (?x) path\.(?:Clean|Join)\((?:"/"|string\(\w+\.\w*Separator\))[ ]?[+,][ ]?  # a rooted path has no way up
          \K (?:[\w.]|\([^()]*\))+
        | strings\.ReplaceAll\([^\n]*?,[ ]"(/|\.\.)",[ ]"[\w-]*"\)
        | (?<!Contains\()strings\.Split\((?:[^()]|\([^()]*\))*,[ ]"/"\)
    # A loop tests each of several values.
    - by-side-effect: true
      pattern-regex: |-
        (?x) [{ ] \K [\w.]++
        (?=(?:,[ ][\w.]+)*\}[ ]\{\s+if[ ][^{]*(?:Contains\w*\(\w+,[ ]"[./]|!\w+\.IsLocal))
    - by-side-effect: true
      patterns:
        - pattern-either:
            - use: rejection
            - pattern-regex: \bif (?:!strings\.Contains|filepath\.IsLocal)\(.*
        - use: way-up-test
    - patterns:
        - use: late-use
        - pattern-inside:
            patterns:
              - use: late-rest
              - metavariable-pattern:
                  metavariable: $REST
                  language: regex
                  patterns:
                    - use: rejection
                    - use: late-operand
                    - use: way-up-test
    # Values are tested joined together, or one is compared with its last part.
    - by-side-effect: true
      pattern-regex: |-
        (?x) (?:\bif[ ]strings\.Contains\w*\((?=[\w.]+\+)|\G(?!\A)\+) \K [\w.]++ (?=[\w.+]*,[ ]"(?:\.\.|/))
        | \b(\w+)[ ]:=[ ](?:file)?path\.Base\( \K ([\w.]+) (?=\)\s+if[ ].*\b(?:\1[ ]!=[ ]\2|\2[ ]!=[ ]\1)\b)
    # A path is resolved and then held to its folder. On an unresolved path a prefix test proves nothing,
    # and after the file is used it comes too late.
    - by-side-effect: true
      pattern-regex: |-
        (?xs) \b(\w+)(?:,[ ]\w+)?[ ]:?=[ ](?:file)?path\.(?:Join|Clean|Abs|EvalSymlinks|Rel)\(
        (?= (?:(?!\n\} |
          \b(?:os|ioutil|http)\.(?:Remove|Rename|Create|Open|(?:Read|Write|Serve)File)\w*\((?:\w+,[ ])*\1[,)]).)*? (?:
            (?:Has|Cut)Prefix\((?:\w+\.\w+\()?\1\b[^,\n]*,[ ](?!"[./]")
          | Contains\(\1,[ ]"\.\. | IsLocal\(\1\) | Dir\(\1\)[ ]!=
          | EvalSymlinks\(\1\)(?:(?!\n\}).)*?HasPrefix\(
        ) (?![^\n]*\{(?:\s+(?:s?log\w*\.|fmt\.|http\.Error|c\.(?:JSON|Abort|String))[^\n]*)+\s+\}\n) )
        (?:[\w.]+,[ ](?=[\w.]+\)))? \K (?:[^()]++|(\((?:[^()]++|(?-1))*\)))++
    # It is the name of one of a folder's entries.
    - by-side-effect: true
      pattern-regex: if \w+\.Name\(\) == (\w+) \{[^{}]*?\K\b\1\b
    # A path is put together just before its last part is tested.
    - pattern-regex: |-
        (?x) [ ]:?=[ ](?:file)?path\.Join\(.*,[ ] \K ([\w.]+)
        (?=\)\n(?:.*\n){0,4}?.*\bif[ ].*(?:Contains\(\1,[ ]"\.\.|![\w.]+(?<!Suffix|Prefix)[([]\1[])]).*\{[^{}]*return)

rules:
  - id: go-path-traversal
    languages: [go]
    severity: ERROR
    message: Request data chooses the path of a file.
    metadata:
      cwe: CWE-22
      confidence: HIGH
      fix: Open the file through os.OpenRoot(), or check the name with filepath.IsLocal().
      linked: true
    mode: taint
    options: {use: known-calls-options}
    pattern-propagators:
      - use: text-calls
    pattern-sources:
      - use: request
    pattern-sanitizers:
      - use: sanitizers
      - use: path-sanitizers
      # The standard library takes the folders off an upload's name.
      - by-side-effect: true
        pattern-regex: \b\w+(?=(?:, \w+)+ :?= [\w.()]+\.(?:FormFile|NextPart)\()
      - pattern-regex: \b[\w.]*[fF]orm\.File\b(\[[^]]*\])?|\b(\w*[hH]eader|handler|fh)\.Filename\b
      - use: found-id
      # These routers end a plain parameter at a slash, even an encoded one, and an id is never a wildcard.
      - pattern-regex: \b(c\.Params?\("\w*[iI][dD]"\)|(mux\.Vars\(r\)|vars)\["\w*[iI][dD]"\])
    pattern-sinks:
      - patterns:
          - use: file-sink
          # ServeFile itself refuses ".." in the request's path, and so in the route's parameters.
          - pattern-not-regex: ServeFile\([^\n]*(URL\.Path|PathValue|mux\.Vars|URLParam)
          - pattern-not-inside:
              pattern-regex: |-
                (?xs) \*http\.Request\)[ ]\{ (?:(?!\n\}|Query\(|Form|Body|Header\.Get|Cookie|Unescape).)*?
                (URL\.Path|PathValue|mux\.Vars|URLParam) (?:(?!\n\}|Query\(|Form|Body|Unescape|Decode).)*?
                \K http\.ServeFile\([^\n]*
          - focus-metavariable: $PATH

  - id: go-zip-slip
    languages: [go]
    severity: ERROR
    message: The name of an archive's entry chooses the path of a file.
    metadata:
      cwe: CWE-22
      confidence: HIGH
      fix: Skip each entry whose name fails filepath.IsLocal(), or write through os.OpenRoot().
    paths: {use: outside-tests}
    mode: taint
    options: {use: known-calls-options}
    pattern-propagators:
      - use: text-calls
    pattern-sources:
      - patterns:
          - pattern-regex: (?s)"archive/(zip|tar)".*
          - pattern-regex: range \K[\w.]+\.File(?= \{)|, \w+ :?= \K\w+\.Next\(\)|\b\w+(?= \*(zip\.File|tar\.Header)\b)
    pattern-sanitizers:
      - use: main-sanitizers
      - use: path-sanitizers
      - pattern-regex: \b\w+\.FileInfo\(\)\.Name\(\)
      # A helper's verdict on the name, or on the path made from it, is acted on.
      - by-side-effect: true
        patterns:
          - use: rejection
          - pattern-regex: (?:!|err :?= )(?!os\.|strings\.|io\.)\w+\((?:[\w.]+, )?\K(?P<VALUE>[\w.]+)(?=[,)])
          - pattern-not-regex: (?i)(extract|write|copy|create|save|mkdir)\w*\([^\n]*
    pattern-sinks:
      - patterns:
          - use: file-sink
          - metavariable-regex: {metavariable: $USE, regex: '\w+\.(Create|OpenFile|WriteFile|Symlink|Rename)$'}
          - focus-metavariable: $PATH
      # A helper writes the file, and only its folder is made here.
      - pattern-regex: |-
          (?xs) os\.MkdirAll\( \K (?:[^(),]++|(\((?:[^()]++|(?-1))*\)))++
          (?!(?:(?!\n\}).)*?\.(?:Create|OpenFile|WriteFile|MkdirAll)\()

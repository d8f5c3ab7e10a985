# The parts that any Go rule may name with `use`. See docs/rules.md.
shared:
  # ---- Options and paths

  # Semgrep's options for a taint rule: a boolean, a number or what an index picks carries no taint.
  taint-options:
    taint_assume_safe_booleans: true
    taint_assume_safe_indexes: true
    taint_assume_safe_numbers: true

  # A service called with the input returns its own data, so only calls that pass text through carry taint.
  known-calls-options:
    taint_assume_safe_booleans: true
    taint_assume_safe_functions: true
    taint_assume_safe_indexes: true
    taint_assume_safe_numbers: true

  # Paths for a rule that test code may break.
  outside-tests:
    exclude: [test, tests, testdata, "*_test.go"]

  # ---- Sources

  # Data from a web request.
  request:
    - use: read-request
    - use: bound-request

  # One of these matches in every file that has a source of `request`.
  request-text:
    - http\.ResponseWriter|\*http\.Request\)
    - gin\.Context|echo\.Context|fiber\.Ctx
    - \.((Should)?Bind\w*|(Body|Query)Parser)\(&
    - ReadAll\((r|req|request|c\.Request)\.Body\)

  # What a handler reads from the request.
  read-request:
    pattern-either:
      - patterns:
          - pattern-regex: |-
              (?xs) \A (?:(?!
                  http\.ResponseWriter       # the file has a handler
                | gin\.Context
                | echo\.Context
                | fiber\.Ctx
                | \(\w+[ ]\*http\.Request\)  # or a function of a request alone
              ).)*+ .+
          - pattern-regex: |-
              (?x)
                \b(r|req|request|\w+\.Request(\(\))?)\. (  # a request, by its usual names
                    URL\.(Query\(\)|Path|RawQuery)         # and a part that the caller wrote
                  | (Post)?Form(Value|File)?
                  | MultipartForm
                  | PathValue
                  | Header
                  | Body
                  | Cookies?
                  | Referer
                  | UserAgent
                )(?!\w)
                (\((?:[^()]++|(?-1))*\))?                  # with its balanced brackets, if it is called
              | \b(mux\.Vars|chi\.URLParam|ps\.ByName)     # a router's path parameters
                (\((?:[^()]++|(?-1))*\))
      - patterns:
          - pattern-regex: (?s)\A(?:(?!gin\.Context|echo\.Context|fiber\.Ctx).)*+.+
          - pattern-regex: |-
              (?x) \b(c|ctx)\. (
                  (Default|Get)?(Query|PostForm)(Array|Params?)?  # getters of gin, echo and fiber
                | Params?
                | Form(Value|File)
                | GetHeader
                | GetRawData
                | Cookies?
                | Body
              )
              (\((?:[^()]++|(?-1))*\))                            # with their balanced brackets

  # A variable that the request is decoded into.
  bound-request:
    by-side-effect: true
    patterns:
      - pattern-either:
          - patterns:
              - pattern-regex: (?s)\A(?:(?!\b(c|ctx)\.((Should)?Bind\w*|(Body|Query)Parser)\(&).)*+.+
              - pattern: $CONTEXT.$BIND(&$TARGET)
              - metavariable-regex: {metavariable: $BIND, regex: '((Should)?Bind\w*|(Body|Query)Parser)$'}
          - patterns:
              - pattern-regex: (?s)ReadAll\((r|req|request|c\.Request)\.Body\).{0,600}?Unmarshal\([^\n]*
              - pattern: json.Unmarshal($BODY, &$TARGET)
      - focus-metavariable: $TARGET

  # A function's own string parameters and the command line, labelled INPUT.
  argument:
    label: INPUT
    pattern-either:
      - pattern: os.Args
      - patterns:
          - pattern-either:
              - pattern: func $FUNCTION(..., $PARAM string, ...) {...}
              - pattern: func ($RECEIVER $TYPE) $FUNCTION(..., $PARAM string, ...) {...}
          - focus-metavariable: $PARAM

  # Text that is put together from pieces.
  built-text:
    - pattern: $LEFT + $RIGHT
    - pattern: fmt.Sprintf(...)

  # ---- Propagators

  # A variable holds what is decoded or written into it.
  containers:
    - use: decoded
    - pattern: $TO.WriteString($FROM)
      from: $FROM
      to: $TO

  decoded:
    pattern: $FROM.Decode(&$TO)
    from: $FROM
    to: $TO

  # The calls that pass text through, for rules with known-calls-options.
  text-calls:
    - use: decoded
    - by-side-effect: false
      from: $FROM
      to: $TO
      pattern-either:
        - patterns:
            - pattern: $TO(...)
            - metavariable-regex: {metavariable: $TO, regex: '(?s)(?P<FROM>.+)\.\w+$'}
        - patterns:
            - pattern: $TO(..., $FROM, ...)
            - metavariable-regex:
                metavariable: $TO
                regex: |-
                  (?xs) (
                      string                                   # text
                    | \[\]byte
                    | fmt\.Sprint\w*
                    | strings\.\w+
                    | (file)?path\.(Join|Clean|Abs|FromSlash)  # paths
                    | url\.(Parse\w*|\w+Unescape|JoinPath)     # URLs
                    | \w+\.(ReadAll|NewDecoder|DecodeString)   # reading and decoding
                    | (build|make|resolve|full)Path            # usual names of helpers
                  )$

  # ---- Sanitizers

  # What clears a value for any kind of sink.
  sanitizers:
    - use: harmless-call
    - use: checked
    - use: switched
    - use: named-cleaner
    - use: named-check

  # A function that is believed for its name: its result is clean.
  named-cleaner:
    by-name: true
    patterns:
      - pattern: $CALL(...)
      - metavariable-regex:
          metavariable: $CALL
          regex: (?s)(.*\.)?([sS]aniti[sz]e|[vV]alidate|[sS]afe|[sS]ecure|escape|[qQ]uote)\w*$

  # The same for a test: its argument is clean from there on.
  named-check:
    by-name: true
    by-side-effect: true
    patterns:
      - pattern: $CHECK(..., $VALUE, ...)
      - metavariable-regex:
          metavariable: $CHECK
          regex: (?s)(.*\.)?([iI]s(Valid|Safe|Allowed)|[vV]alid|[eE]nsure)\w*$
      - focus-metavariable: $VALUE

  # Conversions, escaping, and look-ups whose result is stored data rather than the key.
  harmless-call:
    pattern-either:
      - patterns:
          - pattern: $CALL(...)
          - metavariable-regex:
              metavariable: $CALL
              regex: |-
                (?xs) (
                    strconv\.(Atoi|Itoa|Parse\w+|Format\w+)                 # numbers
                  | uuid\.\w+                                               # values of a fixed form
                  | net\.ParseIP
                  | netip\.Parse\w+
                  | time\.Parse
                  | len
                  | hex\.\w+
                  | shell\w+\.\w+                                           # quoting for a shell
                  | .*\.(ReplaceAllString|\w*Escape\w*|(Get|Find)\w*By\w+)  # stripping, escaping and look-ups
                )$
      - pattern: fmt.Sprintf("=~/^([^%]|%[0-9.]*[dftx])*$/", ...)

  # A value that has been tested is taken to be safe from there on, whichever way the test went.
  checked:
    by-side-effect: true
    patterns:
      - pattern-either:
          - patterns:
              - pattern: $CHECK(..., $VALUE, ...)
              - metavariable-regex:
                  metavariable: $CHECK
                  regex: |-
                    (?xs)
                      (.*\.)? (
                          MatchString                   # the standard library's tests
                        | ParseIP
                        | Atoi
                        | IsLocal
                        | ValidPath
                      )$
                    # or a test against a list
                    | (slices\.C|c)ontains$
          - patterns:
              - pattern: $ALLOWED[$VALUE]
              - metavariable-regex:
                  metavariable: $ALLOWED
                  regex: (?i).*(allow|valid|white|permit|known|safe|trusted)
          - pattern: $VALUE != "..." && $VALUE != "..."
      - focus-metavariable: $VALUE

  # The same for a value that a switch has compared with constants.
  switched:
    pattern-regex: (?s)\bswitch ([\w.]+) \{\s*case "(?:(?!\n\}).){0,2000}?(\+\s*|Sprintf\([^\n]*, )\K\1\b

  # What keeps a value from choosing a URL's host.
  url-sanitizers:
    - use: sanitizers
    # Only the start of a URL chooses its host.
    - patterns:
        - pattern-either:
            - patterns:
                - pattern-either:
                    - pattern: $START + $REST
                    - pattern: fmt.Sprintf($START, ..., $REST, ...)
                - metavariable-regex:
                    metavariable: $START
                    regex: (?!"((https?:)?/{0,2}|https?://[^/?"]*)("$|%)|.*://"$)
            - pattern: fmt.Sprintf("=~/^(https?:..)?%s(:%d)?[/?]/", $START, ..., $REST, ...)
        - focus-metavariable: $REST
    - pattern-regex: \b\w+\.URL\.(Path|RawQuery)\b|\.Referer\(\)
    - by-side-effect: true
      patterns:
        - pattern-either:
            - pattern: strings.HasPrefix($URL, ...)
            - patterns:
                - pattern-regex: (?s)\A(?:(?!\.(Hostname|Host|IsAbs)\b).)*+.+
                - pattern-either:
                    - pattern: url.Parse($URL)
                    - pattern: url.ParseRequestURI($URL)
                    - pattern: $URL.Hostname()
                    - pattern: $URL.Host
        - focus-metavariable: $URL

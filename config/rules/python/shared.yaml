# The parts that any Python rule may name with `use`. See docs/rules.md.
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
    exclude: [test, tests, testing, test_*.py, "*_test.py", conftest.py]

  # The same, and build scripts too.
  outside-tests-and-setup:
    exclude: [test, tests, testing, test_*.py, "*_test.py", conftest.py, setup.py]

  # ---- Sources

  # One of these RE2 regexes matches in every file in which `request` can.
  request-text:
    - \breq(uest)?\.\w
    - \bself\.get_(query_|body_)?argument
    - \bevent(\[|\.get\()
    - '@[\w.]+\.(route|get|post|put|patch|delete|api_route|websocket)\('

  # Data from a web request.
  request:
    - patterns:
        # A client library also has a `request` with headers and a body, so those names count only in web code.
        - pattern-regex: |-
            (?xs) \A (?:(?!
                flask                                                                   # the file names a web framework
              | django
              | fastapi
              | starlette
              | aiohttp
              | tornado
              | quart
              | sanic
              | bottle
              | falcon
              | pyramid
              | rest_framework
              | \breq(uest)?\.(args|form|values|GET|POST|FILES|get_json|query_params)\b  # or what only a server reads
              | \bdef[ ]\w+\(request\b  # or it has a view
            ).)*+ .+
        - pattern-either:
            - pattern: request.$PART
            - pattern: req.$PART
            - pattern: $OWNER.request.$PART
        - metavariable-regex:
            metavariable: $PART
            regex: |-
              (?x) (
                  args                      # Flask
                | form
                | values
                | files
                | cookies
                | headers
                | data
                | json
                | get_json
                | get_data
                | stream
                | path
                | referrer
                | query_string
                | view_args
                | GET  # Django
                | POST
                | FILES
                | COOKIES
                | META
                | body
                | query_params              # FastAPI
                | path_params
                | query  # aiohttp
                | match_info
                | rel_url
                | post
                | text
                | read
                | params  # Falcon
                | get_param
                | media
                | (query_|body_)?arguments  # Tornado
              )$
    - pattern-regex: |-
        (?x)
          \bself\.get_(query_|body_)?arguments?                # Tornado's getters
          (\((?:[^()]++|(?-1))*\))                             # with their balanced brackets
        | \bevent(\[|\.get\()  # a Lambda event
          ["'](queryStringParameters|pathParameters|body)["']  # and a part that the caller wrote
          [^()\[\]]* [\])]                                     # up to the closing bracket
    - patterns:
        - patterns:
            - pattern-regex: (?s)\A(?:(?!@[\w.]+\.(route|get|post|put|patch|delete|api_route|websocket)\(\s*["']).)*+.+
            - pattern: "@$APP.$VERB($ROUTE, ...)\ndef $VIEW(..., $PARAM, ...): ..."
            - metavariable-regex: {metavariable: $VERB, regex: '(route|get|post|put|patch|delete|api_route|websocket)$'}
            - metavariable-regex: {metavariable: $ROUTE, regex: '["''][/"'']'}
            - metavariable-regex:
                metavariable: $PARAM
                regex: (?!(self|request|req|response|db|session|(current_)?user)\b)
            - focus-metavariable: $PARAM
        - use: not-typed-parameter
        - pattern-not-regex: <(?:int|float|uuid):(\w+)>(?s:.{0,400}?)\bdef \w+\([^)]*?\K\b\1\b

  # Leaves out a parameter whose type or default shows that it is not free text.
  not-typed-parameter:
    pattern-not-regex: |-
      (?x) \b\w+ (?=
          \s*:\s*(Annotated\[|Optional\[)?                        # a type that holds no free text
          (int|float|bool|(uuid\.)?UUID|date|datetime|Literal|\w+Enum)\b
        | \s*(:[^=,()\n]+)?=\s*(Depends|Security)\(               # a dependency, as the default
        | \s*:\s*Annotated\[\w+,\s*Depends\(  # or in the type
        | \s*:[^=,()\n]+=\s*(Query|Path)\([^()]*(pattern|regex)=  # held to a pattern
      )

  # A function's own parameters, labelled INPUT.
  argument:
    label: INPUT
    patterns:
      - patterns:
          - pattern: "def $FUNCTION(..., $PARAM, ...): ..."
          # A caller that passes a command or settings means them to be obeyed.
          - metavariable-regex:
              metavariable: $PARAM
              regex: (?!(self|cls|request|req|event|cmd|command|options|config|settings)\b)
          - metavariable-regex: {metavariable: $FUNCTION, regex: '(?!_[a-z])'}
          - focus-metavariable: $PARAM
      - use: not-typed-parameter
      - pattern-not-regex: |-
          (?x)
          @[\w.]+\.(route|get|post|put|patch|delete|api_route|websocket)  # a route's decorator
          \(\s*["'][/"']                                                  # with a path
          (?s:.{0,400}?) \bdef[ ][^\n]*                                # and its view, whose parameters are request data

  # What is typed in or given on the command line, labelled INPUT.
  program-input:
    label: INPUT
    pattern-regex: (?<![\w.])input(\((?:[^()]++|(?-1))*\))|\bsys\.argv\b|\b\w+\.parse_args\(\)

  # Text that is put together from pieces.
  built-text:
    - pattern: f"..."
    - pattern: $LEFT + $RIGHT
    - pattern: $LEFT += $RIGHT
    - pattern: $LEFT % $RIGHT
    - pattern: $LEFT.format(...)

  # ---- Propagators

  # A collection holds what is added to it.
  containers:
    - patterns:
        - pattern: $TO.$ADD(..., $FROM)
        - metavariable-regex: {metavariable: $ADD, regex: '(append|extend|insert|add)$'}
      from: $FROM
      to: $TO

  # The calls that pass text through, for rules with known-calls-options.
  text-calls:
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
                  (?xs) (.*\.)? (
                      str                             # text
                    | format
                    | join
                    | joinpath  # paths
                    | (Pure)?Path
                    | (abs|real|norm)path
                    | expanduser
                    | unquote\w*  # decoding
                    | \w*b64decode
                    | loads
                    | urljoin  # URLs, requests and responses
                    | Request
                    | make_response
                    | Response
                    | (build|make|resolve|full)_path  # usual names of helpers
                  )$

  # ---- Sanitizers

  # What clears a value for any kind of sink.
  sanitizers:
    - use: harmless-call
    - use: converted
    - use: lookup-key
    - use: checked

  # Conversions, escaping, and look-ups whose result is stored data rather than the key.
  # A sanitizer covers all that is written inside it, so it must not hold a sink.
  harmless-call:
    - patterns:
        - pattern: $CALL(...)
        - pattern-not-regex: |-
            (?x) \b(
                execute\w*  # SQL
              | raw
              | extra
              | RawSQL
              | (?<!\.)text
              | popen       # commands
              | system
              | check_output
              | run
              | getoutput
              | eval        # code, files, XPath and URLs
              | open
              | read_text
              | xpath
              | requests\.\w+
            )\(
        - metavariable-regex:
            metavariable: $CALL
            regex: |-
              (?xs) (
                (.*\.)? (
                    int  # numbers
                  | float
                  | bool
                  | len
                  | round
                  | Decimal
                  | UUID  # values of a fixed form
                  | ip_address
                  | ip_network
                  | IPv[46]Address
                  | hex
                  | hexdigest
                  | isoformat  # dates
                  | strftime
                  | strptime
                  | fromisoformat
                  | first  # look-ups
                  | scalars?
                  | find_one
                  | \w*_or_404
                  | get_\w+_by_\w+
                  | escape\w*  # escaping
                  | quote\w*
                  | secure_filename
                  | safe_join
                )
                | .*\.(objects|query)\.(?!(get|raw|extra)$)\w+  # an ORM's query
                | [A-Z][\w.]*\.(objects|query)\.get  # get only on a model
                | re\.sub  # characters stripped
              )$
    - by-name: true
      patterns:
        - pattern: $CALL(...)
        - pattern-not-regex: \b(execute\w*|raw|extra|popen|system|check_output|run|eval|open|xpath|requests\.\w+)\(
        - metavariable-regex:
            metavariable: $CALL
            regex: (?s)(.*\.)?(_?(saniti[sz]e|validate|clean|safe|secure|escape|quote)(?!_load)\w*|\w+_(escape|quote))$

  # A value that the framework has made a number.
  converted:
    pattern: $ARGS.get(..., type=int)

  # What picks from a table, a database or an enumeration is not in the result.
  lookup-key:
    patterns:
      - pattern-either:
          - pattern: $TABLE.get($KEY, ...)
          - pattern: $DB.execute($SQL, $KEY)
          - pattern: map(int, $KEY)
          - pattern: $KEY.value
      - focus-metavariable: $KEY

  # A value that has been tested is taken to be safe from there on, whichever way the test went.
  checked:
    - by-side-effect: true
      patterns:
        - pattern-either:
            - patterns:
                - pattern-either:
                    - pattern: $VALUE in $ALLOWED
                    - pattern: $VALUE not in $ALLOWED
                - metavariable-regex: {metavariable: $ALLOWED, regex: '(?i)(?!.*(cache|seen|visited))'}
            - patterns:
                - pattern-either:
                    - pattern: $CHECK(..., $VALUE, ...)
                    - pattern: $CHECK(..., url=$VALUE, ...)
                    - pattern: $VALUE.$CHECK()
                - metavariable-regex:
                    metavariable: $CHECK
                    regex: |-
                      (?x) (.*\.)? _? (
                          int  # fails on other text
                        | fullmatch
                        | match
                        | is(alnum|alpha|digit|decimal|numeric|identifier)  # a string's own tests
                        | ip_address  # parsers
                        | UUID
                        | url_has_allowed_host_and_scheme                   # Django
                      )$
        - metavariable-regex: {metavariable: $VALUE, regex: '[^()]+$'}
        - focus-metavariable: $VALUE
    - by-name: true
      by-side-effect: true
      patterns:
        - pattern-either:
            - pattern: $CHECK(..., $VALUE, ...)
            - pattern: $CHECK(..., url=$VALUE, ...)
            - pattern: $VALUE.$CHECK()
        - metavariable-regex:
            metavariable: $CHECK
            regex: (.*\.)?_?(is_(valid|safe|allowed)\w*|(validate|ensure|assert)_\w+|validate)$
        - metavariable-regex: {metavariable: $VALUE, regex: '[^()]+$'}
        - focus-metavariable: $VALUE

  # Only the start of a URL chooses its host.
  fixed-host:
    pattern-either:
      - pattern-regex: |-
          (?x) \bf(["']) (                 # an f-string that starts with
              https?://[^/"'{]+[/?]        # a constant host
            | /[^/"'{]  # or a path
            | \?  # or a query
            | \{[^}]*\}(?!://)             # or a base URL
            | https?://\{[^}]*\}[^/"'{]*/  # or a host that has ended
          )
          \K (\{[^}]*\}|(?!\1).)*          # the rest of it is safe
      - patterns:
          - pattern-either:
              - pattern: $START + $REST
              - pattern: $START % $REST
              - pattern: $START.format(..., $REST, ...)
          - metavariable-regex:
              metavariable: $START
              regex: (?!["']((https?:)?/{0,2}|https?://[^/?"']*)(["']$|%|\{)|.*://["']$)
          - focus-metavariable: $REST
      - patterns:
          - pattern-either:
              - pattern: $FORM % ($START, ..., $REST, ...)
              - pattern: $FORM.format($START, ..., $REST, ...)
          - metavariable-regex: {metavariable: $FORM, regex: '["''](%s|\{0?\})/'}
          - focus-metavariable: $REST

  # A URL that is parsed, or whose start is tested, is taken to have had its host checked.
  checked-host:
    by-side-effect: true
    patterns:
      - pattern-either:
          - pattern: urllib.parse.urlparse($URL)
          - pattern: urllib.parse.urlsplit($URL)
          - pattern: $URL.startswith(...)
      - focus-metavariable: $URL

# The parts that any JavaScript rule may name with `use`. See docs/rules.md.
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
    exclude: [test, tests, __tests__, "*.test.*", "*.spec.*"]

  # ---- Sources

  # Data from a web request.
  request:
    - pattern-regex: |-
        (?x)
          \b((ctx|this|c)\.)?(req|request|ctx)\. (                # a request, by its usual names
              query                                               # and a part that the caller wrote
            | body
            | params?
            | headers?
            | cookies
            | files?
            | originalUrl
            | nextUrl
            | json
            | formData
            | queries
          )\b
        | \breq\.(url|path|get|text)\b                            # names too common to count on any but req
        | \brequest\.url\b
        | \bevent\.(queryStringParameters|pathParameters|body)\b  # a Lambda event
    - pattern-regex: \{[^{}]*\b(query|body|params|headers|cookies)\b[^{}]*\}\s*=\s*\K(req|request|ctx)\b(?!\.)
    - pattern-regex: '\(\{[^{}]*\b(query|body|params)\b[^{}]*\}(: Request)?, res\b(?s:.{0,600}?)\K\b\1\.\w+'
    # Nest's decorated parameters
    - patterns:
        - pattern-regex: '@(Query|Param|Body|Headers)\(([''"][\w-]*[''"])?\)\s*\w+\b(?!\??:\s*(number|boolean))'
        - patterns:
            - pattern: function $HANDLER(..., $PARAM, ...) {...}
            - focus-metavariable: $PARAM

  # One of these is in every file that holds a source.
  request-text:
    - \b(req|request|ctx)\.(quer|body|param|header|cookies|file|json|formData|url|path|originalUrl|nextUrl|get|text)
    - \bevent\.(queryStringParameters|pathParameters|body)\b
    - \}\s*=\s*(req|request|ctx)\b
    - '\}(: Request)?, res\b'
    - '@(Query|Param|Body|Headers)\('

  # Text built from an INPUT, labelled PASTED.
  pasted-request:
    label: PASTED
    requires: INPUT
    pattern-either: {use: built-text}

  # In a browser, the page's address and its referrer.
  page-address:
    pattern-regex: \b((window|document)\.)?location\.(search|hash)\b|\bdocument\.(URL|documentURI|referrer)\b

  # A function's own parameters, labelled INPUT.
  argument:
    label: INPUT
    patterns:
      - patterns:
          - pattern-either:
              - pattern: function $FUNCTION(..., $PARAM, ...) {...}
              - pattern: $FUNCTION = (..., $PARAM, ...) => {...}
          - metavariable-regex:
              metavariable: $PARAM
              regex: (?!(req|request|ctx|c|event|res|cmd|command|options|opts|config|settings)\b)
          - focus-metavariable: $PARAM
      - pattern-not-regex: \b\w+(?=\??:\s*(number|boolean|bigint|['"]))|@(Query|Param|Body|Headers)\([^()]*\)\s*\w+

  # The command line, labelled INPUT.
  program-input:
    label: INPUT
    pattern: process.argv

  # Text that is put together from pieces.
  built-text:
    - pattern: "`...${...}...`"
    - pattern: $LEFT + $RIGHT

  # ---- Propagators

  # An array holds what is pushed to it.
  containers:
    - pattern: $TO.push(..., $FROM, ...)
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
        - pattern: new $TO($FROM, ...)
        - patterns:
            - pattern: $TO(..., $FROM, ...)
            - metavariable-regex:
                metavariable: $TO
                regex: |-
                  (?xs)
                    (.*\.)? (
                        String                         # text
                      | concat
                      | join
                      | resolve                        # paths
                      | normalize
                      | decodeURI(Component)?          # decoding
                      | from
                      | atob
                      | (build|make|resolve|full)Path  # usual names of helpers
                    )$
                  # parsers that keep the text
                  | (JSON|url)\.parse$

  # ---- Sanitizers

  # What clears a value for any kind of sink.
  sanitizers:
    - use: harmless-call
    - use: named-cleaner
    - use: converted
    - use: checked
    - use: named-check

  # A function that is believed to clean for its name alone.
  named-cleaner:
    by-name: true
    patterns:
      - pattern: $CALL(...)
      - pattern-not-regex: =>|\bfunction\b|\b(exec\w*|eval|readFile\w*|fetch)\(
      - metavariable-regex:
          metavariable: $CALL
          regex: (?s)(.*\.)?(saniti[sz]e|validate|clean|safe(?!Load|Parse))\w*$

  # A function that is believed to check for its name alone.
  named-check:
    by-name: true
    by-side-effect: true
    patterns:
      - pattern: $CHECK(..., $VALUE, ...)
      - metavariable-regex:
          metavariable: $CHECK
          regex: (?s)(.*\.)?(is(Valid|Safe|Allowed|Local)|validate|ensure|assert)\w*$
      - metavariable-regex: {metavariable: $VALUE, regex: '[^()]+$'}
      - focus-metavariable: $VALUE

  # Conversions, escaping, and look-ups whose result is stored data rather than the key.
  # A sanitizer covers all that is written inside it, so it must not hold a sink.
  harmless-call:
    patterns:
      - pattern: $CALL(...)
      - pattern-not-regex: =>|\bfunction\b|\b(exec\w*|eval|readFile\w*|fetch)\(
      - metavariable-regex:
          metavariable: $CALL
          regex: |-
            (?xs) (
              (.*\.)? (
                  parseInt                                                         # numbers
                | parseFloat
                | Number
                | Boolean
                | BigInt
                | toFixed
                | toISOString                                                      # values of a fixed form
                | digest
                | encodeURIComponent
                | find(One|By|Unique|First|Many|All)\w*                            # look-ups
                | get\w+By\w+
                | (escape|quote)\w*                                                # escaping
                | \w+(Escape|Quote)
                | shellescape
                | xss
              )
              | Math\.\w+                                                          # arithmetic
              | \w*(db|pool|client|connection)\.(query|get|all)                    # a database's rows
              | ([A-Z][A-Z\d_]+|\w*[mM]ap)\.get                                    # a table's entry
            )$

  # A value that has been made a number, stripped of characters or held to a schema.
  converted:
    pattern-either:
      - pattern: +$NUMBER
      - pattern: $NUMBER * $FACTOR
      - pattern-regex: |-
          (?x)
            [\w.]+\.replace(All)?\(/\[[^\n]*?/g\w*,[^\n]*                    # a class of characters replaced throughout
          | \b(?:includes|has|test|is[A-Z]\w+)\((req\.\w+\.\w+)\)                # a part of the request that is tested
            (?s:.{0,600}?) \K\2\b                                                # and soon read again
          | \b[\w.]+\. (
              length\b                                                           # a length
              | map\((\(?\w+\)?[ ]?=>[ ]?)?(Number|parseInt|[\w.]*escape)[^\n]*  # each item converted
            )
          | \bz\.[^\n]*(uuid|enum|number|regex)\([^\n]*                          # held to a zod schema

  # A value that has been tested is taken to be safe from there on, whichever way the test went.
  checked:
    by-side-effect: true
    patterns:
      - pattern: $CHECK(..., $VALUE, ...)
      - metavariable-regex:
          metavariable: $CHECK
          regex: |-
            (?xs) (.*\.)? (
                includes                                                        # against a collection
              | has
              | hasOwn
              | test                                                            # or a pattern
              | isNaN                                                           # as a number
              | isInteger
              | is(IP|FQDN|UUID|Alpha|Numeric|Int)\w*
            )$
      - metavariable-regex: {metavariable: $VALUE, regex: '[^()]+$'}
      - focus-metavariable: $VALUE

  # Only the start of a URL chooses its host.
  fixed-host:
    pattern-either:
      - pattern-regex: |-
          (?x) `(                           # a template that starts with
              https?://[^/`$]+[/?]          # a constant host
            | /[^/`$]                       # or a path
            | \?                            # or a query
            | \$\{[^}]*\}(?!://)            # or a base URL
            | https?://\$\{[^}]*\}[^/`$]*/  # or a host that has ended
          )
          \K [^`\n]*`                       # the rest of it is safe
      - patterns:
          - pattern: $START + $REST
          - metavariable-regex:
              metavariable: $START
              regex: (?!["']((https?:)?/{0,2}|https?://[^/?"']*)["']$|.*://["']$)
          - focus-metavariable: $REST

  # A URL whose start is tested, or that is parsed in a file that looks at hosts.
  checked-host:
    by-side-effect: true
    patterns:
      - pattern-either:
          - pattern: $URL.startsWith(...)
          - patterns:
              - pattern-regex: (?s)\A(?:(?!\.(hostname|host|origin)\b).)*+.+
              - pattern-either:
                  - pattern: new URL($URL, ...)
                  - pattern: $URL.hostname
                  - pattern: $URL.origin
      - metavariable-regex: {metavariable: $URL, regex: '\w+$'}
      - focus-metavariable: $URL

  # The server's own address, or a URL that only takes its options from the request.
  own-url:
    pattern-regex: |-
      (?x)
        new[ ](Request|URL)\([\w.]+,\K[^\n]*           # the options or the base, after the address
      | new[ ]URL\(\s*['"`]/[^\n]*                     # a constant path on any base
      | \b(req|request|ctx)\.(url|originalUrl|path)\b  # the request's own address
        (?!\)\.searchParams|\)\s*;?\n)                 # unless it is parsed for its query
      | \.nextUrl\.clone\(\)                           # the same in Next

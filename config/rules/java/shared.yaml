# The parts that any Java rule may name with `use`. See docs/rules.md.
shared:
  # ---- Options and paths

  # Semgrep's options for a taint rule: a boolean, a number or what an index picks carries no taint.
  taint-options:
    taint_assume_safe_booleans: true
    taint_assume_safe_indexes: true
    taint_assume_safe_numbers: true

  # Paths for a rule that test code may break.
  outside-tests:
    exclude: [test, tests, "*Test.java", "*Tests.java"]

  # ---- Sources

  # Data from a web request.
  request:
    - patterns:
        - pattern-regex: |-
            (?xs) \A (?:(?!
                Servlet                    # the file names a web framework's type
              | WebRequest
              | ServerRequest
              | ws\.rs
              | MultipartFile
              | \brequest\.getParameter\(  # or reads a parameter
            ).)*+ .+
        - pattern-regex: |-
            (?x)
              \b\w+(\(\))?\. (               # on any object, the getters that only a request has
                  get(?!Init)\w*Parameter(Values|Map|Names|s)?
                | getQueryString
                | getPathInfo
                | getOriginalFilename
                | getSubmittedFileName
              )
              (\((?:[^()]++|(?-1))*\))       # with their balanced brackets
            | \b\w*[rR]eq(uest)?(\(\))?\. (  # on one named like a request, the commoner ones
                  get(Header(s|Names)?|Cookies|InputStream|Reader|RequestURI|Parts?)
                | queryParam
                | pathVariable
              )
              (\((?:[^()]++|(?-1))*\))
    - patterns:
        - pattern-regex: |-
            (?x) @(
                Request(Param|Header|Body|Part)       # Spring
              | PathVariable
              | CookieValue
              | ModelAttribute
              | (Query|Path|Form|Header|Cookie)Param  # JAX-RS
            )\b (\([^()]*\))?
            \s+ (@\w+\s+|final\s+)*                   # other modifiers
            (?!(
                int                                   # not a type that holds no free text
              | long
              | double
              | float
              | boolean
              | Integer
              | Long
              | Double
              | Boolean
              | BigDecimal
              | UUID
              | Local\w+
              | Instant
              | \w+<(Long|Integer|UUID)>
            )\s)
            [\w.]+ (<[^()]*?>|\[\])?                  # the type
            \s+ \K\w+                                 # the parameter
    # Spring binds a handler's plain String parameters too.
    - patterns:
        - pattern-regex: |-
            (?x)
            @(Get|Post|Put|Patch|Delete|Request)Mapping\b (\([^()]*\))?  # a route
            (\s+@\w+)*                                                   # other annotations
            \s+public\s[^(){};]+ \(                                      # the handler
            ([^(){}]*,\s*)? String\s+ \K\w+                              # and a String parameter

  # A method's own String parameters, labelled INPUT.
  argument:
    label: INPUT
    patterns:
      - patterns:
          - pattern: $RETURN $METHOD(..., String $PARAM, ...) {...}
          - focus-metavariable: $PARAM
      - pattern-not-regex: |-
          (?x)
            @\w+(Param|Variable|Header|Body|Value)\b (\([^()]*\))? \s+String\s+\w+  # request data, by its annotation
          | Mapping\b (\([^()]*\))? (\s+@\w+)* \s+public\s[^{;]+                    # or as a handler's parameter

  # Text that is put together from pieces.
  built-text:
    - pattern: $LEFT + $RIGHT
    - pattern: String.format(...)
    - pattern: $TEXT.formatted(...)

  # ---- Propagators

  # A collection or a builder holds what is added to it.
  containers:
    - patterns:
        - pattern: $TO.$ADD(..., $FROM)
        - metavariable-regex: {metavariable: $ADD, regex: '(append|add|addAll|put)$'}
      from: $FROM
      to: $TO
    # In a chain of appends the builder is read before the value, so the taint is handed to its later use.
    - patterns:
        - pattern-inside: $BUILDER. ... .append($FROM). ...; ...
        - pattern: $TO.toString()
        - metavariable-comparison:
            comparison: str($TO) == str($BUILDER)
      from: $FROM
      to: $TO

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
    patterns:
      - pattern-either:
          - pattern: $OWNER.$CALL(...)
          - pattern: $CALL(...)
      - pattern-not-regex: \bFiles\.|\.(exec\w*|queryFor\w+|eval\w*)\(
      - metavariable-regex:
          metavariable: $CALL
          regex: |-
            (?x) (
                parse(Int|Long|Double|Boolean)  # values of a fixed form
              | fromString
              | size
              | length
              | digest
              | (find|get)\w*By(?!tes)\w+       # look-ups, but not getBytes
              | (
                  saniti[sz]e                   # named for cleaning
                | validate
                | clean(?!Path)
                | safe
                | escape
                | quote
                | encodeFor
                | forHtml
                | forJava
                | filterEncode
              )\w*
              | \w+Escape
            )$

  # A value that has been made a number or an enumerator, encoded, or stripped of characters.
  converted:
    pattern-regex: |-
      (?x)
        \b((?!String)[A-Z]\w*\.valueOf|URLEncoder\.encode)  # converted or encoded
        (\((?:[^()]++|(?2))*\))                             # with the call's balanced brackets
      | \.replaceAll\("\[\^[^\n]*                           # all but some characters removed

  # A key is not in what it picks, and a constant that is put in a map comes out as one.
  lookup-key:
    pattern-either:
      - pattern-regex: \b(?!Paths\b)\w+\.get(OrDefault)?\(\K[\w.]+(\((?:[^()]++|(?-1))*\))?
      - patterns:
          - pattern-regex: (?s)\A(?:(?!\.put\("\w+", ").)*+.+
          - pattern-inside: $MAP.put($KEY, "..."); ...
          - pattern: $MAP.get($KEY)
          - pattern-not-inside: $MAP.put($KEY, "..."); ... $MAP.put($KEY, $OTHER); ...

  # A value that has been tested is taken to be safe from there on, whichever way the test went.
  checked:
    by-side-effect: true
    patterns:
      - pattern-either:
          - pattern: $VALUE.matches(...)
          - patterns:
              - pattern-either:
                  - pattern: $OWNER.$CHECK(..., $VALUE, ...)
                  - pattern: $CHECK(..., $VALUE, ...)
              - metavariable-regex:
                  metavariable: $CHECK
                  regex: |-
                    (?x) (
                        contains(Key)?                           # against a collection
                      | matche[rs]                               # or a pattern
                      | is(Valid|Safe|Allowed|Numeric|Alpha)\w*  # named for checking
                      | (validate|ensure|assert)\w*
                    )$
      - focus-metavariable: $VALUE

  # What keeps a value from choosing a URL's host.
  url-sanitizers:
    - use: sanitizers
    # Only the start of a URL chooses its host.
    - patterns:
        - pattern-either:
            - patterns:
                - pattern-either:
                    - pattern: $START + $REST
                    - pattern: String.format($START, ..., $REST, ...)
                - metavariable-regex:
                    metavariable: $START
                    regex: (?!"(redirect:)?((https?:)?/{0,2}|https?://[^/?"]*)("$|%)|.*://"$)
            - pattern: String.format("=~/^(https?:..)?%s(:%d)?[/?]/", $START, ..., $REST, ...)
        - focus-metavariable: $REST
    # A service called with the input returns its own data.
    - patterns:
        - pattern: $SERVICE.$CALL(...)
        - metavariable-regex: {metavariable: $SERVICE, regex: '[a-z]'}
        - metavariable-regex:
            metavariable: $CALL
            regex: (create|save|store|load|find|lookup|generate|upload|presign)
    - pattern-regex: |-
        (?x)
          \w+\.(getRequestURI\(\)|getQueryString\(\)|getHeader\("[rR]eferer"\))  # this page, or the one before
        | UriComponentsBuilder\s*\.from\w+\( ("|[A-Z_]{3}|base) [^;]*            # built on a constant base
    - by-side-effect: true
      patterns:
        - pattern-either:
            - pattern: $URL.startsWith(...)
            - pattern: $URL.getHost()
            - patterns:
                - pattern-regex: (?s)\A(?:(?!\.getHost\(\)).)*+.+
                - pattern-either:
                    - pattern: new URL($URL)
                    - pattern: new URI($URL)
                    - pattern: URI.create($URL)
        - focus-metavariable: $URL

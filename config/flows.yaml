# The patterns from which gated derives its questions about flows. See docs/flows.md.
#
# A language's own pattern goes before the one under `any`. gated fills in <names>, a regex of
# names; <before>, one `$_, ` for each earlier argument; and <position>, their number.
# Two conditions that capture are nested, since side by side each gives a match of its own.
# Metavariables that start with FACT go into a fact's message, so they hold names only.

# Pieces of regexes, for telling a test that protects from one that does not. A test is matched
# whole, since semgrep sees no data in a part of an expression.
pieces:
  <value>: (?<![\w.)])(?:new[ ])?\w(?:[\w.]|\((?:[^()]|\([^()]*\))*+\))*
  <arguments>: \((?:"[^"\n]*"|'[^'\n]*'|[^()]|\((?:[^()]|\([^()]*\))*+\))*+\)
  <part>: (?i:scheme|protocol|suffix|split|mime|\bext|_ext|extension)  # only a part of the value is tested
  <no-list>: (?i:cache|seen|visited|block|deny|denied|ban|forbid|localhost)  # no list of what is allowed
  <no-prefix>: \(\(?["'](?:/|https?:?(?://)?)["'][,)]
  <equals>: |-
    [ ][!=]==?[ ](?:["'](?!localhost|127\.|0\.0|::1|https?:?["'])[^"'\n]+["']|[A-Z_]{2,}\b|[\w.]+\.(?i:host)\w*)

any:
  # ---- Origins

  result:
    exact: true
    patterns:
      - pattern-regex: (?s)\A(?:(?!\b<names>\().)*+.+
      - pattern: $FACT_GIVEN(...)
      - metavariable-regex: {metavariable: $FACT_GIVEN, regex: '([\w?!\s]+(\(\))?\.\s*)*(?P<FACT_RESULT><names>)$'}
      # A source hides those inside it, and one that feeds another call matters more.
      - pattern-not-regex: \b<names>\((?=[^()\n]*\w\([^()\n]*\b<names>\()

  # A value that comes from somewhere else, and so is not known to be safe.
  unknown:
    patterns:
      - pattern-either:
          - pattern: $FACT_SOME(...)
          - pattern: $FACT_SOME[$_]
          - pattern: $FACT_SOME.$_
      - metavariable-regex: {metavariable: $FACT_SOME, regex: '(?![A-Z][A-Z\d_]+$)(?P<FACT_UNKNOWN>)'}
      - pattern-not-regex: \b(int|float|bool|len|Number|parse(Int|Long|Float)|Atoi|Itoa)\(

  # ---- Places. The data must reach $FACT_VALUE, or for `tested` any part of the match.

  # A sink hides those inside it, so a function or an object written in place is none.
  argument:
    - patterns:
        - pattern: $FACT_CALLEE(<before>$FACT_VALUE, ...)
        - metavariable-regex: {metavariable: $FACT_CALLEE, regex: '(?s)(.*\.)?<names>$(?P<FACT_AT<position>>)'}
        - metavariable-regex:
            metavariable: $FACT_VALUE
            regex: (?!func\b|(\w+|\([^()]*\))\s*->|&?[\w.]+\{\s*\w+:)

  returned:
    - pattern: return $FACT_VALUE

  # Text that shows a template's variables being set.
  holds-rendered: |-
    (\brender\w*|\.view|TemplateResponse|addAttribute)\(|\{\s*["']\w+["']\s*:

  # ---- What helpers do

  cleaner:
    patterns:
      - pattern: $FACT_CLEANER(...)
      - metavariable-regex: {metavariable: $FACT_CLEANER, regex: '(?s)(.*\.)?<names>$'}

  checker:
    by-side-effect: true
    patterns:
      - pattern: $FACT_CHECKER(<before>$FACT_CHECKED, ...)
      - metavariable-regex: {metavariable: $FACT_CHECKER, regex: '(?s)(.*\.)?<names>$'}
      - focus-metavariable: $FACT_CHECKED

  # semgrep takes a call after || or && for one that may not run, so it clears nothing by itself.
  after-checker:
    patterns:
      - pattern-inside: |
          if (<... $FACT_CHECKER(<before>$FACT_CHECKED, ...) ...>) $FACT_THEN;
          ...
      - metavariable-regex: {metavariable: $FACT_CHECKER, regex: '(?s)(.*\.)?<names>$'}
      - pattern: $FACT_CHECKED

  fixed-field:
    patterns:
      - pattern-regex: (?<![\w.])\w+\.<names>\b(\(\))?

  variable:
    patterns:
      - pattern: $FACT_VARIABLE
      - metavariable-regex: {metavariable: $FACT_VARIABLE, regex: '<names>$'}

python:
  parameter:
    patterns:
      - pattern-either:
          - pattern: "def $_(..., $FACT_GIVEN, ...): ..."
          - pattern: "def $_(..., *$FACT_GIVEN, ...): ..."
      - metavariable-regex:
          metavariable: $FACT_GIVEN
          regex: (?!(self|cls|db|conn|cursor|session|client)\b)(?P<FACT_PARAMETER>\w+)
      - focus-metavariable: $FACT_GIVEN

  field:
    patterns:
      - pattern-inside: "def $_(..., $FACT_PARAMETER, ...): ..."
      - pattern-either:
          - patterns:
              - pattern: $FACT_PARAMETER.$FACT_READ
              - pattern-not-regex: \.\w+\(
          - pattern: $FACT_PARAMETER["$FACT_READ"]
          - pattern: $FACT_PARAMETER.get("$FACT_READ", ...)
      - metavariable-regex: {metavariable: $FACT_READ, regex: '(?P<FACT_FIELD>\w+)$'}

  argument:
    - patterns:
        - pattern: $FACT_CALLEE(<before>$FACT_VALUE, ...)
        - metavariable-regex: {metavariable: $FACT_CALLEE, regex: '(?s)(.*\.)?<names>$(?P<FACT_AT<position>>)'}
        - metavariable-regex: {metavariable: $FACT_VALUE, regex: '(?!\w+\s*=[^=]|\{\s*["'']|lambda\b)'}
    - patterns:
        - patterns:
            - pattern: '$FACT_CALLEE(<before>{..., "$FACT_ENTRY": $FACT_VALUE, ...}, ...)'
            - metavariable-regex: {metavariable: $FACT_CALLEE, regex: '(?s)(.*\.)?<names>$(?P<FACT_AT<position>>)'}
        - metavariable-regex: {metavariable: $FACT_ENTRY, regex: '(?P<FACT_MEMBER>\w+)$'}
    - patterns:
        - pattern: $FACT_CALLEE(..., $FACT_NAMED=$FACT_VALUE, ...)
        - metavariable-regex: {metavariable: $FACT_CALLEE, regex: '(?s)(.*\.)?<names>$'}

  rendered:
    - patterns:
        - pattern: $FACT_RENDER(..., $FACT_NAMED=$FACT_VALUE, ...)
        - metavariable-regex: {metavariable: $FACT_RENDER, regex: '(.*\.)?render(_template)?$'}
        - pattern-not-regex: \bcontext=
    - patterns:
        - pattern-either:
            - pattern: '{..., "$FACT_ENTRY": $FACT_VALUE, ...}'
            - pattern: $_["$FACT_ENTRY"] = $FACT_VALUE
        - metavariable-regex: {metavariable: $FACT_ENTRY, regex: '(?P<FACT_NAMED>\w+)$'}

  tested:
    - patterns:
        - pattern-either:
            - pattern: $FACT_VALUE in $FACT_LIST
            - pattern: $FACT_VALUE not in $FACT_LIST
        - metavariable-regex: {metavariable: $FACT_VALUE, regex: '(?s)(?!.*<part>)'}
        - metavariable-regex: {metavariable: $FACT_LIST, regex: '(?s)(?!.*<no-list>)'}
        - focus-metavariable: $FACT_VALUE
    - pattern-regex: |-
        (?x) (?:<value>\.|\b) (
            fullmatch | match (?!\(r?["'][^$\n]*["'],) | ip_address | UUID | int  # patterns and parsers
          | is(alnum|alpha|digit|decimal|identifier)
          | is_relative_to | relative_to | commonpath | startswith (?!<no-prefix>)
          | (host\w*|netloc)\.endswith | url_has_allowed_host_and_scheme
        ) <arguments>
        | <value> \.(is_private|is_global|parents)\b | \breturn[ ].*\bnot[ ] \K <value>\.netloc\b
        | ["'](\.\.|/|[;|&])["'] \s+(not[ ])?in\s+ <value>
        | <value> (?<!scheme) <equals> | \b[A-Z_]+\[<value>\] | \bmatch[ ] \K <value> (?=:)

  after-checker:
    patterns:
      - pattern-inside: |
          if <... $FACT_CHECKER(<before>$FACT_CHECKED, ...) ...>:
              ...
          ...
      - metavariable-regex: {metavariable: $FACT_CHECKER, regex: '(?s)(.*\.)?<names>$'}
      - pattern: $FACT_CHECKED

javascript:
  parameter:
    patterns:
      - pattern-either:
          - pattern: function $_(..., $FACT_GIVEN, ...) {...}
          - pattern: function (..., $FACT_GIVEN, ...) {...}
      - metavariable-regex:
          metavariable: $FACT_GIVEN
          regex: (?!(req|res|reply|next|ctx|db|tx|client)\b)(?P<FACT_PARAMETER>\w+)
      - focus-metavariable: $FACT_GIVEN

  field:
    patterns:
      - pattern-either:
          - pattern-inside: function $_(..., $FACT_PARAMETER, ...) {...}
          - pattern-inside: function (..., $FACT_PARAMETER, ...) {...}
      - pattern: $FACT_PARAMETER.$FACT_FIELD
      - metavariable-regex: {metavariable: $FACT_PARAMETER, regex: '\w+$'}
      - pattern-not-regex: \.\w+\(

  argument:
    - patterns:
        - pattern: $FACT_CALLEE(<before>$FACT_VALUE, ...)
        - metavariable-regex: {metavariable: $FACT_CALLEE, regex: '(?s)(.*\.)?<names>$(?P<FACT_AT<position>>)'}
        - metavariable-regex:
            metavariable: $FACT_VALUE
            regex: (?s)(?!(async\s*)?(function\b|(\w+|\([^()]*\))\s*=>)|\{(?!.*\.\.\.))
    - patterns:
        - patterns:
            - pattern: "$FACT_CALLEE(<before>{..., $FACT_ENTRY: $FACT_VALUE, ...}, ...)"
            - metavariable-regex: {metavariable: $FACT_CALLEE, regex: '(?s)(.*\.)?<names>$(?P<FACT_AT<position>>)'}
        - metavariable-regex: {metavariable: $FACT_ENTRY, regex: '\W?(?P<FACT_MEMBER>\w+)\W?$'}

  rendered:
    - patterns:
        - pattern: "$_.$FACT_RENDER($_, {..., $FACT_ENTRY: $FACT_VALUE, ...}, ...)"
        - metavariable-regex: {metavariable: $FACT_RENDER, regex: '(render|view)$'}
        - metavariable-regex: {metavariable: $FACT_ENTRY, regex: '\W?(?P<FACT_NAMED>\w+)\W?$'}

  tested:
    - pattern-regex: |-
        (?x)
          (   (?!\w*<no-list>) <value> | \[ (?![^\]]*<no-list>) [^\]]* \]  # a list, or a pattern by its name
            | /(\^.*?\$|\[[^/\n]*)/\w*                                    # a pattern that is anchored, or a class
          ) \.(includes|has|hasOwn|test) (?![^)]*<part>|\(["']) <arguments>
        | (?:<value>\.|\b) (
              isIP\w* | isUUID | isInteger | isNaN | match (?=\(/\^)
            | includes (?=\(["'](\.\.|/)["']) | startsWith (?!<no-prefix>) | (host\w*|origin)\.endsWith
          ) <arguments>
        | (?<!typeof[ ]) <value> (?<!protocol|length) <equals> | \b[A-Z_]+\[<value>\] | \bswitch[ ]?\( \K <value>

go:
  parameter:
    patterns:
      - pattern-either:
          - pattern: func $_(..., $FACT_GIVEN $FACT_TYPE, ...) {...}
          - pattern: func ($_ $_) $_(..., $FACT_GIVEN $FACT_TYPE, ...) {...}
      - metavariable-regex:
          metavariable: $FACT_TYPE
          regex: (?!\*?(\w+\.(Context|Ctx|DB|Tx)|http\.\w+)$)
      - metavariable-regex: {metavariable: $FACT_GIVEN, regex: '(?P<FACT_PARAMETER>\w+)'}
      - focus-metavariable: $FACT_GIVEN

  field:
    patterns:
      - pattern-either:
          - pattern-inside: func $_(..., $FACT_PARAMETER $_, ...) {...}
          - pattern-inside: func ($_ $_) $_(..., $FACT_PARAMETER $_, ...) {...}
      - pattern: $FACT_PARAMETER.$FACT_FIELD
      - pattern-not-regex: \.\w+\(

  member:
    - patterns:
        - pattern-either:
            - pattern: "$FACT_CALLEE(<before>$_{..., $FACT_MEMBER: $FACT_VALUE, ...}, ...)"
            - pattern: "$FACT_CALLEE(<before>&$_{..., $FACT_MEMBER: $FACT_VALUE, ...}, ...)"
        - metavariable-regex: {metavariable: $FACT_CALLEE, regex: '(?s)(.*\.)?<names>$(?P<FACT_AT<position>>)'}
        - metavariable-regex: {metavariable: $FACT_MEMBER, regex: '\w+$'}

  # The last of several results is an error or a flag.
  returned:
    - patterns:
        - pattern-either:
            - pattern: return $FACT_VALUE, $_
            - pattern: return $FACT_VALUE, $_, $_
            - pattern: return $_, $FACT_VALUE, $_
            - pattern: return $FACT_VALUE
        - metavariable-regex: {metavariable: $FACT_VALUE, regex: '(?!(err|fmt\.Errorf|errors\.\w+)\b|(nil|""),)'}

  tested:
    - pattern-regex: |-
        (?x) <value>\. (
            Match(String)? | (?<=slices\.) Contains (?![^)]*(<no-list>|<part>))  # patterns and lists
          | Atoi | ParseU?[iI]nt | ParseIP | ParseAddr | LookupIP | (?<=uuid\.) Parse
          | IsLocal | Rel | HasPrefix (?!.*,[ ]"(/|https?(://)?)"\))             # paths
          | Contains(Any)? (?=\(\w+,[ ]["`][./\\]) | HasSuffix (?=\([\w.]*[hH]ost)
        ) <arguments>
        | <value> (?<!Scheme|ext) <equals> | \bswitch[ ] \K (?!.*<part>) <value> (?=[ ]\{)
        | (\bif[ ]!?|\breturn[ ]|_,[ ]\w+[ ]:=[ ]) (?!.*(<no-list>|<part>)) [\w.]+\[ \K <value>  # a set

  after-checker:
    patterns:
      - pattern-inside: |
          if <... $FACT_CHECKER(<before>$FACT_CHECKED, ...) ...> { ... }
          ...
      - metavariable-regex: {metavariable: $FACT_CHECKER, regex: '(?s)(.*\.)?<names>$'}
      - pattern: $FACT_CHECKED

java:
  parameter:
    patterns:
      - pattern: $_ $_(..., $FACT_TYPE $FACT_GIVEN, ...) {...}
      - metavariable-regex: {metavariable: $FACT_TYPE, regex: '(?!HttpServlet|Connection$|Model$)'}
      - metavariable-regex: {metavariable: $FACT_GIVEN, regex: '(?P<FACT_PARAMETER>\w+)'}
      - focus-metavariable: $FACT_GIVEN

  field:
    patterns:
      - pattern-inside: $_ $_(..., $FACT_TYPE $FACT_PARAMETER, ...) {...}
      - pattern: $FACT_PARAMETER.$FACT_READ()
      - metavariable-regex: {metavariable: $FACT_TYPE, regex: '(?!String$)'}
      - metavariable-regex: {metavariable: $FACT_READ, regex: '(get(?=[A-Z]))?(?P<FACT_FIELD>\w+)$'}

  returned:
    - pattern: return $FACT_VALUE;

  rendered:
    - patterns:
        - pattern: $_.$FACT_ADD("$FACT_ENTRY", $FACT_VALUE)
        - metavariable-regex: {metavariable: $FACT_ADD, regex: '(addAttribute|addObject|put)$'}
        - metavariable-regex: {metavariable: $FACT_ENTRY, regex: '(?P<FACT_NAMED>\w+)$'}

  tested:
    - pattern-regex: |-
        (?x) (?![\w.]*(<no-list>|<part>)) (?:<value>|"[^"]+") \. (
            (contains(Key)?|matcher|equals\w*) (?![^)]*(<part>|<no-list>)|(?<=contains)\("(?!\.\.|/")|\("(https?)?"\))
          | matches | parseInt | parseLong | fromString | getByName
          | startsWith (?!<no-prefix>) | (?i:\w*host)(\(\))?\.endsWith
        ) <arguments>
        | \bswitch[ ]?\( \K <value>

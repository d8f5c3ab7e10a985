# The patterns from which gated derives its questions about flows. See docs/flows.md.
#
# A language's own pattern goes before the one under `any`. gated fills in <names>, a regex of
# names; <before>, one `$_, ` for each earlier argument; and <position>, their number.
# Two conditions that capture are nested, since side by side each gives a match of its own.
# Metavariables that start with FACT go into a fact's message, so they hold names only.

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
        - metavariable-regex: {metavariable: $FACT_VALUE, regex: '(?s)(?!func\b|(\w+|\([^()]*\))\s*->|&?[\w.]+\{\s*\w+:)'}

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
          if (<... $FACT_CHECKER(<before>$FACT_CHECKED, ...) ...>) $_;
          ...
      - metavariable-regex: {metavariable: $FACT_CHECKER, regex: '(?s)(.*\.)?<names>$'}
      - pattern: $FACT_CHECKED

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
        - metavariable-regex: {metavariable: $FACT_LIST, regex: '(?is)(?!.*(cache|seen|visited))'}
        - focus-metavariable: $FACT_VALUE
    - pattern-regex: |-
        (?x) [\w.]* \b (
            (full)?match | ip_address | UUID | int                       # parsers
          | is(alnum|alpha|digit|decimal|identifier)
          | is_relative_to | relative_to | commonpath                    # paths
          | (starts|ends)with (?!\(\(?["']http(s?://)?["'])
          | url_has_allowed_host_and_scheme
        ) (\((?:[^()]++|(?-1))*\))
        | [\w.()]+\.(hostname|netloc|is_private|is_global|parents)\b      # hosts
        | ["']\.\.["']\s+(not[ ])?in\s+[\w.]+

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
          (?<![cC]ache|seen|visited) \.(includes|has|hasOwn|test) (\((?:[^()]++|(?-1))*\))  # lists and patterns
        | \b(isIP\w*|isUUID|isInteger|isNaN) (\((?:[^()]++|(?-1))*\))                       # parsers
        | [\w.]+ \.(match\(|includes\(["']\.\.|(starts|ends)With\((?!["']http(s?://)?["']))  # its own tests
        | (new[ ]URL\(\w+\)|[\w.]+) \.(hostname|host|origin)\b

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
        (?x) \b (
            Match(String)? | slices\.Contains                            # patterns and lists
          | Atoi | ParseU?[iI]nt | ParseIP | ParseAddr | uuid\.Parse     # parsers
          | IsLocal | Rel | Has(Prefix|Suffix) (?![^\n]*"http(s?://)?")  # paths
          | Contains(Any)? (?=\(\w+,[ ]"[./\\])
        ) (\((?:[^()]++|(?-1))*\))
        | \w+\.Host(name\(\))?
        | \bswitch[ ]\K\w+(?=[ ]\{)
        | (\bif[ ]!?|\breturn[ ]|_,[ ]\w+[ ]:=[ ]) (?!\w*[cC]ache) [\w.]+\[\K[\w.()]+  # a set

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
        (?x)
          (?<![cC]ache) \.(contains(Key)?|matcher|parseInt|parseLong|fromString) (\((?:[^()]++|(?-1))*\))
        | [\w.()]+ \.(matches\(|getHost\(\)|contains\("\.\.|(starts|ends)With\((?!"http(s?://)?"))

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
    - pattern-regex: \b((ctx|this|c)\.)?(req|request|ctx)\.(query|body|params?|headers?|cookies|files?|originalUrl|nextUrl|json|formData|queries)\b|\breq\.(url|path|get|text)\b|\brequest\.url\b|\bevent\.(queryStringParameters|pathParameters|body)\b
    - pattern-regex: \{[^{}]*\b(query|body|params|headers|cookies)\b[^{}]*\}\s*=\s*\K(req|request|ctx)\b(?!\.)
    - pattern-regex: '\(\{[^{}]*\b(query|body|params)\b[^{}]*\}(: Request)?, res\b(?s:.{0,600}?)\K\b\1\.\w+'
    # Nest's decorated parameters
    - patterns:
        - pattern-regex: '@(Query|Param|Body|Headers)\(([''"][\w-]*[''"])?\)\s*\w+\b(?!\??:\s*(number|boolean))'
        - patterns:
            - pattern: function $HANDLER(..., $PARAM, ...) {...}
            - focus-metavariable: $PARAM

  # Text built from an INPUT, labelled PASTED. Only files that read a request are searched.
  pasted-request:
    label: PASTED
    requires: INPUT
    patterns:
      - pattern-regex: (?s)\A(?:(?!\b(req|request|ctx|event)\.(quer|body|param|head|cookie|file|json|form|url|path|orig|next|get|text)|\} = (req|request|ctx)\b|@(Query|Param|Body|Headers)\().)*+.+
      - pattern-either: {use: built-text}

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
                regex: (?s)(.*\.)?(String|concat|join|resolve|normalize|decodeURI(Component)?|from|atob|(build|make|resolve|full)Path)$|(JSON|url)\.parse$

  # ---- Sanitizers

  # What clears a value for any kind of sink.
  sanitizers:
    - use: harmless-call
    - use: converted
    - use: checked

  # Conversions, escaping, and look-ups whose result is stored data rather than the key.
  # A sanitiser covers all that is written inside it, so it must not hold a sink.
  harmless-call:
    patterns:
      - pattern: $CALL(...)
      - pattern-not-regex: =>|\bfunction\b|\b(exec\w*|eval|readFile\w*|fetch)\(
      - metavariable-regex:
          metavariable: $CALL
          regex: (?s)((.*\.)?(parseInt|parseFloat|Number|Boolean|BigInt|toFixed|toISOString|digest|encodeURIComponent|find(One|By|Unique|First|Many|All)\w*|get\w+By\w+|(saniti[sz]e|validate|clean|safe(?!Load|Parse)|escape|quote)\w*|\w+(Escape|Quote)|shellescape|xss)|Math\.\w+|\w*(db|pool|client|connection)\.(query|get|all)|([A-Z][A-Z\d_]+|\w*[mM]ap)\.get)$

  # A value that has been made a number, stripped of characters or held to a schema.
  converted:
    pattern-either:
      - pattern: +$NUMBER
      - pattern: $NUMBER * $FACTOR
      - pattern-regex: '[\w.]+\.replace(All)?\(/\[[^\n]*?/g\w*,[^\n]*|\b(?:includes|has|test|is[A-Z]\w+)\((req\.\w+\.\w+)\)(?s:.{0,600}?)\K\2\b|\b[\w.]+\.(length\b|map\((\(?\w+\)? ?=> ?)?(Number|parseInt|[\w.]*escape)[^\n]*)|\bz\.[^\n]*(uuid|enum|number|regex)\([^\n]*'

  # A value that has been tested is taken to be safe from there on, whichever way the test went.
  checked:
    by-side-effect: true
    patterns:
      - pattern: $CHECK(..., $VALUE, ...)
      - metavariable-regex:
          metavariable: $CHECK
          regex: (?s)(.*\.)?(includes|has|hasOwn|test|isNaN|isInteger|is(IP|FQDN|UUID|Alpha|Numeric|Int|Valid|Safe|Allowed|Local)\w*|(validate|ensure|assert)\w*)$
      - metavariable-regex: {metavariable: $VALUE, regex: '[^()]+$'}
      - focus-metavariable: $VALUE

  # Only the start of a URL chooses its host.
  fixed-host:
    pattern-either:
      - pattern-regex: '`(https?://[^/`$]+[/?]|/[^/`$]|\?|\$\{[^}]*\}(?!://)|https?://\$\{[^}]*\}[^/`$]*/)\K[^`\n]*`'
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
    pattern-regex: new (Request|URL)\([\w.]+,\K[^\n]*|new URL\(\s*['"`]/[^\n]*|\b(req|request|ctx)\.(url|originalUrl|path)\b(?!\)\.searchParams|\)\s*;?\n)|\.nextUrl\.clone\(\)

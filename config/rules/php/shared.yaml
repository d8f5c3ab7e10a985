# The parts that any PHP rule may name with `use`. See docs/rules.md.
shared:
  # ---- Options and paths

  # A call's result is clean unless a propagator says otherwise, so escapers and look-ups need no list.
  known-calls-options:
    taint_assume_safe_booleans: true
    taint_assume_safe_comparisons: true
    taint_assume_safe_functions: true
    taint_assume_safe_indexes: true
    taint_assume_safe_numbers: true

  # Paths for a rule that test code may break.
  outside-tests:
    exclude: [test, tests, Tests, factories, seeders, seeds, "*Test.php"]

  # For a rule made of regexes, which would match comments too.
  outside-comments:
    pattern-not-regex: (?m)^[ \t]*(//|\#|/?\*).*

  # ---- Sources

  # Data from a web request that may hold any text, slashes included.
  request:
    - pattern-regex: |-
        (?x)
          \$_(GET|POST|REQUEST|COOKIE)\b
        | \$_SERVER\[\s*['"] (HTTP_(?!HOST|REFERER)\w+|PATH_INFO|PHP_AUTH_\w+) ['"]\s*\]
        | file_get_contents\(\s*['"]php://input['"]\s*\)
        | \bfilter_input\( \s*INPUT_(GET|POST|COOKIE), [^(),]+          # with no filter, or one that lets text by
          (,\s*FILTER_(DEFAULT|UNSAFE_RAW|VALIDATE_URL|SANITIZE_URL)\s*)? \)
    - patterns:
        - pattern-regex: |-
            (?x)
              (\$(this->)?req(uest)?->|\brequest\(\)->|\b(Request|Input)::) (
                  input | get | query | post | all | only | except | json       # Laravel
                | string | str | header | cookie | validate
                | (query|request|headers|cookies|getPayload\(\))->(get|getString|all)
                | getContent | toArray                                          # Symfony
                | get(QueryParams?|ParsedBody|CookieParams|HeaderLine|Params?)  # PSR-7 and Slim
                | get_(param|params|json_params|body)                           # WordPress
              )
              (\((?:[^()]++|(?-1))*\))                                          # with their balanced brackets
            | (?<![\w>:$])request\(\s*['"][\w.]+['"] (?:[^()]++|\([^()]*\))* \)
        - use: outside-form-requests
    # Laravel hands out input as properties, and WordPress as elements.
    - patterns:
        - pattern-regex: (?s)\A(?:(?!Illuminate\\Http\\Request|Route::|WP_REST_Request).)*+.+
        - pattern-regex: |-
            (?x) \$request (
                ->(?!(user|attributes|server|files|headers|query|request|cookies)\b) \w++ (?!\(|->)
              | \[['"]\w+['"]\]
            )
        - use: outside-form-requests

  # A form request's rules are in another file, and may well restrict the value.
  outside-form-requests:
    pattern-not-regex: |-
      (?xs) \b(?!Server|Http|WP_)[A-Z]\w+Request[ ]\$request\b
      (?:(?!\b(public|protected|private)[ ]).)*+  # up to the next method

  # Text from a request that cannot choose a folder or a host.
  request-words:
    - pattern-regex: |-
        (?x)
          \$_FILES\[[^\]]+\]\[\s*['"](name|type)['"]\s*\]
        | \$_SERVER\[\s*['"](PHP_SELF|HTTP_REFERER)['"]\s*\]
        | \$\w+->getClient(OriginalName|Filename)\(\)
    - patterns:
        - pattern-regex: (?s)\A(?:(?!ServerRequestInterface|Slim\\|\$app->(get|post)\().)*+.+
        - pattern-regex: \$args\[['"]\w+['"]\]
    # The placeholders of a route, as a handler's untyped or string parameters.
    - patterns:
        - pattern-regex: |-
            (?x) (
                Route::\w+\(\s*['"][^'"\n]*\{[^'"\n]*['"],\s*(function|fn)\s*   # a Laravel closure
              | \#\[Route\((?![^\n]*(requirements|<))[^\n]*\{[^\n]*\s+public[ ]function[ ]\w+  # Symfony
              | public[ ]function[ ]\w+(?=\(Request[ ]\$request,)               # a controller's action
            ) \([^()]*\)
            (?!\s*(\{(?:[^{}]++|(?-1))*\})\s*\)\s*->where)                      # with no constraint
        - pattern-regex: '[(,]\s*(\??string\s+)?\K\$(?!req|res|args|next)\w+'

  # ---- Propagators

  # Calls whose result holds the text that they were given.
  text-calls:
    - by-side-effect: false
      from: $FROM
      to: $TO
      pattern-either:
        - patterns:
            - pattern-either:
                - pattern: $TO(..., $FROM, ...)
                # semgrep hands nothing on from a choice, only from its arms.
                - pattern: $TO(..., $FROM ?? $DEFAULT, ...)
                - pattern: '$TO(..., $IF ? $FROM : $DEFAULT, ...)'
            - metavariable-regex:
                metavariable: $TO
                regex: |-
                  (?x) \\? (
                      @ | [lr]?trim | (mb_)?(strto(lower|upper)|substr) | uc(first|words) | strval  # text
                    | v?sprintf | implode | join | explode | nl2br | str_i?replace | preg_replace
                    | array_(merge|values|keys|filter|unique|slice|pop|shift) | reset | end
                    | stripslashes | wp_unslash | (raw)?urldecode | html_entity_decode              # decoding
                    | (base64|json)_decode | hex2bin | gz(inflate|uncompress|decode)
                    | realpath | dirname | (storage|public|base|resource)_path | Storage::path      # paths
                  )$
        - patterns:
            - pattern: $TO(...)
            - metavariable-regex:
                metavariable: $TO
                regex: |-
                  (?s)(?P<FROM>\$.+)->(get|toString|value|trim|lower|upper)$
    - patterns:
        - pattern: array_push($TO, ..., $FROM, ...)
      from: $FROM
      to: $TO
    # semgrep does not follow `[] =`, so the value is handed to the place where the list is joined.
    - by-side-effect: false
      patterns:
        - pattern-regex: (?s)\A(?:(?!implode\().)*+.+
        - pattern-either:
            - pattern-inside: $LIST[] = $FROM; ...
            - pattern-inside: if (...) { ... $LIST[] = $FROM; ... } ...
            - pattern-inside: foreach ($ITEMS as $ITEM) { ... $LIST[] = $FROM; ... } ...
        - pattern: $TO($GLUE, $LIST)
        - metavariable-regex: {metavariable: $TO, regex: '\\?implode$'}
      from: $FROM
      to: $TO

  # Escaping for HTML or SQL, which leaves a value as dangerous as it was for a shell, a path or a URL.
  escaping-calls:
    by-side-effect: false
    from: $FROM
    to: $TO
    patterns:
      - pattern-either:
          - pattern: $TO(..., $FROM, ...)
          - pattern: $TO($FROM ?? $DEFAULT, ...)
      - metavariable-regex:
          metavariable: $TO
          regex: |-
            \\?(htmlspecialchars|htmlentities|strip_tags|addslashes|sanitize_text_field|.*real_escape_string)$

  # Calls that tidy a URL and leave its host as it was.
  url-calls:
    by-side-effect: false
    from: $FROM
    to: $TO
    patterns:
      - pattern: $TO($FROM, ...)
      - metavariable-regex: {metavariable: $TO, regex: '\\?(esc_url(_raw)?|sanitize_url)$'}

  # ---- Sanitizers

  # What clears a value for any kind of sink.
  sanitizers:
    - use: converted
    - patterns:
        - patterns:
            - use: function
            - metavariable-pattern:
                metavariable: $BODY
                language: regex
                patterns: [use: test, use: heeded]
        - use: mention
    - use: validated-field

  # A value that a function tests is cleared wherever that function mentions it. A sanitizer by side effect would
  # not do: it is lost after `$other && test($value)`, and each `$_GET['key']` is a new source.
  # A further condition beside the metavariable-pattern would lose $VALUE, and so clear everything.
  function:
    pattern-regex: (?s)(?P<BODY>.(?:(?!\bfunction\s+\w|\bRoute::|\$app->(?:get|post|put|patch|delete)\().)*+)

  mention:
    pattern-either:
      - pattern-regex: (?P<VALUE>\$\w+)
      - pattern-regex: (?P<VALUE>\$\w+(?:\[[^\]\n]*\]|->\w+(?:\([^()$\n]*\))?)+|\brequest\([^()\n]+\))

  # Numbers, and text with all but some characters removed.
  converted:
    pattern-either:
      - pattern-regex: |-
          (?x)
            \((int|integer|float|double|bool|boolean)\) \s* @?[$\w]+  # a cast, and the operand that follows
            (->\w+ | \[[^\]]*\] | (\((?:[^()]++|(?-1))*\)))*
          | \(int\) \s* (\((?:[^()]++|(?-1))*\))
          | preg_replace(?=\(\s*['"].(\[\^|\\[DW])) (\((?:[^()]++|(?-1))*\))
      - pattern: $LEFT * $RIGHT
      - pattern: $LEFT - $RIGHT
      - pattern: $LEFT / $RIGHT
      - pattern: $LEFT + $RIGHT
      - patterns:
          - pattern: sprintf($FORMAT, ...)
          - metavariable-regex: {metavariable: $FORMAT, regex: '(?s)(?!.*%[\d$]*s)([''"](?!.*\$\w)|\w+\(.*%d)'}

  # A test that leaves $VALUE few forms to take.
  test:
    pattern-regex: |-
      (?xi) (
          \b( in_array | (array_)?key_exists | array_search                    # against a list
            | is_(numeric|int|email) | ctype_\w+ | isUuid | settype             # for a form
            | (is|has)_?(valid|safe|allowed|local|trusted)\w*                   # named for checking
            | (validate|ensure|assert|verify)\w* | check_?(url|path|file|host|name)\w*
            | filter_var(?=\([^,]+,\s*\\?FILTER_VALIDATE_(?!URL))
            | switch
          ) \s*\(\s* ((strto(lower|upper)|trim)\(\s*)?
        | \bisset\(\s* (?!\$_)[$\w:>-]+ \[\s*                                   # as the key of a table
          # A pattern counts if it is anchored at the end, looks for single characters, or is out of sight.
        | \bpreg_match\(\s* ( ['"][^\n]*?(\$|\\z)\W[a-z]*['"] | ['"].\[[^\n]*?['"] | [$\w:>-]+ ) \s*,\s*
        | ['"]\w[^'"\n]*['"] \s*!==?\s*
      )?
      (?P<VALUE> (?!\$(request|this)\b(?!->|\[)) \$\w+(?:\[[^\]\n]*\]|->\w+(?:\([^()$\n]*\))?)*+ | request\([^()\n]+\) )
      (?(1) | (?=
          [\s)]*!==?\s* ['"]\w
        | [\s)]*===?\s* ['"]\w[^'"\n]*['"] \s* (\|\||\?|\)\s*\{?) [^;{}]*? \k<VALUE>(?!\w)  # and used at once
      ))

  # A failed test that is only logged or shown protects nothing.
  heeded:
    pattern-not-regex: |-
      (?x) \bif \s* (?=\(\s*!) (\((?:[^()]++|(?1))*\))
      (?=\s*\{ (\s*(error_log|echo|print|Log::\w+|\$[\w>-]*log(ger)?->\w+)\b[^;\n]*;)* \s*\} (?!\s*else))

  # A field for which Laravel's validator has a rule that leaves it few forms.
  validated-field:
    patterns:
      - patterns:
          - use: function
          - metavariable-pattern:
              metavariable: $BODY
              language: regex
              pattern-regex: |-
                (?x) ['"](?P<FIELD>\w+)['"] \s*=>\s* (\[[^\]]*?|['"][^'"]*?) \b(
                    in: | Rule::(in|enum) | Enum | exists: | regex: | starts_with:
                  | integer | numeric | boolean | digits | decimal | date | alpha | uuid | ulid | ip(v4|v6)?\b
                )
      - pattern-either:
          - pattern-regex: (\$\w+(\[|->\w+\()|\brequest\()['"](?P<FIELD>\w+)['"][^\])\n]*[\])]
          - pattern-regex: \$\w+->(?P<FIELD>\w++)(?!\()

  # What keeps a value from choosing a URL's host.
  url-sanitizers:
    - use: sanitizers
    # Only the start of a URL chooses its host.
    - patterns:
        - pattern-either:
            - pattern: $START . $REST
            - pattern: $START .= $REST
            - pattern: sprintf($START, ..., $REST, ...)
        - metavariable-regex:
            metavariable: $START
            regex: |-
              (?i)(?!['"](location:\s*)?((https?:)?/{0,2}|https?://[^/?'"$]*)(['"]$|%s))
        - focus-metavariable: $REST
    - pattern-regex: |-
        (?xi) "
        ( (location:\s*)? ((https?:)?/{0,2}|https?://[^/?"$]*?)  # a start that leaves the host open
          \{?\$[\w>\[\]'-]+ (\([^()]*\))? \}? )?+                # and the value that follows it
        \K [^"\n]*+ "                                            # any later value is cleared
    - patterns:
        - patterns:
            - use: function
            - metavariable-pattern:
                metavariable: $BODY
                language: regex
                patterns: [use: host-test, use: heeded]
        - use: mention

  # A test of where $VALUE leads. That it starts with "/" or a scheme says nothing of the host.
  host-test:
    pattern-regex: |-
      (?x) (
          parse_url\( (?=[^;]*PHP_URL_HOST|(?s:.*?)\[['"]host['"]\])
        | (str_starts_with|stri?pos|Str::startsWith)\(
          (?=[^,;]+,\s*+(?!['"](/|https?:?/*|[^/'"][^/'"]*)['"]))
        | preg_match\(\s*['"].\^ (?=[^\n]*(\(\?!|\[\^|https.*\.\w+\)?\\?/)) [^\n]*?['"],
      ) \s* (?P<VALUE>\$\w+(?:\[[^\]\n]*\]|->\w+(?:\([^()$\n]*\))?)*)

  # Only the user's own opt-in may relax a setting.
  outside-opt-in:
    pattern-not-regex: |-
      (?xi) \bif \s* (?=[^\n{]*(secure|verif|ssl|tls|cert|skip|ignore|trust|signed|dev|debug|local|env|test))
      (\((?:[^()]++|(?-1))*\)) \s* (\{(?:[^{}]++|(?-1))*\}) (\s*else\s*(\{(?:[^{}]++|(?-1))*\}))?

# The parts that any rule for C and C++ may name with `use`. See docs/rules.md.
shared:
  # ---- Options, paths and ranges

  # A function called with the input returns its own data, so only calls that pass text through carry taint.
  taint-options:
    taint_assume_safe_booleans: true
    taint_assume_safe_functions: true
    taint_assume_safe_indexes: true
    taint_assume_safe_numbers: true

  # Paths for a rule that test code may break.
  outside-tests:
    exclude: [test, tests, testdata, t, regress, fuzz, "test_*", "test.*", "*_test.*", "*_tests.*", "*_unittest.*"]

  # For a rule made of regexes: not in a comment or a string.
  live-code:
    pattern-not-inside:
      pattern-regex: (?s)\bR"(\w*)\(.*?\)\1"|"(?:[^"\\\n]|\\.)*+"|'\\?.'|/\*.*?\*/|//[^\n]*

  # The text up to the next brace in the first column: a $FUNCTION, with what is declared before it.
  function:
    pattern-regex: (?s)(?P<FUNCTION>(?:(?!\n\}).)++)

  # For advice that a blocking rule would repeat: not in a function that reads from the network.
  offline:
    pattern-not-inside:
      patterns:
        - use: function
        - metavariable-regex:
            metavariable: $FUNCTION
            regex: |-
              (?xs) .*? (?: \b(?:recv|SSL_read|get_param_value|getParameter|mg_\w*get_var|MHD_lookup_\w+)\(
                | \bread\(\w*(?:sock|client|conn) | "QUERY_STRING" | \bCROW_ROUTE | \breq\.(?:url_params|body) )

  # From the declaration of an array $BUFFER of $SIZE bytes to the end of its function.
  fixed-buffer:
    patterns:
      - use: function
      - metavariable-regex:
          metavariable: $FUNCTION
          regex: |-
            (?xs) (?: (?<=\])(?:\s*=[^,;]*)?,\s* | .*? \b(?:char|u?int8_t)\s+ )
            (?P<BUFFER>\w+) \[ (?P<SIZE>[^]]+) \] (?=(?P<SCOPE>\s*[=,;].*))
      - focus-metavariable: $SCOPE

  # ---- Sources

  # Data from a socket, a CGI variable or a web library's request.
  request:
    - pattern-regex: |-
        (?x) \b(?:getenv|FCGX_GetParam)\("
          (?:QUERY_STRING|PATH_INFO|REQUEST_URI|HTTP_(?!PROXY|TIMEOUT|PORT)\w+) "[^()]*\)
        | \b(?:MHD_lookup_connection_value|evhttp_(?:find_header|request_get_uri)|mg_get_header|mg_json_get_str)
          (\((?:[^()]++|(?-1))*+\))
        | \b(?:req|request)(?:\.|->) (?:                  # cpp-httplib, Crow and Drogon
            get_(?:param|header|file)_value | (?:url_params|get_body_params\(\))\.get | path_params\.at
          | get(?:Parameter|Header|Cookie|JsonObject)
          ) (\((?:[^()]++|(?-1))*+\))
    - patterns:
        - pattern-regex: (?s)\A(?:(?!httplib::|namespace[ ]httplib;|crow::|CROW_ROUTE|Pistache|beast::).)*+.+
        - pattern-regex: \b(?:req|request)\.(?:(?:body|target)\b(?:\(\))?|matches\[\d\])
    - patterns:
        - pattern-regex: (?s)\A(?:(?!CROW_ROUTE).)*+.+
        - use: name
        - pattern-inside:
            pattern-regex: |-
              (?xs) CROW_ROUTE\(\w+,\s*"[^"]*<(?:string|path)> [^{;]*? \bstring\s*&?\s*(?P<NAME>\w+)
              (?:(?!CROW_ROUTE|\n\}).)*+
    # Each later mention of a buffer, since semgrep forgets an array's taint when one byte is assigned.
    - patterns:
        # Much C does not parse, so a file is parsed only if one function both receives and calls a sink.
        - pattern-regex: |-
            (?xs) (?: recv(?:from)?\( | (?:SSL|ssl)_read\( | get_var\( | \bread\([\w>.-]*(?i:sock|client|conn|cfd) )
            (?= (?:(?!\n\}).)*? (?:
                \b(?:system|_?popen|exec\w*|f?open|opendir|unlink|remove|strcpy|strcat|sn?printf|sscanf)\(
              | printf\((?:\w+,\s*)?[a-z][\w.()]*[,)]\s*[^\s"] | syslog\(\w+,\s*[a-z]
              | fstream | sqlite3_ | mysql_ | PQexec | CURLOPT_URL | text/html | <\w+>[^"]*%s
            )) (?:(?!\n\}).)*+
        - use: name
        - pattern-inside:
            patterns:
              - use: function
              - metavariable-regex:
                  metavariable: $FUNCTION
                  regex: |-
                    (?xs) .*? \b (?:
                        (?:recv|recvfrom|SSL_read|mbedtls_ssl_read|gnutls_record_recv)\([^,()]+,
                      | read\(\s*[\w>.-]*(?:(?i:sock|client|conn)\w*|\bcfd),  # a descriptor named like a socket
                      | mg_http_get_var\([^,]+,[^,]+,
                      | mg_get_var\([^,]+,[^,]+,[^,]+,
                    ) \s* (?:\(\w+\s*\*\)\s*)? (?P<NAME>\w+) \s*[,+]
                    (?= (?P<SCOPE> (?:(?!;\s*(?:sn?printf|strn?cpy)\((?P=NAME),).)*+ ) )
              - focus-metavariable: $SCOPE

  name:
    pattern-regex: (?<![\w.])(?<!->)(?P<NAME>[a-z]\w*+)(?=\s*[,;).+<]|[ ][/-])

  # ---- Propagators

  text-flows:
    - use: pointers
    # Semgrep cannot pass taint leftwards among arguments. So a copy's result takes it from the arguments...
    - by-side-effect: false
      from: $FROM
      to: $TO
      patterns:
        - pattern: $TO($BUFFER, ..., $FROM, ...)
        - metavariable-regex: {metavariable: $TO, regex: '(str[nl]?(cpy|cat)|memcpy|(sn?|as)printf|\w*[dD]ecode)$'}
    # ...and hands it to the later mentions of the buffer, and to the calls that take one.
    - by-side-effect: false
      from: $FROM
      to: $TO
      patterns:
        - pattern-inside: {use: filled}
        - pattern-either:
            - pattern-regex: (?<![\w.])(?<!->)(?P<TO>(?P<NAME>[a-z]\w*+))(?=\s*[,;).+<]|[ ][/-])
            - patterns:
                - pattern-regex: |-
                    (?x) \b (?P<TO>str[nl]?(?:cpy|cat)|memcpy|(?:sn?|as)printf|\w*[dD]ecode|str(?:dup|str|chr|tok))
                    \( (?P<ARGUMENTS>(?:"(?:[^"\\]|\\.)*+"|[^;"])*+)
                - metavariable-regex:
                    metavariable: $ARGUMENTS
                    regex: |-
                      (?xs) (?: "(?:[^"\\]|\\.)*+" | \w+\([^()]*\) | sizeof[ ]\w+ | [^"] )*?
                      (?<![\w.>]) (?P<NAME>[a-z]\w*+) (?=[,)])
        - pattern-not-inside: {use: checked}
    - from: $FROM
      to: $TO
      pattern-either:
        - patterns:
            - pattern: $COPY($FROM, $TO, ...)
            - metavariable-regex: {metavariable: $COPY, regex: '((std::)?getline|realpath|\w*[dD]ecode)$'}
        # A set of allowed characters, such as %[a-z], lets nothing harmful through.
        - patterns:
            - pattern: sscanf($FROM, $FORMAT, ..., $TO, ...)
            - metavariable-regex: {metavariable: $FORMAT, regex: '.*%\d*(s|\[\^)'}
            - metavariable-regex: {metavariable: $TO, regex: '\w+$'}
        - pattern: $TO.append($FROM, ...)
        - pattern-regex: \b(?P<FROM>\w+)[ ]>>[ ](?:\w+[ ]>>[ ])?(?P<TO>\w*(?:path|name|file|url|uri|host|target)\w*)

  # The $SCOPE in which the buffer or stream $NAME holds what the expression $FROM wrote into it.
  filled:
    patterns:
      - use: function
      - metavariable-regex:
          metavariable: $FUNCTION
          regex: |-
            (?xs) .*? \b
            (?= (?: (?:str[nl]?(?:cpy|cat)|memcpy|\w*[dD]ecode)\( | (?:sn?|as)printf\((?=[^;]*%[-.*\d]*s)&?
                | (?!cout|cerr|clog)(?=\w+[ ]<<[ ]") ) (?P<NAME>\w+) )
            (?P<FROM> \w+(\((?:"(?:[^"\\]|\\.)*+"|[^()]|(?-1))*+\)) | \w+(?=[ ]<<)(?:"(?:[^"\\]|\\.)*+"|[^;])++ )
            (?= (?P<SCOPE> (?:(?!;\s*(?:sn?printf|strn?cpy)\((?P=NAME),).)*+ ) )
      - focus-metavariable: $SCOPE

  # The calls that return their argument's text or a part of it.
  pointers:
    - by-side-effect: false
      from: $FROM
      to: $TO
      pattern-either:
        - pattern-regex: |-
            (?x) (?P<TO> (?<![\w:.>]) (?:[\w:]+::)? (?:
                str(?:n?dup|str|casestr|chr|tok|tok_r) | string | path | parse | load | \w*[dD]ecode | trim\w*
              | (?:get|extract|parse)_?(?i:\w*(?:param|query|value|field|path))\w*
            ) \( (?P<FROM>(?:[^(),]++|\([^()]*\))++) (?:"[^"]*"|[^()]|\([^()]*\))*+ \) )
        - pattern-regex: |-
            (?xs) \bstrtok\((?P<FROM>(?!NULL)\w+), (?:(?!\n\}).)*? (?P<TO>strtok\(NULL,\s*"[^"]*"\))
        - patterns:
            - pattern: $TO(...)
            - metavariable-regex:
                metavariable: $TO
                regex: (?s)(?P<FROM>.+)(?:\.|->)(?:c_str|data|str|string|substr|s|asString|at|value|get<.*string>)$

  # ---- Sanitizers

  sanitizers:
    - patterns:
        - use: name
        - pattern-inside: {use: checked}

  # Where $NAME is known to have passed a test.
  checked:
    pattern-either:
      # The whole function, if the test can leave it or chooses between two ways.
      - patterns:
          - patterns: {use: tested}  # apart, as a condition does not see what its neighbour binds
          - metavariable-regex:
              metavariable: $THEN
              regex: (?s).*\b(?:return|continue|break|goto|_?exit|throw|else)\b
      - patterns:
          - use: tested
          - focus-metavariable: $THEN
      # The block that runs when it equals a constant.
      - patterns:
          - use: function
          - metavariable-regex:
              metavariable: $FUNCTION
              regex: |-
                (?xs) .*? \b(?:strcmp\(|(?=\w+\s*==\s*")) (?P<NAME>\w++) (?:,\s*"[^"]*"\)\s*==\s*0|\s*==)
                (?= [^{;]*+ (?P<THEN>(\{(?:[^{}]++|(?-1))*+\})) )
          - focus-metavariable: $THEN

  # A function that tests the text in $NAME, and what it does $THEN.
  tested:
    - use: function
    - metavariable-regex:
        metavariable: $FUNCTION
        regex: |-
          (?xs) .*? (?:
              \b(?:strspn|strpbrk|regex_match|all_of|any_of)\( | \bregexec\(&?\w+,\s*       # its characters
            | \bis(?:alnum|alpha|x?digit)\((?:\([\w ]+\))?\*?
            | \bfor\s*\([\w &]+:\s*(?=\w+\)[^;]*\bis(?:alnum|alpha|x?digit)\()
            | \bstrstr\((?=\w+(?:\.c_str\(\))?,\s*"\.\.") | \bstrchr\((?=\w+,\s*'/'\)\s*(?:[|)]|!=))
            | \bstrcmp\((?=\w+,\s*"[^"]+"\)\s*(?:!=|&&))                                    # a comparison
            | \b\w+\.(?:count|contains|find)\(                                              # a list
            | (?:\b|_|\bis)(?i:valid|safe|allowed)\w*\(                                     # a function named for it
            | \b(?= \w+ (?: \.find\("\.\." | \.find_first_(?:not_)?of\( | \s*!=\s*"[^"]+" ) )
          ) (?P<NAME>[a-z]\w*+)
          (?= (?:"(?:[^"\\]|\\.)*+"|'\\?.'|\[&?\]\([^()]*\)\s*\{[^{}]*\}|(?!\b(?:return|continue|break|goto))[^{;])*+
            (?P<THEN> (?: (\{(?:[^{}]++|(?-1))*+\}) | [^;]*; ) (?:\s*else)? ) )

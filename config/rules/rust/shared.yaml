# The parts that any Rust rule may name with `use`. See docs/rules.md.
#
# Semgrep follows nothing through `if let`, `let else` or most arguments of format!. So these parts join each binding
# of a $NAME to the mentions of that name in its $SCOPE, by text.
shared:
  # ---- Options and paths

  # A service called with the input returns its own data, so only calls that pass text through carry taint.
  taint-options:
    taint_assume_safe_booleans: true
    taint_assume_safe_functions: true
    taint_assume_safe_indexes: true
    taint_assume_safe_numbers: true

  # Paths for a rule that test code may break.
  outside-tests:
    exclude: [test, tests, testdata, benches, fuzz, tests.rs, test.rs, "*_test.rs", "*_tests.rs", "test_*.rs"]

  # For a rule made of regexes: neither a comment nor a file's own tests.
  live-code:
    pattern-not-regex: (?m)^[ \t]*(?://.*|\#\[(?:cfg\((?:all\()?test\b.*\s*mod[ ]\w+[ ]\{|(?:\w+::)?test\b)(?s:.*))

  # The whole $FILE. A scope is cut out of it, since a match can only be narrowed and scopes overlap.
  file:
    pattern-regex: (?s)\A(?P<FILE>.+)

  # ---- Mentions

  # A mention of $NAME, or of its field $KEY, which makes the expression $TO carry its taint.
  mention:
    - pattern-either:
        - pattern-regex: (?<![\w.:])(?=(?P<KEY>\w+(?:\.\w+\b(?![(:]))*))(?P<TO>(?P<NAME>[a-z]\w*))(?=\s*[.,;)\]}+\[?])
        # An argument cannot both take taint from a propagator and hand it to the next.
        - pattern-regex: |-
            (?x) (?P<TO> (?<![\w.:]) (?:[\w.:]+(?:\([^()]*\))?\s*\.join|[\w:]*Path::new|[\w:]*PathBuf::from|Url::parse)
              \( (?P<KEY>(?P<NAME>\w+)) \) )
        - use: formatted
    - pattern-not-inside: {use: checked}

  # The same in the braces of format!, or among its arguments.
  formatted:
    pattern-either:
      - patterns:
          - use: format-call
          - metavariable-regex:
              metavariable: $TO
              regex: |-
                (?xs) .*? \{ (?P<KEY>(?P<NAME>[a-z]\w*)) (?::\??)? \}
                (?! .*?"\#?\s*,(?:.*?,)?\s*(?P=NAME)\s*=[^=] )  # unless it is a named argument
      - patterns:
          - patterns:
              - use: format-call
              - metavariable-regex:
                  metavariable: $TO
                  regex: |-
                    (?xs) (?: \w+!\(\s*(?:(?:&mut[ ])?\w+,\s*)?(?:r\#".*?"\#|r?"(?:[^"\\]|\\.)*+") )?
                    \s*,\s* (?:\w+\s*=\s*)? [&*]*
                    (?P<KEY> (?P<NAME>\w*+) (?:\.\w+(?=\.\w+\b(?![(:])))* (?:\.(?=\w+\b(?![(:])))? (?P<FIELD>\w*) )
                    (?P<CALLS> (?: "(?:[^"\\]|\\.)*+" | '\\?.' | [^,()]
                      | (\((?:"(?:[^"\\]|\\.)*+"|[^()]|(?-1))*+\)) )*+ )
          # No method that returns something other than the text.
          - metavariable-regex:
              metavariable: $CALLS
              regex: |-
                (?xs) (?! \s*[-*/+(:!] | .*? (?:
                    \. (?: parse | len | count | is_\w+ | filter | file_(?:name|stem) | extension | \w*escape\w* ) [(:]
                  | \.replace\(['"](?:\\?'|<) | \.map\(\|_ | \.map(?:_or)?\([^|()]*\)
                ))
          - pattern-not-inside: {use: not-text}

  format-call:
    pattern-regex: |-
      (?xs) \b(?P<TO> (?:format|formatdoc|write|writeln)!
        (\( (?: r\#".*?"\# | "(?:[^"\\]|\\.)*+" | '\\?.' | [^()] | (?-1) )*+ \)) )

  # ---- Sources

  # Data from a web request or an MCP tool's arguments.
  request:
    - patterns:
        - pattern-regex: |-
            (?xs) \A (?:(?!
                :\s(?:Option<)?(?:\w+::)*(?:(?:Query|Json|Form|MultipartForm|Parameters|TypedHeader|Path)<|RawQuery)
              | \w:\s(?:HeaderMap|CookieJar)[,)]
              | body:\sString
              | \#\[\w+\("/[^"]*<  # Rocket
              | Rejection> | warp::(?:path|query)
            ).)*+ .+
        - pattern-inside:
            pattern-either:
              - use: extracted
              - use: routed
              - use: matched
        - use: mention
    - patterns:
        - pattern-regex: |-
            (?x) \b (?:req|request) \s*\. (?:
                (?:match_info|query_string|headers)\(\) | cookie\([^()]*\) | uri\(\)\.query\(\)
              )
            | \b(?:field|part)\s*\.(?:file_?name|text)\(\)  # an upload
            | \b\w+\s*\.get_filename\(\)
            | \b\w+\.dangerous_unsafe_unsanitized_raw\(\)
        - pattern-regex: (?s)\A(?:(?!actix_web|axum|hyper::|rocket|[Mm]ultipart).)*+.+

  # The $SCOPE of a handler's parameter $NAME that holds text.
  extracted:
    patterns:
      - use: file
      - metavariable-regex:
          metavariable: $FILE
          regex: |-
            (?xs) .*? \b(?P<NAME>[a-z]\w*+) (?=[:,)\s]) (?:
                # An extractor of axum, actix-web, poem, Rocket or rmcp.
                (?= \)?:\s*(?:Option<)?(?:\w+::)* (?:
                    (?:Query|Json|Form|MultipartForm|Parameters|TypedHeader)<(?![iuf]\d|(?:\w+::)*Uuid|Vec<[iuf]\d)
                  | Path<(?:String|\([^)]*String|HashMap|\w+(?:Params?|Path|Info|Args)>)
                  | (?:HeaderMap|RawQuery|CookieJar)\s*[,)]
                ))
                # One that is taken apart.
              | (?<!id|limit|offset|page|size|count) (?= [\w\s,.]*\}\):\s*(?:\w+::)*(?:Query|Json|Form|Parameters)< )
              | (?= (?:,\s*\w+)+\)\):\s*Path<\(String(?:,\s*String)*\)> | \)\):\s*Path<\([^)]*String\)> )
              | (?= ,\s*\w+\)\):\s*Path<\(String,[^,)]*\) )
                # A handler of warp, and axum's raw body.
              | (?= :\s*(?:String|HashMap<String,\s*String>|\w+(?:Request|Query|Params|Body|Form))\s*[,)]
                  [^{;]*? ->\s*Result<[^{;]*Rejection> )
              | (?<=\bbody) (?= :\s*String,?\s*\)\s*->\s*impl[ ]IntoResponse )
            )
            (?= (?:[^{;]|\{[^{}]*\}\))*+ (?P<SCOPE> \{
              (?:(?! \n\} | \bfn\s | \blet\s[^=;]*\b(?P=NAME)\b | \b(?P=NAME)\)?:\s[\w:]+< ).)*+
              (?:let\s(?:"(?:[^"\\]|\\.)*+"|[^;{])*+;?)?  # a new binding may still read the old one
            ))
      - focus-metavariable: $SCOPE

  # The same for the text that a route of Rocket names, or that a filter of warp hands to a closure.
  routed:
    patterns:
      - use: file
      - metavariable-regex:
          metavariable: $FILE
          regex: |-
            (?xs) .*? (?: <(?=\w+>[^\n]*"\)?[^\n]*\]\s*(?:\#[^\n]*\s*)*(?:pub\S*\s)?(?:async\s)?fn\s)
              | \bwarp::(?:path!|path::param|query)(?:[^;|]*?)\.(?:map|then|and_then)\((?:move\s*)?\|(?=\w+:)
            ) (?P<NAME>\w++)
            (?= (?:>[^{]*?\b(?P=NAME))?:\s*(?:Option<)?(?:String|&(?:'\w+\s)?str|HashMap<String)\b [^{;|]*+ (?P<SCOPE> .
              (?:(?! \n\} | \bfn\s | \blet\s[^=;]*\b(?P=NAME)\b | \bwarp::path ).)*+
              (?:let\s(?:"(?:[^"\\]|\\.)*+"|[^;{])*+;?)?
            ))
      - focus-metavariable: $SCOPE

  # The same for what a `match` takes out of an extractor's field, since semgrep does not evaluate what is matched.
  matched:
    patterns:
      - pattern-regex: |-
          (?xs) (?P<FUNCTION> \b(?P<BASE>\w+)\)?:\s*(?:\w+::)*(?:Query|Json|Form)< (?:(?!\n\}|\bfn\s).)*+ )
      - metavariable-regex:
          metavariable: $FUNCTION
          regex: |-
            (?xs) .*? (?=(?:let\s+\w+\s*=\s*)?match\s+(?=&|[\w.]+\()&?(?P<BASE>\w+)\.
              (?!\w*(?:id|limit|offset|page|size|count)\b) \w+(?:\("\w+"\)|\.\w+\(\))?\s*\{)
            (?: let\s+(?=[^{]*\{\s*Some\((\w+)\)[^=]*=>\s*\g{-1}(?:\.(?:to_|clone|trim)\w*\(\))*,)
              | [^{]*\{\s*Some\( )
            (?P<NAME>\w++) (?= (?P<SCOPE> (?:(?!\blet\s[^=;]*\b(?P=NAME)\b).)*+ ) )
      - focus-metavariable: $SCOPE

  # ---- Propagators

  text-flows:
    # From what a name is bound to, or what is appended to it.
    - by-side-effect: false
      from: $FROM
      to: $TO
      patterns:
        - pattern-inside:
            pattern-either:
              - use: bound
              - use: written
        - use: mention
    - by-side-effect: false
      from: $FROM
      to: $TO
      pattern-either:
        - patterns:
            - pattern: $TO(...)
            - metavariable-regex:
                metavariable: $TO
                regex: |-
                  (?xs) (?P<FROM>.*\S) \s*\. (?:
                      (?:as|to|into|trim|strip|r?split|unwrap|ok|get)(?:_\w+)?
                    | clone[d]? | copied | expect | map_err | context | replace | display | value | text | remove
                    | iter | lines | next | nth | first | last | collect | concat | join | canonicalize
                    | with_extension
                  ) (?:::<.*>)? $
        - patterns:
            - pattern: $TO($CLOSURE)
            - metavariable-regex: {metavariable: $TO, regex: '(?s)(?P<FROM>.*\S)\s*\.(?:map|and_then)$'}
            - metavariable-regex:
                metavariable: $CLOSURE
                regex: \|(\w+)\|\s*(?:\1\.(?:to_|as_|trim|clone|get_filename|value)|format!\(".*(?:\{\1\}|,\s*\1\)))
        - pattern-regex: |-
            (?x) (?P<TO> \b(?:\w+::)*
              (?: (?:String|PathBuf|Cow)::from\w* | Path::new | Url::parse | urlencoding::decode | AssertSqlSafe )
              \( (?P<FROM> (?:[^()]++|(\((?:[^()]++|(?-1))*+\)))++ ) \)
            )
        - patterns:
            - pattern: $TO(..., $FROM)
            - metavariable-regex: {metavariable: $TO, regex: '(?s).*\.(join|replace)$'}

  # The $SCOPE of a $NAME that gets its value $FROM an expression.
  bound:
    patterns:
      - use: file
      - metavariable-regex:
          metavariable: $FILE
          regex: |-
            (?xs) .*? (?: \b(?:let|for)\s+(?:mut\s+|(?:Some|Ok)\(|ref\s+|[&(])*+
              | ,\s*(?=[\w, ]+(?<!id)\)\s*=\s) | (?<=[;{}])\s* )
            (?P<NAME>[a-z]\w*+) (?<!\bmut|\bref)
            (?= (?: (?:(?<!id)(?:,\s*\w+)+)?\)*\s*(?::[^=;]+)?\+?=(?![=>])\s*
                    (?:match\s(?=[^{]*\{\s*(?:Some|Ok)\((\w+)\)\s*=>\s*\g{-1}\b))?
                  | \s+in\s+
                  | \.push(?:_str)?\(
                ) &?
                (?P<FROM> (?:
                    (?! (?:\s*\.await)?\??\s*(?:[;{)]|\belse\b) )
                    (?: (\( (?: r\#".*?"\# | "(?:[^"\\]|\\.)*+" | '\\?.' | [^()] | (?-1) )*+ \)) | "[^"]*+" | . )
                )++ )
                (?P<SCOPE> (?:(?! \n\} | \bfn\s | \blet\s[^=;]*\b(?P=NAME)\b ).)*+
                  (?:let\s(?:"(?:[^"\\]|\\.)*+"|[^;{])*+;?)? )
            )
      - focus-metavariable: $SCOPE

  # The same for a string that write! appends to.
  written:
    patterns:
      - use: file
      - metavariable-regex:
          metavariable: $FILE
          regex: |-
            (?xs) .*? \b(?P<FROM> write(?:ln)?! (?=\((?:&mut[ ])?(?P<NAME>\w+),)
              (\( (?: r\#".*?"\# | "(?:[^"\\]|\\.)*+" | [^()] | (?-1) )*+ \)) )
            (?= (?P<SCOPE>(?:(?!\n\}|\bfn\s).)*+) )
      - focus-metavariable: $SCOPE

  # ---- Sanitizers

  sanitizers:
    - patterns:
        - pattern-regex: \b[\w.]+\s*\.(?P<FIELD>\w+)\b(?![(:]|\s*\.\w+\b(?![(:]))(?:\s*\.\w+(\((?:[^()]++|(?-1))*\)))*
        - pattern-inside: {use: not-text}
    - pattern-regex: \b[\w.]+(?:\s*\.\w+(?:\([^()]*\))?\??)*?\s*\.parse(?:::<(?!Url|PathBuf|String)[\w:]+>)?\(\)
    - patterns:
        - pattern-regex: (?<![\w.:])(?P<KEY>[a-z]\w*(?:\.\w+\b(?![(:]))*)(?=\s*[.,;)\]}+\[?])
        - pattern-inside: {use: checked}
    # Quotes or angle brackets are escaped.
    - pattern-regex: \b[\w.]+(?:\s*\.\w+\((?:'\\?.'|"[^"]*"|[^()])*+\))*?\s*\.replace\(['"](?:\\?'|<)['"],\s*"[^"]*"\)

  # A file in which $FIELD holds a number, an id or an enum.
  not-text:
    pattern-either:
      - patterns:
          - use: file
          - metavariable-regex:
              metavariable: $FILE
              regex: |-
                (?xs) .*? \b(?P<FIELD>\w++):[ ] (?:Option<|Vec<)*+ (?:\w+::)*+
                (?! (?:String|PathBuf|Url|Value|Bytes|TempFile)\b ) (?:[iuf]\d+|[iu]size|bool|[A-Z]\w+) >*\s*[,}]
      # By its name, unless the file declares it as text.
      - patterns:
          - patterns:
              - use: file
              - metavariable-regex:
                  metavariable: $FILE
                  regex: |-
                    (?s).*?\.(?P<FIELD>(?:\w+_)?(?:ids?|limit|offset|page|size|count|year|days|width|height|port))\b
          - pattern-not-inside:
              patterns:
                - use: file
                - metavariable-regex:
                    metavariable: $FILE
                    regex: (?s).*?\b(?P<FIELD>\w++):[ ](?:Option<|Vec<)*String\b

  # Where $KEY is known to have passed a test.
  checked:
    pattern-either:
      # The whole function, if the test can leave it or chooses between two values.
      - patterns:
          - patterns: {use: tested}  # apart, as a condition does not see what its neighbour binds
          - metavariable-regex: {metavariable: $THEN, regex: '(?s);|.*\b(return|continue|break|bail|panic|else)\b'}
      - patterns:
          - use: tested
          - focus-metavariable: $THEN
      # The block that runs when it equals a constant.
      - patterns:
          - use: file
          - metavariable-regex:
              metavariable: $FILE
              regex: |-
                (?xs) .*? (?<![\w.]) (?P<KEY>[a-z]\w*+(?:\.\w+\b(?![(:]))*) (?:\.as_str\(\))? [ ]==[ ]"
                (?= [^{;]*+ (?P<THEN>(\{(?:[^{}]++|(?-1))*+\})) )
          - focus-metavariable: $THEN

  # A function that tests $KEY, and what it does $THEN.
  tested:
    - pattern-regex: (?s)(?P<FUNCTION>\bfn\s(?:(?!\n\}|\bfn\s).)*+)
    - metavariable-regex:
        metavariable: $FUNCTION
        regex: |-
          (?xs) .*? (?:
              \.contains(?:_key)?\( | \.is_match\( | \bmatches!\(\s*      # a list or a pattern
            | \bmatch\s+(?=[\w.()]+\s*\{\s*(?:Some\()?") | \bUuid::parse_str\(
            | \.any\(\|&?\w+\|\s*\*?\w+\s*==\s*
            | (?:\b|_)(?:valid|safe|allowed|permitted)\w*\(               # a function named for it
            | \b(?:is|check|ensure)_\w*(?:ident|alnum|alpha|hex|uuid|slug|name|path|url|host)\w*\(
            | (?<![\w.]) (?= [\w.]+ (?:\.as_str\(\))? (?:
                  \s*(?:!=\s*"[^"]+"|==\s*"[^"]+"[^{;]*(?:;|\)\s*\{))     # a comparison
                | \.parse::<[iuf]\w+>\(\)\.is_(?:err|ok)
                | \s*\.(?:chars|bytes|components)\(\)\s*\.(?:all|any)\(   # every character or step
                | \.contains\((?:"\.\."|'/'|"/"|\[|\|)
              ))
          ) [&*]* (?P<KEY>[a-z]\w*+(?:\.\w+\b(?![(:]))*)
          (?= (?:"[^"]*+"|'\\?.'|\|\w+\|\s*\{[^{}]*\}|[^{;])*+ (?P<THEN> ; | (\{(?:[^{}]++|(?-1))*+\})(?:\s*else)? ) )

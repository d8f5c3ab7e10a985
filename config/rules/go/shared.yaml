# The parts that any Go rule may name with `use`. See docs/rules.md.
#
# Most are regexes: gofmt makes Go regular, and a regex costs far less than a pattern that matches every call.
# Three idioms recur:
#   (\((?:[^()]++|(?-1))*\))   balanced brackets
#   (?:(?!\n\}).)*?            further on in the same function
#   (?s)WORDS.*                the rest of a file that holds WORDS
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
    exclude: [test, tests, testdata, testing, "testutil*", "testhelper*", "*_test.go", e2e, bench, benchmarks]

  # A file that serves tests, which Go keeps in ordinary packages such as "servertest".
  test-support:
    pattern-regex: |-
      (?xs) \A (?:\s|//[^\n]*|/\*.*?\*/)*+ package[ ]
      (?: \w+test(?<!latest|contest|attest|protest|speedtest|pentest)\b | [^{]*?[\t ]"testing"\n ) .*

  # A regex matches in comments too.
  comment:
    pattern-regex: (?m)^[ \t]*+//.*|^[ \t]*+/\*(?s:.*?)\*/

  # ---- Sources

  # Untrusted data: a web request, a socket, an MCP tool's arguments or a model's output.
  request:
    - use: read-request
    - use: bound-request

  # One of these matches in every file that has a source of `request`.
  request-text:
    - http\.ResponseWriter|\*http\.Request(\)|, )
    - gin\.Context|echo\.Context|fiber\.Ctx|\.RequestCtx|\.RequestContext\b|(beego|web)\.Controller
    - \*core\.RequestEvent|events\.(APIGateway|ALB|LambdaFunctionURL)
    - mcp\.CallTool|pb\.\w+Request\)
    - websocket\.|\.ReadMessage\(\)|bufio\.New(Reader|Scanner)\((conn|client)\)
    - \.Choices\[|\.Candidates\[|\.OutputText\(|\.Function\.Arguments|GenerateFromSinglePrompt|anthropic\.

  # What a handler reads.
  read-request:
    pattern-either:
      - patterns:
          - pattern-regex: |-
              (?xs) (
                  http\.ResponseWriter  # from the first handler on
                | \*http\.Request(\)|,[ ])
                | gin\.Context | echo\.Context | fiber\.Ctx | \.RequestCtx | \.RequestContext\b
                | (beego|web)\.Controller | \*core\.RequestEvent
                | mcp\.CallTool
              ) .*
          - pattern-regex: |-
              (?x) (?<![\w.]) (?:
                  (r|req|request|httpReq|[\w.]+\.Request(\(\))?) \. (  # a request, by its usual names
                      URL\.(Query\(\)|Path|RawQuery)  # and a part that the caller wrote
                    | (Post)?Form(Value|File)? | Multipart(Form|Reader) | PathValue
                    | Header | Cookies? | Referer | UserAgent | BasicAuth
                    | (Get|Require)String(Slice)? | GetArguments | Params\.Arguments  # MCP
                  )
                | \w+\.(URL\.Query|(Post)?FormValue|PathValue)(?=\()  # or by getters that nothing else has
                | (?<=\(|\(w,[ ])(r|req|request|[\w.]+\.Request(\(\))?)\.Body  # handed on, unlike a record's Body
                | mux\.Vars | chi\.URLParam | (ps?|params)\.ByName | httprouter\.ParamsFromContext
                | [\w.]*(?i:decode|bind|parse|readJSON)\w*\[[\w.]+\]\((w,[ ])?r(?=\))  # a generic decoder
                | mcp\.ParseString | \w+\.Ctx\.Input\.(Param|Query|RequestBody)
              ) \b
              (\((?:[^()]++|(?-1))*\))?
              (\[[^][:\n]*:[^][\n]*\])?  # semgrep loses taint in a slice
      - patterns:
          - pattern-regex: (?s)(gin\.Context|echo\.Context|fiber\.Ctx|\.RequestCtx|\.RequestContext\b).*
          - pattern-regex: |-
              (?x) (?<![\w.]) (c|ctx|context|g|[ge]c|(gin|echo)Ctx) \. (
                  (Default|Get)?(Query|PostForm)(Array|Map|Params?|String)?  # gin, echo, fiber and fasthttp
                | Queries | (All)?Params?(\.ByName)? | Form(Value|File|Params) | MultipartForm
                | GetHeader | GetRawData | Cookies? | (Post)?Body(Raw)? | (Query|Post)Args | UserValue
                | Get(?=\("(X-|Referer|User-Agent|Origin|Authorization))
              )
              (\((?:[^()]++|(?-1))*\))
              (\[[^][:\n]*:[^][\n]*\])?
      - patterns:
          - pattern-regex: (?s)events\.(APIGateway|ALB|LambdaFunctionURL).*
          - pattern-regex: \b(r|req|request|e|evt|event)\.(Body|Headers|\w*QueryStringParameters|PathParameters)\b
      # Where semgrep loses taint: a slice of a variable, and the parameter of a goroutine started for each item.
      - patterns:
          - pattern-regex: (?s)(http\.ResponseWriter|gin\.Context|echo\.Context|fiber\.Ctx).*
          - pattern-regex: |-
              (?xs) \b(\w+)[ ]:=[ ](?:strings\.Split\()?(?:r|req)\.(?:URL\.|FormValue|Header\.)
                (?:(?!\n\}).)*? \K\b\1\[[^][:\n]*:[^][\n]*\]
              | (?:\.Body\)\.Decode|BindJSON)\(&(\w+)\) (?:(?!\n\}).)*? (\w+)[ ]:=[ ]range[ ]\2\b[\w.]*[ ]\{
                \s+(?:[\w.]+\.Add\(1\)\s+)? go[ ]func\((?:\w+[ ]int,[ ])? \K\w+(?=[ ]string\))
              | (?:FormFile\(|Reader\(r\.Body) (?:(?!\n\}).)*? \t(\w+),[ ]\w+[ ]:=[ ][^\n]*ReadAll\(\)  # a table's rows
                (?:(?!\n\}).)*? \K\b\4\[1:\]
      - patterns:
          - pattern-regex: (?s)(websocket\.|net\.Conn\b|\.Accept\(\)).*
          - pattern-regex: \b\w+\.ReadMessage\(\)|bufio\.New(Reader|Scanner)\((conn|client)\)
      - pattern-regex: |-
          (?x) (?:
              mcp\.CallToolRequest,\s*  # the typed arguments of an MCP tool
            | Context,[ ](?=\w+[ ]\*\w*pb\.\w+Request\))  # a gRPC method's message
          ) \K \w+(?=[ ])
          | (?<![\w.]) \w++ \. (  # a model's output
              Choices\[\w+\]\.((Message|Delta)\.)?(Content|Text)
            | Candidates\[\w+\]\.Content\.Parts
            | OutputText\(\)
            | Function\.Arguments
            | GenerateFromSinglePrompt(\((?:[^()]++|(?-1))*\))
          )
      - patterns:
          - pattern-regex: (?s)anthropic\..*
          - pattern-regex: \b\w+\.Content\[\w+\]\.Text|\bblock\.Text\b

  # A variable that the request is decoded into.
  bound-request:
    by-side-effect: true
    pattern-either:
      - patterns:
          - pattern-regex: |-
              (?xs) (
                  http\.ResponseWriter | \*http\.Request(\)|,[ ]) | gin\.Context | echo\.Context | fiber\.Ctx
                | \.RequestContext\b | \*core\.RequestEvent | events\.(APIGateway|ALB|LambdaFunctionURL)
                | mcp\.CallTool | websocket\.
              ) .*
          - pattern-regex: |-
              (?xs) \b (?:
                  (?:c|ctx|context|g|[ge]c|e|r|req|request)\. (?:
                      (?:Should|Must)?Bind\w*(?:\(\)\.\w+)?  # gin, echo, fiber and MCP
                    | (?:Body|Query|Params)Parser
                  ) \(
                | (?:NewDecoder\(|Unmarshal\((?:\[\]byte\()?)  # a decoder is given the body
                  (?:r|req|request|event|c|\w+\.Request(?:\(\))?)\.Body(?:\(\))?\)?(?:\.Decode\(|,[ ])
                | (\w++)(?:,[ ]\w+)?[ ]:?=[ ] (?:  # or what was read from it
                      \w+\.(?:ReadAll|NewDecoder)\([\w.(, ]*?\b(?:r|req|request|Request(?:\(\))?)\.Body
                    | c\.(?:GetRawData|Body)\( | \w+\.ReadMessage\( | r\.FormValue\(
                  ) (?:(?!\n\}).)*? (?:Unmarshal\((?:\[\]byte\()?\1\)?,[ ]|\b\1\.Decode\()
                | Decode\((?=&?\w+,[ ]\w+\.(?:(?:Post)?Form|URL\.Query))  # gorilla/schema
                | (?i:decode|read|parse|bind)\w*\((?:w,[ ])?(?:r|req|c)(?:\.Body)?,[ ](?=&)
                | ReadJSON\( | (?:Message|JSON)\.Receive\(\w+,[ ] | wsjson\.Read\(\w+,[ ]\w+,[ ]
              ) &? \K [\w.]+(?=[,)])
      - pattern-regex: \.Function\.Arguments\), &\K\w+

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
    - from: $FROM
      to: $TO
      pattern-either:
        - pattern: $FROM.Decode(&$TO)
        - pattern: $TO.WriteString($FROM)
    # Taint moves only forwards, so it goes to the place where the builder is read.
    - from: $FROM
      to: $TO
      patterns:
        - pattern-regex: |-
            (?xs) fmt\.Fprint\w*(?=\(&?(\w+),)
            (\((?:[^()"`]++|"(?:\\.|[^"\\])*+"|`[^`]*+`|(?-1))*+\))
            (?=(?:(?!\n\}).)*?\b(?P<TO>\1)\.(?:String|Bytes)\(\))
        - pattern: fmt.$PRINT($BUILDER, ..., $FROM, ...)

  # The calls that pass text through, for rules with known-calls-options.
  text-calls:
    - use: containers
    - by-side-effect: false
      from: $FROM
      to: $TO
      pattern-either:
        - patterns:
            - pattern: $TO(...)
            - metavariable-regex: {metavariable: $TO, regex: '(?s)(?P<FROM>.+)\.\w+$'}
        - patterns:
            - pattern: $TO(..., $FROM, ...)
            # The regex below is compiled for each candidate, so most calls are ruled out first.
            - pattern-inside:
                pattern-regex: |-
                  (?x) (?<![\w.]) (?:
                      string | append | \[\]byte | fmt\.Sp\w+ | \w+Path
                    | (?:strings|bytes|(?:file)?path|html|template|shell\w+|cmp|slices|url|net)\.\w+
                    | [\w.]+(?:ReadAll|Decoder|DecodeString|Reader)
                  ) (?: (\((?:[^()"`']++|"(?:\\.|[^"\\])*+"|`[^`]*+`|'\\?.'|(?-1))*+\)) | \((?s:(?!\n\}).)*+ )
            - metavariable-regex:
                metavariable: $TO
                regex: |-
                  (?xs) (
                      string | append | \[\]byte | fmt\.Sprint\w* | (strings|bytes)\.\w+  # text
                    | (file)?path\.(Join|Clean|Abs|Dir|\w+Slash|EvalSymlinks)  # paths
                    | html\.EscapeString | template\.\w+EscapeString | shell(escape|quote)\.\w+  # for other places
                    | cmp\.Or | slices\.(Concat|Clone)
                    | url\.(Parse\w*|\w+Unescape|JoinPath) | net\.JoinHostPort  # URLs
                    | [\w.]+\.(ReadAll|NewDecoder|DecodeString|(Limit|MaxBytes)Reader)  # reading and decoding
                    | (build|make|resolve|full)Path  # usual names of helpers
                  )$

  # ---- Where a test counts

  # The head of an `if` that turns the request away or replaces $VALUE, with the assignment just before it.
  rejection:
    pattern-either:
      - pattern-regex: |-
          (?xm) ^[ \t]*+ (?:[\w, ]+[ ]:?=[ ].*(?:\s*//.*|\s*[\w.]+Unlock\(\))*\s+)?
          (?:\}[ ]else[ ])? if[ ] (?:[^{]|\{(?!\s))*+
          (?= \{ (?>"(?:\\.|[^"\\\n])*+"|//.*|[^{}]|(\{(?:[^{}]++|(?-1))*+\}))*? (?:
              \b(?:return|continue|break|goto|panic|Fatal\w*|Exit)\b
            | \b(?:\w*[eE]rr(?:or)?s?|problems)(?:\[.*\])?[ ]=[ ] | [ ]=[ ]false  # or notes the failure
            | \}[ ]else\b  # or works in the other branch
          ))
          | ^[ \t]*+case[ ][^"].*: (?=\n(?:(?![ \t]*(?:case[ ]|default:|\})).*\n){0,3}[ \t]*return\b)
      - pattern-regex: |-
          (?xm) ^[ \t]*+ (?:[\w, ]+[ ]:?=[ ].*\s+)? (?:\}[ ]else[ ])? if[ ] (?:[^{]|\{(?!\s))*+
          (?= \{ [^{}]*? \s(?P<VALUE>[\w.]+)[ ]=[ ] )

  # semgrep takes a call after || or && to be one that may not run, and so a test there clears nothing by itself.
  # Nor does one in a switch or a loop. For these, each `late-use` of $VALUE is cleared in the $REST of the function.
  late-use:
    pattern-regex: |-
      (?xs) (?: \G(?!\A) | (?:\|\||&&)\s+!?[\w.]+\( | \bswitch[ ]\w | range[ ][^\n]*\{\s+if[ ][\w.]+[ ]==[ ] )
      (?:(?!\n\}).)*? [(,+=:][ ]?\K (?P<VALUE>[a-z][\w.]*+) (?![(.]|(?<=\berr)|(?<=\bnil))

  late-rest:
    pattern-regex: |-
      (?xm) (?P<REST>
        ^[ \t]*+ (?:
            (?:\}[ ]else[ ])?if[ ][^{]*?(?:\|\||&&)\s+!?[\w.]+\( | switch[ ]\w | for[ ].*\{\s+if[ ][\w.]+[ ]==[ ]
        ) (?:.*+\n(?!\}))*+ .*
      )

  late-operand:
    pattern-regex: (?:\|\||&&)\s+!?[\w.]+\(.*

  # A file that compiles $PATTERN from a regex that lets anything through. A tight one is anchored at both ends and
  # has no wildcard, or fixes a URL's host, or finds whatever is outside a set or special to a shell.
  # A test that uses no regex binds $PATTERN to a bracket, since an unbound one would be taken for a match.
  loose-regex:
    patterns:
      - pattern-regex: (?s)\A(?=.*?\.Match(?:String)?\()(?P<FILE>.*)
      - metavariable-pattern:
          metavariable: $FILE
          language: regex
          pattern-regex: |-
            (?x) \b(?P<PATTERN>\w++)[ ]+:?=[ ]regexp\.MustCompile\(["`] (?!
                (\(\?\w+\))? (\^|\\+A)
                (?! .*(?:(?<![\\[])\.|\\S|\[\^[^]';/<]+\])[*+] )
                (?! .*\[(?=[^]^]*\.)[^]^]*/ (?![^\n]*@) (?s:(?!.*exec\.Command).*filepath\.Join) )  # "../" in a path
                .* (\$|\\+z)\)?["`]\)
              | \^https\??://[\w\\.()|?-]+/
              | \[\^
              | \[(?=.*;)(?=.*\|)(?=.*\$)
              | .*["`][ ]\+
            )

  # ---- Sanitizers

  # What clears a value for any kind of sink.
  sanitizers:
    - use: main-sanitizers
    - use: harmless-field
    - use: harmless-verb
    - use: looked-up
    - use: vouched-for
    - use: checked-late
    - use: approved
    - use: named-check-late

  # Enough for a rule that only advises or whose sink is rare. semgrep compiles each rule's copy at every start.
  main-sanitizers:
    - use: harmless-call
    - use: checked
    - use: named-cleaner
    - use: named-check

  # A function that is believed for its name: its result is clean.
  # One that says for what place it escapes is left to that place's rule.
  named-cleaner:
    patterns:
      - pattern-regex: |-
          (?x) (?<![\w.]) (?! (?![\w.]*(?:[vV]alidate|(?:(?<!X)Path|[nN]ame|File|Join)\())  # as in safeJSONPath
            [\w.]*? (?:
              (?i:html|xml|xss|shell|shlex|bash|sql|ldap|xpath|regex|csv|json|bluemonday)
            | (?i:policy\.Sanitize|(?:quote|escape)Ident)
            | \b(?:templ(?:ate)?|pq|pgx)\. | (?:JS|Attr|Like|Log|Literal)\( | \b(?:js|like|log)E
          ))
          (?:[\w.]|\(\)|\{[^{}\n]*\})*? (?<!\w)
          (?<!strconv\.)
          ([sS]aniti[sz]e|[vV]alidate|[sS]afe|[sS]ecure|escape|[a-z]*Escape|[qQ]uote)\w*
          (\((?:[^()]++|(?-1))*\))

  # A function that is named for quoting a word of a shell's.
  shell-quoted:
    pattern-regex: |-
      (?x) (?<![\w.]) (?=[\w.]*?(?i:(?<!un)(?:escape|quote|saniti[sz]e|safe)))
      [\w.]*?(?i:shell|shlex|bash)[\w.]*+ (\((?:[^()]++|(?-1))*\))

  # A test that is believed for its name, and whose answer is acted on: its argument is clean from there on.
  named-check:
    by-side-effect: true
    patterns:
      - pattern: $CHECK(..., $VALUE, ...)
      - pattern-either:
          - use: rejection
          - pattern-regex: (?m)^[ \t]*+(?:\} else )?if (?![^{]*(?:![\w(]|!= nil)).*|^[ \t]*+(?:ensure|must)\w+\(.*
      - pattern-inside:
          pattern-regex: (?m)^(?:.*\.\n)*+.*(?:[vV]alid|Safe|Allowed|nsure)\w*\((?:.*[(,]\n)*.*
      - metavariable-regex:
          metavariable: $CHECK
          regex: (?s)(?!utf8\.|json\.)(.*\.)?([iI]s(Valid|Safe|Allowed)|(must)?[vV]alid|[eE]nsure)\w*$
      - focus-metavariable: $VALUE

  # The call may follow || or &&, where the value is cleared by an earlier mention or at its next use.
  named-check-late:
    by-side-effect: true
    patterns:
      - pattern-either:
          - pattern-regex: |-
              (?x) \bif[ ](?:len\()?(?P<VALUE>[\w.]+)\)?[ ][^{]*(?:\|\||&&)\s+
              !(?:\w+\.)*(?:[iI]s(?:Valid|Safe|Allowed)|[vV]alid)\w*\(\k<VALUE>[,)]
              (?=[^{]*\{[^{}]*(?:\{[^{}]*\}[^{}]*)?(?:\breturn\b|\bcontinue\b|\s\k<VALUE>[ ]=[ ]))
          # The last call, and apart from it one in the middle, since matches of one regex cannot overlap.
          - pattern-regex: |-
              (?x) (?:\|\||&&)\s+!(?:\w+\.)*(?:[iI]s(?:Valid|Safe|Allowed)|[vV]alid)\w*\(([\w.]+)\)[ ]
              \{[^{}]*(?:\{[^{}]*\}[^{}]*)?\b(?:return|continue)\b[^}]*\} (?s:(?!\n\}).)*? [(,+=][ ]?(?P<VALUE>\1)\b
          - pattern-regex: |-
              (?x) (?:\|\||&&)\s+!(?:\w+\.)*(?:[iI]s(?:Valid|Safe|Allowed)|[vV]alid)\w*\(([\w.]+)\)[ ][|&][^{]*
              \{[^{}]*(?:\{[^{}]*\}[^{}]*)?\b(?:return|continue)\b[^}]*\} (?s:(?!\n\}).)*? [(,+=][ ]?(?P<VALUE>\1)\b
      - focus-metavariable: $VALUE

  # Conversions and encodings whose result has a harmless form.
  harmless-call:
    pattern-regex: |-
      (?x) (?<![\w.]) (?:
          strconv\.(Atoi|Itoa|Parse\w+|Format\w+) | len | u?int(8|16|32|64)? | float(32|64)  # numbers
        | fmt\.Sprintf(?=\("(?:[^%"]|%[\d.]*[dftx])*",)
        | cast\.To(U?[iI]nt|Float|Bool)\w* | decimal\.\w+ | utf8\.RuneCount\w* | strings\.Count
        | (uuid|ulid|xid|ksuid|semver|language)\.\w+ | net\.Parse\w+ | netip\.Parse\w+  # fixed forms
        | time\.(Parse\w*|LoadLocation) | (primitive|bson)\.ObjectIDFromHex | idna\.(Lookup|Registration)\.ToASCII
        | mime\.TypeByExtension | crc(32|64)\.\w+
        | (?<!_[ ]:=[ ]) (?:  # what the server signed or sealed, unless the error is dropped
              jwt\.Parse(WithClaims)?(?!.*WithVerify\(false) | [\w.]*(?i:verifier)\.Verify | [\w.]+\.VerifyIDToken
            | [\w.]*(?i:gcm|aead|secretbox)\.Open | [\w.]+\.ParseV\d(Local|Public) | fernet\.VerifyAndDecrypt
          )
        | lo\.Intersect | slices\.DeleteFunc(?=\(.*\{\s+return[ ]!(?:\w+\[|slices\.Contains\())  # kept if listed
        | hex\.Encode\w+ | base(32|64)\.\w+\.EncodeToString | (md5|sha\d+)\.Sum\w* | bcrypt\.\w+
        | url\.(Query|Path)Escape | slug\.Make
        | \w+\.FindStringSubmatch
        | strings\.Map(?!\(unicode) | (\w+|regexp\.MustCompile\(.*?["`]\))\.ReplaceAll(Literal)?String  # stripping
      ) (\((?:[^()"`]++|"(?:\\.|[^"\\])*+"|`[^`]*+`|(?-1))*+\))

  # For rules that follow every call: what a file holds, and a run of letters or digits.
  other-text:
    - pattern-regex: (?<![\w.])[\w.]+\.Read(?:File|Dir)(\((?:[^()]++|(?-1))*\))
    - pattern-regex: |-
        (?x) \b(\w++)[ ]+:?=[ ]regexp\.MustCompile\(`(?:\[(?:[\w.-]|\\[dw])+\]|\\[dw]|[\w+*?{},^$])+`\)
        (?s:.*?) \K \b\1\.FindString(\((?:[^()]++|(?-1))*\))

  # A field that the file declares as no text, or whose tag or validating method allows only a harmless form.
  harmless-field:
    patterns:
      - pattern-regex: '[(,+=] ?\K[a-z]\w*+(?:\.\w+)*?\.(?P<FIELD>[A-Z]\w*+)(?![.(])'
      - pattern-inside:
          patterns:
            - pattern-regex: (?s)\A(?=.*?(?:\bstruct \{|\.Field\(&))(?P<FILE>.*)
            - metavariable-pattern:
                metavariable: $FILE
                language: regex
                pattern-either:
                  - patterns:
                      - pattern-regex: (?s)\nfunc \([^()]*\) (?i:validate|(is)?valid|normalize)\(\)((?!\n\}).)*+
                      - pattern-regex: (?:slices\.Contains\(.*, |MatchString\(|\w\[|switch )\w+\.(?P<FIELD>\w+)[]) ]
                  - pattern-regex: \.Field\(&\w+\.(?P<FIELD>\w+),.*(?:\.In\(|\bis\.(?:Alpha|Digit|UUID|IP|Host|DNS))
                  - pattern-regex: |-
                      (?xm) ^[ \t]+(?P<FIELD>[A-Z]\w*+)[ \t]+ (?:
                          [][*]*(?:u?int\d*|float\d+|bool|time\.\w+|uuid\.UUID)\b
                        | .*(?:binding|validate):"[^"]*\b(?:
                              oneof | alpha(?:num)? | num(?:ber|eric) | uuid\d? | hexadecimal
                            | ip(?:v\d)? | hostname\w* | fqdn | cidr(?:v\d)? | mac | datetime | timezone | semver | ulid
                            | e164 | iso\d\w+ | bcp47\w+ | hexcolor | md5 | sha\d+ | mongodb | boolean | dns_rfc\w+
                          )\b
                      )
                      (?! (?:.*+\n){1,80}? [ \t]++\k<FIELD>[ \t]+string[ \t]*+(?!.*(?:binding|validate):) )

  # A value that a format prints as a number. The nth group is set if the nth verb is numeric.
  harmless-verb:
    patterns:
      - pattern-regex: |-
          (?x) (?:(?:Sp|P)rintf\(|Fprintf\([&\w.]+,) \s* (?<!\w)["`]
          (?: (?&text) %[\d.]* (?:([dftx])|\w) )?+
          (?: (?&text) %[\d.]* (?:([dftx])|\w) )?+
          (?: (?&text) %[\d.]* (?:([dftx])|\w) )?+
          (?: (?&text) %[\d.]* (?:([dftx])|\w) )?+
          (?: (?&text) %[\d.]* (?:([dftx])|\w) )?+
          (?: (?&text) %[\d.]* (?:([dftx])|\w) )?+
          (?s:.*?) ["`](?=,\s)
          (?: ,\s* (?(1)(?P<A>(?&value))|(?&value)) )?
          (?: ,\s* (?(2)(?P<B>(?&value))|(?&value)) )?
          (?: ,\s* (?(3)(?P<C>(?&value))|(?&value)) )?
          (?: ,\s* (?(4)(?P<D>(?&value))|(?&value)) )?
          (?: ,\s* (?(5)(?P<E>(?&value))|(?&value)) )?
          (?: ,\s* (?(6)(?P<F>(?&value))|(?&value)) )?
          (?(DEFINE)
            (?<text> (?:%%|(?!["`](?:,\s|\)\s))[^%])*+ )
            (?<value> (?:[^(),"]++|"[^"]*"|(\((?:[^()]++|(?-1))*\)))++ )
          )
      - focus-metavariable: [$A, $B, $C, $D, $E, $F]

  # What a store returns is its own data rather than the key. The call may hold a sink, so the variable is cleared:
  # where it is assigned if it is one of several, and otherwise where it is next named.
  looked-up:
    by-side-effect: true
    pattern-regex: |-
      (?x) \b (?:
          (?=\w++(?:,[ ]\w+)+[ ]:?=[ ](?&call)) \w++
        | (?<!,[ ])(\w++)[ ]:?=[ ](?&call) .*\n (?s:(?!\n\}).)*? \b\K\1\b
      )
      (?(DEFINE) (?<call>
          [\w.]*(?:[gG]et|[fF]ind|[lL]oad)\w*By[A-Z]\w*\( | (?<=ok[ ]:=[ ])[\w.]+\.Load(?:AndDelete)?\(
        | [\w.]*(?i:store|storage|repo|repository|db|dao|queries|cache|service|svc)
          \.(?:Get|Find|Load|List|Lookup|Fetch|Search|Create|Insert|Query|Exec)\w*\(
      ))

  # An id that has been found in the database is one that the server made.
  found-id:
    by-side-effect: true
    pattern-regex: |-
      (?x) \.(?:QueryRow\w*|First|Where|Get)\(.*(?:\?|\$1)[^"\n]*",[ ] \K \w*(?i:id)\b
      (?=.*\s*(?:if[ ])?(?:err[ ][!=]=|errors\.Is))

  # Tests that only a harmless $VALUE passes, as they are written where it fails.
  failed-test:
    pattern-either:
      - pattern-regex: |-
          (?x) (?:
              ![\w.]*(?:[cC]ontains|Has|[iI]n(?:Slice|List|Array))\((?:[^()\n]*,[ ])?  # not in a list
            | slices\.(?:Index|BinarySearch)\([^()\n]*,[ ] | ![\w.()]+\.Has(?:Table|Column)\((?:[^()\n]*,[ ])?
            | !govalidator\.Is(?:In|Int|Alpha\w*|Numeric|Hex\w+|UUID\w*|IP\w*|Host|DNSName|MAC|CIDR|Semver)\(
            | \.Var\((?=[\w.]+,[ ]"[^"]*\b(?:oneof|alpha(?:num)?|numeric|uuid\d?|ip(?:v\d)?|hostname\w*|fqdn)\b)
            | (?:!|\b(\w+)[ ]:?=[ ](?=.*(?:;|(?:\s+[\w.]+Unlock\(\)|\s+//.*)*\s+if)[ ]!\1\b))  # not in a table
              (?![\w.]*(?i:cache|seen|visited)) [\w.]+(?:\[\w+\]\w+\{.*?\})? \[
            | [ ]\w+\[(?=[\w.]+\](?:[ ]==[ ]false|;[ ]\w+[ ]\{[^{}]*\}[ ]else[ ]\{[^{}]*\breturn\b))
            | (?:strconv\.(?:Atoi|Parse\w+)|uuid\.(?:Parse|Validate)|net(?:ip)?\.Parse\w+  # not of a fixed form
                |(?:ulid|ksuid|semver|language)\.(?:Parse\w*|\w*NewVersion)|time\.(?:ParseDuration|LoadLocation)
                |hex\.DecodeString|ObjectIDFromHex)\(
            | time\.Parse\([^,]+,[ ]
            | strings\.(?:Index|Contains)Func\( | strings\.Trim\((?=[\w.]+,[ ]"[^"]{10,}"\)[ ]!=[ ]"")
            | regexp\.M(?:atchString|ustCompile)\(["`]  # a tight regex, as in `loose-regex`
              (?:\^(?!.*(?:(?<![\\[])\.|\\S|\[\^[^]';/<]+\])[*+]).*\$|\[\^.*) ["`](?:,[ ]|\)\.MatchString\()
            | !\((?=[\w.]+[ ]==[ ]"[^"]) | !strings\.EqualFold\(  # not one of some constants
            | strings\.To(?:Upp|Low)er\((?=[\w.]+\)[ ]!=[ ]"[^"])
            | [ ]:=[ ](?=.*\s+if[ ]!\w+[ ]\{)(?:(?=[\w.]+[ ]==[ ]"[^"])|slices\.Contains\([^()\n]*,[ ])
            | (?<![\w.])(?=([\w.]++)[ ]!=[ ](?:"(?!"|(?i:all|any|none|\*)")|[\w.]+[ ]&&\s+\2[ ]!=[ ]\w))
              (?![^{]*\{[^}]*(?:\}[ ]else|\+=|\.(?:Query|Exec|Where)))  # but not a filter
          )
          (?:strings\.(?:To\w+|TrimSpace)\()* \K (?P<VALUE>[\w.]++(?:\[\w+\])?) (?=(?P<PATTERN>[]), ]))
      - pattern-regex: (?<![\w)])(?!regexp)(?P<PATTERN>\w++)\.Match(?:String|\(\[\]byte)\(\K(?P<VALUE>[\w.]++)(?=\))

  # A value that failed such a test has been turned away.
  checked:
    by-side-effect: true
    pattern-either:
      - patterns:
          - pattern-either:
              - patterns:
                  - use: rejection
                  - use: failed-test
              # A loop tests each item of a list, or each of several values.
              - pattern-regex: |-
                  (?x) [{ ] \K [\w.]++ (?=(?:(?:,[ ][\w.]+)*\})?[ ]\{\s+if[ ](?:[^{\n]*\|\|[ ]|_,[ ]ok[ ]:=[ ])?
                  (?=!?(?P<PATTERN>\w+))
                  (?: !(?:\w+\.MatchString\(|slices\.Contains\([\w.]+,[ ])\w+\) | ![\w.]+\[\w+\] | [\w.]+\[\w+\];[ ]!ok)
                  (?:[ ]\|\|[^{\n]*)?[ ]\{[^{}]*(?:\{[^{}]*\}[^{}]*)?\breturn\b)
          - pattern-not-inside: {use: loose-regex}
      # A loop looks at each of its characters, or a copy in one case is tested.
      - pattern-regex: |-
          (?x) for[ ]_,[ ](\w+)[ ]:=[ ]range[ ] \K [\w.]+
          (?=[ ]\{\s+(?:if|switch)\b[^{]*(?:\b\1[ ][<>]=?[ ]'|unicode\.Is|!\w+\.ContainsRune))
          | \b(\w+)[ ]:=[ ]strings\.To(?:Upp|Low)er\(\K[\w.]+
          (?=\)\s+if[ ](?:!\w+\[\2\]|\2[ ]!=[ ]"[^"]).*\{[^{}]*(?:\{[^{}]*\}[^{}]*)?\breturn\b)
      # It is read twice, and the first read is tested.
      - pattern-regex: |-
          (?xs) if[ ]!(?:\w+\[|\w+\.MatchString\(|slices\.Contains\(\w+,[ ]) ([\w.]+(?:\(\)\.Get)?\("\w+"\))
          [])][ ]\{[^{}]*(?:\{[^{}]*\}[^{}]*)?\breturn\b (?:(?!\n\}).)*? \K\1

  # A value that only the server could have chosen.
  vouched-for:
    by-side-effect: true
    pattern-either:
      # It is part of what a signature is checked against, so the server wrote it.
      - pattern-regex: |-
          (?x) (?:
              \G(?!\A) | \bif[ ]!hmac\.Equal | :=[ ][\w.]+(?=\(.*\s+if[ ]!hmac\.Equal\()
            | hmac\.New\(.*\s+(?:\w+\.Write\(\[\]byte|fmt\.Fprint\w*|io\.WriteString)
              (?=(?s:(?!\n\}).)*?\bif[ ][^{\n]*(?:!hmac\.Equal|ConstantTimeCompare)\()
          ) (?>"[^"\n]*"|.|\n\s*\w+\.Write(?=\(\[\]byte))*? (?<![\w.]) \K [a-z][\w.]*+(?!\()
      # It equals the name of an item in a list.
      - pattern-regex: |-
          (?x) if[ ]!slices\.ContainsFunc\(.*\{\s+return[ ][\w.()]+[ ]==[ ]([\w.]+)\s+\}\)[ ]
          \{[^{}]*\breturn\b[^{}]*\} (?s:(?!\n\}).)*? \K\b\1\b

  # The same as `checked` for the tests that semgrep does not always run; see `late-use`.
  checked-late:
    patterns:
      - use: late-use
      - pattern-inside:
          pattern-either:
            - patterns:
                - use: late-rest
                - metavariable-pattern:
                    metavariable: $REST
                    language: regex
                    pattern-either:
                      - patterns:
                          - use: rejection
                          - use: late-operand
                          - use: failed-test
                      # A switch whose default turns the request away or replaces the value.
                      - pattern-regex: |-
                          (?xms) ^([ \t]*+)switch[ ](?:[^;\n]*;[ ])?(?:strings\.\w+\()* (?P<VALUE>[\w.]+)
                          (?= \)*[ ](?P<PATTERN>\{)
                          (?:(?!^\1\}).)*? ^\1default: (?:(?!^\1\}).)*? (?:\b(?:return|continue|panic)\b|\s\2[ ]=[ ]) )
                      # A loop looks for it in a list.
                      - pattern-regex: |-
                          (?x) for[ ]_,[ ](\w+)[ ]:=[ ]range[ ].*\{\s+if[ ]
                          (?:\1[ ]==[ ]|(?=[\w.]+[ ]==[ ]\1\b)) (?P<VALUE>[\w.]+)
                          .*(?P<PATTERN>\{)\s+(?:\w+[ ]=[ ]|break)
            # Within a switch's cases it is one of their constants.
            - pattern-regex: |-
                (?xms) ^([ \t]*+)switch[ ](?:[^;\n]*;[ ])?(?:strings\.\w+\()* (?P<VALUE>[\w.]+)
                \)*[ ](?P<PATTERN>\{)\s+case[ ] (?:(?!^\1(?:\}|default:)).)*+
      - pattern-not-inside: {use: loose-regex}

  # A value is clean from its first use in the branch where it passed a test.
  approved:
    by-side-effect: true
    patterns:
      - pattern-either:
          - pattern-regex: |-
              (?x) (?:\bif|&&)[ ]\(? (?:\w+[ ]:=[ ][^;\n]*;[ ])? (?=(?P<PATTERN>\w+)) (?:
                  (?:_,[ ]\w+[ ]:=[ ])? (?![\w.]*(?i:cache|seen|visited))[\w.]+\[
                | \w+\.MatchString\(
                | [\w.]*[cC]ontains\((?<!strings\.Contains\()[^()\n]*,[ ]
                | _,[ ]err[ ]:=[ ](?:strconv|uuid)\.\w+\((?=.*err[ ]==[ ]nil)
              ) (?:strings\.To\w+\()? ([\w.]++) (?=[]),]) (?![^{\n]*(?:;[ ]!|\|\|[ ](?![\w.]+[ ]==[ ]")))
              [^{]*\{ (?>[^{}"]|"(?:\\.|[^"\\\n])*+"|\{[^{}]*\}|\{)*? \K (?<![\w.])\2\b
          - pattern-regex: |-
              (?x) (?:\bif|&&)[ ]\(? (?:\w+[ ]:=[ ].*;[ ])? (?:strings\.To\w+\()? ([\w.]++)\)?[ ]==[ ]"[^"]+"
              (?:[ ]\|\|\s+(?:strings\.To\w+\()?\1\)?[ ]==[ ]"[^"]*")*+ (?![ ]\|\|)
              [^{]*(?P<PATTERN>\{) (?>[^{}"]|"(?:\\.|[^"\\\n])*+"|\{[^{}]*\})*? \K (?<![\w.])\1\b
      - pattern-not-inside: {use: loose-regex}

  # A URL whose parsed host is tested.
  host-tested:
    pattern-regex: |-
      (?xs) \b(\w+),[ ]\w+[ ]:?=[ ]url\.Parse\w*\( \K (?:[^()]++|(\((?:[^()]++|(?-1))*\)))+
      (?= (?:(?:(?!\n\}).)*?\b(\w+)[ ]:=[ ](?:strings\.\w+\()*\1\.Host)? (?:(?!\n\}).)*? (?:
          (?&host)\)?[ ]!=[ ](?!""|nil) | (?&host)[ ]==[ ](?!""|nil|"(?:localhost|[\d.:]+|metadata[\w.]*)")
        | [ ][!=]=[ ](?&host) | switch[ ](?:strings\.\w+\()?(?&host)
        | (?<!blocked|denied|lacklist|locklist|enylist|lockedHosts)\[(?:strings\.\w+\()?(?&host)
        | HasSuffix\((?&host),[ ]"\. | EqualFold\((?&host)
        | (?:if[ ]|!|\|\|[ ]|err[ ]:=[ ])(?!strings\.|len\(|net\.|url\.|http\.|client\.)[\w.]+
          \((?:[^()\n]*,[ ])?(?&host)
        | (?:if[ ]|!|\|\|[ ]|err[ ]:=[ ])(?:\w+\.)?(?:is[A-Z]|check|guard|verify|allow|block)\w*\((?:ctx,[ ])?\1\)
        | [^{]\n\t+(?:\1\.Scheme,[ ])?\1\.Host(?:,[ ][\w.]+)?[ ]=[ ](?![^\n]*\b(?:r|req|c)\.)  # or is replaced
        | \.Is(?:Private|GlobalUnicast)\(\) | (?:if[ ]|!)\w+\((?:ip|addr)\w*(?:\.IP)?\)
      ) (?![^\n]*\{(?:\s+(?:s?log\w*\.|fmt\.|http\.Error|c\.(?:JSON|Abort|String))[^\n]*)+\s+\}\n) )
      (?(DEFINE) (?<host> \b(?:\1\.Host(?:name\(\))?+|\3)(?!\w) ) )

  # A function that refuses hosts by name, in a file that never looks at an address.
  host-denylist:
    patterns:
      - pattern-regex: (?s)\A(?=.*?"localhost"[^\n]*\s*[^\n]*"(127|169)\.)(?!.*?(IsPrivate|IsLoopback|ParseCIDR)).*
      - pattern-regex: |-
          (?xs) url\.Parse (?:(?!\n\}).)*? (?:
              (?:if|\|\|)[ ](?i:(?:is)?(?:block|black|den|forbid|intern|priv|local))\w*[([]
            | case[ ]"localhost"[^\n]*\s+(?:http\.Error|c\.\w*JSON|return\n)
          )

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
                    - pattern: url.JoinPath($START, ..., $REST, ...)
                - metavariable-regex:
                    metavariable: $START
                    regex: (?!["`]((https?:|wss?:)?/{0,2}|https?://[^/?"`%]*)(["`]$|%(?!d))|.*://"$|scheme$|proto\w*$)
            - pattern: fmt.Sprintf("=~/^(%s:..%s|https?:..%s:%s)[/?]/", $SCHEME, $START, ..., $REST, ...)
            - pattern: fmt.Sprintf("=~/^(https?:..)?%s((:%d)?[/?]|%s)/", $START, ..., $REST, ...)
        - focus-metavariable: $REST
    - pattern-regex: |-
        (?x) \b[\w.]+(\(\))?\.(URL\.(Path|RawQuery)\b|Referer\(\)|Header\.Get\("Referer"\)|GetHeader\("Referer"\))
        | (
              \.(Path|RawQuery|Fragment)[ ]= | \b(Path|RawQuery|Fragment): | [ ]\+=
            | strings\.Replace\w*\([\w.]+,[ ]"[{:]\w+\}?",
          ) [ ]+ \K (?:[^,\n()]|(\((?:[^()]++|(?-1))*\)))+
        | Join\(\[\]string\{[^,\n]+,[ ] \K [^}\n]+ (?=\},[ ]"/")
    # The parsed host is tested, by more than a substring or a list of bad names, and the answer is acted on.
    - by-side-effect: true
      patterns:
        - use: host-tested
        - pattern-not-inside: {use: host-denylist}
    # A prefix that goes past the host, or is a setting.
    - by-side-effect: true
      patterns:
        - pattern-either:
            - use: rejection
            - pattern-regex: \bif strings\.HasPrefix\(.*
        - pattern-regex: |-
            (?x) \bif[ ](?:!?strings\.HasPrefix\()? \K (?P<VALUE>[\w.]++)
            (?=(?:[^{]*HasPrefix\(\k<VALUE>)?,[ ](?:"(?:https?://[^/"]+/|/\w)|[a-zA-Z]))

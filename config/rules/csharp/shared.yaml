# The parts that any C# rule may name with `use`. See docs/rules.md.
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
    exclude: [test, tests, Test, Tests, "*.Tests", "*.Test", "*.*Tests", "*Tests.cs", "*Test.cs"]

  # For a rule made of regexes, which would match comments too.
  outside-comments:
    pattern-not-regex: (?m)^[ \t]*(//|/?\*).*

  # Only the user's own opt-in, or a developer's machine, may relax a setting.
  outside-opt-in:
    pattern-not-regex: |-
      (?xi) \bif \s* (?=[^\n{]*(secure|verif|valid|ssl|tls|cert|skip|ignore|trust|signed|dev|debug|local|prod|test))
      (\((?:[^()]++|(?-1))*\)) \s* (\{(?:[^{}]++|(?-1))*\}|[^;{]*;) (\s*else\s*(\{(?:[^{}]++|(?-1))*\}))?
      | \#if[ ]DEBUG (?s:.*?) \#e(lse|ndif)

  # ---- Sources

  # The parameter list of an action, a page's handler, a minimal API's endpoint or an MCP tool.
  handler-parameters:
    pattern-regex: |-
      (?x) (
          \[(Http(Get|Post|Put|Patch|Delete)|Route|McpServerTool)\b .*? \s* (\[.*\]\s*)*?
          public[ ](?!(\w+[ ])*class\b) [\w<>\[\],.? ]+ [ ]\w+
        | public[ ](async[ ])? (Task<)? I?ActionResult [\w<>\[\],.? ]* [ ]\w+
        | public[ ](static[ ])?(async[ ])? (Task<)? (IResult|Results<) [\w<>\[\],.? ]* [ ]\w+
        | public[ ][\w<> ]+[ ]On(Get|Post)\w*
        | \.Map(Get|Post|Put|Patch|Delete)\( [^\n]*?" ,\s* (\[[^\]]*\]\s*)* (static[ ])?(async[ ]?)?
      ) \K (\((?:[^()]++|(?-1))*\))

  # Data from a web request.
  request:
    - patterns:
        - pattern-regex: (?s)\A(?:(?!Controller|PageModel|Http(Context|Request)\b|\.Map[A-Z]|System\.Web).)*+.+
        - pattern-regex: |-
            (?x) (\b\w+\.)* \b(Request|request|req)\. (
                (Query|QueryString|Form|Headers|Cookies|RouteValues|Params)\[[^\]]*\]
              | Body\b | InputStream | Headers\.UserAgent | Read(Form|FromJson)Async(<[^()]*>)?\(\)
            )
    - patterns:
        - use: handler-parameters
        - pattern-regex: |-
            (?x) \b(string|String|JsonElement|JsonObject|JObject|dynamic|Uri) \??(\[\]|>)?\?? [ ] \K\w+
        - pattern-not-regex: \[(RegularExpression|AllowedValues)\((?:"[^"]*"|[^"])*?\)[^\]]*\][^,)]*
    # Only the members of a bound object count, since the parameter itself may be an enum.
    - label: BOUND
      patterns:
        - use: handler-parameters
        - pattern-regex: |-
            (?x) [(,\]]\s* (?!
                I(?!FormFile)[A-Z] | Http | Date | Guid | Cancellation | Claims                    # not the framework's
              | \w*(Context|Db|Service|Client|Repository|Options|Settings|Config|Connection)\b     # nor a service
              | \w*(Source|Manager|Factory|Store|Storage|Provider|Cache|Helper)\b
            ) [A-Z]\w+\?? [ ] \K\w+
        - pattern-not-regex: \[From(Keyed)?Services[^,)]*
    - requires: BOUND
      pattern-regex: \b[a-z]\w*+((\.[A-Z]\w*+(?![(<]))++|\.OpenReadStream\(\))

  # ---- Propagators

  # Calls whose result holds the text that they were given.
  text-calls:
    - by-side-effect: false
      from: $FROM
      to: $TO
      patterns:
        - pattern: $TO(..., $FROM, ...)
        - metavariable-regex:
            metavariable: $TO
            regex: |-
              (?xs) (System\.(IO\.)?)? (
                  [sS]tring\.(Format|Concat|Join) | (?!Regex).*\.Replace                           # text
                | Convert\.FromBase64String | Encoding\.\w+\.Get(String|Bytes)                    # decoding
                | Uri\.UnescapeDataString | \w+Utility\.(Url|Html)Decode
                | Path\.(Combine|Join|GetFullPath) | (.*\.)?MapPath                               # paths
              )$
    - by-side-effect: false
      from: $FROM
      to: $TO
      patterns:
        - pattern: $TO(...)
        - metavariable-regex:
            metavariable: $TO
            regex: |-
              (?xs) (?P<FROM>.+?) [?!]?\.(  # the receiver
                  ToString | Trim\w* | To(Lower|Upper)\w* | Replace | Substring | Split | First\w* | Last\w*
                | To(List|Array) | ReadToEnd(Async)? | Get(Property|String|RawText)
              )$
    - from: $FROM
      to: $TO
      patterns:
        - pattern: $TO.$ADD(..., $FROM, ...)
        - metavariable-regex: {metavariable: $ADD, regex: '(Add|Append(Line|Format)?)$'}
        - metavariable-regex: {metavariable: $TO, regex: \w+$}

  # ---- Sanitizers

  # What clears a value for any kind of sink.
  sanitizers:
    - patterns:
        - patterns:
            - use: method
            - metavariable-pattern:
                metavariable: $BODY
                language: regex
                patterns: [use: test, use: heeded]
        - use: mention
    # A type is often declared in another file, so a member that is named like a number or an enum is taken for one.
    - pattern-regex: |-
        (?x) \b\w+(\.\w+)*? \.(
            \w*(Ids?|Count|Size|Number|Index|Date|Time|At|Price|Amount|Quantity|Total|Type|Direction)
          | Page|Limit|Offset|Skip|Take|Top|Year|Month|Days?|Age|Width|Height|Length|Port|Rating|Stock|From|To
          | (Is|Has|Min|Max)[A-Z]\w*
        )\b(?![(<])
    # semgrep would taint every member of an object that is made with one tainted value.
    - pattern-regex: |-
        (?x) =\s* \K new[ ]
        (?! Uri|String|List|Regex|Process|Directory|File|Http|Rest  # but for those that carry text, or are sinks
          | \w*(Stream|Reader|Writer|Command|Adapter|Result|String))
        (?![^;]*(Sql|Query|Execute|File\.|await[ ]))  # nor one that holds a sink, which would be hidden
        [A-Z]\w* \s* [({] [^;]*
    # A member that this file declares with few forms to take.
    - patterns:
        - patterns:
            - pattern-regex: (?s)\A(?=(?:(?!\brecord[ ]|\{[ ]get;).)*+.)(?P<BODY>.+)
            - metavariable-pattern:
                metavariable: $BODY
                language: regex
                pattern-regex: |-
                  (?x) (
                      \b(int|long|short|decimal|double|float|bool|Guid|Date\w+|TimeSpan)\??
                    | (RegularExpression|AllowedValues)\(.*?\]\s*(\[.*\]\s*)* (public[ ])?(required[ ])?string\??
                    | \b(\w+)\??(?=[ ][A-Z](?s:.*?)\benum[ ]\7\b)
                  ) [ ](?P<FIELD>[A-Z]\w*)
        - pattern-regex: \b[a-z]\w*\.(?P<FIELD>[A-Z]\w*+)(?!\()

  # A value that a method or an endpoint tests is cleared wherever that method mentions it. A sanitizer by side
  # effect would not do, since each `order.Sort` is a new source.
  # A further condition beside the metavariable-pattern would lose $VALUE, and so clear everything.
  method:
    pattern-regex: |-
      (?s)(?P<BODY>.(?:(?!\b(?:public|private|protected|internal)[ ]|\.Map(?:Get|Post|Put|Patch|Delete)\().)*+)

  mention:
    pattern-either:
      - pattern-regex: (?<![\w.])(?P<VALUE>[a-z]\w*)
      - pattern-regex: (?<![\w.])(?P<VALUE>[a-z]\w*(?:\.[A-Z]\w*+(?!\())+)

  # A test that leaves $VALUE few forms to take.
  test:
    pattern-regex: |-
      (?x) (
          (s|[\]}]|[lL]ist|[sS]et|[mM]ap|[aA]llowed|[vV]alid|[A-Z]{2})\s*\.(Contains(Key)?|TryGetValue)\(  # in a list
        | \b(int|long|decimal|double|Guid|Date\w+|IPAddress|Enum)\.(Try)?Parse\w*(<\w+>)?\(                # of a form
        | \bUri\.CheckHostName\(
        | \bRegex\.IsMatch\( (?=[^,]+,\s*([A-Z_a-z]|@?"(\^.*(\$|\\z)"|\[))) | (?<!\bRegex)\.IsMatch\(
        | \b(Is(Valid|Safe|Allowed|Trusted)\w*|(Validate|Ensure|Assert|Verify)(?!Directory|Created)\w*)\(  # by name
        | \bswitch[ ]?\( | !(?=[\w.]+\.Equals\("\w) | ![sS]tring\.Equals\((?=[\w.]+,[ ]"\w)  # against a word
      )?
      (?<![\w.]) (?P<VALUE>[a-z]\w*+(?:\.[A-Z]\w*+(?!\())*+) ([?!]?\.(To(Lower|Upper)\w*|Trim)\(\))*+
      (?(1) | (?=
          [ ](!=|is[ ]not|is)[ ]\(?"\w | [ ]switch\b | \.All\(.*char\.Is
        | [ ]==[ ]"\w+" \s*(\|\||\?|\)\s*\{?) [^;{}]*?\{? (?<![\w."])\k<VALUE>\b                    # and used at once
      ))

  # A failed test that is only logged protects nothing.
  heeded:
    pattern-not-regex: |-
      (?x) \bif \s* (?=\(!) (\((?:[^()]++|(?1))*\))
      (?= ( \s*\{ (\s*(\w*[lL]og\w*|Console)\.\w+\(.*;)* \s*\} | \s*(\w*[lL]og\w*|Console)\.\w+\(.*; ) (?!\s*else))

  # What keeps a value from choosing a URL's host.
  url-sanitizers:
    - use: sanitizers
    # Only the start of a URL chooses its host.
    - pattern-regex: |-
        (?x) \$@?"
        ( ((https?:)?/{0,2}|https?://[^/?"{]*) \{[^}\n]*\} )?+  # a start that leaves the host open, and its value
        \K (\{[^}\n]*\}|[^"\n])*+ "                             # any later value is cleared
    - pattern-regex: ("(https?://[^/?"]+[/?]|~?/?(?!http)\w)[^"\n]*"|\w*(?i:base)\w*)\s\+\s\K[^,;\n]+
    - pattern-regex: \b(Query|Path|Fragment)[ ]=[ ]\K[^;\n]+
    - patterns:
        - patterns:
            - use: method
            - metavariable-pattern:
                metavariable: $BODY
                language: regex
                patterns: [use: host-test, use: heeded]
        - use: mention

  # A test of where $VALUE leads. That it starts with "/" or a scheme says nothing of the host.
  host-test:
    pattern-regex: |-
      (?x) ( IsLocal\w*\( | (new[ ]Uri|Uri\.TryCreate)\( (?=(?s:.*?)(\.(DnsSafe|Idn)?Host\b|IsBaseOf)) )?
      (?<![\w.]) (?P<VALUE>[a-z]\w*+(?:\.(?!Host\b)[A-Z]\w*+(?!\())*+)
      (?(1) | (?= \.Host(\)[^;]|[ ][!=]=|,[ ]String|\.(Equals|EndsWith)) | \.StartsWith\((?!['"](/|https?:?/*)['"]) ))

  # ---- Sinks

  # The one string that holds all of a program's arguments.
  process-arguments:
    pattern-regex: |-
      (?x) (\bArguments[ ]=[ ] | \b(Process\.Start|ProcessStartInfo)\([^,;()]+,\s*)
      \K ("(\\.|[^"\\\n])*" | \([^()\n]*\) | [^,;()"\n])+

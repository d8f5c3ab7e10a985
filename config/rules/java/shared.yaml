# The parts that any Java rule may name with `use`. See docs/rules.md.
# Each rule parses its own copy of a pattern at every start, so what many rules share is mostly regexes.
# In them, (\((?:[^()"]++|"(?:\\.|[^"\\])*+"|(?-1))*\)) is a pair of brackets with all that it holds.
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

  # For a rule that is only a regex.
  outside-comments:
    pattern-not-inside:
      pattern-regex: (?m)^[ \t]*+(?://|/?\*).*

  # ---- Sources

  # One of these matches in every file in which `request` can.
  request-text:
    - '\.get\w*Parameter(Values|Map|Names|s)?\(|\.get(Query(String|Params)|PathInfo|RequestBody|FormData)\('
    - '\.get(OriginalFilename|SubmittedFileName|RequestURI|RequestHeaders)\('
    - '[rR]eq(uest)?(\(\))?\.(get(Header|Cookies|InputStream|Reader|Part|Param|FormAttribute)|queryParam|pathVariable)'
    - '[rR]eq(uest)?(\(\))?\.(params|arguments|body\w*|formData|multipartData)\('
    - '(ctx|ontext)\.((query|path|form)Param|queryString|header\(|cookie\(|uploadedFile|body|getBodyAs)|APIGateway'
    - '@Payload|(ocket|client)\.getInputStream\(|(message|msg)\.getPayload\('
    - '@(Request(Param|Header|Body|Part)|PathVariable|MatrixVariable|CookieValue|ModelAttribute|Argument)\b'
    - '@((Query|Path|Form|FormData|Header|Cookie|Matrix|Bean|Tool|McpTool)Param|QueryValue|Body|ToolArg|P)\b'
    - '@Rest(Query|Path|Form|Header|Cookie)\b'
    - '@((Get|Post|Put|Patch|Delete|Request)Mapping|Get|Post|Put|Patch|Delete|POST|PUT|PATCH|Tool|McpTool)\b'
    - '(Zip|Jar|Archive)Entry(?s:.*)(MultipartFile|FilePart|UploadedFile|\.getPart\()'
    - '(MultipartFile|FilePart|UploadedFile|\.getPart\()(?s:.*)(Zip|Jar|Archive)Entry'
    - 'Chat(Client|Model|LanguageModel|Response|Completion)|AnthropicClient|OpenAIClient'

  # Untrusted data: a web request, a tool's arguments, a model's output.
  request:
    - use: request-getter
    - use: bound-parameter
    - use: handler-parameter
    - use: model-output
    - use: uploaded-entry

  request-getter:
    patterns:
      - pattern-regex: |-
          (?xs) \A (?:(?!
              Servlet | WebRequest | Server(?:Http)?Request | HttpExchange | ws\.rs | MultipartFile | FilePart
            | RoutingContext | APIGateway | javalin | spark\. | CallToolRequest | McpServerFeatures
            | \brequest\.getParameter\( | \bctx\.(?:query|path|form)Param\( | ServerSocket | TextMessage
          ).)*+ .+
      - pattern-regex: |-
          (?x) \b (?:
              \w++(?:\(\))?\. (?:                           # on any object, the getters that only a request has
                  get(?!Init)\w*Parameter(?:Values|Map|Names|s)?
                | get(?:Query(?:String|Params)|PathInfo|OriginalFilename|SubmittedFileName|RequestBody|FormData)
              )
            | \w*[rR]eq(?:uest)?(?:\(\))?\. (?:             # on one named like a request, the commoner ones
                  get(?:Header(?:s|Names)?|Cookies|InputStream|Reader|RequestURI|Parts?|Param|FormAttribute)
                | queryParams? | pathVariables? | params | arguments
                | body(?:ToMono|ToFlux)? | formData | multipartData
              )
            | (?:ctx|context|routingContext)\. (?:          # Javalin and Vert.x
                  (?:query|path|form)Param(?:s|Map)? | queryString | header | cookie | uploadedFiles?
                | body(?:As(?:Class|Bytes)|InputStream)? | getBodyAs(?:Json|String)
              )
            | (?:exchange|httpExchange|ex|he|t)\.getRequest(?:URI|Headers)  # the JDK's server
            | (?:event|input)\.getBody                      # Lambda
            | (?:\w*[sS]ocket|client)\.getInputStream       # sockets
            | (?:message|msg)\.getPayload
          )
          (\((?:[^()]++|(?-1))*\))

  # A parameter that an annotation binds. One value of a type not listed here is a number, a date or an enumerator.
  bound-parameter:
    patterns:
      - pattern-regex: |-
          (?x) @ (?:
              (?: Request(?:Param|Header) | (?:Path|Matrix)Variable | CookieValue | Argument  # Spring
                | (?:Query|Path|Form|Header|Cookie|Matrix)Param                               # JAX-RS
                | Rest(?:Query|Path|Form|Header|Cookie) | QueryValue                          # Quarkus, Micronaut
                | (?:Mcp)?ToolParam | ToolArg | P                                             # tools
              ) \b (?1)? (?2)
              (?: (?:\w+<(?:String,\s*)?)?
                  (?:String|Object|byte|UR[IL]|Path|File|Resource|Cookie|HttpHeaders|\w*MultipartFile|\w*Part|\w+Input)
                  (?:\[\]|\.\.\.)? >? )
            | (?: Request(?:Body|Part) | ModelAttribute | (?:Bean|FormData)Param | Body | Payload ) \b (?1)? (?2)
              (?! (?:\w+<)? (?:int|long|double|float|boolean|Integer|Long|Double|Boolean|BigDecimal|UUID) [\s>\[] )
              [\w.]++ (?:<[^()]*?>|\[\])?
          )
          \s+ \K\w+
          (?(DEFINE)
            (\((?:[^()"]++|"(?:\\.|[^"\\])*+"|(?1))*\))                 # 1: an annotation's arguments
            (\s* (?:@(?!Pattern|Digits|UUID)\w+(?1)?\s+|final\s+)*+)    # 2: modifiers that fix no form
          )
      - pattern-not-regex: |-
          (?x)
            @Pattern\((?:[^()"]++|"(?:\\.|[^"\\])*+")*\) \s* @\w+(?:\([^()]*\))? \s+String\s+\w+  # a form is fixed
          | @Valid\w*\s+(?:@\w+\s+)?(\w+)\s+\w+ (?=(?s:.*?)(?:record|class)\s+\1\b[^}]*?@Pattern)   # or, in its class

  # Frameworks bind a handler's or a tool's plain parameters too.
  handler-parameter:
    patterns:
      - pattern-regex: |-
          (?x)
          (?: @(?:(?:Get|Post|Put|Patch|Delete|Request)Mapping|Get|Post|Put|Patch|Delete|POST|PUT|PATCH|Tool|McpTool)\b
              (\((?:[^()"]++|"(?:\\.|[^"\\])*+"|(?1))*\))?
              (?:\s+@\w+(?1)?)*+ [^(){};=]++ \(      # further annotations, and the method's name
            | \G(?!\A) \s*,                          # or the end of the last match
          )
          (?: (?:[^(),]++|(?1))*+ , )*?              # other parameters
          \s* (?: (?:final|@(?:Valid\w*|Not\w+|Nullable|Size|Parameter)(?1)?) \s+ )*+
          (?: String(?:\[\])? | (?:List|Optional|HttpEntity|RequestEntity)<String> | MultipartFile | InputStream
            | (?!\w*(?:Servlet|Web|Server|Http|Page|Tool))
              \w+(?:Form|Request|Req|Dto|DTO|Params|Query|Filter|Criteria|Command|Input|Payload)
          )
          \s+ \K\w+
          # JAX-RS reads the one parameter without an annotation from the body.
          | @(?:POST|PUT|PATCH) (?:\s+@\w+(?1)?)*+ [^(){};=]++ \( (?:(?:[^(),]++|(?1))*+,)*? \s* (?:@Valid\s+)?
            (?!Long|Int|UUID|\w*(?:Context|Info|Headers|Response|Request)\b) [A-Z]\w+ \s+ \K\w+

  model-output:
    patterns:
      - pattern-regex: |-
          (?xs) \A (?:(?!
              Chat(?:Client|Model|LanguageModel|Response|Completion) | AnthropicClient | OpenAIClient
          ).)*+ .+
      - pattern-regex: |-
          (?x) \b\w++ (?:
              (?:\s*\.\w+(?1))*? \s*\. (?:
                  (?:call|stream)\(\)\s*\.(?:content|chatResponse|entity)     # Spring AI
                | (?:completions|responses|messages)\(\)\s*\.create           # OpenAI, Anthropic
              )
            | (?<=[mM]odel|llm) \.(?:call|chat|generate)                      # Spring AI, LangChain4j
          )
          (\((?:[^()"]++|"(?:\\.|[^"\\])*+"|(?1))*\))

  # The name of an archive's entry, in a file that takes uploads.
  uploaded-entry:
    patterns:
      - pattern-regex: |-
          (?xs) \A (?=(?:(?!(?:Zip|Jar|Archive)Entry).)*+.) (?:(?!MultipartFile|FilePart|UploadedFile|\.getPart\().)*+.+
      - pattern-regex: \b(?:\w*[eE]ntry|ze|e)\.getName\(\)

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
          | @Pattern\(.*\) \s+String\s+\w+                                          # or of a fixed form
          | (?:Mapping|@(?:Mcp)?Tool)\b (\((?:[^()]++|(?-1))*\))? (\s+@\w+)* \s+\w+\s[^{;]+  # a handler's parameter

  # Text that is put together from pieces.
  built-text:
    - pattern: $LEFT + $RIGHT
    - pattern: String.format(...)
    - pattern: $TEXT.formatted(...)

  # ---- Propagators

  # A collection or a builder holds what is added to it, and a lambda is handed what its receiver holds.
  containers:
    - patterns:
        - pattern: $TO.$ADD(..., $FROM)
        - metavariable-regex: {metavariable: $ADD, regex: '(append|add|addAll|put)$'}
      from: $FROM
      to: $TO
    # In a chain of appends the builder is read before the value, so the taint is handed to the use of its text.
    - pattern-regex: |-
        (?x) (?P<FROM> \b(\w++) (?:\s*\.append(\((?:[^()"]++|"(?:\\.|[^"\\])*+"|(?3))*\))){2,}+ )
        (?= (?s:.{0,4000}?) (?:\b|[(,+=]\s*) (?P<TO>\b\2\b) (?:\.toString\(\)|\s*[);+]) )
      from: $FROM
      to: $TO
    - use: lambdas
    - pattern-regex: \b(?P<FROM>\w++)\.forEach\(\((?P<TO>\w++),
      from: $FROM
      to: $TO
    - pattern-regex: \b(?P<FROM>\w++)\.forEach\(\(\w++,\s*(?P<TO>\w++)
      from: $FROM
      to: $TO

  lambdas:
    patterns:
      - pattern: $FROM.$EACH($TO -> ...)
      - metavariable-regex: {metavariable: $EACH, regex: '(map|flatMap\w*|forEach|ifPresent|doOnNext)$'}
    from: $FROM
    to: $TO

  # ---- Sanitizers

  # What clears a value for any kind of sink.
  sanitizers:
    - use: converted
    - use: named-cleaner
    - use: look-up
    - use: lookup-key
    - use: checks

  # Tests that a value has passed.
  checks:
    - use: checked
    - use: named-check
    - use: compared
    - use: guarded
    - use: named-guard
    - use: switched
    - use: chosen

  # A value that has been made a number or an enumerator, encoded, or stripped of characters.
  converted:
    pattern-regex: |-
      (?x) \b (?:
          (?: (?:parse(?:Int|Long)|fromString)(?!\(\w+\))                  # `checked` has those of a variable
            | parse(?:Double|Float|Boolean) | nameUUIDFromBytes | (?!String)[A-Z]\w*+\.(?:valueOf|from\w*Value)
            | Big(?:Decimal|Integer) | (?:Local|Offset|Zoned)\w+\.parse | Instant\.parse
            | URLEncoder\.encode | UriUtils\.encode\w* | encodeFor(?!HTML|JavaScript|CSS)\w+ | enquote\w+
            | digest | (?:md5|sha\d+)Hex | formatHex | nCopies
          ) (\((?:[^()"]++|"(?:\\.|[^"\\])*+"|(?1))*\))
        | \w++ (?:\s*\.\w+(?1))*? \s*\. (?:
              (?:size|length|hashCode|ordinal|count|as(?:Int|Long|Double)|(?:int|long|double)Value)\(\)
            | get(?:Int|Integer|Long|Double|Boolean|BigDecimal|Date|Timestamp)(?1)
            # The types of an object's fields are out of sight, so their names stand in.
            | (?i:(?:get)?(?:limit|offset|page|page(?:Size|Number)|quantity|year|age|rating|width|height))\(\)
            | (?:get)?(?:\w*(?:Size|Count|Amount|Price|Total|Score)|amount|price|total|score)\(\)
            | replaceAll\("(?:\[\^|\\\\[WD])(?:\\.|[^"\\])*+",[^()]*\)     # all but some characters removed
            | map\(\(?\w+\)?\s*->\s*"[^"]*"\)                              # placeholders made from a list
            | map(?:To(?:Int|Long|Double)(?1)|\((?:Integer|Long|UUID)::\w+\))
            | (?:filter|map)\([\w.]+::(?:contains\w*|get)\)                # only what is on a list
            | filter\(\w+\s*->\s*\w+\.(?:contains\w*|matches)(?1)\)
          )
      )

  # A call that is named for cleaning. What escapes for HTML is left to the rules for pages.
  named-cleaner:
    patterns:
      - pattern-regex: |-
          (?x) \b (?!\w*(?i:html|xml|xss|javascript|ecma))
          (?: (?:saniti[sz]e|validate|clean(?!Path)|(?:to|get|make|resolve)?[sS]afe|escape|quote|slug)\w*+
            | filterEncode | \w+Escape
          )
          (\((?:[^()"]++|"(?:\\.|[^"\\])*+"|(?1))*\))
      # As a statement or a condition it is a check, which a sanitizer around it would hide.
      - pattern-not-regex: '(?:[;{}!]|if\s*\()\s*(?:\w+\.)*\Kvalidate\w*\('
      # A sanitizer covers all that is written inside it, so it must not hold a sink.
      - pattern-not-regex: \bFiles\.|\.(exec\w*|queryFor\w+|eval\w*)\(

  # What a look-up yields is stored data rather than its key.
  look-up:
    pattern-regex: |-
      (?x) \b (?:
          (?:find|get|load|select)\w*By(?!tes)\w+ | find(?:One|All)? | getOne | getProperty | getenv
        | \w*(?:Service|[rR]epo(?:sitory)?|[dD]ao)\.(?:get|find|lookup)\w*
        | (?:\w++\.)?(?:get|\w*[vV]erify)\w+Session
      )
      (\((?:[^()"]++|"(?:\\.|[^"\\])*+"|(?1))*\))

  # A key is not in what it picks, and a constant that is put in a map comes out as one.
  lookup-key:
    pattern-regex: |-
      (?x)
        \b(?!Paths\b|Unirest\b)\w++\.get(?:OrDefault)?\( \K [\w.]+ (\((?:[^()]++|(?-1))*\))?
      | \b(\w++)\.put\(("[^"]+"),[ ]"[^"]*"\); (?:(?!\2\.put\(\3)[^{}])*? \K \2\.get\(\3\)

  # A test that decides nothing: the method only notes it and carries on, or it turns away what is on a list.
  idle-check: |-
    (?x) \bif \s* (?:
        (\((?:[^()"]++|"(?:\\.|[^"\\])*+"|(?1))*\)) \s*
        (?: \{ (?:\s++|//.*+|(?2))*+ \}
          | ((?:(?i:log(?:ger)?)\.\w+|System\.\w+\.print\w*|\w+\.(?:setStatus|sendError|addAttribute))(?1);)
        )
        (?!\s*else)
      | \(\w+\.contains(?:Key)?\(\w+\)\) \s*\{?\s* (?:throw|return[^;]*(?:badRequest|CONFLICT|FORBIDDEN))
    )

  # A variable that is tested against a list or a pattern, or parsed, is safe from there on.
  checked:
    by-side-effect: true
    patterns:
      - pattern-regex: |-
          (?x)
            \b\w++ (?=(\.(?:trim|strip|to\w+Case)\([\w.]*\))*+ \.(?:matches\((?!"[^"\[\\]*\.[*+{])|chars\(\)\.allMatch))
          | (?: (?<!Case\(\)|Name\(\)|Text\(\)|Title\(\)) \.contains(?:Key)? | \.matcher
              | \bis(?:Numeric|Alpha\w*|Digits) | \.parse(?:Int|Long) | \.fromString
            ) \(\s* \K\w++ (?=(?1)*+\s*\))
          | Pattern\.matches\( (?:"(?:\\.|[^"\\])*+"|[\w.]+) ,\s* \K\w+
          | (?:any|none)Match\( \K\w+ (?=::equals)
          | (?:any|none)Match\( \w+\s*->\s*\w+\.equals\w*\( \K\w+
          # A comparison with a constant, when anything else is refused or replaced.
          | (?: \bif\s*\( | \G(?!\A) ) [^;{}]*? !\(? (?:"(?!(?i:all|any|null)?")[^"]*"|[A-Z_.]+)\.equals\w*\( \K\w++
            (?=([^;{}]*?\)\s*(?:\{(?:[^{};]*;){0,3}?)?\s*(?:throw|continue|return\b(?![^;]*(?i:query|exec))|\w+\s*=\s*
                (?:"[^"]*"|[A-Z_]+);)))
          | \bif\s*\( [^;{}]*? !\(? \K\w++ (?=(?1)*+\.equals\w*\((?:"(?!(?i:all|any|null)?")[^"]*"|[A-Z_.]+)\)(?2))
          # One that may be absent, and is tested when it is not.
          | \b(\w++) (?=\s*!=\s*null[^{};]*\{\s*if\s*\(! (?:[\w.]+(?:contains|Key|matcher)\(\3\b|\3\.matches\()
                        [^{};]*\{?\s*(?:throw|return))
      - pattern-not-regex: {use: idle-check}
      - pattern-not-regex: (?i)\b\w*(?:block|black|deny|denied|forbid|banned)\w*\.contains\([^()]*\)

  # The same for each argument of a call that is named for checking.
  named-check:
    by-side-effect: true
    patterns:
      - pattern-regex: |-
          (?x)
          (?: \b (?!\w*(?:Null|Empty|Blank|Token|Password|Credentials)\()
              (?: is(?:Valid|Safe|Allowed|Trusted|Permitted|Whitelisted|Local|Inside|Within|Public|Private|Internal)
                | validate | ensure | assert
                | (?:check|verify|require)\w*?
                  (?:Valid|Safe|Allowed|Path|File|Name|Ur[il]|Host|Column|Sort|Table|Ident|Redirect|Input|Inside)
              ) \w*+ \(
            | \G(?!\A) ,
          )
          (?:[^(),]*+,)*? \s* \K\w++ (?=[,)]|\.\w+\(\)[,)])
      - pattern-not-regex: {use: idle-check}

  # A value in the branch that a comparison with a constant guards.
  compared:
    patterns:
      - pattern-inside:
          pattern-regex: |-
            (?x) (?<![!\w.]|!\() (?| "[^"]*"\.equals\w*\((?P<VALUE>\w++)\) | (?P<VALUE>\w++)\.equals\w*\("[^"]*"\) )
            [^;{}?!]*? \K
            (?: \?[^:;]++ | \)\s*(\{(?:[^{}]++|(?2))*+\}) | \)\s*+(?=\w)[^;{]++ )
      - pattern-regex: \b(?P<VALUE>[a-z]\w*+)

  # A value that a conditional expression takes only when it passes a test.
  chosen:
    pattern-regex: |-
      (?x) (?: (?:\.contains(?:Key)?|\.matcher|\bis(?:Valid|Safe|Allowed|Local)\w*)\( | \b(?=[\w.()]+\.matches\() )
      (\w++(?:\.(?!trim|strip|to[A-Z])\w+\(\))?) (?:"(?:\\.|[^"\\])*+"|[^?;{}"])*+ \?\s* \K\1(?!\w)

  # A variable's next use in a switch's case, or after a switch whose default refuses or replaces it.
  switched:
    by-side-effect: true
    pattern-either:
      - pattern-regex: \bswitch\s*\((\w++)[\w.()]*\)\s*\{(?:(?!default)[^}])*?\K\b\1\b
      - pattern-regex: |-
          (?x) \bswitch\s*\( (\w++) [\w.()]*\) \s*\{ (?:\{[^{}]*\}|[^{}])*?
          default\s*(?::|->) \s*\{?\s* (?:throw|return|\1\s*=) [^}]*+\} (?s:.{0,800}?) \K\b\1\b

  # Semgrep sees a way round a test that follows && or ||, and a getter's result is no variable. So for these,
  # each later use is cleared instead: `guard` is an `if` with the rest of its block, and $TEST binds $VALUE.
  guard:
    - pattern-inside: if ($TEST) $THEN; ...
    - metavariable-regex:
        metavariable: $THEN
        regex: (?s)(?!\{?(?:\s|(?:(?i:log)\w*|System\.\w+|\w+(?=\.(?:setStatus|sendError)))\.\w+\([^;]*;?)*+\}?$)

  uses:
    pattern-regex: \b(?P<VALUE>[a-z]\w*+(?:\.(?!trim|strip|to[A-Z]|normalize|getCanonical)\w+\(\))?)(?![("]|[ ]\w)

  guarded:
    patterns:
      - pattern-inside:
          patterns:
            - use: guard
            - metavariable-regex:
                metavariable: $TEST
                regex: |-
                  (?xs) .*? (?:
                      (?: (?:!|&&\s*|\A) (?!\w*(?i:block|black|deny|forbid|banned))
                          (?:[\w.]++(?<=\.contains|\.containsKey)|[\w.]+\.(?:of|asList)\([^()]*\)\.contains) \(
                        | \.matcher\( | \bis(?:Numeric|Alpha\w*)\(
                        | !\(?"\w+"\.equals\w*\([\w.()]+\)\s*[&|]+\s*!?"\w+"\.equals\w*\(
                      )
                    | \b (?= [\w.()]+? \.(?:matches\(|equals\w*\("\w+"\)\s*(?:&&\s*!|\|\|\s*)[\w.()]+\.equals) )
                  )
                  (?P<VALUE>[a-z]\w*+(?:\.(?!trim|strip|to[A-Z])\w+\(\))?)
                  (?=(?:\.(?:trim|strip|to\w+Case)\([\w.]*\))*+(?:\)|\.matches\((?!"[^"\[\\]*\.[*+{])|\.equals))
      - use: uses

  named-guard:
    patterns:
      - pattern-inside:
          patterns:
            - use: guard
            - metavariable-regex:
                metavariable: $TEST
                regex: |-
                  (?xs) .*? \bis(?:Valid|Safe|Allowed|Trusted|Permitted|Whitelisted|Local|Inside|Within|Public|Private)
                  (?!Token|Password)\w*\( (?P<VALUE>\w++(?:\.(?!trim|strip|to[A-Z])\w+\(\))?)
      - use: uses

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
                    - pattern: $START.formatted(..., $REST, ...)
                - metavariable-regex:
                    metavariable: $START
                    regex: (?!"(redirect:)?((https?:)?/{0,2}|https?://[^/?"]*)("$|%)|.*://"$)
            - pattern: String.format("=~/^(https?:..)?%s(:%d)?[/?]/", $START, ..., $REST, ...)
        - focus-metavariable: $REST
    # A service called with the input returns its own data.
    - pattern-regex: |-
        (?x) \b[a-z]\w*+(?:\(\))? (?<!Client)\.(?:create|save|store|load|find|lookup|generate|upload|presign)\w*+
        (\((?:[^()"]++|"(?:\\.|[^"\\])*+"|(?1))*\))
    - pattern-regex: |-
        (?x)
          \w++\.(?:getRequestURI\(\)|getQueryString\(\)|getHeader\("[rR]eferer"\))(?!\.get)  # this page, or the last
        | Uri(?:Components)?Builder\s*\.from\w+\( (?:"|[A-Z_]{3}|base) [^;]*                 # on a constant base
        | \. (?: path(?:Segment)? | (?:queryParam|add\w*Parameter)(?=\([^(),]+,) | buildAndExpand | addPathSegments? )
          (\((?:[^()"]++|"(?:\\.|[^"\\])*+"|(?1))*\))                                        # a later part of a URL
    - patterns:
        - pattern-inside:
            patterns:
              - use: guard
              - metavariable-regex:
                  metavariable: $TEST
                  regex: |-
                    (?xs) .*? \b(?P<VALUE>\w++(?:\.\w+\(\))?)
                    \.startsWith\( (?!"(?:/|(?:https?|file|ftp):?/*|https?://[^/"]*)"\))
        - use: uses
    - pattern-regex: \b(\w+)\.startsWith\((?!"(?:/|https?:?/*|https?://[^/"]*)"\))[^?;{}]*\?\s*\K\1\b
    - by-side-effect: true
      patterns:
        - pattern-regex: |-
            (?x)
              # A prefix that fixes the host: more than a slash, a scheme, or a host whose name could go on.
              \b\w++ (?=\.startsWith\( (?!"(?:/|(?:https?|file|ftp):?/*|https?://[^/"]*)"\)) )
            | (?:any|none)Match\( \K\w+ (?=::startsWith)
              # A test of its host.
            | (?:contains(?:Key)?|(?<!"localhost"\.|\d"\.)equals\w*|\bis[A-Z]\w*)\( \K\w+ (?=\.(?:getHost|host)\(\))
            | (?: (?:new[ ][\w.]*UR[IL]|URI\.create|from(?:UriString|HttpUrl)|HttpUrl\.\w+)\( \K\w++
                | \b\w++ (?=\.getHost\(\))
              )
              (?= (?> if\s*\([^{};]*\)\s*\{\s*(?i:log|System)[^;]*;\s*\}(?!\s*else)  # later in the same method
                    | (?!\n\s*(?:public|private|protected|@))[\s\S]
                  )*?
                  (?: (?:contains(?:Key)?|(?<!"localhost"\.|\d"\.)equals\w*|matcher
                        |\b(?:is(?!Empty|Blank)|check|validate|assert|ensure)[A-Z]\w*)\([\w.()]*[hH]ost
                    | [hH]ost\w*(?:\(\))?(?:\.toLowerCase\([\w.]*\))? (?:\.|::)(?:equals\w*+|endsWith|matches)
                      (?!\("(?:localhost|\d))
                    | is(?:Loopback|SiteLocal|LinkLocal)Address
                  )
              )
        - pattern-not-regex: {use: idle-check}

  # What keeps a value from choosing a file's folder.
  path-sanitizers:
    - use: sanitizers
    - pattern-either:
        - pattern: $PATH.getFileName()
        - pattern: new File(...).getName()
        - pattern: (File $FILE).getName()
        - pattern-regex: |-
            (?x) \b (?:
                (?:FilenameUtils\.\w+|StringUtils\.getFilename\w*|createTemp(?:File|Directory)|\w*[eE]xtension(?:Of)?)
                (\((?:[^()"]++|"(?:\\.|[^"\\])*+"|(?1))*\))
              | \w++(?:\.\w+\(\))*? \. (?:
                    substring(?=\([\w.()]*(?:lastIndexOf\(['"][./]|(?i:dot|slash)))  # what follows the last of them
                  | replace(?:All)?(?=\(['"](?:/['"]|\[[^\]]*/))                     # no slash is left
                ) (?1)
              | \w++\.(?:get\w*Id|\w+Id|get\w+\(\)\.name)\(\)  # most likely a number or an enumerator
            )
    - by-side-effect: true
      patterns:
        - pattern-inside:
            pattern-regex: {use: resolved-and-tested}
        - pattern-regex: |-
            (?x) \b[a-z]\w*+ (?:\.(?!getCanonical|toPath|to\w+Path|normalize|resolve)\w+\((?:"[^"]*")?\))?
            (?=[^;{}]*?(?:normalize|toRealPath|getCanonical))
    - by-side-effect: true
      patterns:
        - pattern-regex: \b\w++(?=\.(?:(?:contains|indexOf)\((?:"\.\."|"/"|File\.sep)|lastIndexOf\(['"]/))
        - pattern-not-regex: {use: idle-check}
    - patterns:
        - pattern-inside:
            patterns:
              - use: guard
              - metavariable-regex:
                  metavariable: $TEST
                  regex: |-
                    (?xs) .*? \b(?P<VALUE>\w++(?:\.(?!to[A-Z]|normalize|getCanonical)\w+\(\))?)
                    (?: \.contains\((?:"\.\."|"/"|File\.sep)
                      | [\w.()]*? \.(?:normalize|toRealPath|getCanonical\w+)\(\) [\w.()]*? \.startsWith\( )
        - use: uses

  # An expression that resolves a path, when the method goes on to test where it lies.
  resolved-and-tested: |-
    (?x) (?<=[;{}=]) (?!\s*if\s*\([^{};]*\)\s*\{\s*(?i:log|System)[^;]*;\s*\}(?!\s*else))
    [^;{}=]*? \.(?:normalize|toRealPath|getCanonical(?:Path|File))\([\w.]*\)
    (?= (?> if\s*\([^{};]*\)\s*\{\s*(?i:log|System)[^;]*;\s*\}(?!\s*else)  # a test that only logs does not count
          | (?!\n\s*(?:public|private|protected|@))[\s\S]
        )*?
        (?: \.startsWith\((?!"/") | getParent\w*\(\)\.equals | equals\(\w+\.getParent )
    )

  # Text that is escaped for a page, by a library or by hand.
  html-escaped:
    - pattern-regex: |-
        (?x) \b (?:
            (?: htmlEscape\w* | escape(?:Html|Xml|EcmaScript|JavaScript)\w* | (?:encodeFor|Encode\.for)\w+
              | Jsoup\.clean | [hH]tmlEscaper\(\)\.escape
            ) (\((?:[^()"]++|"(?:\\.|[^"\\])*+"|(?1))*\))
          | \w++ (?:\s*\.\w+(?1))*? \s*\.replace(?:All)?\(['"]<['"],[^()]*\)
        )
    - pattern-regex: |-
        (?x) \b (?i: (?:saniti[sz]e|clean|safe|escape|encode|strip)\w*(?:html|xml|xss|tags|attr)\w*
                   | (?:html|xml|xss)\w*(?:escape|encode|safe)\w* | esc | h | e )
        (\((?:[^()"]++|"(?:\\.|[^"\\])*+"|(?1))*\))

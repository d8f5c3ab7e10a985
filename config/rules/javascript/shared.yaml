# The parts that any JavaScript rule may name with `use`. See docs/rules.md.
#
# Semgrep pays for each regex of each rule at every start, so related cases share one regex. Two idioms recur:
#   (\((?:[^()]++|(?-1))*+\))           balanced parentheses; the same with braces
#   semgrep-internal-pattern-anywhere   holds if its pattern is anywhere in the file with the same named groups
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
    exclude:
      [test, tests, __tests__, __mocks__, e2e, cypress, "*.test.*", "*.spec.*", "*.e2e-spec.*", "jest.*", "vitest.*"]

  # The same, and what only a developer runs.
  outside-tooling:
    exclude:
      [test, tests, __tests__, __mocks__, e2e, cypress, "*.test.*", "*.spec.*", "*.e2e-spec.*", "jest.*", "vitest.*",
       scripts, migrations, migrate, seeds, seeders, "seed.*", fixtures, benchmark, benchmarks, "gulpfile.*",
       "Gruntfile.*", "webpack.*", "vite.config.*", "rollup.config.*", "playwright.config.*"]

  # ---- Sources

  # What an outsider writes: a request, a socket's message, a tool's arguments, a model's output.
  request:
    - use: read-request
    - use: handed-request
    - use: action-arguments
    - use: resolver-arguments
    - use: unpacked-request
    - use: nested-request

  # One of these is in every file that holds a source.
  request-text:
    - \b(req|request|ctx)( as any\))?\??\.(quer|body|payload|param|header|cookies|json|formData|parseBody|valid)
    - \b(req|request|ctx)( as any\))?\??\.(url|href|path|originalUrl|nextUrl|get|text|file|parts|input|raw|on\()
    - \b(event|context|Astro)\??\.(queryString|pathParam|body|headers|params|query|url)
    - \}\s*=\s*(req|request|ctx|context)\b|\bof\s+req\b
    - \.original(name|Filename)\b|\.parse\((ctx\.)?req\b|\b(bb|busboy)\.on\(
    - \b(getQuery|getRouterParams?|getHeader|getCookie|read\w*(Body|FormData))(<[^()]*>)?\(event\b
    - '[(,]\s*\{[^()]*(query|body|[pP]aram|headers|cookie|input|url)[^()]*\)\s*(:[^=;{]+)?(=>|\{)'
    - '@(Query|Param|Body|Headers|MessageBody|Args)\('
    - (Body|Json|JSON|Form|FormData)\(req
    - '[''"]use server[''"]'
    - \b(ws|socket|sock)\.on\(
    - \.(tool|registerTool)\(|\bexecute:|\b(Query|Mutation):\s*\{
    - \.choices\??\.?\[0\]|\.output_text\b|\.content\[0\]|\.function\.arguments|\.response\.text\(
    - \b(generate(Text|Object)|(llm|model|chain)\.invoke|ollama\.(chat|generate))\(|(tool(Use|Call)\w*|block)\.input\b

  # Expressions that read such data. An upload counts only by its name and content: the server chose its path.
  read-request:
    pattern-regex: |-
      (?x) (?<![\w$]) (?:
          (?:(?:ctx|context|this|c|event|Astro)\.)? (?:req|request|ctx|\(req[ ]as[ ]any\)) \??\. (?:
              queries | querystring | params? | headers? | cookies | originalUrl | nextUrl
            | query(?!(?<=request\.query)\()                    # but not mssql's call
            | body(?!\s*=[^=])                                  # but not Koa's reply
            | (?<=request\.)payload                             # Hapi
            | json | formData | parseBody | valid(?=\() | file(?=\() | files(?=\() | parts(?=\()
            | files?(?:\.\w+|\[\w+\])*\.(?:name|buffer|data|mimetype)
          )\b
        | (?:c\.)?req\.(?:url|path|get|text)\b                  # names too common to count on any but req
        | (?:ctx\.)?request\.(?:(?:raw\.)?url\b|text(?=\()|input(?=\([^,()]+\)))
        | ctx\.(?:url|href|path)\b(?!\s*=[^=])
        | event\??\.(?:queryStringParameters|pathParameters|body|headers|params)\b    # Lambda, SvelteKit
        | context\.(?:query\b(?!\()|params\.\w+(?=\})) | Astro\.params\b | (?:event|Astro)\.url\.searchParams
        | (?:getQuery|getRouterParams?|getHeader|getCookie|read\w*(?:Body|FormData))  # h3
          (?:<[^()]*>)?\(event\b[^()]*\)
        | \{[^{}]*\b(?:query|body|params|headers|cookies)\b(?:[^{}]|\{[^{}]*\})*\}  # taken apart
          \s*=\s*\K(?:req|request|ctx)(?:\.request)?\b(?![.(?])
        | (?<==[ ])req\.files\.\w+(?=;?\n(?s:.{0,600}?)\.mv\()  # express-fileupload
        | (?:read|parse|get|collect|receive)\w*(?:Body|Json|JSON|Form(?:Data)?)  # a bare server's helper
          \(req(?:uest)?(?:,[ ]\w+)?\)(?!\s*\{)
        | (?<=of[ ])req(?=\))                                   # read as a stream
        | [\w$]++(?:\??\.\w++|\[[^\]\n]*+\])*? \??\. (?:
              original(?:name|Filename)\b
            | choices\??\.?\[0\] | output_text\b | content\[0\]\??\.text\b            # a model's answer
            | function\.arguments\b | response\.text(?=\(\))(?<=result\.response\.text)
          )
        | (?:generate(?:Text|Object)|(?:llm|model|chain)\.invoke|ollama\.(?:chat|generate))
          (\((?:[^()]++|(?-1))*+\))
        | (?:tool(?:Use|Call)\w*|block)\.input\b
      )

  # Parameters through which a framework hands such data to a function.
  handed-request:
    pattern-regex: |-
      (?x)
        # Nest, unless a type or a pipe makes it harmless
        @(?:Query|Param|Body|Headers|MessageBody|Args)\((?![^()]*Parse\w+Pipe)(?:[^()]|\([^()]*\))*\)\s*
        \K\w++(?!\??:\s*(?:number|boolean))
        # a chunk of the body, a field of a form, a socket's message
      | \b(?:
            (?:req|request)\.on\(\s*['"]data['"]
          | (?:ws|socket|sock)\.on\(\s*['"](?!error|close|end|timeout|\w*connect)[^'"\n]+['"]
        ),\s*(?:async\s*)?(?:function\s*\w*)?\(?\s*\K(?:\w+|\{[^{}]*\})
      | Body\(req,\s*(?:res,\s*)?(?:async\s*)?\(?(?:err\w*,\s*)?\K\w+(?=\)?[ ]=>)
      | \.parse\((?:ctx\.)?req,\s*(?:async\s*)?(?:function\s*)?\(\w+,\s*\K\w+
      | \b(?:bb|busboy)\.on\(\s*['"](?:file['"],[^,]+,[^,]+|field['"],[^,]+),\s*\K(?:\w+|\{[^{}]*\})
        # a tool's arguments, in MCP and in the libraries that call models
      | \.(?:tool|registerTool)\(
        (?:\s*+(?:"(?:[^"\\]|\\.)*+"|'(?:[^'\\]|\\.)*+'|`[^`]*`|[\w.]++(\((?:[^()]++|(?-1))*+\))?
                |(\{(?:[^{}]++|(?-1))*+\}))\s*,)++
        \s*(?:async\s*)?(?:function\s*)?\(?\s*\K(?:\{[^{}]*\}|\w+)
      | \b(?:inputSchema|parameters):\s*z\.(?s:.{0,1500}?)\bexecute:\s*(?:async\s*)?\(\s*\K(?:\{[^{}]*\}|\w+)
        # a server action inside a page
      | \basync\s+function\s+\w+\(\K[^()]+(?=\)[^{}]*\{\s*['"]use[ ]server)

  # The arguments of each server action of a file.
  action-arguments:
    pattern-regex: |-
      (?x) (?: \A(?:\s*//.*)*\s*['"]use[ ]server['"] | \G(?!\A) ) (?s:.*?)
      ^export\s+(?:async\s+function\s+\w+|const\s+\w+\s*=\s*async\s*)\( \K [^()]+

  # The arguments of each GraphQL resolver of a file.
  resolver-arguments:
    pattern-regex: |-
      (?x) (?: \b(?:Query|Mutation):\s*\{ | \G(?!\A) ) (?s:.*?)
      \((?:_\w*|parent|root)(?::[ ]\w+)?,\s* \K (?:args\b|\{[^{}]*\})

  # The parts of a request, taken apart in a handler's parameters.
  unpacked-request:
    pattern-regex: |-
      (?x) (?:
          (?: \.(?:get|post|put|patch|delete|all)\(\s*['"`]/[^'"`]*['"`],\s*(?:\w+,\s*)*  # a route
            | \)\s*\.(?:mutation|query)\(                                                 # tRPC
            | \b(?:handler|loader|action|load|getServerSideProps|GET|POST|PUT|PATCH|DELETE)  # a framework's export
              (?::[ ][\w<>]+)?(?:[ ]=[ ]|(?<=function[ ]handler|function[ ]loader|function[ ]action|function[ ]load
                                            |Props|[A-Z]))
          ) (?:async\s*)?\((?:\w+(?::[ ]\w+)?,\s*)?\s*\{
        | \(\s*\{(?=[^()]*\}(?::[ ]\w+)?,\s*_?(?:res|reply|response)\b)                   # beside a response
        | \(\s*\{(?=[^(){}]*\bsearchParams\b[^(){}]*\}:\s*(?:\{|\w*Props))                # a Next page
        | \G(?!\A)(?=\s*,)                                                                # the next part
      )
      (?=[^()]*\)\s*(?::[^=;{]+)?(?:=>|\{)) (?:\s*\w*(?::[ ]\w+)?\s*,)*? \s* \K
      (?:query\w*|body|params|pathParameters|headers|cookies?|searchParams|input|url)\b(?::[ ]\w+)?

  # Semgrep binds no name in a parameter that is nested, has a default or is typed inline: the first use is the source.
  nested-request:
    by-side-effect: true
    patterns:
      - semgrep-internal-pattern-anywhere:
          pattern-regex: |-
            (?x)
            (?: \(\s*\{[^(){}]*\b(?:query|body|params):\s*\{(?=[^():]*\}\s*\}(?::[ ]\w+)?[^(){}]*\)\s*(?:=>|\{))
              | \.(?:tool|registerTool)\((?s:.{0,1500}?)\basync\s*\(\s*\{(?=[^{}]*(?:=|\}:\s*\{))
              | \b(?:GET|POST|PUT|PATCH|DELETE)\b[^(;]*\([^(){}]*\{(?=\s*params,?\s*\}:\s*\{)
              | \(\s*\{[\w\s,]*?(?=\bsearchParams,?\s*\}:\s*\{)
              | \G(?!\A)[^,(){}]*,
            ) \s*(\w+)\b
            (?= (?: [^()]*\) ((?:(?!^\})(?s:.))*? (?:[(,+=!\[]|\$\{|await|:)\s*) (?P<USE1>\1)\b(?!:)
                    (?: (?2) (?P<USE2>\1)(?=\.) )? )? )
      - pattern-regex: (?s)\A.+
      - focus-metavariable: [$USE1, $USE2]

  # In a browser: the page's address, its referrer, and what a router reads from the address.
  page-address:
    label: PAGE
    pattern-regex: |-
      (?x) (?<![\w$.]) (?:
          (?:(?:window|document|top)\.)?location\.(?:search|hash|href(?=\.(?:split|sub|slice|match)))\b
        | (?:new[ ]URL|decodeURI\w*|unescape)\((?:window\.|document\.)?location(?:\.\w+)?\)
        | document\.(?:URL|documentURI|referrer)\b
        | (?:this\.)?(?:\$?route|router|useRouter?\(\))(?:\.snapshot)?\.(?:query\w*|params|paramMap|hash|fragment)\b
        | use(?:Search)?Params(?:<[^()]*>)?\(\)
        | \$?page\.(?:url\.searchParams|params)\b
      )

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
      - pattern-not-regex: \b\w+(?=\??:\s*(number|boolean|bigint|['"]))|@\w+\((?:[^()]|\([^()]*\))*\)[ ]\w+

  # The command line, labelled INPUT.
  program-input:
    label: INPUT
    pattern: process.argv

  # Text that is put together from pieces.
  built-text:
    - pattern: "`...${...}...`"
    - pattern: $LEFT + $RIGHT

  # Text built from a source, labelled PASTED. It defeats the prefilter on sources, so the sinks need a narrow one.
  pasted-request:
    label: PASTED
    requires: __SOURCE__
    pattern-either: {use: built-text}

  # ---- Propagators

  # An array holds what is pushed to it, and hands it to a callback.
  containers:
    - pattern-either:
        - pattern: $TO.push(..., $FROM, ...)
        - pattern: $FROM.forEach(($TO, ...) => {...})
        - pattern: $FROM.map(($TO, ...) => {...})
        - pattern: $FROM.then(($TO) => {...})
      from: $FROM
      to: $TO
    - use: unpacked

  # Semgrep binds no name that has a default, or is unpacked by a loop or a callback: its first use gets the taint.
  unpacked:
    from: $FROM
    to: $TO
    pattern-regex: |-
      (?x) (?|
          (?:\b(?=\w++[ ]?=[^=>])|(?<=\.\.\.)) (\w++)                  # { name = 1, ...rest } = from
          (?= [^{};]*+ \}\s*=\s*(?:await[ ])? (?P<FROM>[\w.]++(?:\([^()]*\))?) )
        | (?<=[\[{,\s]) (\w++)                                         # [key, value] of from
          (?= [\w, ]*[\]}][ ]of[ ] (?P<FROM>[\w.]++(?:\([^()]*\))?) )
        | [\s({] (?= Object\.entries\([\w.]+\)\s*\.\w+\(\(\[\w+,[ ](\w+) )  # from.forEach(([key, value]) =>
          (?= (?P<FROM>[^)]+\)) )
        | (?= Object\.entries\([\w.]+\)\s*\.\w+\(\(\[(\w+) ) (?P<FROM>[^)]+\))
      )
      (?= (?>(?s:.*?)(?:\}\s*=|[ ]of[ ]|=>)) (?s:.{0,2000}?) (?:[(,+=!\[]|\$\{)\s* (?P<TO>\1)\b(?!:) )

  # As in `(text || "").trim()`, where semgrep sees no expression before the dot.
  method-after-parentheses:
    pattern-regex: |-
      (?x) (?<![\w)\]>]) (?P<TO> \( (?P<FROM>[\w.?]++(?:\([^()]*\))?) [ ](?:\|\||\?\?|as)[ ] [^()]* \)
                                 (?:\s*\.\w+\(\))* \s*\??\.(?:trim|to\w+Case|toString|split|slice) ) \(

  # The calls that pass text through, for rules with known-calls-options.
  text-calls:
    - use: containers
    - by-side-effect: false
      from: $FROM
      to: $TO
      pattern-either:
        - patterns:
            - pattern: $TO(...)
            - metavariable-regex: {metavariable: $TO, regex: '(?s)(?P<FROM>.+?)\s*\??\.\w+$'}
        - use: method-after-parentheses
        - pattern: new $TO($FROM, ...)
        - patterns:
            - pattern: $TO(..., $FROM, ...)
            - metavariable-regex:
                metavariable: $TO
                regex: |-
                  (?xs)
                    (.*\.)? (
                        String | concat | join | replace(All)?  # text
                      | resolve | normalize                     # paths
                      | decodeURI(Component)? | unescape | from | atob | fromEntries | values
                      | (build|make|resolve|full)Path           # usual names of helpers
                    )$
                    # escaping, which holds only in its own place
                  | (?i:(?=.*(escape|quote|saniti))[\w.]*(html|purify|shell|sql|regex))[\w.]*$
                  | (_|he|db|pool)\.escape$
                  | (JSON|url|qs|querystring)\.parse$           # parsers that keep the text
                  | \w*[sS]chema\.(parse|safeParse|validate)(Async)?$
                  | marked(\.parse)?$ | \w+\.makeHtml$          # Markdown that keeps HTML

  # ---- Sanitizers

  # What clears a value for any kind of sink.
  sanitizers:
    - use: harmless-call
    - use: checks

  # The same, for a rule that has its own list of harmless calls.
  checks:
    - use: named-cleaner
    - use: converted
    - use: mapped
    - use: checked
    - use: schema-field

  # A function that is believed to clean for its name alone.
  named-cleaner:
    pattern-regex: |-
      (?x) (?: \A(?!(?s:.*?)\.replace\(/(?:\[[;&|`<>]{2,6}\]/(?<=[;&|`]\]/)|<[\\/?]*script))  # no short deny-list
             | \G(?!\A) ) (?s:.*?) \K
      (?<![\w$])(?<![\w$]\.) (?: (?:[\w$]+(?<!chema)\.)* validate
        | (?![\w$.]*(?i:html|xml|xss|purify|shell|sql|regex|ldap|xpath|csv))      # for no place in particular
          (?:[\w$]+(?<!chema)\.)* (?:saniti[sz]e|clean|safe(?!Load|Parse|Eval)) )\w*
      (\((?:(?!=>|\bfunction\b|\b(?:exec\w*|eval|readFile\w*|fetch)\()[^()]|(?-1))*+\))

  # A function that is believed to check for its name alone.
  named-test:
    pattern-regex: |-
      (?x) (?<!chema\.)
      \b(?:is(?:Valid|Safe|Allowed|Local)|(?:uuidV|v)alidate|ensure(?!Dir|File)|assert)\w*
      \((?:[^()]|\([^()]*\))*+\)(?!\s*(?::[ ]\w[^\n]*)?\{\s)

  # Conversions, escaping, and look-ups whose result is stored data rather than the key.
  # Escaping whose name tells its place is left to that place's rules.
  # A sanitizer covers all that is written inside it, so it must hold neither a callback nor a sink.
  harmless-call:
    pattern-regex: |-
      (?x) (?<![\w$.]) (?:
          (?:[\w$]+\.)* (?:
              parseInt | parseFloat | Number | Boolean | BigInt | encodeURIComponent | slugify | ObjectId
            | find(?:One|By|Unique|First|Many|All)\w* | get\w+By\w+                      # look-ups
          )
        | (?! [\w$.]*(?i:html|xml|attr|shell|sql|escapeId|quoteIdent|literal|regex|ldap|xpath|csv)
            | (?:this\.)?(?:_|lodash|he|validator|db|pool|conn\w*)\. )
          (?:[\w$]+\.)* (?: (?:escape|quote)\w* | \w+(?:Escape|Quote) | esc )
        | Math\.\w+ | [\w.]+\.prepare(?1)\s*\.(?:get|all)
        | (?:this\.)?\w*(?:(?:db|pool|connection)\.(?:query|get|all|run|execute)|client\.query)  # a database's rows
        | (?:this\.)?(?!\w*(?i:params|headers|cookies|fields|args|values|axios|https|qs))
          (?:[A-Z][A-Z\d_]+|\w*(?:[mM]ap|s|[cC]ache|[rR]egistry))\.get(?!\(['"])  # a table's entry
      )
      (\((?:(?!=>|\bfunction\b|\b(?:exec\w*|eval|readFile\w*|fetch)\()[^()]|(?-1))*+\))

  # A value that has been given a fixed form.
  converted:
    pattern-either:
      - pattern: +$NUMBER
      - pattern: $NUMBER * $FACTOR
      - pattern: $NUMBER - $OTHER
      - pattern: $NUMBER / $OTHER
      - pattern: $NUMBER | $OTHER
      - pattern: typeof $VALUE
      - pattern: $TEST && "..."
      - pattern-regex: |-
          (?x) (?<![\w$.])
          (?: new[ ]\w+ | [\w$]++ | (?=\(|\[\.\.\.) )
          (?: (\((?:(?!=>|\bfunction\b)[^()]|(?-1))*+\)) | \[[^\]\n]*+\] | \s*+\??\.\w++ )*?  # a chain that comes to
          \s*\??\. (?:
              (?<!body\.|query\.|params\.|fields\.|dto\.|options\.)(?:length|size)\b
            | (?: toFixed | toISO\w* | toLocale\w*(?<!Case)String | digest | metadata(?=\(\))
                | get(?:UTC)?(?:Time|FullYear|Month|Date|Day|Hours) | (?:toF|f)ormat(?=\(['"](?i:yy|dd|mm|hh))
              ) \([^()]*\)
            | split\(/\[\^\w[^\n/]*/\w*\)
            | match\(/(?:\[(?!\^)(?:\w-\w|\\[wd]|[\w-])+\]|\\[wd]|\{[\d,]+\}|[\w+*?()^$])+/\w*\)  # words picked out
            | toString\(['"](?:hex|base64\w*)['"]\)
            | replace(?:All)?\(/
              # but not a list of a shell's characters that leaves out substitution or the line break
              (?!\[(?=[^/]*;)(?=[^/]*\|)(?![^\]]*['/^])(?!(?=[^/]*\$)(?=[^/]*`)[^/]*(?:\\[nsx]|")))
              (?!\[[&<>"'`=\\/]+\]|\[(?!\^)[^'"`<\n]+/g,[ ]?.\\\\\$&)  # nor escaping for a page or a regex
              (?:\[(?:\^(?![\\x]*(?:20|00)-)|(?:[^\]\\]|\\.){4})(?:[^\]\\]|\\.)*\]|\\[WD])
              \+?/\w*g\w*,(?:[^()]|(?1))*\)                          # a class of characters replaced throughout
            | (?= map\(\s*\(?\s*(\w*)(?::[ ]\w+)?(?:,[ ]?\w+)*\)?\s*=>  # a callback that ignores or converts its item
                  ((?: (?:Number|parse(?:Int|Float)|[\w.]*(?i:escape|sanitize|quote)\w*|esc|encodeURIComponent
                         |(?<=\$\{|\+[ ])(?!String|decode|render)\w+)(?1)
                     | (['"])(?:(?!\4|\$\{).)*+\4 | (?!\2\b)\w++ | [^()\w] | \((?3)\) )*+) \)
                | map\((?!String|decode)[\w.]+\) | filter\((?:is(?!String)|valid|safe|allowed)\w*\)  # a named one
                | filter\(\(?(\w+)(?::[ ]\w+)?\)?\s*=>\s*
                  (?:(?:[\w.]+|/\^?\[\w[^/\n]*/\w*)\.(?:includes|has|test)\(\5\)|\5[ ]in[ ])
                | filter\(\(\[(\w+)[^\]]*\]\)\s*=>\s*[\w.]+\.(?:includes|has)\(\6\)
              ) \w+(\((?:[^()]++|(?-1))*+\))
          )
          | \b[\w.]*cookies\.get\([^()]*signed:[ ]true[^()]*\)
            # held to a schema on the spot
          | \bz\.[^\n]*\b(?:uuid|enum|number|regex|ip\w*)\([^\n]*\.(?:safeP|p)arse\([^\n]*
          | \bJoi\.attempt\([\w.]+,[ ]Joi\.(?!object)[^\n]*\b(?:number|valid|pattern|hostname|ip|alphanum)\([^\n]*
          | ~~[\w.]+ | (?<=[=({]|=[ ])[\w.]+[ ](?:%|>>>?)[ ]\d+
          | (?<![\w.])(?:claims|decoded|session|user)\.(?:id|sub|user_?[iI]d)\b  # an id that the server gave out

  # A list of a helper's results. It is cleared where it is next used, since the callback may hold a sink.
  mapped:
    by-side-effect: true
    pattern-regex: |-
      (?x) \b(\w++)[ ]=[ ][\w.]+\.map\(\(?[\w: ]+\)?[ ]=>[ ](?:this\.)?(?!String|join|resolve\(|decode)\w+\(.*
      (?s:.{0,800}?) \K (?<![\w.])\1\b
      | (?<![\w.])[\w.]+\.map\(\(?\w+\)?[ ]=>[ ](?!String|join|decode|render)\w+\(\w+\)\)(?=\.join)

  # What is harmless by its declaration: an escape function, a table, a strict schema, a class of characters that is
  # replaced, or the id of a new record.
  declared-cleaner:
    patterns:
      - semgrep-internal-pattern-anywhere:
          pattern-regex: |-
            (?x) (?| \b(?:escape|quote)(?!(?i:html|xml|regex))\w*(?:[ ]as|:)[ ](?P<CLEANER>\w+)
                   | ^(?:export[ ])?const[ ](?P<CLEANER>\w+)(?::[ ][^=\n]+)?[ ]=[ ]new[ ]Map\b
                   | \bconst[ ](?P<CLEANER>\w+)(?::[ ][^=\n]+)?[ ]=[ ](?:
                         (?!(?:_|he|validator)\.)[\w.]+\.(?:escape|quote)(?!(?i:html|xml|regex))\w*(?:;|$|\.bind)
                       | /\[(?:\^\\?\w|&?<(?![&<>"'`=\\/]*\]))[^\n]*\]\+?/\w*g
                       | await[ ](?:[A-Z]\w*\.create|[\w.]*prisma\.\w+\.\w+)\(
                       | z\.(?!object).*\b(?:enum|regex|uuid|number)\( ) )
      - use: cleaner-use

  # A use of what the file declares as $CLEANER.
  cleaner-use:
    pattern-regex: |-
      (?x) (?: \A(?=(?s:.*?)(?:scape|quote|new[ ]Map|\]\+?/\w*g|\bz\.|\.create\(|prisma)) | \G(?!\A) )
      (?s:.*?) (?:\$\{|[+=][ ]) \K
      (?| \w++(?:\.\w++|\([\w.]*\))*?\.replace(?:All)?(?=\((?P<CLEANER>\w+),)
        | (?P<CLEANER>\w++)(?:\.(?:get|parse|safeParse))? )
      (?: (\((?:[^()`]++|(?-1))*+\)) | \._?id\b )

  # Calls whose result is not their argument's text, for the rules that follow data through any call.
  library-result:
    pattern-regex: |-
      (?x) (?<![\w$.]) (?:
          (?:[\w$]+\.)* (?:
              to(?:Safe)?Int(?:eger)? | toNumber | clamp | btoa | md5 | sha(?:1|256|512) | uuidv5 | filenamify
            | (?:kebab|snake|camel)Case | intersection | pick(?=\(\w*[A-Z]{2}\w*,)    # words, or a list's items
            | jwtVerify | verifyIdToken | unseal\w* | unsign\w* | constructEvent\w*   # what was signed
            | readFile(?:Sync)?
          )
        | (?:this\.)?(?: (?:\w*(?:jwt|Jwt|JWT)\w*|jsonwebtoken)\.verify\w*
                       | (?:redis\w*|kv|cache)\.h?[gG]et(?:[aA]ll|Item)? | s3\w*\.(?:send|getObject) )
        | semver\.(?:valid|clean|coerce) | ipaddr\.(?:parse|process) | mime\.(?:getE|e)xtension | validator\.whitelist
        | (?:knex|db|trx)\(['"]\w+['"]\)(?:\s*\.(?:where(?=\((?:\{|['"][\w.]+['"],))|select)(?1))++\s*\.first
      )
      (\((?:(?!=>|\bfunction\b|[rR]aw\()[^()]|(?1))*+\))

  # A value that has passed a test is safe from there on.
  checked:
    by-side-effect: true
    pattern-either:
      - patterns:
          - semgrep-internal-pattern-anywhere:
              patterns:
                - pattern-either:
                    - patterns:
                        - use: tested-value
                        - pattern-not-regex: {use: false-check}
                    - use: named-test
                - use: test-that-counts
          - use: at-each-use

  # Semgrep forgets a test that stands after || or &&, and taints `req.query.x` anew each time it is read. So these
  # two parts clear the tested $VALUE and its next uses in the function as well.
  test-that-counts:
    - pattern-not-regex: {use: idle-condition}
    - pattern-regex: |-
        (?x)
        (?: ^(?=.{0,300}$)(?=.*?(?:                                       # a line that may hold a test
                \b(?:switch|typeof|is[A-Z]|uuid|validate|ensure|assert|in[ ]|of[ ]|Number) | URL | [pP]arse
              | [!=]= | \w\[\w
              | \.(?:includes|has|test|exec|match|every|some|starts|indexOf|trim|to\w+Case|update|split)
              | relative | Inside | _schema | _master | check-ref | ^\s*\[?[\w.]+\]?,?$ ))
          | \G(?!\A) ) .*? (?:(?<![\w$.'"/\\])|(?<=\[\.\.\.))\K
        (?P<VALUE>[A-Za-z_$][\w$]*+(?:\??\.[\w$]++(?!\())*+) (?![(\w]|[ ]\()
        (?= (?:(?7)(?P<USE1>\1) (?:(?7)(?P<USE2>\1) (?:(?7)(?P<USE3>\1)
            (?:(?7)(?P<USE4>\1) (?:(?7)(?P<USE5>\1))? )? )? )? )? )
        (?(DEFINE)(                                                       # 7: the way to the next use
          (?>(?s:.{0,1500}?) (?= ^\} | \((?:req|request|ctx)(?::|,[ ]re|\)[ ]=>) | (?:const|let)[ ]\1\b
                               | (?<![\w$.'"])(?<!\w[ ])\1(?![\w$]) ))
          (?!\1(?::[ ](?:string|[A-Z])|[\w\s,]*\}\s*=[^=>]|[ ]=[ ]req))    # which declares no new variable
        ))

  # Use it under pattern-either: the linker adds conditions to a top-level `patterns`, which would see the whole file.
  at-each-use:
    - pattern-regex: (?s)\A.+
    - focus-metavariable: [$VALUE, $USE1, $USE2, $USE3, $USE4, $USE5]

  tested-value:
    pattern-regex: |-
      (?x)
      (?(DEFINE)
        ([\w$]++(?:\??\.[\w$]++(?!\())*+)                                               # 1: a value
        ((?:\??\.(?:to\w+Case|trim|toString)\(\)|\.replace\(/\\s[^()]*\)|[ ]as[ ]\w+|!(?!=))*+)  # 2: still that value
        (/\^(?:(?!\.[*+]|\\S|\[\^(?:\\s|@))(?:\[(?:[^\]\\\n]|\\.)*+\]|\\.|[^/\n]))+(?<=\$)/(?!\w*m)\w*
         |/\[(?:\^|(?:[^\]\\\n]|\\.){4})(?:[^\]\\\n]|\\.)*+\]\+?/\w*)                   # 3: a strict regex
        (\((?:[^()\\]++|\\.|(?4))*+\))                                                  # 4: parentheses
        ([ ]?[!=]==?[ ]?(?:['"][^'"]|(?!undefined|null)[A-Za-z]))                       # 5: compared
      )
      (?: (?: (?:[\w$\]]|\]\)|\]\s+as[^()]*\)|(?:keys|values|Sync)(?4)|readdir(?4)\))
              \.(?:includes|has|indexOf|hasOwnProperty)\(
            | ![\w.]+\.(?:map(?4)\.includes\(|some\(\(?\w+\)?[ ]=>[ ]\w+\.\w+[ ]===) | ['"]check-ref-format['"].*,
            | \b(?:information_schema|sqlite_master)\b[^;]*?['"`]\s*(?:,\s*\[|\)\s*\.get\()(?=[^;]*;\s*if[ ]\(!)
            | \[\.\.\.(?=[\w.]+\]\.every\()
            | (?:hasOwn|hasOwnProperty\.call)\([\w.]+,\s*
            | RegExp\(['"`]\^(?![^\n]*\.[*+])[^\n]*\$['"`]\)\.test\( | \bassert\.match\((?=[\w.]+,[ ](?:(?3)|[A-Z]))
            | (?:(?3)|(?<![\w/])[\w$]+)\.test\( | (?:(?3)|\b\w*(?:RE|Re|(?i:regexp?|pattern)))\.exec\(
            | \bis(?:NaN|Finite|(?:Safe)?Integer|IP\w*|FQDN|U[Uu][Ii][Dd]|Alpha\w*|Numeric|Int|Float|MongoId|In
                     |Hex\w*|Hash|Slug|SemVer|ISO\w+|Port|Locale|MACAddress)\(
              (?:Number\(|\+)?
          ) \s*(?:(?:String)?\()? \K(?1) (?=(?2)\s*[,)\]])
        | (?<![\w$.]|const[ ]|let[ ]|var[ ])(?1)
          (?= (?2)\.(?:match|search(?=\(/))\((?:(?3)|\w+)\)
                            | (?:\.split(?4))?\.every\((?:[^\n]*(?:\.(?:includes|has|test)|\bis(?!Str)\w+)\(
                                                      |(?!Boolean|isString)\w+\))
                            | \.some\([^\n]*![^\n]*\.(?:includes|has|test)\( | [ ]in[ ][\w.]+\)
                            | \.(?:filter|find)\([^\n]*![^\n]*\.(?:includes|has)\([^\n]*\s*if[ ]\(\w+(?:\.length|\)) )
          # signed by the server, for a link
        | \.update\((?:`[^`]*?\$\{)?\K(?!\w+\.(?:raw)?[bB]ody\b|body|payload|raw)(?1)
          (?=[^\n]*\s*(?:\.digest[^\n]*\s*)?(?:.*\n){0,3}?.*\btimingSafeEqual\()
        | \btypeof[ ]\K(?1)(?=[ ][!=]==?[ ]['"](?:number|boolean))
        | \bif[ ]?\(!?[\w.]+\[\K(?1)(?=\]\))                                            # a table's key
        | \b(?=(\w+)[ ]=[ ][\w.]+\[[\w.]+\];?\s*if[ ]\(!\6\)\s*\{?\s*(?:throw|return|res\.))[^\[]+\[\K(?1)
          # the value that a tested number or a tested change of case was made from
        | \b(\w+)[ ]=[ ](?:Number\(|(?=[\w.]+Case\(\);?\n))\K(?1)
          (?=(?2)\)?;?\s*if[ ]\([^\n]*(?:isNaN|isInteger|isFinite|includes|has)\(\7\))
        | \.(?:some|find)\(\(?\w+\)?[ ]=>[ ]\w+[ ]===[ ]\K(?1)(?=\))
          # equal to one of several values, or turned away if it differs
        | (?<![\w$.])(?<!typeof[ ])((?1))
          (?= (?2)(?5)[^\n]*?(?:\|\||&&)\s*\8(?2)(?5)
            | [ ]===?[ ]['"][^'"\n]+['"](?:[ ]\?[ ]|\)\s*\{?\s*[^\n]*\$\{)\8\b
            | (?2)(?=[ ]?!)(?5)[^\n&|]*\)\s*\{?\s*(?:throw|return\b(?![^\n]*await)|\8[ ]=[ ]|\w+\.status\b) )
        | \bif[ ]\(\w+[ ]!==[ ]\K(?1)(?=\)\s*\{?\s*(?:throw|return))
        | \bswitch[ ]?\(\K(?1)(?=(?2)\)\s*\{(?:[^{}]|\{[^{}]*\})*?\bdefault:\s*\{?\s*(?:throw|return))
          # a list whose items are tested one by one
        | \b(\w+)[ ]of[ ]\K(?1)
          (?=\)\s*\{\s*if[ ]\(.*![^\n]*(?:\.(?:test|includes|has)|\bis\w+)\(\9\)\)\s*\{?\s*(?:throw|return))
      )

  # A failed test after which the function carries on.
  idle-condition: |-
    (?x) \bif\s*
    (?=\(\s*(?:[\w.]+\s*&&\s*)? (?: ! | (?:Number\.)?isNaN | /\[\^ | [\w.]+(?:[ ]!==?[ ]|\.includes\()['"]
                                  | [^()]*\([^()]*\)[ ](?:===?[ ]-1|<[ ]0) ))
    (\((?:[^()\\]++|\\.|(?1))*+\))
    (?=\s*+ (?: (\{(?:(?!(?3))[^{}]|(?2))*+\}) | (?!\{)(?:(?!(?3))[^;\n])*+[;\n] ) (?!\s*else\b))
    (?(DEFINE)(                                                # 3: what shows that it does not
        \b(?:return|throw|continue|break|exit)\b(?![:'"])
      | (?<![\w.])(?!log|warn|debug)(?:this\.)?\w+\(           # a call that may throw
      | (?i:err|problem|invalid)\w*\.push                      # an error that is noted
      | (?<![\w.])(?<!const[ ]|let[ ])[\w.]+(?<!body|status)[ ]=[ ]  # a fallback
    ))

  # What looks like a check and is none.
  false-check: |-
    (?x)
      # a list of what is refused, or of what exists already
      \bif\s*\(\s*[\w.]+\.(?:includes|has|hasOwnProperty)\([^()]*\)\)
      (?=\s*\{?\s*(?:throw|return\b[^;\n]*\b4\d\d\b|[\w.]+(?:\(|[ ]=[ ])4\d\d))
    | (?<!!\()\b[\w.]+[ ]===?[ ]['"][^'"\n]*['"](?:\s*\|\|\s*[\w.]+[ ]===?[ ]['"][^'"\n]*['"])++
      (?=(?:\s*\|\|[^\n]*)?\)\s*\{?\s*(?:throw|return\b[^;\n]*\b4\d\d\b|[\w.]+(?:\(|[ ]=[ ])4\d\d))
    | \bif\s*\([\w.]+\[[\w.]+\]\)(?=\s*\{?\s*(?:throw|[^;\n]*\b4\d\d\b))
    | \bif\s*\(![\w.]+\[[\w.]+\]\)(?=\s*\{?\s*[\w.]+\[)
    | \bif\s*\(![\w.]+\.has\([\w.]+\)\)(?=\s*\{?\s*[\w.]+\.(?:set|add)\()
      # a result that is only logged
    | \b(\w+)[ ]=[ ]\K[^\n]*(?=\s*if[ ]\(!\1\)\s*(?:\{\s*(?:console|log\w*)\.[^\n]*\s*\}|(?:console|log\w*)\.))
    | \bif\s*\([\w.]+\.(?:includes|has|test)\([\w.]+\)\)(?=\s*\{\s*(?:console|log\w*)\.[^\n]*?\s*\}(?!\s*else))
      # one allowed character, anywhere in the text
    | !/\[(?!\^)(?:[^\]\\\n]|\\.)*+\]\+?/\w*\.test\([^()]*\)(?=\)\s*\{?\s*(?:throw|return|res\.))
      # a list of a shell's characters that leaves out substitution
    | /\[(?=[^/\n]*;)(?=[^/\n]*\|)(?![^\]]*['/^])(?!(?=[^/]*\$)[^/]*`)[^/\n]*/\w*\.test\([^()]*\)
      # a search
    | =>\s*\w+(?:\.\w+)+\.(?:includes|indexOf|test)\([^()]*\)
    | \b(?:content|text|line|name|title|body|message|description)\.(?:includes|indexOf)\([^()]*\)
      # a named regex that is not anchored, or lets anything through
    | \b(\w+)\s*=\s*/(?!\[(?:[^\]\\\n]|\\.)*+\]\+?/)
      (?:(?!\^[^\n]*\$/)|(?=[^\n]*(?:(?<!\\)\.[*+](?![^\[\n]*\])|\\S|\[\^(?:\\s|@))))
      (?s:.{0,3000}?) \K\b\2\.test\([^()]*\)

  # An id under which a record was found is one that the program gave out.
  found-id:
    by-side-effect: true
    pattern-regex: |-
      (?x) (?:\.(?:get|find|query|execute)\w*\((?:[^;]*?[\[,:=]\s*)?|\w\[) (?<![\w.])((?:\w+\.)*\w*(?:id|Id|ID))\b(?!:)
      (?s:.{0,300}?) \bif[ ]\((?:\w+[ ]\|\|[ ])?(?:![\w.]+|\w+\.length[ ]===[ ]0)\) (?s:.{0,80}?) (?:404|NotFound)
      (?:(?!^\}|\(req\b)(?s:.))*? (?:[(,+]\s*|\$\{) \K \1\b

  # A field that a schema, a route or a middleware in the file holds to a number, a list or a pattern.
  schema-field:
    patterns:
      - semgrep-internal-pattern-anywhere:
          pattern-regex: |-
            (?x) (?|
                ()\b(?P<FIELD>\w++)(?::|[ ]=)\s*(
                    (?:z|Joi|yup|t|Type|v)\s*\.(?!object)(?:[^,;\n]|\n\s*\.)*?(?<=\.)  # zod and its kin
                    (?i:number|numeric|int(?:eger)?|boolean|(?:native)?enum|valid|oneOf|picklist|literal|regex|pattern
                       |matches|[ugc]uid2?|ulid|nanoid|hex|alphanum|ip\w*|hostname|(?:iso)?date(?:time)?)\(
                  | enums\(
                  | (?:(?:t|Type)\.String\()?\{[^{}]*?\b(?: type:\s*['"](?:integer|number|boolean) | enum:
                        | pattern:\s*['"/A-Z] | format:[ ].(?:uuid|date|ipv|hostname) )
                )
              | \bconst(?=[ ](\w+)[ ]=[ ](?3)(?s:.*?)\b(?P<FIELD>\w++):[ ]\1\b)       # a part with a name of its own
              | ()\b(?:body|query|param|check)\(['"](?P<FIELD>\w+)['"](?:[^;,\n]|\n\s*\.)*?  # express-validator
                \.(?:is(?:Int|In|Float|Numeric|Alpha\w*|UUID|IP|FQDN|MongoId|Boolean)|to(?:Int|Float)|matches)\(
              | ()@(?:Is(?:Int|In|Number\w*|Enum|UUID|Alpha\w*|Boolean|IP|FQDN)|Matches)\(   # class-validator
                .*\s+(?:@.*\s+)*(?:readonly[ ])?(?P<FIELD>\w+)
              | ()/:(?P<FIELD>\w+)[({](?:\\\\[dw]|\[\w)                               # a route's own pattern
              | ()\.param\(['"](?P<FIELD>\w+)['"],.*\s*(?:if[ ]\(!|ctx\.assert\(\S+\.(?:test|includes|has)\()
              | ()![^\n!]*(?:\.(?:test|includes|has)|\bis\w+)\((?:req\.\w+\.)?(?P<FIELD>\w+)\)  # a middleware
                (?=.*\s*(?:return|throw)(?:(?!\n\}|\(req\b)(?s:.)){0,400}\bnext\(\))
            )
      - pattern-regex: |-
          (?x)
          (?: \A(?=(?s:.*?)(?:\b(?:z|Joi|yup|t|Type|v)\s*\.(?i:object|number|enum|string)|\bschema\b|-validator
                             |\b[aA]jv\b|\benums\(|\bnext\(\)|/:\w+[({]))
            | \G(?!\A) )
          (?s:.*?) (?:\$\{|[(,+=]\s*) \K (?:\w++\.(?!safeParse|(?<!JSON\.)parse\())*+(?P<FIELD>\w++)
          (?:\.\w+\([^()]*\)|(?![(:]))

  # A field that express-validator escapes for a page, which takes its slashes too.
  escaped-field:
    patterns:
      - semgrep-internal-pattern-anywhere:
          pattern-regex: \b(?:body|query|param|check)\(['"](?P<FIELD>\w+)['"](?:[^;,\n]|\n\s*\.)*?\.escape\(
      - pattern-regex: |-
          (?x) (?: \A(?=(?s:.*?)\.escape\(\)) | \G(?!\A) )
          (?s:.*?) (?:\$\{|[(,+=]\s*) \K (?:\w++\.)*+(?P<FIELD>\w++) (?:\.\w+\([^()]*\)|(?![(:]))

  # A schema from another file is believed. Not for pages and URLs, where it mostly asks for any text or any address.
  imported-schema:
    by-side-effect: true
    pattern-regex: |-
      (?x) (?: \A(?=(?s:.*?)(?:chema[.)]|[a-z]\.(?:safeP|p)arse))(?!(?s:.*?)\b(?:z|Joi|yup)\s*\.(?:object|string))
             | \G(?!\A) )
      (?: (?<=\.body|\.query|\.params)(?!\))(?:(?!^\}|\(req\b)(?s:.))*? \K (?1)       # the same handler reads on
        | (?s:.*?) (?: (?: chema\.(?:parse|validate) | \w\.safeParse
                         | \b(?!Papa|Url|Qs|Date|Yaml|Toml|Json|Hjson|\w*Parser)[A-Z][a-z]\w*\.parse )
                       (?:Async)?\( \K (?:[^(),]|\([^()]*\))+
                     | [vV]alidat\w+\([^()]*chema\),.*\{(?:(?!^\})(?s:.))*? \K  # as a middleware
                       (req\.(?:body|query|params)\b) ) )

  # Only the start of a URL chooses its host.
  fixed-host:
    pattern-either:
      - pattern-regex: |-
          (?x) `(?:                         # a template that starts with
              https?://[^/`$]+[/?]          # a constant host
            | /[^/`$]                       # or a path
            | (?!https?:)[\w.][^`$:\n]*/
            | [?\#]                         # or a query
            | \$\{[^}]*\}(?!://)            # or a base URL
            | (?:https?|\$\{[^}]*\})://\$\{[^}]*\}[^/`$]*[/?$]  # or a host that has ended
          )
          \K [^`\n]*`                       # the rest of it is safe
          | (?:\w[ ]\+|\.(?:pathname|search|hash)[ ])=[ ]\K[^;\n]* | \bjoin\(['"]/\w[^\n]*
      - patterns:
          - pattern: $START + $REST
          - metavariable-regex:
              metavariable: $START
              regex: (?!["']((https?:)?/{0,2}|https?://[^/?"']*)["']$|.*://["']$)
          - focus-metavariable: $REST

  # A URL whose host, or whose start up to the path, is tested.
  checked-host:
    by-side-effect: true
    pattern-either:
      - patterns:
          - semgrep-internal-pattern-anywhere:
              patterns:
                - use: tested-host
                - use: test-that-counts
          - use: at-each-use

  tested-host:
    pattern-regex: |-
      (?x)
        (?:new[ ](?:url\.)?URL|\b(?:url|URL)\.parse|parseUrl)\(\s*(?:String\()? \K[\w.]++
        (?= \)+\.(?:origin|host\w*)(?:\)|[ ][!=]=)
          | (?:(?!\(req(?:uest)?(?:,[ ]re|:))(?s:.))*? (?:                  # before the next handler
                \b(?<!blocked\.|BLOCKED\.|[bB]lockedHosts\.|BLOCKED_HOSTS\.|blacklist\.|denylist\.)
                (?:includes|has|test|lookup|resolve\w*|(?:is|check|assert|validate)\w+)
                \((?:\w+\.)?(?:host(?:name)?|origin)\b
              | (?<!headers\.)\b(?:host(?:name)?|origin)\s*(?:
                    [!=]==?+\s*+(?!['"](?:localhost|127\.|0\.0|::1|\[::1|169\.254))
                  | \.(?:endsWith\((?!['"]\w)|match\()
                )
              | [!=]==?\s*\w+\.(?:host(?:name)?|origin)\b
            )
            (?![^\n]*\{\s*(?:console|log\w*)\.[^\n]*\s*\})                  # and does more than log
        )
      | (?<![\w.])[\w.]+(?=
            \.startsWith\((?: ['"`](?://|/\w|https?://[^/'"`]+/|\$\{) | [A-Za-z] )
          | \[1\][ ][!=]== | \.charAt\(1\)
          | \.match\(/\^(?:\\/(?:\(\?!|\[)|https\??:\\/\\/[\w(][^\n]*\\/)
        )
      | /\^(?:\\/(?:\(\?!|\[|\\w|\w)|https\??:\\/\\/[\w(][^\n]*\\/)[^\n]*?/\w*\.test\(\K[\w.]+

  # The server's own address, or a URL that only takes its options from the request.
  own-url:
    pattern-regex: |-
      (?x)
        new[ ](?:Request|URL)\([\w.]+,\K[^\n]*                # the options or the base, after the address
      | new[ ]URL\(\s*['"`]/(?![$'"`])[^\n]*                  # a constant path on any base
      | (?<!parse\(|URL\(|Params\()\b(?:c\.)?(?:req|request|ctx)\.(?:url|originalUrl|path|href)\b
      | \{(?![^{}]*searchParams)[^{}]*\}[ ]=[ ]\K(?:\w+\.nextUrl|new[ ]URL\(req(?:uest)?\.url\))(?!\.)
      | \b(?:\w+\.)?nextUrl(?:\.(?:clone\(\)|origin|pathname|href))
      | \b\w+\.(?:origin|pathname)\b(?<!headers\.origin|body\.origin|query\.origin) | \$\{\Korigin(?=\})
      | \b(\w+)[ ]=[ ]\Knew[ ]URL\(req(?:uest)?\.url\)
        (?=;?\s*\1\.(?:pathname|host|protocol|searchParams\.(?:set|delete)))
      | \b[\w.]+\.(?:headers\.host\b|(?:headers\[|get\(|header\()['"](?i:host|x-forwarded-\w+)['"][\])])

  # A path that is held inside its folder. It stands in for `checked`.
  checked-path:
    - by-side-effect: true
      pattern-either:
        - patterns:
            - semgrep-internal-pattern-anywhere:
                patterns:
                  - pattern-either:
                      - use: tested-path
                      - use: named-test
                      - patterns:
                          - use: tested-value
                          - pattern-not-regex: {use: false-check}
                          # A pattern that allows both dots and slashes allows a way up.
                          - pattern-not-regex: /\^\[(?!\^)(?=[^\]]*\.)(?=[^\]]*/)[^\n]*?\.test\([^()]*\)
                  - use: test-that-counts
            - use: at-each-use
    # What a path is resolved from, if that path is tested before it is used.
    - by-side-effect: true
      pattern-regex: |-
        (?x) \b(\w+)\s*=\s*(?:await[ ])?[\w.]*(?:resolve|join|normalize|realpath\w*)\((?:[^;\n]*,\s*)? \K[\w.]+
        (?= \) (?:(?!\b\1\s*=[^=]|(?:File\w*|Stream|download|unlink\w*)\(\1\b)(?s:.))*?
            (?: \b\1\.(?:startsWith|indexOf)\( | relative\([^()]*,\s*\1\) )
            (?![^\n]*\{\s*(?:console|log\w*)\.[^\n]*\s*\}) )

  tested-path:
    patterns:
      - pattern-regex: |-
          (?x)
            \b(?:resolve|normalize|realpathSync)\((?:[^()]*,\s*)?\K[\w.]+(?=\)\.(?:startsWith|indexOf)\()
          | \brelative\((?:[^()]|\([^()]*\))*,\s*\K[\w.]+
          | \b(?:isPathInside|pathIsInside)\(\K[\w.]+
          | \bdirname\(\K[\w.]+(?=\)[ ][!=]=)
          | \bbasename\(\K([\w.]+)(?=\)[ ][!=]==?[ ]\1)
          | /(?:[^\n/]*\\\.\\\.[^\n]*|\[(?!\^)[^\]\n]*/[^\]\n]*\])/\.test\(\K[\w.]+  # dots, or any slash
          | (?<![\w.])[\w.]+(?=(?:\.split\([^()]*\))?\.(?:includes\(|(?:some|every)\([^\n]*=[ ])['"]\.\.['"])
          | (?<![\w.])(?: (?!pathname|url)\w+(?=(?:\.toLowerCase\(\))?\.
                            (?:startsWith\((?!['"][^/]|['"]/['"])|indexOf\(\w))
                        | [\w.]+(?=\.(?:includes|indexOf)\((?:['"](?:\.\.|/['"])|path\.sep)
                                  |[ ][!=]==?[ ][\w.]*basename) )
      # A prefix says nothing of a path that still has its dots.
      - pattern-not-regex: |-
          (?x) \b(\w+)
          (?: \s*=\s*(?:`|String\(|decodeURI|(?:req|request|ctx)\.|[^;\n(]*\+) | [\w\s,]*\}\s*=\s*(?:req|ctx) )
          (?:(?!\b\1\s*=[^=])(?s:.))*? \K\b\1\.startsWith
      # Nor does the lack of dots in one that has lost them.
      - pattern-not-regex: \b(\w+) = (?:path\.)?(?:join|resolve)\(.*,.*\s*if \(\K\1\.includes\(['"]\.\.

  # Calls that read, write or serve the file at $PATH.
  file-sink:
    patterns:
      - pattern-regex: |-
          (?xs) \A (?:(?!
              File(Sync)?\( | Stream\( | \bfs\w*['"/.] | \.download\( | \.mv\( | AllTo\( | unlink | readdir
            | Bun\.(file|write) | archiver | addLocal
            | \b(require|import|res\.render)\(\s*+(?!['"][^'"]*['"]\s*[,)])
          ).)*+ .+
      - pattern-either:
          - patterns:
              - pattern: $USE($PATH, ...)
              # For speed: a regex is compiled anew for each call, so a short one goes first.
              - metavariable-regex:
                  metavariable: $USE
                  regex: (?s)[fDir]|pr|.*(?:ile|mv|All|Local|link|dir|Stream)
              - metavariable-regex:
                  metavariable: $USE
                  regex: |-
                    (?x)
                      (
                        (.*\.)? (                                       # on any object, the names that only fs has
                            (read|write|append)(Text)?File | unlink | readdir | create(Read|Write)Stream
                        )
                        | (fs\w*(\.promises)?\.|Deno\.|promises\.) (    # on fs, the commoner ones
                            open | remove | copy | move | (read|write|output)J(son|SON) | outputFile | emptyDir
                          | truncate | mkdir | chmod | symlink | cp | rename | rm
                        )
                        | (fs\w*(\.promises)?\.)?(rm|rmdir|rename(?=Sync)|copyFile|rimraf)
                      )(Sync|Async)?$
                    | (res|response)\b.*\.(sendFile|download)$          # serving a file
                    | Bun\.(file|write)$ | h\.file$
                    | (require|import|res\.render)$                     # loading a module or a view
                    # moving an upload, or saving a picture
                    | .*\.(mv|toFile|extractAllTo)$
                    | archive\.(file|directory)$ | .*\.addLocal(File|Folder)$  # packing
              - pattern-not: "$USE($PATH, {root: $ROOT}, ...)"
              - pattern-not: "$USE($PATH, $NAME, {root: $ROOT}, ...)"
              - pattern-not-regex: (?s)\broot:.{0,400}?\K\b\w+\.sendFile\([^,;]+,\s*\w+
          - patterns:
              - pattern: $USE($SOURCE, $PATH, ...)
              - metavariable-regex:
                  metavariable: $USE
                  regex: (fs\w*(\.promises)?\.(rename|copy|move|cp)|(.*\.)?(copyFile|rename(?=Sync)))(Sync)?$
      - metavariable-regex: {metavariable: $PATH, regex: '(?!\{)'}
      - focus-metavariable: $PATH

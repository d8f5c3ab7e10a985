# The parts that any Python rule may name with `use`. See docs/rules.md.
# A `metavariable-regex` is compiled for each candidate, so for a short name (*NO_JIT) is the faster way.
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
    exclude: [test, tests, testing, test_*.py, "*_test.py", conftest.py]

  # The same, and build scripts too.
  outside-tests-and-setup:
    exclude: [test, tests, testing, test_*.py, "*_test.py", conftest.py, setup.py]

  # ---- Sources

  # One of these RE2 regexes matches in every file in which `request` can.
  request-text:
    - (\b|_)req(uest)?\.(args|forms?|values|files|cookies|headers|data|json|stream|path|referrer|view_args|body|query)\b
    - (\b|_)req(uest)?\.(GET|POST|FILES|COOKIES|META|post|text|read|multipart|content|params|media|arguments|rel_url)\b
    - (\b|_)req(uest)?\.(get_(json|data|param|media|header|cookie)\b|(query|path|body|json)_|match|bounded_stream)
    - \bself\.(get_\w*(argument|cookie)|rfile\b)|\bdef do_[A-Z]{3}
    - \b(event|environ|env)(\[|\.get\()["'](\w*Parameters|body|headers|QUERY_STRING|PATH_INFO|wsgi|HTTP_)
    - '@([\w.]+\.)?(route|get|post|put|patch|delete|api_route|websocket|expose)\(\s*(path=)?r?["''][/"'']'
    - '@([\w.]+\.)?(call_|function_)?tool\b|@mcp\.resource\(|@(socketio|sio)\.(on|event)\b|@cherrypy\.expose'
    - \bdef \w+\(request,|\bdef (get|post|put|patch|delete|on_\w+|receive|receive_json)\(self, \w
    - (ws|websocket)\.(recv|receive)|\.recv(from)?\(\w|\.(cleaned|validated)_data\b
    - \bcgi\.FieldStorage|\bst\.((text|chat)_input|text_area|file_uploader)
    - \basync for \w+ in (ws|websocket)\b|\b(api|ns)\.payload\b
    - \bchoices["']?\]?\[|\.content\[0\]\.text|\.output_text|\.function\.arguments|\.generate_content|\bollama\.
    - (block|tool_use)\.input\b
    - (llm|chain|agent|chat|chat_model)\.a?(invoke|predict|run)\(

  # Untrusted data: a web request, a message from a peer, a tool's arguments or a model's output.
  request:
    - use: request-object
    - use: handler-parameter
    - use: other-input
    - patterns:
        - pattern-regex: \bself\.(path|headers)\b
        - pattern-inside:
            pattern-regex: (?s)\bdef do_[A-Z]{3,6}\(self.*

  request-object:
    patterns:
      - pattern-regex: |-
          (?x) (?<![\w.]) (?!resp\w*\.|r\.) (\w+\.){0,2} (flask_request|request|req) \. (
              args | form | values | files | cookies | headers | data | json          # Flask and Quart
            | get_json | get_data | stream | path | referrer | query_string | view_args
            | GET | POST | FILES | COOKIES | META | body                              # Django
            | query_params | path_params                                              # Starlette
            | query | match_info | rel_url | post | text | read | multipart | content # aiohttp
            | params | get_param | media | get_media | get_header | bounded_stream    # Falcon
            | forms | get_cookie | matchdict | json_body                              # Bottle and Pyramid
            | (query_|body_)?arguments                                                # Tornado
          )\b
      # A client library also has a `request` with headers and a body, so those names count only in web code.
      - pattern-regex: |-
          (?xs) \A (?: \W++ | (?!
              flask | django | fastapi | starlette | aiohttp | tornado | quart | sanic  # the file names a framework
            | bottle | falcon | pyramid | rest_framework | litestar | cherrypy | werkzeug
            | req(uest)?\.(args|form|values|GET|POST|FILES|get_json|query_params)\b     # or what only a server reads
            | def[ ](\w+\(request|on_(get|post|put|patch|delete)\(self)\b               # or it has a view
          ) \w++ )*+ .+

  # The parameters that a framework fills from outside.
  handler-parameter:
    patterns:
      - patterns:
          - pattern: "def $VIEW(..., $PARAM, ...): ..."
          - focus-metavariable: $PARAM
      - pattern-either:
          - use: decorated-handler
          - use: plain-handler
      - use: not-typed-parameter
      - pattern-not-regex: |-
          (?x) (?<=[(,\s]) (
              self | cls | resp(onse)? | db | conn | session | current_\w+ | ctx | context  # what a framework supplies
            | ws | websocket | sid | background_tasks
            | (req(uest)?|user) (?!\s*:\s*(?!(Http)?Request\b|User\b)[A-Z])                # unless typed as a body
          )\b
      # What a route's converter has made a number or the like.
      - pattern-not-inside:
          patterns:
            - pattern-regex: (?P<HEAD>@.*[<{]\w+[:(](?s:.*?)\bdef [^)]*)
            - metavariable-pattern:
                metavariable: $HEAD
                language: regex
                pattern-regex: |-
                  (?x) (?| [<{] (\w+):(?:int|float|uuid) [>}] | < (?!path:|str|re)\w+ (?:\([^()]*\))? :(\w+) > )
                  (?=(?s:.*?) \bdef[ ]\w+\([^)]*? \b(?P<CONVERTED>\1)\b)
            - focus-metavariable: $CONVERTED
      # A Flask route with no placeholder gets its arguments from another decorator.
      - pattern-not-regex: \.route\(["'][^"'<{]*["'].*\n(\s*@.*\n)+\s*(async )?def \K.*
      - pattern-not-inside:
          patterns:
            - pattern: "class $ENUM(..., $BASE): ...\n...\ndef $_(..., $CHOICE: $ENUM, ...): ..."
            - metavariable-regex: {metavariable: $BASE, regex: '.*Enum$'}
            - focus-metavariable: $CHOICE

  # The parameter list of a route, a tool or a socket's listener.
  decorated-handler:
    pattern-regex: |-
      (?x) @ (
          ([\w.]+\.)? (route|get|post|put|patch|delete|api_route|websocket|expose)
          \(\s* (path=)? r?["'][/"']                                      # a route, with its path
        | ([\w.]+\.)? (tool|call_tool|function_tool)\b | mcp\.resource\(  # MCP and agents' tools
        | (socketio|sio)\.(on|event)\b | cherrypy\.expose\b
      )
      (?s:.*?) \bdef[ ]\w+ \K (\((?:[^()]++|(?-1))*\))

  # The parameter list of a handler that is known by its name or by its first parameter.
  plain-handler:
    pattern-either:
      - pattern-regex: |-
          (?x) (
              @(api_view|require_[A-Zhs]\w+|csrf_exempt|login_required)\b.*\n (\s*@.*\n)*  # Django's views
              (async[ ])? def[ ]\w+\(request,
            | \bdef[ ](get|post|put|patch|delete)\(self,[ ]request,
            | \ndef[ ][a-z]\w*\(request,(?=[ ]((file_?)?(name|path)|username|title|term|query)\):
                (\n+[ ].*)*?\n[ ]+return[ ](Http|Json|File)Response\()
            | \bdef[ ]on_(get|post|put|patch|delete)\(self,[ ]req,[ ]resp,                 # Falcon
          )
          (\s* (\w*(id|pk)|\w*slug|year|month|day|page) ,)*+                               # as a rule, numbers
          \s* \K (?!\w*(id|pk|slug)\b|(year|month|day|page|format)\b) \w+
      - patterns:
          - pattern-regex: \bdef (get|post|put|patch|delete|on_message|receive|receive_json)\(self, \K(?!\w*id\b)\w+
          - pattern-inside:
              pattern-regex: (?m)^class \w+\(.*(RequestHandler|Resource|MethodView|Web[sS]ocket\w+)\):(\n+[ \t].*)++

  other-input:
    pattern-regex: |-
      (?x) (?<![\w.]) (?:
          self\.get_((query_|body_)?arguments?|cookie) (?&call)                        # Tornado
        | event (\[|\.get\() ["'](\w*(ueryString|path)Parameters|body|headers)["']     # Lambda
          [^()\[\]]* [\])]
        | (environ|env) (\[|\.get\() ["'](QUERY_STRING|PATH_INFO|wsgi\.input|HTTP_(?!PROXY)\w+)["']  # WSGI
          [^()\[\]]* [\])]
        | self\.rfile\b | cgi\.FieldStorage (?&call)                                   # http.server and CGI
        | \w+\.(cleaned|validated)_data\b | (api|ns)\.payload\b                        # forms and serializers
        | st\.(text_input|text_area|chat_input|file_uploader) (?&call)                 # Streamlit
        | (\w+\.)? (ws|websocket) \.(recv|receive\w*) (?&call)                         # sockets
        | async[ ]for[ ]\w+[ ]in[ ]\K(ws|websocket)\b
        | [\w.]++ (?<=\.recv|\.recvfrom) \(\w[^()]*\)
        | [\w.]++ (?<=\.choices) \[\w+\] \.(message|delta|text)\b                      # a model's output
        | [\w.]++ (?<=\.create) (?&call) \.(choices\[0\]\.message|content\[0\]\.text|output_text)
        | \w++ \[["']choices["']\] \[0\] \[["'](message|text)["']\]
        | \w++ \.(content\[0\]\.text|output_text|function\.arguments)\b | (\w*block|tool_use)\.input\b
        | [\w.]++ (?<=\.generate_content) (?&call) | ollama\.(chat|generate) (?&call)
        | (self\.)? (\w+_)? (llm|chain|agent|chat|chat_model) \.a?(invoke|predict|run) (?&call)
      )
      (?(DEFINE) (?<call> \( (?:[^()]++|(?&call))* \) ))

  # Leaves out a parameter whose type or default shows that it is not free text.
  not-typed-parameter:
    pattern-not-regex: |-
      (?x) \b\w++ (?= \s*=\s*(Depends|Security)\( | \s*:\s* (?:
          ((Annotated|Optional|[lL]ist|[sS]et)\[\s*)* (\w+\.)?            # a type that holds no free text
          (int|float|bool|con(int|float)|\w+(Int|Float)|Decimal|UUID\d?|date|datetime|Literal|\w*Enum|IPv\w+)\b
        | (Optional\[)? (Sort\w*|\w+(Field|Column|Direction|Format|Kind|Mode|Choice))\b  # as a rule, an enumeration
        | (Safe\w+|\w*Slug|[A-Z]\w+(Name|Id|ID))\b                        # or a name for text held to a pattern
        | (\w*(Session|Dep|Context|Connection)|Current\w+|State)\b        # what the framework supplies
        | [^=,()\n]+ =\s* (Depends|Security)\(                            # a dependency, as the default
        | Annotated\[ [^,]+ ,\s* (Depends|Security)\(                     # or in the type
        | (Annotated\[[^,]+,|[^=,()\n]+=)? \s* (Query|Path|Form|constr)   # held to a pattern
          \( (?:[^()]|\([^()]*\))*? (pattern|regex)= (?!.*\.[*+])
      ))

  # A function's own parameters, labelled INPUT.
  argument:
    label: INPUT
    patterns:
      - patterns:
          - pattern: "def $FUNCTION(..., $PARAM, ...): ..."
          # A caller that passes a command or settings means them to be obeyed.
          - metavariable-regex:
              metavariable: $PARAM
              regex: (?!(self|cls|request|req|event|environ|websocket|cmd|command|options|config|settings)\b)
          - metavariable-regex: {metavariable: $FUNCTION, regex: '(?!_[a-z])'}
          - focus-metavariable: $PARAM
      - use: not-typed-parameter
      # A handler's parameters are request data.
      - pattern-not-inside: {use: decorated-handler}
      - pattern-not-inside: {use: plain-handler}

  # What is typed in or given on the command line, labelled INPUT.
  program-input:
    label: INPUT
    pattern-regex: (?<![\w.])input(\((?:[^()]++|(?-1))*\))|\bsys\.argv\b|\b\w+\.parse_args\(\)

  # Text that is put together from pieces.
  built-text:
    - pattern: f"..."
    - pattern: $LEFT + $RIGHT
    - pattern: $LEFT += $RIGHT
    - pattern: $LEFT % $RIGHT
    - pattern: $LEFT.format(...)

  # The whole file, if it reads a request's fields. For rules with a narrower source than `request`.
  reads-request:
    pattern-regex: (?s)\A(?:\W++|(?!request\.(args|form|values|json|get_json|GET|POST|data|query|body))\w++)*+.+

  # The whole file, if it takes uploads.
  takes-uploads:
    pattern-regex: |-
      (?xs) \A (?: \W++ | (?!
        UploadFile | request\.(files|FILES|multipart|get_data|data|body|stream|read)\b | self\.rfile
      ) \w++ )*+ .+

  # ---- Propagators

  # A collection holds what is added to it.
  containers:
    - patterns:
        - pattern-either:
            - pattern: $TO.append(..., $FROM)
            - pattern: $TO.extend(..., $FROM)
            - pattern: $TO.insert(..., $FROM)
            - pattern: $TO.add(..., $FROM)
        - metavariable-regex: {metavariable: $TO, regex: '(?!.*(session|db)$)'}
      from: $FROM
      to: $TO
    - use: comprehensions
    - use: dict-comprehension

  # Semgrep loses a comprehension's element if that is an f-string or a call.
  comprehensions:
    by-side-effect: false
    from: $FROM
    to: $TO
    pattern-regex: |-
      (?x) (?|
          \[ (?<=(?=(?P<TO> \[\s* (?P<FROM>(?&element)) (?&piece)*+ \] )).)
          # One of semgrep's two Python parsers starts a string after its quote, so both starts are tried.
        | (?:["']|(?<=["']).)
          (?<=(?=(?P<TO> .[^"'\n]{0,12}+["']\.join ) \(\s*\[?\s* (?P<FROM>(?&element)) ).)
      )
      (?(DEFINE)
        (?<element> (?=f["']|.*[ ]for[ ]) (?:(?!\s+for\s)(?&piece))++ (?=\s+for\s) )
        (?<piece> "{3}(?s:.*?)"{3} | "(?:[^"\\\n]|\\.)*+" | '(?:[^'\\\n]|\\.)*+'
                | [\[({](?&piece)*+[\])}] | [^\[\](){}"'] )
      )

  # It also loses all of a dict's comprehension.
  dict-comprehension:
    by-side-effect: false
    from: $FROM
    to: $TO
    pattern-regex: |-
      (?x) (?P<TO> \{\w+:[ ]\w+(?:\[-?\d\])?[ ]for[ ]\w+,[ ]\w+[ ]in[ ] (?P<FROM>[\w.()]+) (?![^{}\n]*[ ]in[ ]) .*? \})

  # The calls that pass text through, for rules with known-calls-options.
  text-calls:
    - by-side-effect: false
      from: $FROM
      to: $TO
      pattern-either:
        - patterns:
            - pattern: $TO(...)
            - metavariable-regex: {metavariable: $TO, regex: '(*NO_JIT)(?s)(?P<FROM>.+)\.\w+$'}
        - patterns:
            - pattern: $TO(..., $FROM, ...)
            - metavariable-regex:
                metavariable: $TO
                regex: |-
                  (*NO_JIT)(?xs) (.*\.)? (
                      str | bytes | format | join | replace | dedent | markdown      # text
                    | shlex\.(split|quote) | pipes\.quote                            # escaping for a shell
                    | (html|markupsafe|saxutils)\.escape | escape_html | x?html_escape  # or for a page
                    | list | sorted | reversed | enumerate | dict                    # collections
                    | joinpath | (Pure)?(Posix)?Path | (abs|real|norm)path | expanduser  # paths
                    | unquote\w* | \w*b64decode | loads | json_decode | parse_qsl?   # decoding
                    | urljoin | urlparse | urlsplit | URL | Request                  # URLs, requests and responses
                    | make_response | Response
                    | (build|make|resolve|full)_path                                 # usual names of helpers
                  )$
        - patterns:
            - pattern: $TO(..., $KEYWORD=$FROM, ...)
            - pattern-regex: \.(format|(safe_)?substitute)\(
            - metavariable-regex: {metavariable: $TO, regex: '(?s).*\.(format|(safe_)?substitute)$'}

  # ---- Sanitizers

  # What clears a value for any kind of sink.
  sanitizers:
    - use: harmless-call
    - use: converted
    - use: lookup-key
    - use: checked

  # Conversions, escaping, and look-ups whose result is stored data rather than the key.
  harmless-call:
    - patterns:
        - pattern: $CALL(...)
        - use: holds-no-sink
        # Escaping for one place, however it is imported. That place's rules name it themselves.
        - pattern-not: html.escape(...)
        - pattern-not: markupsafe.escape(...)
        - pattern-not: django.utils.html.escape(...)
        - pattern-not: xml.sax.saxutils.escape(...)
        - pattern-not: shlex.quote(...)
        - metavariable-regex:
            metavariable: $CALL
            regex: |-
              (*NO_JIT)(?xs) (
                (.*\.)? (
                    int | float | bool | len | round | Decimal                          # numbers
                  | UUID | uuid[35] | ObjectId | ip_address | ip_network | IPv[46]Address  # values of a fixed form
                  | hex | hexdigest | hexlify | \w*b(16|32|64)encode | crc32 | slugify
                  | gethostbyname | guess_extension
                  | hashpw | \w*password_hash | hash_password | make_password
                  | isoformat | strftime | strptime | fromisoformat | date | parse_date\w*  # dates
                  | first | scalars? | find_one | \w*_or_404 | get_\w+_by_\w+           # look-ups
                  | hget(all)? | smembers | lrange | get_object
                  | urlencode
                    # Cleaning, unless its module or its name says for what place.
                  | (?<!\bre\.|\bcgi\.|\bflask\.|\bbleach\.|\bnh3\.|\bpipes\.|\bhtml\.)
                    (?! \w*(?i:html|xml|xss|shell|sql|ldap|xpath|regex)
                      | conditional_ | quoteattr | safe_join | escape_(filter|r?dn|string|like) | quote_ident )
                    ( _?(saniti[sz]e|clean|safe|secure|escape|quote)(?!_load)\w* | \w+_(escape|quote) )
                  | _?validate\w*
                )
                | .*\.(objects|query)\.(?!(get|raw|extra)$)\w+  # an ORM's query
                | [A-Z][\w.]*\.(objects|query)\.get             # get only on a model
              )$
    - pattern-regex: |-
        (?x) (?<![\w.]) (?:
            # What a pattern of letters and digits picks out.
            re\.(?:search|match|fullmatch|findall) (?=\(r?(["'])
              (?: [\w^$()?:+*{},|<>=-] | \\[dwbAZ.] | \[(?:[\w.@-]|\\[dw.-])+\] )++ \1,) (?&call)
          | filter (?=\(str\.is(?:alnum|alpha|digit|decimal),) (?&call)
            # What is also in a constant set.
          | [A-Z_]+\.intersection (?&call) | set(?&call) (?=[ ]&[ ](?:set\()?[A-Z_]{3}|\.intersection\([A-Z_]{3})
          | [A-Z_]+[ ]&[ ]set (?&call)
            # A record that is fetched by its key.
          | [\w.]++ (?<=\.get) (?=\([A-Z][a-z]\w*,) (?&call)
        )
        # A format that takes only numbers.
        | \{ \K [^{}:\n]+ (?=:[\d,.]*[dfx]\})
        | "(?:[^"%\n]|%[\d.]*[df])*+"[ ]%[ ] \K (?:[\w.]++|\[[^\]\n]*\]|(?&call))++
        (?(DEFINE) (?<call> \( (?:[^()]++|(?&call))* \) ))

  # A sanitizer covers all that is written inside it, so it must not hold a sink.
  holds-no-sink:
    pattern-not-regex: |-
      (?x) \b(
          execute\w* | raw | extra | RawSQL | ((sa|db)\.|(?<!\.))text  # SQL
        | popen | system | check_output | run | getoutput   # commands
        | eval | open | read_text | xpath | requests\.\w+   # code, files, XPath and URLs
      )\(

  # A value that the framework, a schema or a filter has made harmless.
  converted:
    - pattern-regex: |-
        (?x) (?<![\w.]) (
            [\w.]++ (?<=\.get|\.getlist) \( [^()]* (\btype=|,[^()]*,[ ])(int|float)\b [^()]* \)
            # What only the holder of a key can have written.
          | (?: [\w.]*? (?i:sign(?:er|ing)|serializer|fernet|aead|gcm) \w* (?&call)? | s | ts | f )
            \.(?:loads|unsign\w*|decrypt\w*) (?&call)
          | [\w.]++ (?<=\.loads) (?=\(.*\b(?:max_age|salt)=) (?&call)
          | (?:\w+\.)? jwt\.decode (?!\((?:[^()]|(?&call))*?(?:verify_signature|verify=False|["']none)) (?&call)
          | [\w.]++ (?<=\.get_cookie) (?=\([^()]*secret=) (?&call)
            # All but some characters are cut, or those of a path or a tag. A list of a shell's is never complete.
          | re\.sub (?=\(\s*(r?["'](\[\^|\\[WD]|\[[^\];]*[/<'])|[A-Z_]+,)) (?&call)
          | [A-Z_]+\.sub (?&call)
          | map\((int|float|shlex\.quote),[ ] \K [\w.]++ (?&call)?
        )
        (?(DEFINE) (?<call> \( (?:[^()]++|(?&call))* \) ))
    - use: typed-field

  # A field of a body or a form whose schema allows no free text.
  typed-field:
    - patterns:
        - pattern-either:
            - patterns:
                - use: field
                - pattern-inside:
                    patterns:
                      - pattern-regex: (?s)\A(?=.*?(BaseModel|SQLModel|dataclass|Struct|Schema))(?P<FILE>.+)
                      - metavariable-pattern:
                          metavariable: $FILE
                          language: regex
                          pattern-regex: '(?m)^ {4}(?P<FIELD>\w+): .*[^,\n]$'
            # With the schema in another file, the name must tell.
            - pattern-regex: |-
                (?x) (?<![\w.]) (?!request\.(query|forms|params)|\w*\.?(args|match_info)) [\w.]+ \. (?P<FIELD>
                    (\w+_)?(id|count|size|number|limit|offset|page|port|width|height|price|amount|quantity)
                  | pk | lastrowid | skip | seconds | duration | quality | year | age | rating | value
                ) (?![\w.(\[])
        - pattern-not-inside:
            patterns:
              - use: whole-file
              - metavariable-pattern:
                  metavariable: $FILE
                  language: regex
                  pattern-regex: |-
                    (?xm) ^[ ]{4} (?P<FIELD>\w+) :[ ] (?!.*,$)
                    (?=[^=\n]* (str|Str|\bAny|[dD]ict|bytes|Url|UploadFile|\b[lL]ist\b(?!\[(int|float))) )  # free text
                    (?!(.*\(\r?\n([ ]{8}.*\n)*?)? .* (pattern|regex)= (?!.*\.[*+]) )         # held to no pattern
                    (?!(?s:.{0,1500}?) validator\([^()]*["'](?P=FIELD)["'] (.*\n){1,12}?     # and to no validator
                       .* (match\(|not[ ]in\b|\.is[adn]\w+\(|ip_address|basename|["'](\.\.|/)["'][ ]in) )
    - patterns:
        - pattern-regex: (?<![\w.])(?!(self\.)?request\.)[\w.]+(\[|\.get\()["'](?P<FIELD>\w+)["'][^()\[\]\n]*[\])]
        - pattern-inside:
            patterns:
              - use: whole-file
              - metavariable-pattern:
                  metavariable: $FILE
                  language: regex
                  pattern-regex: |-
                    (?xm) ^[ ]{4} (?P<FIELD>\w+) [ ]=[ ] (serializers|forms|fields) \.
                    (Int|Float|Decimal|Bool|Date|UUID|Slug|Regex|\w*Choice|\w*IPAddress|.*\b(OneOf|Regexp)\()

  field:
    pattern-regex: (?<![\w.])(?!self\.)\w+(\.\w+)?\.(?P<FIELD>\w++)(?=\.(lower|upper)\(|[^.(\[])

  # A regex cannot look back, so what the file declares is gathered from its whole text.
  whole-file:
    pattern-regex: (?s)\A(?P<FILE>.+)

  # What picks from a table or a database is not in the result.
  lookup-key:
    patterns:
      - pattern-either:
          - pattern: $TABLE.get($KEY, ...)
          - pattern: $DB.execute($SQL, $KEY)
      - focus-metavariable: $KEY

  # A value that has passed a test.
  checked:
    - use: after-test
    - use: otherwise-checked

  otherwise-checked:
    # A comprehension's filter, and a conditional expression, stand after the use that they guard.
    - by-side-effect: true
      exact: true
      pattern-regex: |-
        (?x) (?<=[ ]if[ ]|[ ]and[ ]) (?!.*:\n) (?: [\w.]*match\((?:r?["'].*?["'],[ ])? \K \w+ (?=\))
        | \w+(?:\.\w++(?!\())* (?=(?:\.\w+\(\))? (?:[ ]in[ ]|\.is(?:alnum|alpha|digit|decimal|identifier)\()) )
    - pattern-regex: |-
        (?x) (?<![\w.]) ([\w.]+?(?:\[.*?\])?) (?=(?:\.\w+\(\))? \s+if[ ] .*? (?<![\w.]) (?:
            \1 (?:\.\w+\(\))? (?:[ ]in[ ]|\.is(?:alnum|alpha|digit)\(|\.startswith\(\(?["']//)
          | (?:[\w.]*match|url_has_allowed_host_and_scheme|urlparse)\( (?:.*,[ ])? \1\b
        ) .*\s+else\b)
    - pattern-regex: \b(\w++)(?= if .*\b(?P<CHECK>_?is_(valid|safe|allowed)\w*)\(\1\b.* else )
    - patterns:
        - use: name
        - pattern-inside:
            patterns:
              - use: whole-file
              - metavariable-pattern:
                  metavariable: $FILE
                  language: regex
                  patterns:
                    - pattern-regex: |-
                        (?x) (?<![\w.]) (?<!def[ ]) (?P<CHECK> (?:\w+\.)*
                          _?(?:is_(?:valid|safe|allowed)\w*|(?:validate|ensure|assert)_\w+|validate) )
                        \( (?:[A-Z_]+,[ ]|(?:\w+_)?(?:dir|root|base|folder)(?:_dir|_path)?,[ ]|url=|str\()?
                        (?P<NAME>\w+(?:\.\w+)*) (?|\[["'](?P<KEY>[\w-]+)["']\]|()) (?=[,)])
                        (?=(?P<REST>(?s:.{0,9000})))
                    - use: not-idle-test
                    - use: rest-of-function
              - focus-metavariable: $REGION

  # Semgrep's own clearing by side effect misses a test after `and` or `or`, a test in a `try`, and a part that is
  # read twice. So each test names a value, $NAME with its $KEY, and a $REGION in which every use of it is clear.
  after-test:
    patterns:
      - use: name
      - pattern-inside:
          patterns:
            - use: whole-file
            - metavariable-pattern:
                metavariable: $FILE
                language: regex
                patterns:
                  - use: test
                  - use: not-idle-test
                  - use: not-loose-pattern
                  - use: guarded
            - focus-metavariable: $REGION

  # A use of a variable, of a field, or of a part picked by a constant key.
  name:
    pattern-regex: |-
      (?x) \#[ ].* (*SKIP)(*FAIL)
      | (?<![\w.]) (?!(?:if|in|or|and|not|for|def|return|import|from|self)[ ,])
      (?P<NAME> [a-z_]\w*+ (?:\.\w++(?!\())*+ ) (?![(=]|[ ](?!(?:if|else|or|and|for)\b)[a-z])
      (?| (?:\[|\.get\() ["'](?P<KEY>[\w-]+)["'] [^()\[\]\n]* [\])] | () )

  # A test of $NAME. $REST is the text from the test's start, with any `not`.
  test:
    pattern-regex: |-
      (?x) (?: \b(?!(?&before))for[ ][\w, ()]+?[ ]in[ ]                     # loops, comments and strings test nothing
             | \#.* | (?s:"{3}.*?"{3}|'{3}.*?'{3}) | (?=["'])(?&argument) ) (*SKIP)(*FAIL)
      | (?<![\w.]) (?=(?:not[ ])?(?&before)?(?&value)(?&after)) (?=(?P<REST>(?s:.{0,9000}))) (?:not[ ])? (?:
          (?=(?&value)(?&tidied) (?:
              [ ](?:not[ ])?in[ ] (?!(?&refused))                           # a list of what is allowed
            | \.is(?:alnum|alpha|digit|decimal|numeric|identifier)\(        # a string's own test
            | [ ][!=]=[ ] ["'](?!["']|all\b)                                # a constant
          ))
        | (?&before)
      )
      (?P<NAME> \w+ (?:\.\w++(?!\())*+ ) (?| (?:\[|\.get\() ["'](?P<KEY>[\w-]+)["'] [^()\[\]\n]* [\])] | () )
      (?(DEFINE)
        (?<before>
            (?: int | float | (?:\w+\.)?(?:UUID|ip_address|ip_network|IPv[46]Address)  # what fails on other text
              | [\w.]+\.(?:strptime|fromisoformat) | url_has_allowed_host_and_scheme
              | validators\.(?:domain|hostname|ipv[46]|uuid|slug) | [A-Z_]+\.issuperset
              | (?!re\.)[\w.]+\.(?:full)?match ) \(\s* (?:url=|str\()?                 # a pattern
          | re\.(?:(?:full)?match\(|search\((?=r?["'](?:\^|\\A|\[\^))) \s* (?&argument) ,\s* (?:str\()?
          | isinstance\( (?=\S+[ ]\(?(?:int|float|bool)(?:,[ ](?:int|float))?\)) | type\( (?=\S+\).{4,8}int\b)
          | set\( (?=\S+\)(?:[ ]<=|[ ]-[ ]|\.issubset|\.difference))                   # each item is tested
          | (?:all\(|any\((?=not[ ]|\w+[ ]not[ ])|[\[(](?=\w+[ ]for[ ].*[ ]not[ ]in[ ]))
            (?=.*(?:[ ]in[ ].*[ ]in[ ]|\.is[adn]\w+\(|match\(|,[ ]int\))) .*? \bfor[ ]\w+[ ]in[ ]
          | for[ ]\w+[ ]in[ ]
            (?=\S+:\n\s*if[ ](?:\w{1,4}[ ]not[ ]in[ ]|not[ ]\(?\w+\.is[adn]).*\n\s*(?:raise|return|abort))
          | for[ ] (?=\w+,.*[ ]in[ ]enumerate\()                                       # a counter
          | [A-Z_]{3,}\.get\( (?=\S+\)\s+if[ ](?:not[ ]|\w+[ ]is[ ]None))            # a key of a table
          | [A-Z_]{3,}\[ (?=\w+\]\n\s*except[ ]KeyError.*\n\s*(?:raise|abort|return))
          | socket\.inet_pton\([\w.]+,[ ]
            # A signature of the value is compared. A webhook's body is signed too, but holds what outsiders wrote.
          | (?: (?:hmac\.)?compare_digest\((?:[\w.]+,[ ])? | (?=.*(?:\n.*){1,3}compare_digest\() )
            (?: hmac\.(?:new|digest)\([^,\n]+,[ ] | _?sign\w*\( ) (?!\w*(?:body|payload|raw|data)|request)
          | match[ ] (?=\S+:\n\s*case[ ]["'])
        )
        (?<value> \w++ (?:\.\w++(?!\())*+ (?:(?:\[|\.get\()["'][^()\[\]\n]*[\])])?+ )
        (?<after> (?&tidied) (?:[,:)\]]|[ ](?:not|in|if|[!=]=)[ ]|\.is|\.keys) )
        (?<tidied> (?:\.(?:lower|upper|casefold|[lr]?strip|replace|encode)\([^()]*\))*+ )
        (?<argument> r?"(?:[^"\\\n]|\\.)*+" | r?'(?:[^'\\\n]|\\.)*+' | [\w.]+ )
        (?<refused> (?i) [\w.]* (?: cache | seen | visited | block | deny | denied | black | forbid | banned | reserved
                                  | danger | disallow | (?:title|content|text|line|body|description|enumerate)\b | \[ )
        )
      )

  # Where a test holds: in the body of its `if`, or to the function's end if what fails the test is turned away.
  guarded:
    metavariable-regex:
      metavariable: $REST
      regex: |-
        (?x) \A (?=(?:not[ ])?(\w+))
        # The body that runs when the test fails is passed over.
        (?: (?=(?:not[ ](?!any|set)|\S+[ ]not[ ])(?!.*\[\^)) (?&balanced) :\n([ ]++).* (?:\n+\2.*)*+ )?+
        (?P<REGION>
            (?(2)(?&function)|(*FAIL))
          | (?=\S+[ ]!=[ ]) (?=.*:\s*(?&refusal)) (?&function)
          | (?!\S+[ ]!=[ ]) (?=(?&passing)(?&balanced):\n) (?:
                (?=.*\n([ ]++) (?:.*\n+\4)*+ .*\n+ (?:[ ]*elif.*\n(?:\4.*\n|\n)++)*+ [ ]*else:\s*(?&refusal))
                (?&function)
              | .*\n+([ ]++).* (?:\n+\5.*)*+
            )
          | (?!\S+[ ][!=]=[ ](?!.*[ ]or[ ]\1[ ]==.*\):)) (?&function)
        )
        (?(DEFINE)
          (?<passing> (?! not[ ] | \S+[ ]not[ ] | (?:int|float|any)\( | for[ ]
                        | .*(?:[ ]is[ ]None|\[\^|[ ]-[ ]|\.difference) ))
          (?<balanced> (?: "[^"\n]*" | '[^'\n]*' | [(\[{] (?&balanced) [)\]}] | (?!:\n)[^()\[\]{}\n] )*+ )
          (?<refusal> (?:\#.*\s*)*
            (?: raise\b | abort\( | continue | \w+[ ]=[ ](?:["'][^"'\n]*["']|\w+)\n
              | return\b (?:.*\b4\d\d\b|[^(\n]*\n|.*(?i:error|bad)) ))
          # Up to the next function, or until the name is filled from the request again.
          (?<function> .*+ (?: \n (?! def[ ] | async | class[ ] | [ ]*@(?!wraps) | .*def[ ]\w+\((?:self|cls)
                                    | [ ]+\1[ ]=[ ]request\. ) .*+ )*+ )
        )

  rest-of-function:
    metavariable-regex:
      metavariable: $REST
      regex: \A(?P<REGION>(?:.|\n(?!def |async def|class | *@(?!wraps)| +(?:async )?def \w+\((?:self|cls)))*+)

  # Leaves out a test after whose failure the code carries on with the value.
  not-idle-test:
    pattern-not-regex: |-
      (?xm) ^([ ]*+) if[ ]
      (?! .*?\b(\w++) .*:\n (?:\1[ ].*\n)*? \1[ ]++ \2 (?:\.\w+|\[["'].*\])? [ ]=[ ] )       # the value is replaced
      (?! .*:\n (?:\1[ ].*\n)*? \1[ ]++ ([\w.]++) \S*[ ]\+?=[ ]                              # or a flag is set,
          (?:.*\n(?![ ]*def[ ])){1,60}? .*\b(?:if|and|or)[ ](?:not[ ]|len\()?\3\b )          # and tested later
      (\w+[ ]and[ ])? (not[ ]|\S+[ ]not[ ]in[ ]|["']\.\.["'][ ]in[ ]) (?!.*[ ]and[ ](?!not)) .*:
      (?= \n (?: \1[ ]++ (?!
            (return|raise|continue|break|else|elif)\b
          | [\w.]*(abort|exit|fail|deny|reject|die|throw|raise|halt|rrors?\.append|_request|forbidden)\w*\(
        ) .*\n | \n )++ (?!\1([ ]|else|elif)) )
      | ^[ ]*+ try:\n .* (?=\n[ ]*except.*\n([ ]++)(pass|print|[\w.]*log\w*\.).*\n(?!\g{-2}|[ ]*else))

  # Leaves out a regular expression that lets any character through, or that `match` does not hold to the end.
  not-loose-pattern:
    pattern-not-inside:
      patterns:
        - pattern-regex: (?s)\A(?P<TEXT>.+)
        - metavariable-pattern:
            metavariable: $TEXT
            language: regex
            pattern-regex: |-
              (?x) \b (?|
                  () (?=(?P<USE> (?:not[ ])? re\. (?:(?:match|search)\((?&open)|\w+\((?&any)) .*)) \w+
                | (\w++) [ ]=[ ] (?:re\.compile\(\s*|(?=r["'])) (?|                 # or the first use of a named one
                      (?&any) (?=(?s:.*?) (?P<USE>(?:not[ ])?(?:\b\1\.\w*match\(|re\.\w*match\(\1,).*))
                    | (?&open) (?=(?s:.*?) (?P<USE>(?:not[ ])?(?:\b\1\.match\(|re\.match\(\1,).*))
                  )
              )
              (?(DEFINE)
                (?<open> r?(?<quote>["']) (?!\[\^|\k<quote>) (?:\\.|(?!\k<quote>).)*+ (?<!\$|\\Z|\\z) ["'] (?=[,)\n]) )
                (?<any> r?["'] (?: \[(?:\\.|[^\]\n])*+\] | \\. | [^"'\\\[\n] )*? (?: \.[*+{] | \\S | \[\^(?:@|\\s) ) )
              )
        - focus-metavariable: $USE

  # Only the start of a URL chooses its host.
  fixed-host:
    pattern-either:
      - pattern-regex: |-
          (?x) \bf(["']) (                 # an f-string that starts with
              https?://[^/"'{]+[/?]        # a constant host
            | /[^/"'{] | [\w-]+[/?]        # or a path
            | [?\#]                        # or a query
            | \{[^}]*\}(?!://)             # or a base URL
            | https?://\{[^}]*\}[^/"'{]*/  # or a host that has ended
          )
          \K (\{[^}]*\}|(?!\1).)*          # the rest of it is safe
      - patterns:
          - pattern-either:
              - pattern: $START + $REST
              - pattern: $START += $REST
              - pattern: $START % $REST
              - pattern: $START.format(..., $REST, ...)
          # One of semgrep's two Python parsers leaves the quotes out of a string's text.
          - metavariable-regex:
              metavariable: $START
              regex: (?!["']?((https?:)?/{1,2}|https?://[^/?"']*)(["']?$|%|\{)|["'](["']$|%|\{)|[%{]|.*://["']?$)
          - focus-metavariable: $REST
      - patterns:
          - pattern-either:
              - pattern: $FORM % ($START, ..., $REST, ...)
              - pattern: $FORM.format($START, ..., $REST, ...)
          - metavariable-regex: {metavariable: $FORM, regex: '["'']?(%s|\{0?\})/'}
          - focus-metavariable: $REST

  # A URL whose host is tested after parsing, or whose start is tested to beyond the host.
  checked-host:
    patterns:
      - use: name
      - pattern-inside:
          patterns:
            - use: whole-file
            - metavariable-pattern:
                metavariable: $FILE
                language: regex
                patterns:
                  - use: host-test
                  - use: not-idle-test
                  - use: rest-of-function
            - focus-metavariable: $REGION

  host-test:
    pattern-regex: |-
      (?x) (?<![\w.]) (?:
          [\w.]*(?:urlparse|urlsplit|URL|parse_url)\( (?:urljoin\([^,]+,[ ]|str\()? (?=(?&in_function) (?:
              (?:host\w*|netloc|domain|origin)\b [\w.() "']{0,24}?
              (?:[ ](?:not[ ])?in[ ]|[ ][!=]=[ ]|\.endswith\() (?!(?&refused))      # the host is compared
              (?!.*:\n\s*(?:pass|print|[\w.]*log\w*\.).*\n(?!\s*(?:return|raise|abort|continue)))
            | \.is_(?:private|global|loopback)\b                                    # or its address is
            | \b\w*(?:safe|allow|valid|public|private|internal|check|assert|ensure)\w*\([\w.]*host
          ))
        | (?=[\w.]+\.startswith\( (?:
              \(? f?["'] (?:https?://[^/"']+/|/\w) | [A-Za-z_]{2}  # a host that has ended, a path, a constant
          ))
      ) (?=(?P<REST>(?s:.{0,9000})))
      (?P<NAME> \w+ (?:\.\w++(?!\())*+ ) (?| (?:\[|\.get\() ["'](?P<KEY>[\w-]+)["'] [^()\[\]\n]* [\])] | () )
      (?(DEFINE)
        (?<in_function> (?:.*+\n(?![ ]*(?:def|async[ ]def|class)[ ]))*?.*? )
        (?<refused> (?i)[\w.]*(?:block|deny|black|forbid|banned) | .*(?:localhost|127\.0|\.internal) | ["']{2} )
      )

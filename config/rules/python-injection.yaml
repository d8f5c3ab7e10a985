# Untrusted data that reaches a dangerous call. An anchor is defined where it is first used.
rules:
  - id: python-command-injection
    languages: [python]
    severity: ERROR
    message: Request data reaches a shell command.
    metadata:
      cwe: CWE-78
      confidence: HIGH
      fix: Pass a list of arguments with no shell, or wrap each value in shlex.quote().
    mode: taint
    options: &options
      taint_assume_safe_booleans: true
      taint_assume_safe_indexes: true
      taint_assume_safe_numbers: true
    pattern-sources: &request
      - patterns:
          # A client library also has a `request` with headers and a body, so those names count only in web code.
          - pattern-regex: (?s)\A(?:(?!flask|django|fastapi|starlette|aiohttp|tornado|quart|sanic|bottle|falcon|pyramid|rest_framework|\breq(uest)?\.(args|form|values|GET|POST|FILES|get_json|query_params)\b|\bdef \w+\(request\b).)*+.+
          - pattern-either: [{pattern: request.$PART}, {pattern: req.$PART}, {pattern: $OWNER.request.$PART}]
          - metavariable-regex:
              metavariable: $PART
              regex: (args|form|values|files|cookies|headers|data|json|get_json|get_data|stream|path|referrer|query_string|view_args|GET|POST|FILES|COOKIES|META|body|query_params|path_params|query|match_info|rel_url|post|text|read|params|get_param|media|(query_|body_)?arguments)$
      - pattern-regex: \bself\.get_(query_|body_)?arguments?(\((?:[^()]++|(?-1))*\))|\bevent(\[|\.get\()["'](queryStringParameters|pathParameters|body)["'][^()\[\]]*[\])]
      - patterns:
          - patterns:
              - pattern-regex: (?s)\A(?:(?!@[\w.]+\.(route|get|post|put|patch|delete|api_route|websocket)\(\s*["']).)*+.+
              - pattern: "@$APP.$VERB($ROUTE, ...)\ndef $VIEW(..., $PARAM, ...): ..."
              - metavariable-regex: {metavariable: $VERB, regex: '(route|get|post|put|patch|delete|api_route|websocket)$'}
              - metavariable-regex: {metavariable: $ROUTE, regex: '["''][/"'']'}
              - metavariable-regex: {metavariable: $PARAM, regex: '(?!(self|request|req|response|db|session|(current_)?user)\b)'}
              - focus-metavariable: $PARAM
          - &typed
            pattern-not-regex: '\b\w+(?=\s*:\s*(Annotated\[|Optional\[)?(int|float|bool|(uuid\.)?UUID|date|datetime|Literal|\w+Enum)\b|\s*(:[^=,()\n]+)?=\s*(Depends|Security)\(|\s*:\s*Annotated\[\w+,\s*Depends\(|\s*:[^=,()\n]+=\s*(Query|Path)\([^()]*(pattern|regex)=)'
          - pattern-not-regex: <(?:int|float|uuid):(\w+)>(?s:.{0,400}?)\bdef \w+\([^)]*?\K\b\1\b
    pattern-propagators: &containers
      - patterns:
          - pattern: $TO.$ADD(..., $FROM)
          - metavariable-regex: {metavariable: $ADD, regex: '(append|extend|insert|add)$'}
        from: $FROM
        to: $TO
    pattern-sanitizers:
      # Conversions, escaping, and look-ups whose result is stored data rather than the key.
      - &harmless
        exact: true
        patterns:
          - pattern: $CALL(...)
          - metavariable-regex:
              metavariable: $CALL
              regex: (?s)((.*\.)?(int|float|bool|len|round|Decimal|UUID|ip_address|ip_network|IPv[46]Address|hex|hexdigest|isoformat|strftime|strptime|fromisoformat|fetch(one|all|many)|first|scalars?|find_one|\w*_or_404|get_\w+_by_\w+|_?(saniti[sz]e|validate|clean|safe|secure|escape|quote)(?!_load)\w*|\w+_(escape|quote))|.*\.(objects|query)\.(?!(get|raw|extra)$)\w+|[A-Z][\w.]*\.(objects|query)\.get|(\w+\.)?[A-Z][A-Z\d_]+(?<!GET|POST|FILES|META|COOKIES)\.get|re\.sub)$
      - &converted {pattern: "$ARGS.get(..., type=int)"}
      # A value that has been tested is taken to be safe from there on, whichever way the test went.
      - &checked
        by-side-effect: true
        patterns:
          - pattern-either:
              - patterns:
                  - pattern-either: [{pattern: $VALUE in $ALLOWED}, {pattern: $VALUE not in $ALLOWED}]
                  - metavariable-regex: {metavariable: $ALLOWED, regex: '(?i)(?!.*(cache|seen|visited))'}
              - patterns:
                  - pattern-either: [{pattern: "$CHECK(..., $VALUE, ...)"}, {pattern: $VALUE.$CHECK()}]
                  - metavariable-regex:
                      metavariable: $CHECK
                      regex: (.*\.)?_?(fullmatch|match|is(alnum|alpha|digit|decimal|numeric|identifier)|ip_address|UUID|is_(valid|safe|allowed)\w*|(validate|ensure|assert)_\w+|validate|url_has_allowed_host_and_scheme)$
          - metavariable-regex: {metavariable: $VALUE, regex: '[^()]+$'}
          - focus-metavariable: $VALUE
    pattern-sinks:
      - patterns:
          - &shell
            pattern-either:
              - pattern: os.system($COMMAND)
              - pattern: os.popen($COMMAND, ...)
              - pattern: subprocess.$RUN($COMMAND, ..., shell=True, ...)
              - pattern: subprocess.$RUN(..., args=$COMMAND, shell=True, ...)
              - pattern: subprocess.$RUN(["=~/^(.*\/)?(ba|z|da)?sh$/", "-c", $COMMAND, ...], ...)
              - pattern: subprocess.getoutput($COMMAND, ...)
              - pattern: subprocess.getstatusoutput($COMMAND, ...)
              - pattern: asyncio.create_subprocess_shell($COMMAND, ...)
              - pattern: $SSH.exec_command($COMMAND, ...)
          - focus-metavariable: $COMMAND

  - id: python-shell-interpolation
    languages: [python]
    severity: ERROR
    message: A function's argument or the program's input is pasted into a shell command unquoted.
    metadata:
      cwe: CWE-78
      confidence: MEDIUM
      fix: Pass a list of arguments with no shell, or wrap each value in shlex.quote().
    paths: &outside-tests
      exclude: [test, tests, testing, "test_*.py", "*_test.py", conftest.py, setup.py]
    mode: taint
    options: *options
    pattern-sources:
      - &input {label: INPUT, pattern-regex: '(?<![\w.])input(\((?:[^()]++|(?-1))*\))|\bsys\.argv\b|\b\w+\.parse_args\(\)'}
      - &argument
        label: INPUT
        patterns:
          - patterns:
              - pattern: "def $FUNCTION(..., $PARAM, ...): ..."
              - metavariable-regex: {metavariable: $PARAM, regex: '(?!(self|cls|request|req|event)\b)'}
              - focus-metavariable: $PARAM
          - *typed
          - pattern-not-regex: '@[\w.]+\.(route|get|post|put|patch|delete|api_route|websocket)\(\s*["''][/"''](?s:.{0,400}?)\bdef [^\n]*'
      - label: PASTED
        requires: INPUT
        pattern-either: &built
          - pattern: f"..."
          - pattern: $LEFT + $RIGHT
          - pattern: $LEFT += $RIGHT
          - pattern: $LEFT % $RIGHT
          - pattern: $LEFT.format(...)
    pattern-sanitizers: [*harmless, *checked]
    pattern-sinks:
      - requires: PASTED
        patterns:
          - pattern-regex: (?s)\A(?:(?!\b(system|popen|get(status)?output|create_subprocess_shell|exec_command)\(|shell\s*=\s*True|sh["'],\s*["']-c).)*+.+
          - *shell
          - focus-metavariable: $COMMAND

  - id: python-sql-injection
    languages: [python]
    severity: ERROR
    message: Request data becomes part of the text of an SQL statement.
    metadata:
      cwe: CWE-89
      confidence: HIGH
      fix: Keep the statement constant and pass values as bound parameters.
    mode: taint
    options: *options
    pattern-sources: *request
    pattern-propagators: *containers
    pattern-sanitizers:
      - *harmless
      - *converted
      - *checked
      - &query-builder
        exact: true
        patterns:
          - pattern: $BUILDER(...)
          - metavariable-regex:
              metavariable: $BUILDER
              regex: (?s)(.*\.)?(select|insert|update|delete|where|filter|filter_by|values|limit|offset|order_by|bindparams|params|Identifier|Literal|mogrify)$
    pattern-sinks:
      - patterns:
          - &sql
            pattern-either:
              - patterns:
                  - pattern-regex: (?s)\A(?:(?!\.(execute|exec_driver_sql|fetch|raw\(|read_sql|sql\()).)*+.+
                  - pattern: $DB.$RUN($SQL, ...)
                  - metavariable-regex:
                      metavariable: $RUN
                      regex: (execute(many|script|_sql)?|exec_driver_sql|fetch(row|val|_all|_one)?|raw|read_sql(_query)?|sql)$
                  - metavariable-regex:
                      metavariable: $DB
                      regex: (?is).*(cur|conn?|cnx|db|database|session|engine|pool|sql|objects|spark|\b(c|tx|pd|pandas)\b)
              - pattern: sqlalchemy.text($SQL)
              - pattern: sqlalchemy.sql.text($SQL)
              - pattern: django.db.models.expressions.RawSQL($SQL, ...)
              - pattern: $QUERY.extra(..., where=$SQL, ...)
          - focus-metavariable: $SQL

  - id: python-sql-interpolation
    languages: [python]
    severity: ERROR
    message: A function's argument or the program's input is pasted into an SQL statement as a value.
    metadata:
      cwe: CWE-89
      confidence: MEDIUM
      fix: Keep the statement constant and pass values as bound parameters.
    paths: *outside-tests
    mode: taint
    options: *options
    pattern-sources:
      - *input
      - *argument
      # Only where a value stands: a table or column name cannot be bound, and is rarely an outsider's.
      - label: PASTED
        requires: INPUT
        pattern-either:
          - pattern-regex: (?i)(([=<>]|\blike\s)\s*(\\?['"]%?)?|(\(|,\s*)'|values\s*\()(\{|['"]\s*\+\s*)\K(?!\w*(placeholder|mark))[\w.]+(\([\w.]*\)|\[[^\]\n]*\])?
          - patterns:
              - pattern: $TEXT % $VALUES
              - metavariable-regex: {metavariable: $TEXT, constant-propagation: true, regex: '(?is).*?(([=<>]|\blike\s)\s*(\\?[''"](%%)?)?|\bvalues\s*\([^)]*'')%[sr]'}
          - patterns:
              - pattern: $TEXT.format(...)
              - metavariable-regex: {metavariable: $TEXT, constant-propagation: true, regex: '(?is).*?(([=<>]|\blike\s)\s*(\\?[''"]%?)?|\bvalues\s*\([^)]*'')\{'}
    pattern-sanitizers: [*harmless, *checked, *query-builder]
    pattern-sinks:
      - requires: PASTED
        patterns:
          - pattern-regex: (?is)\A(?:(?!\b(select\s.{1,400}?\bfrom|insert\s+(or \w+ )?into|update\s+\S+\s+set|delete\s+from)\s).)*+.+
          - *sql
          - pattern-not-regex: (?i)["'](pragma|set|alter|create)\s
          - focus-metavariable: $SQL

  - id: python-code-injection
    languages: [python]
    severity: ERROR
    message: Request data or typed input is evaluated as Python code or as a template.
    metadata:
      cwe: CWE-94
      confidence: HIGH
      fix: Parse the value (json.loads, ast.literal_eval), or pass it to a constant template as a variable.
    mode: taint
    options: *options
    pattern-sources:
      - pattern-either: *request
      - pattern-regex: (?<![\w.])input(\((?:[^()]++|(?-1))*\))
    pattern-sanitizers: &usual [*harmless, *converted, *checked]
    pattern-sinks:
      - patterns:
          - pattern-either:
              - pattern: eval($CODE, ...)
              - pattern: exec($CODE, ...)
              - pattern: render_template_string($CODE, ...)
              - pattern: flask.render_template_string($CODE, ...)
              - pattern: jinja2.Template($CODE, ...)
              - pattern: jinja2.Environment(...).from_string($CODE, ...)
              - pattern: django.template.Template($CODE, ...)
              - pattern: mako.template.Template($CODE, ...)
          - focus-metavariable: $CODE

  - id: python-ldap-injection
    languages: [python]
    severity: ERROR
    message: Request data becomes part of an LDAP filter.
    metadata:
      cwe: CWE-90
      confidence: HIGH
      fix: Wrap each value in escape_filter_chars().
    mode: taint
    options: *options
    pattern-sources: *request
    pattern-sanitizers: *usual
    pattern-sinks:
      - patterns:
          - pattern-regex: (?s)\A(?:(?!ldap).)*+.+
          - pattern-either:
              - pattern: $LDAP.search_s($BASE, $SCOPE, $FILTER, ...)
              - pattern: $LDAP.search_ext_s($BASE, $SCOPE, $FILTER, ...)
              - pattern: $LDAP.search($BASE, $FILTER, ...)
              - pattern: $LDAP.search(..., search_filter=$FILTER, ...)
          - pattern-not: re.search(...)
          - focus-metavariable: $FILTER

  - id: python-xpath-injection
    languages: [python]
    severity: ERROR
    message: Request data becomes part of an XPath expression.
    metadata:
      cwe: CWE-643
      confidence: HIGH
      fix: Keep the expression constant and pass values as XPath variables.
    mode: taint
    options: *options
    pattern-sources: *request
    pattern-sanitizers: *usual
    pattern-sinks:
      - patterns:
          - pattern-either:
              - pattern: $TREE.xpath($PATH, ...)
              - pattern: lxml.etree.XPath($PATH, ...)
              - pattern: elementpath.select($TREE, $PATH, ...)
          - focus-metavariable: $PATH

  - id: python-unsafe-deserialization
    languages: [python]
    severity: ERROR
    message: Data from the network is loaded by a deserialiser that can run code.
    metadata:
      cwe: CWE-502
      confidence: HIGH
      fix: Use json.loads() or yaml.safe_load() for data from outside.
    mode: taint
    options: *options
    pattern-sources:
      - pattern-either: *request
      - pattern: requests.get(...)
      - pattern: urllib.request.urlopen(...)
    pattern-sinks:
      - patterns:
          - pattern-either:
              - patterns:
                  - pattern-either:
                      - pattern: pickle.$LOAD($DATA, ...)
                      - pattern: cloudpickle.$LOAD($DATA, ...)
                      - pattern: dill.$LOAD($DATA, ...)
                      - pattern: marshal.$LOAD($DATA, ...)
                      - pattern: joblib.$LOAD($DATA, ...)
                      - pattern: jsonpickle.$LOAD($DATA, ...)
                  - metavariable-regex: {metavariable: $LOAD, regex: '(loads?|decode|Unpickler)$'}
              - patterns:
                  - pattern: yaml.$LOAD($DATA, ...)
                  - metavariable-regex: {metavariable: $LOAD, regex: '(unsafe_)?load(_all)?$'}
                  - pattern-not-regex: (Safe|Base)Loader
              - pattern: pandas.read_pickle($DATA, ...)
          - focus-metavariable: $DATA

  - id: python-path-traversal
    languages: [python]
    severity: ERROR
    message: Request data chooses the path of a file.
    metadata:
      cwe: CWE-22
      confidence: HIGH
      fix: Use secure_filename() or safe_join(), or resolve the path and check that it is inside the base folder.
    mode: taint
    options: *options
    pattern-sources: *request
    pattern-sanitizers:
      - *harmless
      - *converted
      - *checked
      - exact: true
        pattern-either:
          - pattern: os.path.basename(...)
          - pattern: os.path.splitext(...)[1]
          - pattern: pathlib.Path(...).name
          - pattern: $PATH.suffix
          - pattern: io.BytesIO(...)
          - pattern: $FILE.read(...)
      - by-side-effect: true
        patterns:
          - pattern-either:
              - pattern: '".." in $PATH'
              - pattern: '".." not in $PATH'
              - pattern: $BASE in $PATH.parents
              - pattern: $BASE not in $PATH.parents
              - pattern: os.path.commonpath([..., $PATH, ...])
              - patterns:
                  - pattern-either:
                      - pattern: $PATH.$INSIDE(...)
                      - pattern: $PATH.resolve().$INSIDE(...)
                      - pattern: $RESOLVE($PATH).$INSIDE(...)
                  - metavariable-regex: {metavariable: $INSIDE, regex: '(startswith|(is_)?relative_to)$'}
          - focus-metavariable: $PATH
    pattern-sinks:
      - patterns:
          - pattern-either:
              - pattern: open($PATH, ...)
              - pattern: codecs.open($PATH, ...)
              - pattern: aiofiles.open($PATH, ...)
              - pattern: flask.send_from_directory($PATH, ...)
              - patterns:
                  - pattern-regex: (?s)\A(?:(?!send_file|FileResponse|os\.(remove|unlink|rmdir|listdir|rename)|shutil\.).)*+.+
                  - pattern: $CALL($PATH, ...)
                  - metavariable-regex:
                      metavariable: $CALL
                      regex: ((flask\.)?send_file|(web\.)?FileResponse|os\.(remove|unlink|rmdir|listdir|rename)|shutil\.(rmtree|move|copy(file|tree|2)?))$
                  - pattern-not: $CALL(open(...), ...)
              - patterns:
                  - pattern-regex: (?s)\A(?:(?!\.((read|write)_(text|bytes)|unlink)\().)*+.+
                  - pattern: $PATH.$USE(...)
                  - metavariable-regex: {metavariable: $USE, regex: '((read|write)_(text|bytes)|unlink)$'}
              - patterns:
                  - pattern-inside: "$UPLOAD = request.files\n..."
                  - pattern: $UPLOAD.save($PATH)
              - pattern: $UPLOAD.save(os.path.join(..., $PATH))
          - focus-metavariable: $PATH

  - id: python-ssrf
    languages: [python]
    severity: ERROR
    message: Request data chooses the host that the server connects to.
    metadata:
      cwe: CWE-918
      confidence: HIGH
      fix: Fix the scheme and host in code, or check the parsed host against an allow-list.
    mode: taint
    options: *options
    pattern-sources: *request
    pattern-sanitizers:
      - *harmless
      - *converted
      - *checked
      - &fixed-host
        patterns:
          - pattern-either: *built
          - pattern: $URL
          - metavariable-regex:
              metavariable: $URL
              regex: \(?\s*(f?["'](https?://[^/"'{%]+[/?]|/[^/"'{%]|\?)|f["']\{([\w.]*[A-Z_]{3,}|[\w.]*(base|api)\w*)\}|([\w.]*[A-Z_]{3,}|[\w.]*(base|api)\w*|(url_for|reverse)\(.*\))\s*\+)
      - &parsed-url
        by-side-effect: true
        patterns:
          - pattern-either:
              - pattern: urllib.parse.urlparse($URL)
              - pattern: urllib.parse.urlsplit($URL)
              - pattern: $URL.startswith(...)
          - focus-metavariable: $URL
    pattern-sinks:
      - patterns:
          - pattern-either:
              - patterns:
                  - pattern-either:
                      - pattern: requests.$VERB($URL, ...)
                      - pattern: requests.$VERB(..., url=$URL, ...)
                      - pattern: httpx.$VERB($URL, ...)
                      - patterns:
                          - pattern-regex: (?s)\A(?:(?!ClientSession|httpx\.\w*Client|requests\.Session).)*+.+
                          - pattern: $CLIENT.$VERB($URL, ...)
                          - metavariable-regex: {metavariable: $CLIENT, regex: '(http_?)?(client|session|s)$'}
                  - metavariable-regex: {metavariable: $VERB, regex: '(get|post|put|patch|delete|head)$'}
              - pattern: requests.request($METHOD, $URL, ...)
              - pattern: urllib.request.urlopen($URL, ...)
              - pattern: urllib.request.urlretrieve($URL, ...)
          - focus-metavariable: $URL

  - id: python-open-redirect
    languages: [python]
    severity: ERROR
    message: Request data chooses where the browser is redirected.
    metadata:
      cwe: CWE-601
      confidence: HIGH
      fix: Redirect to a named route, or check the target against an allow-list of hosts.
    mode: taint
    options: *options
    pattern-sources: *request
    pattern-sanitizers:
      - *harmless
      - *converted
      - *checked
      - *fixed-host
      - *parsed-url
      - pattern-regex: \b(url_for|reverse(_lazy)?|get_absolute_url)(\((?:[^()]++|(?3))*\))|\brequest\.(path\b|referrer\b|META.{1,6}HTTP_REFERER[^\n]*)
    pattern-sinks:
      - patterns:
          - pattern-regex: (?s)\A(?:(?![rR]edirect|HTTPFound|HTTPSeeOther).)*+.+
          - pattern-either: [{pattern: "$SEND($URL, ...)"}, {pattern: "$SEND(..., url=$URL, ...)"}]
          - metavariable-regex:
              metavariable: $SEND
              regex: (\w+\.)?(redirect|HttpResponse(Permanent)?Redirect|RedirectResponse|HTTPFound|HTTPSeeOther)$
          - focus-metavariable: $URL

  - id: python-xss
    languages: [python]
    severity: ERROR
    message: Request data is written into an HTML response without escaping.
    metadata:
      cwe: CWE-79
      confidence: HIGH
      fix: Render a template that escapes by default, or wrap each value in html.escape().
    mode: taint
    options: *options
    pattern-sources:
      - {label: INPUT, pattern-either: *request}
      - {label: TEXT, requires: INPUT, pattern-either: *built}
    pattern-sanitizers:
      - *converted
      - *checked
      - pattern: "{$KEY: $VALUE, ...}"
      # Most calls in a view render or encode, so only those known to pass text through keep it tainted.
      - exact: true
        patterns:
          - pattern: $CALL(...)
          - metavariable-regex:
              metavariable: $CALL
              regex: (?s)(?!(str|unquote\w*|make_response|(\w+\.)?(Http|HTML)?Response|Markup|mark_safe|self\.write|.*\.(format|join|get|getlist|get_(json|data|\w*argument)|json|post|strip|lower|upper|title|replace|decode))$)
    pattern-sinks:
      - requires: INPUT
        patterns:
          - pattern-either:
              - pattern: markupsafe.Markup($BODY)
              - pattern: django.utils.safestring.mark_safe($BODY)
              - pattern: django.http.HttpResponse($BODY)
              - pattern: HTMLResponse($BODY, ...)
              - pattern: HTMLResponse(..., content=$BODY, ...)
          - focus-metavariable: $BODY
      - requires: TEXT
        patterns:
          - pattern-either:
              - pattern: flask.make_response($BODY, ...)
              - pattern: flask.Response($BODY, ...)
              - pattern: $WEB.Response(..., text=$BODY, content_type="text/html", ...)
              - patterns: [{pattern-regex: '(?s)\A(?:(?!Handler\)).)*+.+'}, {pattern: self.write($BODY)}]
              - patterns:
                  - pattern-regex: (?s)\A(?:(?!flask|\.route\(|HTMLResponse).)*+.+
                  - pattern-either:
                      - pattern-inside: "@$APP.route(...)\ndef $VIEW(...): ..."
                      - pattern-inside: "@$APP.$VERB(..., response_class=HTMLResponse, ...)\ndef $VIEW(...): ..."
                      - pattern-inside: "$APP = flask.Flask(...)\n...\n@$APP.$VERB(...)\ndef $VIEW(...): ..."
                  - pattern: return $BODY
          - pattern-not-regex: text/(plain|csv)|application/
          - focus-metavariable: $BODY

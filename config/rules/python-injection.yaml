# Untrusted data that reaches a dangerous call. An anchor is defined where it is first used.
rules:
  - id: python-command-injection
    languages: [python]
    severity: ERROR
    message: Request data reaches a shell command or names the program to run.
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
      # A sanitiser covers all that is written inside it, so it must not hold a sink.
      - &harmless
        patterns:
          - pattern: $CALL(...)
          - pattern-not-regex: \b(execute\w*|raw|extra|RawSQL|(?<!\.)text|popen|system|check_output|run|getoutput|eval|open|read_text|xpath|requests\.\w+)\(
          - metavariable-regex:
              metavariable: $CALL
              regex: (?s)((.*\.)?(int|float|bool|len|round|Decimal|UUID|ip_address|ip_network|IPv[46]Address|hex|hexdigest|isoformat|strftime|strptime|fromisoformat|first|scalars?|find_one|\w*_or_404|get_\w+_by_\w+|_?(saniti[sz]e|validate|clean|safe|secure|escape|quote)(?!_load)\w*|\w+_(escape|quote))|.*\.(objects|query)\.(?!(get|raw|extra)$)\w+|[A-Z][\w.]*\.(objects|query)\.get|re\.sub)$
      - &converted {pattern: "$ARGS.get(..., type=int)"}
      # What picks from a table, a database or an enumeration is not in the result.
      - &key
        patterns:
          - pattern-either:
              - pattern: $TABLE.get($KEY, ...)
              - pattern: $DB.execute($SQL, $KEY)
              - pattern: map(int, $KEY)
              - pattern: $KEY.value
          - focus-metavariable: $KEY
      # A value that has been tested is taken to be safe from there on, whichever way the test went.
      - &checked
        by-side-effect: true
        patterns:
          - pattern-either:
              - patterns:
                  - pattern-either: [{pattern: $VALUE in $ALLOWED}, {pattern: $VALUE not in $ALLOWED}]
                  - metavariable-regex: {metavariable: $ALLOWED, regex: '(?i)(?!.*(cache|seen|visited))'}
              - patterns:
                  - pattern-either:
                      - pattern: $CHECK(..., $VALUE, ...)
                      - pattern: $CHECK(..., url=$VALUE, ...)
                      - pattern: $VALUE.$CHECK()
                  - metavariable-regex:
                      metavariable: $CHECK
                      regex: (.*\.)?_?(int|fullmatch|match|is(alnum|alpha|digit|decimal|numeric|identifier)|ip_address|UUID|is_(valid|safe|allowed)\w*|(validate|ensure|assert)_\w+|validate|url_has_allowed_host_and_scheme)$
          - metavariable-regex: {metavariable: $VALUE, regex: '[^()]+$'}
          - focus-metavariable: $VALUE
    pattern-sinks:
      - patterns:
          - pattern-either:
              - pattern: subprocess.$RUN([$COMMAND, ...], ...)
              - patterns:
                  - pattern-either: [{pattern: "subprocess.$RUN($COMMAND.split(), ...)"}, {pattern: "subprocess.$RUN(shlex.split($COMMAND), ...)"}]
                  - pattern-either:
                      - pattern-regex: '[\w.]+\((shlex\.split\()?request\.[^\n]*'
                      - pattern-inside: "$COMMAND = $INPUT.get(...)\n..."
                      - pattern-inside: "$COMMAND = $INPUT[$KEY]\n..."
          - focus-metavariable: $COMMAND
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
              # A caller that passes a command or settings means them to be obeyed.
              - metavariable-regex: {metavariable: $PARAM, regex: '(?!(self|cls|request|req|event|cmd|command|options|config|settings)\b)'}
              - metavariable-regex: {metavariable: $FUNCTION, regex: '(?!_[a-z])'}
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
    pattern-sanitizers: [*harmless, *key, *checked, {pattern: "[...] + $MORE"}, {pattern: "$FIRST + [...]"}]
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
      - *key
      - *checked
      # A helper that returns a clause together with its parameters.
      - pattern-regex: \b\w+, \w*(params|args|values|binds) = \K[\w.]+(\((?:[^()]++|(?-1))*\))
      - &query-builder
        patterns:
          - pattern: $BUILDER(...)
          - pattern-not-regex: \b(text|RawSQL|extra|execute)\(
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
                      regex: (?is).*(cur|conn?|cnx|db|database|session|engine|pool|sql|objects|spark|\b(cr?|tx|pd|pandas)\b)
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
    pattern-sanitizers: [*harmless, *key, *checked, *query-builder]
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
    pattern-sanitizers: &usual [*harmless, *converted, *key, *checked]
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
              - patterns:
                  - pattern-regex: (?s)\A(?:(?!etree|ElementTree).)*+.+
                  - pattern: $TREE.$FIND($PATH)
                  - metavariable-regex: {metavariable: $FIND, regex: '(find|findall|findtext|iterfind)$'}
                  - metavariable-regex: {metavariable: $PATH, regex: 'f?["''][./].*\[|xpath'}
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

# Request data that chooses a file, a host or a page's markup. The sources are those of python-injection.yaml.
rules:
  - id: python-path-traversal
    languages: [python]
    severity: ERROR
    message: Request data chooses the path of a file.
    metadata:
      cwe: CWE-22
      confidence: HIGH
      fix: Use secure_filename() or safe_join(), or resolve the path and check that it is inside the base folder.
    mode: taint
    # A service called with the input returns its own data, so only calls that pass text through carry taint.
    options: &known-calls
      taint_assume_safe_booleans: true
      taint_assume_safe_functions: true
      taint_assume_safe_indexes: true
      taint_assume_safe_numbers: true
    pattern-propagators: &text-calls
      - by-side-effect: false
        from: $FROM
        to: $TO
        pattern-either:
          - patterns:
              - pattern: $TO(...)
              - metavariable-regex: {metavariable: $TO, regex: '(?s)(?P<FROM>.+)\.\w+$'}
          - patterns:
              - pattern: $TO(..., $FROM, ...)
              - metavariable-regex:
                  metavariable: $TO
                  regex: (?s)(.*\.)?(str|format|join|joinpath|(Pure)?Path|(abs|real|norm)path|expanduser|unquote\w*|\w*b64decode|loads|urljoin|Request|make_response|Response|(build|make|resolve|full)_path)$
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
          - pattern-not-regex: '\b\w+(?=\s*:\s*(Annotated\[|Optional\[)?(int|float|bool|(uuid\.)?UUID|date|datetime|Literal|\w+Enum)\b|\s*(:[^=,()\n]+)?=\s*(Depends|Security)\(|\s*:\s*Annotated\[\w+,\s*Depends\(|\s*:[^=,()\n]+=\s*(Query|Path)\([^()]*(pattern|regex)=)'
          - pattern-not-regex: <(?:int|float|uuid):(\w+)>(?s:.{0,400}?)\bdef \w+\([^)]*?\K\b\1\b
    pattern-sanitizers:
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
                  - pattern-either:
                      - pattern: $CHECK(..., $VALUE, ...)
                      - pattern: $CHECK(..., url=$VALUE, ...)
                      - pattern: $VALUE.$CHECK()
                  - metavariable-regex:
                      metavariable: $CHECK
                      regex: (.*\.)?_?(int|fullmatch|match|is(alnum|alpha|digit|decimal|numeric|identifier)|ip_address|UUID|is_(valid|safe|allowed)\w*|(validate|ensure|assert)_\w+|validate|url_has_allowed_host_and_scheme)$
          - metavariable-regex: {metavariable: $VALUE, regex: '[^()]+$'}
          - focus-metavariable: $VALUE
      - pattern-either: [{pattern: pathlib.Path(...).name}, {pattern: $PATH.suffix}]
      - pattern-regex: '[\w.]+\.(rsplit\(["''][./]["''], 1\)\[-?1|r?split\(["''][./]["'']\)\[-1)\]'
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
                  - pattern-not-regex: startswith\(["']\w
          - focus-metavariable: $PATH
    pattern-sinks:
      - patterns:
          - pattern-either:
              - pattern: open($PATH, ...)
              - pattern: codecs.open($PATH, ...)
              - pattern: aiofiles.open($PATH, ...)
              - pattern: flask.send_from_directory($PATH, ...)
              - patterns:
                  - pattern-regex: (?s)\A(?:(?!send_file|FileResponse|os\.(remove|unlink|rmdir|listdir|makedirs|rename)|shutil\.).)*+.+
                  - pattern: $CALL($PATH, ...)
                  - metavariable-regex:
                      metavariable: $CALL
                      regex: ((flask\.)?send_file|(web\.)?FileResponse|os\.(remove|unlink|rmdir|listdir|makedirs|rename)|shutil\.(rmtree|move|copy(file|tree|2)?))$
                  - pattern-not: $CALL(open(...), ...)
              - patterns:
                  - pattern-regex: (?s)\A(?:(?!\.((read|write)_(text|bytes)|unlink|open)\().)*+.+
                  - pattern: $PATH.$USE(...)
                  - metavariable-regex: {metavariable: $USE, regex: '((read|write)_(text|bytes)|unlink|open)$'}
                  - pattern-not-regex: \.open\((?!["'][rwax]|\)|mode|encoding)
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
    options: *known-calls
    pattern-propagators: *text-calls
    pattern-sources: *request
    pattern-sanitizers:
      - *converted
      - *checked
      # Only the start of a URL chooses its host.
      - &fixed-host
        pattern-either:
          - pattern-regex: \bf(["'])(https?://[^/"'{]+[/?]|/[^/"'{]|\?|\{[^}]*\}(?!://)|https?://\{[^}]*\}[^/"'{]*/)\K(\{[^}]*\}|(?!\1).)*
          - patterns:
              - pattern-either: [{pattern: $START + $REST}, {pattern: $START % $REST}, {pattern: "$START.format(..., $REST, ...)"}]
              - metavariable-regex: {metavariable: $START, regex: '(?!["'']((https?:)?/{0,2}|https?://[^/?"'']*)(["'']$|%|\{)|.*://["'']$)'}
              - focus-metavariable: $REST
          - patterns:
              - pattern-either: [{pattern: "$FORM % ($START, ..., $REST, ...)"}, {pattern: "$FORM.format($START, ..., $REST, ...)"}]
              - metavariable-regex: {metavariable: $FORM, regex: '["''](%s|\{0?\})/'}
              - focus-metavariable: $REST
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
    options: *known-calls
    pattern-propagators: *text-calls
    pattern-sources: *request
    pattern-sanitizers:
      - *converted
      - *checked
      - *fixed-host
      - *parsed-url
      - pattern-regex: \b(self\.)?request\.(path\b|query(_string)?\b(?!\.get|\[)|referrer\b|META.{1,6}HTTP_REFERER[^\n]*)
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
    paths:
      exclude: [test, tests, testing, "test_*.py", "*_test.py", conftest.py, setup.py]
    mode: taint
    options: *known-calls
    pattern-propagators: *text-calls
    pattern-sources:
      - {label: INPUT, pattern-either: *request}
      - label: TEXT
        requires: INPUT
        pattern-either:
          - pattern: f"..."
          - pattern: $LEFT + $RIGHT
          - pattern: $LEFT += $RIGHT
          - pattern: $LEFT % $RIGHT
          - pattern: $LEFT.format(...)
      - {label: TEXT, pattern-regex: 'return \Krequest\.(args|form|values)(\.get\([^()]*\)|\[[^\]]*\])\n'}
    pattern-sanitizers:
      - *converted
      - *checked
      - pattern: "{$KEY: $VALUE, ...}"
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
                      - patterns:
                          - pattern-regex: (?s)\A(?:(?!\b(Flask|Blueprint)\().)*+.+
                          - pattern: "@$ROUTER.$METHOD(...)\ndef $VIEW(...): ..."
                          - metavariable-regex: {metavariable: $METHOD, regex: '(get|post|put|patch|delete)$'}
                  - pattern: return $BODY
          - pattern-not-regex: text/(plain|csv)|application/
          - focus-metavariable: $BODY

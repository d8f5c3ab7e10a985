# An anchor is defined where it is first used.
rules:
  - id: go-command-injection
    languages: [go]
    severity: ERROR
    message: Request data reaches a shell command or names the program to run.
    metadata:
      cwe: CWE-78
      confidence: HIGH
      fix: Call exec.Command() with a constant program and one argument for each value, with no shell.
    mode: taint
    options: &options
      taint_assume_safe_booleans: true
      taint_assume_safe_indexes: true
      taint_assume_safe_numbers: true
    pattern-sources:
      - &request
        pattern-either:
          - patterns:
              - pattern-regex: (?s)\A(?:(?!http\.ResponseWriter|gin\.Context|echo\.Context|fiber\.Ctx|\(\w+ \*http\.Request\)).)*+.+
              - pattern-regex: \b(r|req|request|\w+\.Request(\(\))?)\.(URL\.(Query\(\)|Path|RawQuery)|(Post)?Form(Value|File)?|MultipartForm|PathValue|Header|Body|Cookies?|Referer|UserAgent)(?!\w)(\((?:[^()]++|(?-1))*\))?|\b(mux\.Vars|chi\.URLParam|ps\.ByName)(\((?:[^()]++|(?-1))*\))
          - patterns:
              - pattern-regex: (?s)\A(?:(?!gin\.Context|echo\.Context|fiber\.Ctx).)*+.+
              - pattern-regex: \b(c|ctx)\.((Default|Get)?(Query|PostForm)(Array|Params?)?|Params?|Form(Value|File)|GetHeader|GetRawData|Cookies?|Body)(\((?:[^()]++|(?-1))*\))
      - &bound-request
        by-side-effect: true
        patterns:
          - pattern-either:
              - patterns:
                  - pattern-regex: (?s)\A(?:(?!\b(c|ctx)\.((Should)?Bind\w*|(Body|Query)Parser)\(&).)*+.+
                  - pattern: $CONTEXT.$BIND(&$TARGET)
                  - metavariable-regex: {metavariable: $BIND, regex: '((Should)?Bind\w*|(Body|Query)Parser)$'}
              - patterns:
                  - pattern-regex: (?s)ReadAll\((r|req|request|c\.Request)\.Body\).{0,600}?Unmarshal\([^\n]*
                  - pattern: json.Unmarshal($BODY, &$TARGET)
          - focus-metavariable: $TARGET
    pattern-propagators: &decoders
      - &decode {pattern: $FROM.Decode(&$TO), from: $FROM, to: $TO}
      - {pattern: $TO.WriteString($FROM), from: $FROM, to: $TO}
    pattern-sanitizers: &usual
      # Conversions, escaping, and look-ups whose result is stored data rather than the key.
      - &harmless
        pattern-either:
          - patterns:
              - pattern: $CALL(...)
              - metavariable-regex:
                  metavariable: $CALL
                  regex: (?s)(strconv\.(Atoi|Itoa|Parse\w+|Format\w+)|uuid\.\w+|net\.ParseIP|netip\.Parse\w+|time\.Parse|len|hex\.\w+|shell\w+\.\w+|.*\.(ReplaceAllString|\w*Escape\w*|(Get|Find)\w*By\w+)|(.*\.)?([sS]aniti[sz]e|[vV]alidate|[sS]afe|[sS]ecure|escape|[qQ]uote)\w*)$
          - pattern: fmt.Sprintf("=~/^([^%]|%[0-9.]*[dftx])*$/", ...)
      # A value that has been tested is taken to be safe from there on, whichever way the test went.
      - &checked
        by-side-effect: true
        patterns:
          - pattern-either:
              - patterns:
                  - pattern: $CHECK(..., $VALUE, ...)
                  - metavariable-regex:
                      metavariable: $CHECK
                      regex: (?s)(.*\.)?(MatchString|ParseIP|Atoi|IsLocal|ValidPath|[iI]s(Valid|Safe|Allowed)\w*|([vV]alid|[eE]nsure)\w*)$|(slices\.C|c)ontains$
              - patterns:
                  - pattern: $ALLOWED[$VALUE]
                  - metavariable-regex: {metavariable: $ALLOWED, regex: '(?i).*(allow|valid|white|permit|known|safe|trusted)'}
              - pattern: $VALUE != "..." && $VALUE != "..."
          - focus-metavariable: $VALUE
      # The same for a value that a switch has compared with constants.
      - &switched {pattern-regex: '(?s)\bswitch ([\w.]+) \{\s*case "(?:(?!\n\}).){0,2000}?(\+\s*|Sprintf\([^\n]*, )\K\1\b'}
    pattern-sinks:
      - patterns:
          - pattern-either:
              - &shell
                patterns:
                  - pattern-either:
                      - pattern: exec.Command($SHELL, $FLAG, $COMMAND, ...)
                      - pattern: exec.CommandContext($CONTEXT, $SHELL, $FLAG, $COMMAND, ...)
                  - metavariable-regex: {metavariable: $SHELL, regex: '"(.*/)?((ba|z|da)?sh|cmd|powershell|pwsh)(\.exe)?"', constant-propagation: false}
                  - metavariable-regex: {metavariable: $FLAG, regex: '"(-l?c|/[cC]|-Command)"'}
              - pattern: exec.Command($COMMAND, ...)
              - pattern: exec.CommandContext($CONTEXT, $COMMAND, ...)
          - focus-metavariable: $COMMAND

  - id: go-shell-interpolation
    languages: [go]
    severity: ERROR
    message: A function's argument or the program's input is pasted into a shell command unquoted.
    metadata:
      cwe: CWE-78
      confidence: MEDIUM
      fix: Call exec.Command() with a constant program and one argument for each value, with no shell.
    paths: &outside-tests
      exclude: [test, tests, testdata, "*_test.go"]
    mode: taint
    options: *options
    pattern-sources:
      - &argument
        label: INPUT
        pattern-either:
          - pattern: os.Args
          - patterns:
              - pattern-either:
                  - pattern: func $FUNCTION(..., $PARAM string, ...) {...}
                  - pattern: func ($RECEIVER $TYPE) $FUNCTION(..., $PARAM string, ...) {...}
              - focus-metavariable: $PARAM
      - label: PASTED
        requires: INPUT
        pattern-either: &built [{pattern: $LEFT + $RIGHT}, {pattern: fmt.Sprintf(...)}]
    pattern-sanitizers: *usual
    pattern-sinks:
      - requires: PASTED
        patterns:
          - pattern-regex: (?s)\A(?:(?!"(-l?c|/[cC]|-Command)").)*+.+
          - *shell
          - focus-metavariable: $COMMAND

  - id: go-sql-injection
    languages: [go]
    severity: ERROR
    message: Request data becomes part of the text of an SQL statement.
    metadata:
      cwe: CWE-89
      confidence: HIGH
      fix: Keep the statement constant and pass values as bound parameters.
    mode: taint
    options: *options
    pattern-sources: &sources [*request, *bound-request]
    pattern-propagators: *decoders
    pattern-sanitizers: *usual
    pattern-sinks:
      - patterns:
          - &sql
            patterns:
              - pattern-regex: (?s)\A(?:(?!\.(Query(Row)?x?|Exec|Prepare|Raw|Where|Order|Select)(Context)?\().)*+.+
              - pattern-either:
                  - patterns:
                      - pattern: $DB.$RUN($SQL, ...)
                      - metavariable-regex: {metavariable: $RUN, regex: '(Query(Row)?x?|(Must)?Exec|Prepare|Raw|Order|Having)$'}
                  - patterns:
                      - pattern: $DB.$RUN($CONTEXT, $SQL, ...)
                      - metavariable-regex: {metavariable: $RUN, regex: '(Query(Row)?x?|Exec|Prepare|Select|Get)(Context)?$'}
                      - metavariable-regex: {metavariable: $CONTEXT, regex: 'ctx$|.*[cC]ontext|&'}
                      - metavariable-regex: {metavariable: $SQL, regex: '(?!&)'}
                      - pattern-not-regex: \.Get\((ctx|[\w.]*[cC]ontext)
                  - patterns:
                      - pattern: $DB.Where($SQL, ...)
                      - metavariable-regex: {metavariable: $SQL, regex: '"|fmt\.|(?i:query|where|sql|statement|cond|clause)$'}
              - metavariable-regex: {metavariable: $DB, regex: '(?is).*(db|tx|conn|pool|database|sql)'}
              - pattern-not-regex: (?i)\bstmt\.
          - focus-metavariable: $SQL

  - id: go-sql-interpolation
    languages: [go]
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
      - *argument
      # Only where a value stands: a table or column name cannot be bound, and is rarely an outsider's.
      - label: PASTED
        requires: INPUT
        pattern-either:
          - pattern-regex: (?i)(([=<>]|\blike\s)\s*('%?)?|(\(|,\s*)')["`]\s*\+\s*\K[\w.]+
          - patterns:
              - pattern: fmt.Sprintf($TEXT, ...)
              - metavariable-regex: {metavariable: $TEXT, regex: '(?is).*?(([=<>]|\blike\s)\s*(''(%%)?)?|\bvalues\s*\([^)]*'')%[sv]'}
    pattern-sanitizers: *usual
    pattern-sinks:
      - requires: PASTED
        patterns: [*sql, {focus-metavariable: $SQL}]

  - id: go-code-injection
    languages: [go]
    severity: ERROR
    message: Request data is parsed as a template or run as a script.
    metadata:
      cwe: CWE-94
      confidence: HIGH
      fix: Keep the template constant and pass the value to Execute() as data.
    mode: taint
    options: *options
    pattern-sources: *sources
    pattern-propagators: *decoders
    pattern-sanitizers: *usual
    pattern-sinks:
      - patterns:
          - pattern-either:
              - pattern: template.New(...).Parse($CODE)
              - pattern: template.New(...).Funcs(...).Parse($CODE)
              - pattern: $VM.RunString($CODE)
              - pattern: $VM.DoString($CODE)
          - focus-metavariable: $CODE

  - id: go-ldap-injection
    languages: [go]
    severity: ERROR
    message: Request data becomes part of an LDAP filter.
    metadata:
      cwe: CWE-90
      confidence: HIGH
      fix: Wrap each value in ldap.EscapeFilter().
    mode: taint
    options: *options
    pattern-sources: *sources
    pattern-propagators: *decoders
    pattern-sanitizers: *usual
    pattern-sinks:
      - patterns:
          - pattern-either:
              - pattern: ldap.NewSearchRequest(..., $FILTER, $ATTRIBUTES, $CONTROLS)
              - pattern: "ldap.SearchRequest{..., Filter: $FILTER, ...}"
          - focus-metavariable: $FILTER

  - id: go-xpath-injection
    languages: [go]
    severity: ERROR
    message: Request data becomes part of an XPath expression.
    metadata:
      cwe: CWE-643
      confidence: HIGH
      fix: Keep the expression constant and compare the value in Go.
    mode: taint
    options: *options
    pattern-sources: *sources
    pattern-propagators: *decoders
    pattern-sanitizers: *usual
    pattern-sinks:
      - patterns:
          - pattern-either:
              - pattern: xmlquery.$FIND($TREE, $PATH)
              - pattern: htmlquery.$FIND($TREE, $PATH)
              - pattern: xmlpath.MustCompile($PATH)
              - pattern: xmlpath.Compile($PATH)
              - pattern: xpath.MustCompile($PATH)
              - pattern: xpath.Compile($PATH)
          - focus-metavariable: $PATH

  - id: go-path-traversal
    languages: [go]
    severity: ERROR
    message: Request data chooses the path of a file.
    metadata:
      cwe: CWE-22
      confidence: HIGH
      fix: Open the file through os.OpenRoot(), or check the name with filepath.IsLocal().
    mode: taint
    # A service called with the input returns its own data, so only calls that pass text through carry taint.
    options: &known-calls
      taint_assume_safe_booleans: true
      taint_assume_safe_functions: true
      taint_assume_safe_indexes: true
      taint_assume_safe_numbers: true
    pattern-propagators: &text-calls
      - *decode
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
                  regex: (?s)(string|\[\]byte|fmt\.Sprint\w*|strings\.\w+|(file)?path\.(Join|Clean|Abs|FromSlash)|url\.(Parse\w*|\w+Unescape|JoinPath)|\w+\.(ReadAll|NewDecoder|DecodeString)|(build|make|resolve|full)Path)$
    pattern-sources: *sources
    pattern-sanitizers:
      - *harmless
      - *checked
      - *switched
      # The standard library takes the folders off an upload's name.
      - pattern-regex: path\.Clean\("/"\s*\+\s*\K\w+|\b\w+\.FormFile\([^()]*\)
      - by-side-effect: true
        patterns:
          - pattern-either:
              - pattern: strings.HasPrefix($PATH, ...)
              - pattern: strings.HasPrefix($CLEAN($PATH), ...)
              - pattern: strings.Contains($PATH, "..")
              - pattern: filepath.Rel($BASE, $PATH)
              - pattern: filepath.Abs($PATH)
          - focus-metavariable: $PATH
    pattern-sinks:
      - patterns:
          - pattern-either:
              - patterns:
                  - pattern-regex: (?s)\A(?:(?!\b(os|ioutil|c|ctx)\.(Open|Create|Read|Write|Remove|Rename|Mkdir|File|SendFile|Download|Attachment)).)*+.+
                  - pattern: $USE($PATH, ...)
                  - metavariable-regex:
                      metavariable: $USE
                      regex: ((os|ioutil)\.(Open(File)?|Create|Read(File|Dir)|WriteFile|Remove(All)?|Rename|Mkdir(All)?)|(c|ctx)\.(File(Attachment)?|SendFile|Download|Attachment))$
              - pattern: http.ServeFile($WRITER, $REQUEST, $PATH)
              - pattern: $CONTEXT.SaveUploadedFile($FILE, $PATH)
          # ServeFile itself refuses ".." in the request's path.
          - pattern-not-regex: ServeFile\([^\n]*URL\.Path
          - focus-metavariable: $PATH

  - id: go-ssrf
    languages: [go]
    severity: ERROR
    message: Request data chooses the host that the server connects to.
    metadata:
      cwe: CWE-918
      confidence: HIGH
      fix: Fix the scheme and host in code, or check the parsed host against an allow-list.
    mode: taint
    options: *known-calls
    pattern-propagators: *text-calls
    pattern-sources: *sources
    pattern-sanitizers: &safe-url
      - *harmless
      - *checked
      - *switched
      # Only the start of a URL chooses its host.
      - patterns:
          - pattern-either:
              - patterns:
                  - pattern-either: [{pattern: $START + $REST}, {pattern: "fmt.Sprintf($START, ..., $REST, ...)"}]
                  - metavariable-regex: {metavariable: $START, regex: '(?!"((https?:)?/{0,2}|https?://[^/?"]*)("$|%)|.*://"$)'}
              - pattern: fmt.Sprintf("=~/^(https?:..)?%s(:%d)?[/?]/", $START, ..., $REST, ...)
          - focus-metavariable: $REST
      - pattern-regex: \b\w+\.URL\.(Path|RawQuery)\b|\.Referer\(\)
      - by-side-effect: true
        patterns:
          - pattern-either:
              - pattern: strings.HasPrefix($URL, ...)
              - patterns:
                  - pattern-regex: (?s)\A(?:(?!\.(Hostname|Host|IsAbs)\b).)*+.+
                  - pattern-either: [{pattern: url.Parse($URL)}, {pattern: url.ParseRequestURI($URL)}, {pattern: $URL.Hostname()}, {pattern: $URL.Host}]
          - focus-metavariable: $URL
    pattern-sinks:
      - patterns:
          - pattern-either:
              - patterns:
                  - pattern: $CLIENT.$VERB($URL, ...)
                  - pattern-regex: (?s)\A(?:(?!(http|[cC]lient)\.(Get|Head|Post)).)*+.+
                  - metavariable-regex: {metavariable: $CLIENT, regex: '(http|client|.*(httpC|HTTPC|DefaultC)lient)$'}
                  - metavariable-regex: {metavariable: $VERB, regex: '(Get|Head|Post|PostForm)$'}
                  - metavariable-regex: {metavariable: $URL, regex: '(?!ctx$|.*Context\(\))'}
              - pattern: http.NewRequest($METHOD, $URL, ...)
              - pattern: http.NewRequestWithContext($CONTEXT, $METHOD, $URL, ...)
          - focus-metavariable: $URL

  - id: go-open-redirect
    languages: [go]
    severity: ERROR
    message: Request data chooses where the browser is redirected.
    metadata:
      cwe: CWE-601
      confidence: HIGH
      fix: Redirect to a fixed path, or check the target against an allow-list of hosts.
    mode: taint
    options: *known-calls
    pattern-propagators: *text-calls
    pattern-sources: *sources
    pattern-sanitizers: *safe-url
    pattern-sinks:
      - patterns:
          - pattern-either:
              - pattern: http.Redirect($WRITER, $REQUEST, $URL, $STATUS)
              - pattern: $CONTEXT.Redirect($STATUS, $URL)
              - pattern: $CONTEXT.Redirect($URL)
          - focus-metavariable: $URL

  - id: go-xss
    languages: [go]
    severity: ERROR
    message: Request data is written into an HTML response without escaping.
    metadata:
      cwe: CWE-79
      confidence: HIGH
      fix: Render with html/template, or wrap each value in html.EscapeString().
    paths: *outside-tests
    mode: taint
    options: *options
    pattern-sources:
      - {label: INPUT, pattern-either: [*request]}
      - label: HTML
        requires: INPUT
        patterns:
          - pattern-regex: (?s)\A(?:(?!http\.ResponseWriter|gin\.Context|echo\.Context|fiber\.Ctx).)*+.+
          - pattern-either: [{pattern: $TEXT + $REST}, {pattern: $REST + $TEXT}, {pattern: "fmt.Sprintf($TEXT, ...)"}]
          - metavariable-regex: {metavariable: $TEXT, regex: &markup '(?s).*?</?(h[1-6]|html|body|div|span|p|a|b|i|em|strong|li|ul|td|tr|br|pre|img|input|script|title|form)[ />]'}
    pattern-sanitizers: *usual
    pattern-sinks:
      # net/http sniffs the content type, so only markup, or a body that starts with the input, is served as HTML.
      - requires: INPUT
        patterns:
          - pattern-either:
              - pattern: template.HTML($BODY)
              - pattern: template.JS($BODY)
              - patterns:
                  - pattern: fmt.Fprintf($WRITER, $FORMAT, ..., $BODY, ...)
                  - metavariable-regex: {metavariable: $FORMAT, regex: *markup}
              - patterns:
                  - pattern-regex: (?s)\.Set\("Content-Type", "text/html.*?\n\}
                  - pattern-either: [{pattern: "fmt.$PRINT(w, ..., $BODY, ...)"}, {pattern: w.Write($BODY)}]
          - focus-metavariable: $BODY
      - requires: HTML
        patterns:
          - pattern-either:
              - patterns:
                  - pattern-either:
                      - pattern: fmt.$PRINT($WRITER, $BODY)
                      - pattern: io.WriteString($WRITER, $BODY)
                      - pattern: $WRITER.Write($BODY)
                  - metavariable-regex: {metavariable: $WRITER, regex: '(r?w|resp?|response|writer|\w+\.Writer)$'}
              - pattern: $CONTEXT.HTML($STATUS, $BODY)
              - pattern: $CONTEXT.Data($STATUS, "=~/text.html/", $BODY)
          - focus-metavariable: $BODY

# Untrusted data that reaches a dangerous call. An anchor is defined where it is first used.
rules:
  - id: java-command-injection
    languages: [java]
    severity: ERROR
    message: Request data reaches a shell command or names the program to run.
    metadata:
      cwe: CWE-78
      confidence: HIGH
      fix: Give ProcessBuilder a constant program and one argument for each value, with no shell.
    mode: taint
    options: &options
      taint_assume_safe_booleans: true
      taint_assume_safe_indexes: true
      taint_assume_safe_numbers: true
    pattern-sources: &request
      - patterns:
          - pattern-regex: (?s)\A(?:(?!Servlet|WebRequest|ServerRequest|ws\.rs|MultipartFile|\brequest\.getParameter\().)*+.+
          - pattern-regex: \b\w+(\(\))?\.(get(?!Init)\w*Parameter(Values|Map|Names|s)?|getQueryString|getPathInfo|getOriginalFilename|getSubmittedFileName)(\((?:[^()]++|(?-1))*\))|\b\w*[rR]eq(uest)?(\(\))?\.(get(Header(s|Names)?|Cookies|InputStream|Reader|RequestURI|Parts?)|queryParam|pathVariable)(\((?:[^()]++|(?-1))*\))
      - patterns:
          - pattern-regex: '@(Request(Param|Header|Body|Part)|PathVariable|CookieValue|ModelAttribute|(Query|Path|Form|Header|Cookie)Param)\b(\([^()]*\))?\s+(@\w+\s+|final\s+)*(?!(int|long|double|float|boolean|Integer|Long|Double|Boolean|BigDecimal|UUID|Local\w+|Instant|\w+<(Long|Integer|UUID)>)\s)[\w.]+(<[^()]*?>|\[\])?\s+\K\w+'
      # Spring binds a handler's plain String parameters too.
      - patterns:
          - pattern-regex: '@(Get|Post|Put|Patch|Delete|Request)Mapping\b(\([^()]*\))?(\s+@\w+)*\s+public\s[^(){};]+\(([^(){}]*,\s*)?String\s+\K\w+'
    pattern-propagators: &containers
      - patterns:
          - pattern: $TO.$ADD(..., $FROM)
          - metavariable-regex: {metavariable: $ADD, regex: '(append|add|addAll|put)$'}
        from: $FROM
        to: $TO
      # In a chain of appends the builder is read before the value, so the taint is handed to its later use.
      - patterns:
          - pattern-inside: $BUILDER. ... .append($FROM). ...; ...
          - pattern: $TO.toString()
          - metavariable-comparison: {comparison: str($TO) == str($BUILDER)}
        from: $FROM
        to: $TO
    pattern-sanitizers: &usual
      # Conversions, escaping, and look-ups whose result is stored data rather than the key.
      # A sanitiser covers all that is written inside it, so it must not hold a sink.
      - &harmless
        patterns:
          - pattern-either: [{pattern: $OWNER.$CALL(...)}, {pattern: $CALL(...)}]
          - pattern-not-regex: \bFiles\.|\.(exec\w*|queryFor\w+|eval\w*)\(
          - metavariable-regex:
              metavariable: $CALL
              regex: (parse(Int|Long|Double|Boolean)|fromString|size|length|digest|(find|get)\w*By(?!tes)\w+|(saniti[sz]e|validate|clean(?!Path)|safe|escape|quote|encodeFor|forHtml|forJava|filterEncode)\w*|\w+Escape)$
      - &converted
        pattern-regex: \b((?!String)[A-Z]\w*\.valueOf|URLEncoder\.encode)(\((?:[^()]++|(?2))*\))|\.replaceAll\("\[\^[^\n]*
      - &entry
        pattern-either:
          - pattern-regex: \b(?!Paths\b)\w+\.get(OrDefault)?\(\K[\w.]+(\((?:[^()]++|(?-1))*\))?
          - patterns:
              - pattern-regex: (?s)\A(?:(?!\.put\("\w+", ").)*+.+
              - pattern-inside: $MAP.put($KEY, "..."); ...
              - pattern: $MAP.get($KEY)
              - pattern-not-inside: $MAP.put($KEY, "..."); ... $MAP.put($KEY, $OTHER); ...
      # A value that has been tested is taken to be safe from there on, whichever way the test went.
      - &checked
        by-side-effect: true
        patterns:
          - pattern-either:
              - pattern: $VALUE.matches(...)
              - patterns:
                  - pattern-either: [{pattern: "$OWNER.$CHECK(..., $VALUE, ...)"}, {pattern: "$CHECK(..., $VALUE, ...)"}]
                  - metavariable-regex:
                      metavariable: $CHECK
                      regex: (contains(Key)?|matche[rs]|is(Valid|Safe|Allowed|Numeric|Alpha)\w*|(validate|ensure|assert)\w*)$
          - focus-metavariable: $VALUE
    pattern-sinks:
      - patterns:
          - &shell
            patterns:
              - pattern-regex: (?s)\A(?:(?!\.exec\(|ProcessBuilder).)*+.+
              - pattern-either:
                  - patterns:
                      - pattern-either:
                          - pattern: Runtime.getRuntime().exec($COMMAND, ...)
                          - pattern: (Runtime $RUNTIME).exec($COMMAND, ...)
                          - pattern: new ProcessBuilder($COMMAND, ...)
                          - pattern: (ProcessBuilder $BUILDER).command($COMMAND, ...)
                      - pattern-either:
                          # With no shell in the file, a list's elements are only arguments.
                          - pattern-regex: (?s)\A(?:(?!"(-c|/[cC])").)*+.+
                          - pattern-inside: $RUNTIME.exec((String $TEXT), ...)
                          - pattern-inside: $RUNTIME.exec($LEFT + $RIGHT, ...)
                          - pattern-inside: $RUNTIME.exec(String.format(...), ...)
                          - pattern-inside: new ProcessBuilder((String $TEXT), ...)
                          - pattern-inside: new ProcessBuilder($TEXT.split(...))
                  - pattern: new ProcessBuilder($SHELL, "=~/^(-c|.[cC])$/", $COMMAND)
                  - pattern: $BUILDER.command($SHELL, "=~/^(-c|.[cC])$/", $COMMAND)
          - pattern-not-regex: (String\[\]\s*\{|(asList|List\.of)\(|ProcessBuilder\(|command\()\s*"(?!(/\w+)*/?((ba|z|da)?sh|cmd|powershell)\b)[^" ]*"\s*,
          - focus-metavariable: $COMMAND

  - id: java-shell-interpolation
    languages: [java]
    severity: ERROR
    message: A method's argument is pasted into a command line unquoted.
    metadata:
      cwe: CWE-78
      confidence: MEDIUM
      fix: Give ProcessBuilder a constant program and one argument for each value, with no shell.
    paths: &outside-tests
      exclude: [test, tests, "*Test.java", "*Tests.java"]
    mode: taint
    options: *options
    pattern-sources:
      - &argument
        label: INPUT
        patterns:
          - patterns:
              - pattern: $RETURN $METHOD(..., String $PARAM, ...) {...}
              - focus-metavariable: $PARAM
          - pattern-not-regex: '@\w+(Param|Variable|Header|Body|Value)\b(\([^()]*\))?\s+String\s+\w+|Mapping\b(\([^()]*\))?(\s+@\w+)*\s+public\s[^{;]+'
      - label: PASTED
        requires: INPUT
        pattern-either: &built
          - pattern: $LEFT + $RIGHT
          - pattern: String.format(...)
          - pattern: $TEXT.formatted(...)
    pattern-sanitizers: *usual
    pattern-sinks:
      - requires: PASTED
        patterns:
          - pattern-regex: (?s)\A(?:(?!\.exec\(|ProcessBuilder).)*+.+
          - pattern-either:
              - patterns:
                  - pattern-either:
                      - pattern: Runtime.getRuntime().exec($COMMAND, ...)
                      - pattern: (Runtime $RUNTIME).exec($COMMAND, ...)
                  - pattern-not: $RUNNER.exec((String[] $WORDS), ...)
                  - pattern-not-regex: new String\[\]|toArray
              - pattern: Runtime.getRuntime().exec(new String[] {$SHELL, "-c", $COMMAND}, ...)
              - pattern: new ProcessBuilder("=~/.*(sh|cmd|cmd.exe)$/", "=~/^(-c|.[cC])$/", $COMMAND)
          - focus-metavariable: $COMMAND

  - id: java-sql-injection
    languages: [java]
    severity: ERROR
    message: Request data becomes part of the text of an SQL statement.
    metadata:
      cwe: CWE-89
      confidence: HIGH
      fix: Keep the statement constant and bind values with a PreparedStatement or named parameters.
    mode: taint
    options: *options
    pattern-sources: *request
    pattern-propagators: *containers
    pattern-sanitizers: *usual
    pattern-sinks:
      - patterns:
          - &sql
            patterns:
              - pattern-regex: (?s)\A(?:(?!Statement|(?i:jdbc)|executeQuery|create\w*Query|prepareCall).)*+.+
              - pattern: $DB.$RUN($SQL, ...)
              - pattern-either:
                  - patterns:
                      - pattern: $DB.$RUN(...)
                      - metavariable-regex: {metavariable: $RUN, regex: '(execute(Query|(Large)?Update)|addBatch|prepare(Statement|Call)|create(Native|SQL)?Query|queryFor\w+)$'}
                  - patterns:
                      - pattern: $DB.$RUN(...)
                      - metavariable-regex: {metavariable: $RUN, regex: '(execute|query|update|batchUpdate|sql)$'}
                      - metavariable-regex: {metavariable: $DB, regex: '(?is).*(jdbc\w*|statement(\(\))?|stmt|\bst|\btemplate)$'}
          - focus-metavariable: $SQL

  - id: java-sql-interpolation
    languages: [java]
    severity: ERROR
    message: A method's argument is pasted into an SQL statement as a value.
    metadata:
      cwe: CWE-89
      confidence: MEDIUM
      fix: Keep the statement constant and bind values with a PreparedStatement or named parameters.
    paths: *outside-tests
    mode: taint
    options: *options
    pattern-sources:
      - *argument
      # Only where a value stands: a table or column name cannot be bound, and is rarely an outsider's.
      - label: PASTED
        requires: INPUT
        pattern-either:
          - pattern-regex: (?i)(([=<>]|\blike\s)\s*('%?)?|(\(|,\s*)')"(\s*\+\s*|\)\s*\.append\()\K\w+
          - patterns:
              - pattern-either: [{pattern: "String.format($TEXT, ...)"}, {pattern: $TEXT.formatted(...)}]
              - metavariable-regex: {metavariable: $TEXT, regex: '(?is).*?(([=<>]|\blike\s)\s*(''(%%)?)?|\bvalues\s*\([^)]*'')%s'}
    pattern-propagators: *containers
    pattern-sanitizers: *usual
    pattern-sinks:
      - requires: PASTED
        patterns: [*sql, {focus-metavariable: $SQL}]

  - id: java-code-injection
    languages: [java]
    severity: ERROR
    message: Request data is evaluated as a script or an expression, or names a JNDI object to load.
    metadata:
      cwe: CWE-94
      confidence: HIGH
      fix: Keep the script or name constant and pass the value as a variable.
    mode: taint
    options: *options
    pattern-sources: *request
    pattern-propagators: *containers
    pattern-sanitizers: *usual
    pattern-sinks:
      - patterns:
          - pattern-regex: (?s)\A(?:(?!ScriptEngine|parseExpression|GroovyShell|MVEL|Ognl|InitialContext).)*+.+
          - pattern-either:
              - pattern: $ENGINE.eval($CODE, ...)
              - pattern: $PARSER.parseExpression($CODE, ...)
              - pattern: (GroovyShell $SHELL).evaluate($CODE, ...)
              - pattern: Ognl.getValue($CODE, ...)
              - pattern: (InitialContext $CONTEXT).lookup($CODE)
              - pattern: (Context $CONTEXT).lookup($CODE)
          - focus-metavariable: $CODE

  - id: java-ldap-injection
    languages: [java]
    severity: ERROR
    message: Request data becomes part of an LDAP filter.
    metadata:
      cwe: CWE-90
      confidence: HIGH
      fix: Write {0} in the filter and pass the value in the filter arguments.
    mode: taint
    options: *options
    pattern-sources: *request
    pattern-propagators: *containers
    pattern-sanitizers: *usual
    pattern-sinks:
      - patterns:
          - pattern-regex: (?s)\A(?:(?!DirContext|Ldap(Context|Template)).)*+.+
          - pattern: $DIRECTORY.search($BASE, $FILTER, ...)
          - focus-metavariable: $FILTER

  - id: java-xpath-injection
    languages: [java]
    severity: ERROR
    message: Request data becomes part of an XPath expression.
    metadata:
      cwe: CWE-643
      confidence: HIGH
      fix: Keep the expression constant and supply values through an XPathVariableResolver.
    mode: taint
    options: *options
    pattern-sources: *request
    pattern-propagators: *containers
    pattern-sanitizers: *usual
    pattern-sinks:
      - patterns:
          - pattern-regex: (?s)\A(?:(?!XPath|selectNodes|selectSingleNode).)*+.+
          - pattern-either:
              - patterns:
                  - pattern-either: [{pattern: "$XPATH.evaluate($PATH, $TREE, ...)"}, {pattern: $XPATH.compile($PATH)}]
                  - metavariable-regex: {metavariable: $XPATH, regex: '(?i)(xp|.*path(\(\))?)$'}
              - pattern: $TREE.selectNodes($PATH)
              - pattern: $TREE.selectSingleNode($PATH)
          - focus-metavariable: $PATH

  - id: java-unsafe-deserialization
    languages: [java]
    severity: ERROR
    message: Request data is loaded by a deserialiser that can run code.
    metadata:
      cwe: CWE-502
      confidence: HIGH
      fix: Use JSON with fixed types, or set an ObjectInputFilter that allows only the expected classes.
    mode: taint
    options: *options
    pattern-sources: *request
    pattern-sinks:
      - patterns:
          - pattern-regex: (?s)\A(?=(?:(?!ObjectInputFilter|allowTypes).)*+\z)(?:(?!ObjectInputStream|XMLDecoder|SerializationUtils|fromXML).)*+.+
          - pattern-either:
              - pattern: new ObjectInputStream($DATA)
              - pattern: new java.io.ObjectInputStream($DATA)
              - pattern: new XMLDecoder($DATA, ...)
              - pattern: SerializationUtils.deserialize($DATA)
              - pattern: $XSTREAM.fromXML($DATA)
          - focus-metavariable: $DATA

  - id: java-path-traversal
    languages: [java]
    severity: ERROR
    message: Request data chooses the path of a file.
    metadata:
      cwe: CWE-22
      confidence: HIGH
      fix: Resolve and normalise the path, then check that it starts with the base folder.
    mode: taint
    options: *options
    pattern-sources: *request
    pattern-propagators: *containers
    pattern-sanitizers:
      - *harmless
      - *converted
      - *entry
      - *checked
      - pattern-either:
          - pattern: $PATH.getFileName()
          - pattern: new File(...).getName()
          - pattern: FilenameUtils.$PART(...)
      - by-side-effect: true
        patterns:
          - pattern-either:
              - pattern: $PATH.startsWith(...)
              - pattern: $PATH.$RESOLVE().startsWith(...)
              - pattern: $PATH.$RESOLVE().$NORMALISE().startsWith(...)
              - pattern: $PATH.getCanonicalPath()
              - pattern: $PATH.contains("..")
              - pattern: $PATH.lastIndexOf('/')
          - focus-metavariable: $PATH
    pattern-sinks:
      - patterns:
          - pattern-regex: (?s)\A(?:(?!File|UrlResource).)*+.+
          - pattern-either:
              - patterns:
                  - pattern: new $OPEN($PATH, ...)
                  - metavariable-regex: {metavariable: $OPEN, regex: '(java\.io\.)?(File(InputStream|OutputStream|Reader|Writer|SystemResource)|RandomAccessFile|UrlResource)$'}
              - patterns:
                  - pattern-either: [{pattern: "Files.$USE($PATH, ...)"}, {pattern: "java.nio.file.Files.$USE($PATH, ...)"}]
                  - metavariable-regex: {metavariable: $USE, regex: '(read|write|new|delete|lines|list|move|create(File|Director))'}
              - patterns:
                  - pattern: Files.copy(..., $PATH, ...)
                  - metavariable-regex: {metavariable: $PATH, regex: '(?i)(?!in$|is$|.*stream)'}
              - patterns:
                  - pattern: $PATH.$USE()
                  - metavariable-regex: {metavariable: $USE, regex: '(delete|createNewFile|listFiles|mkdirs?|exists)$'}
                  - pattern-either: [{pattern: (File $FILE).$USE()}, {pattern: (java.io.File $FILE).$USE()}, {pattern: new File(...).$USE()}]
              - pattern: $UPLOAD.transferTo($PATH)
              - pattern: FileUtils.$USE($PATH, ...)
          - focus-metavariable: $PATH

  - id: java-ssrf
    languages: [java]
    severity: ERROR
    message: Request data chooses the host that the server connects to.
    metadata:
      cwe: CWE-918
      confidence: HIGH
      fix: Fix the scheme and host in code, or check the parsed host against an allow-list.
    mode: taint
    options: *options
    pattern-sources: *request
    pattern-sanitizers: &safe-url
      - *harmless
      - *converted
      - *entry
      - *checked
      # Only the start of a URL chooses its host.
      - patterns:
          - pattern-either:
              - patterns:
                  - pattern-either: [{pattern: $START + $REST}, {pattern: "String.format($START, ..., $REST, ...)"}]
                  - metavariable-regex: {metavariable: $START, regex: '(?!"(redirect:)?((https?:)?/{0,2}|https?://[^/?"]*)("$|%)|.*://"$)'}
              - pattern: String.format("=~/^(https?:..)?%s(:%d)?[/?]/", $START, ..., $REST, ...)
          - focus-metavariable: $REST
      # A service called with the input returns its own data.
      - patterns:
          - pattern: $SERVICE.$CALL(...)
          - metavariable-regex: {metavariable: $SERVICE, regex: '[a-z]'}
          - metavariable-regex: {metavariable: $CALL, regex: '(create|save|store|load|find|lookup|generate|upload|presign)'}
      - pattern-regex: \w+\.(getRequestURI\(\)|getQueryString\(\)|getHeader\("[rR]eferer"\))|UriComponentsBuilder\s*\.from\w+\(("|[A-Z_]{3}|base)[^;]*
      - by-side-effect: true
        patterns:
          - pattern-either:
              - pattern: $URL.startsWith(...)
              - pattern: $URL.getHost()
              - patterns:
                  - pattern-regex: (?s)\A(?:(?!\.getHost\(\)).)*+.+
                  - pattern-either: [{pattern: new URL($URL)}, {pattern: new URI($URL)}, {pattern: URI.create($URL)}]
          - focus-metavariable: $URL
    pattern-sinks:
      - patterns:
          - pattern-regex: (?s)\A(?:(?!open(Connection|Stream)|Http(Request|Get|Post)\b|(?i:restTemplate)|WebClient|RestClient|Jsoup|okhttp).)*+.+
          - pattern-either:
              - pattern: $URL.openConnection(...)
              - pattern: $URL.openStream()
              - pattern: HttpRequest.newBuilder($URL)
              - pattern: $BUILDER.uri($URL, ...)
              - pattern: new Request.Builder().url($URL)
              - pattern: new HttpGet($URL)
              - pattern: new HttpPost($URL)
              - pattern: Jsoup.connect($URL)
              - patterns:
                  - pattern: $CLIENT.$SEND($URL, ...)
                  - metavariable-regex: {metavariable: $SEND, regex: '((get|post)For(Object|Entity)|exchange)$'}
          - focus-metavariable: $URL

  - id: java-open-redirect
    languages: [java]
    severity: ERROR
    message: Request data chooses where the browser is redirected.
    metadata:
      cwe: CWE-601
      confidence: HIGH
      fix: Redirect to a fixed path, or check the target against an allow-list of hosts.
    mode: taint
    options: *options
    pattern-sources: *request
    pattern-sanitizers: *safe-url
    pattern-sinks:
      - patterns:
          - pattern-regex: (?s)\A(?:(?![rR]edirect|seeOther|"Location").)*+.+
          - pattern-either:
              - pattern: $RESPONSE.sendRedirect($URL)
              - pattern: $RESPONSE.setHeader("Location", $URL)
              - pattern: '"redirect:" + $URL'
              - pattern: new RedirectView($URL, ...)
              - pattern: Response.seeOther($URL)
              - pattern: Response.temporaryRedirect($URL)
          - focus-metavariable: $URL

  - id: java-xss
    languages: [java]
    severity: ERROR
    message: Request data is written into an HTML response without escaping.
    metadata:
      cwe: CWE-79
      confidence: HIGH
      fix: Render a template that escapes by default, or encode each value for HTML.
    paths: *outside-tests
    mode: taint
    options: *options
    pattern-sources: *request
    pattern-propagators: *containers
    pattern-sanitizers:
      - *harmless
      - *converted
      - *entry
      - *checked
      # What a file, a process or a query yields is not the request's own text.
      - pattern-regex: \b(new\s+[\w.]*(?:File\w*|ProcessBuilder|ObjectInputStream)|Files\.\w+|\w+(?:\(\))?\.(?:exec|execute\w*|query\w*|search|evaluate|compile|prepare\w+|toJson|writeValueAsString))(\((?:[^()]++|(?2))*\))
    pattern-sinks:
      - patterns:
          - pattern-regex: (?s)\A(?:(?!(getWriter|getOutputStream)\(\)).)*+.+
          - pattern-either:
              - pattern: $RESPONSE.getWriter().$WRITE(..., $BODY, ...)
              - pattern: $RESPONSE.getOutputStream().println($BODY)
              - patterns:
                  - pattern-inside: $TYPE $OUT = $RESPONSE.getWriter(); ...
                  - pattern: $OUT.$WRITE(..., $BODY, ...)
          - pattern-not-inside: $RESPONSE.setContentType(<... "=~/text.(plain|csv)|application/" ...>); ...
          - focus-metavariable: $BODY
      - patterns:
          - pattern-regex: (?s)\A(?=(?:(?!RestController|ResponseBody|ResponseEntity|ws\.rs).)*+.+)(?:(?!"<\w).)*+.+
          - pattern-either: [{pattern: return $BODY;}, {pattern: $RESPONSE.ok($BODY)}, {pattern: $RESPONSE.body($BODY)}]
          - metavariable-regex: {metavariable: $BODY, regex: '(String\.format\()?"[^"]*</?(h[1-6]|html|body|div|span|p|a|b|li|ul|td|br|pre|img|script)[ />]|html$'}
          - focus-metavariable: $BODY

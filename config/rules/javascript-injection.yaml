# Untrusted data that reaches a dangerous call. An anchor is defined where it is first used.
rules:
  - id: javascript-command-injection
    languages: [javascript, typescript]
    severity: ERROR
    message: Request data reaches a shell command or names the program to run.
    metadata:
      cwe: CWE-78
      confidence: HIGH
      fix: Call execFile() or spawn() with an array of arguments and no shell.
    mode: taint
    options: &options {taint_assume_safe_booleans: true, taint_assume_safe_indexes: true, taint_assume_safe_numbers: true}
    pattern-sources: &request
      - pattern-regex: \b((ctx|this|c)\.)?(req|request|ctx)\.(query|body|params?|headers?|cookies|files?|originalUrl|nextUrl|json|formData|queries)\b|\breq\.(url|path|get|text)\b|\brequest\.url\b|\bevent\.(queryStringParameters|pathParameters|body)\b
      - pattern-regex: \{[^{}]*\b(query|body|params|headers|cookies)\b[^{}]*\}\s*=\s*\K(req|request|ctx)\b(?!\.)
      - pattern-regex: '\(\{[^{}]*\b(query|body|params)\b[^{}]*\}(: Request)?, res\b(?s:.{0,600}?)\K\b\1\.\w+'
      # Nest's decorated parameters
      - patterns:
          - pattern-regex: '@(Query|Param|Body|Headers)\(([''"][\w-]*[''"])?\)\s*\w+\b(?!\??:\s*(number|boolean))'
          - patterns:
              - pattern: "function $HANDLER(..., $PARAM, ...) {...}"
              - focus-metavariable: $PARAM
    pattern-propagators: &containers
      - {pattern: "$TO.push(..., $FROM, ...)", from: $FROM, to: $TO}
    pattern-sanitizers:
      # Conversions, escaping, and look-ups whose result is stored data rather than the key.
      # A sanitiser covers all that is written inside it, so it must not hold a sink.
      - &harmless
        patterns:
          - pattern: $CALL(...)
          - pattern-not-regex: =>|\bfunction\b|\b(exec\w*|eval|readFile\w*|fetch)\(
          - metavariable-regex:
              metavariable: $CALL
              regex: (?s)((.*\.)?(parseInt|parseFloat|Number|Boolean|BigInt|toFixed|toISOString|digest|encodeURIComponent|find(One|By|Unique|First|Many|All)\w*|get\w+By\w+|(saniti[sz]e|validate|clean|safe(?!Load|Parse)|escape|quote)\w*|\w+(Escape|Quote)|shellescape|xss)|Math\.\w+|\w*(db|pool|client|connection)\.(query|get|all)|([A-Z][A-Z\d_]+|\w*[mM]ap)\.get)$
      - &stripped
        pattern-either:
          - pattern: +$NUMBER
          - pattern: $NUMBER * $FACTOR
          - pattern-regex: '[\w.]+\.replace(All)?\(/\[[^\n]*?/g\w*,[^\n]*|\b(?:includes|has|test|is[A-Z]\w+)\((req\.\w+\.\w+)\)(?s:.{0,600}?)\K\2\b|\b[\w.]+\.(length\b|map\((\(?\w+\)? ?=> ?)?(Number|parseInt|[\w.]*escape)[^\n]*)|\bz\.[^\n]*(uuid|enum|number|regex)\([^\n]*'
      # A value that has been tested is taken to be safe from there on, whichever way the test went.
      - &checked
        by-side-effect: true
        patterns:
          - pattern: $CHECK(..., $VALUE, ...)
          - metavariable-regex:
              metavariable: $CHECK
              regex: (?s)(.*\.)?(includes|has|hasOwn|test|isNaN|isInteger|is(IP|FQDN|UUID|Alpha|Numeric|Int|Valid|Safe|Allowed|Local)\w*|(validate|ensure|assert)\w*)$
          - metavariable-regex: {metavariable: $VALUE, regex: '[^()]+$'}
          - focus-metavariable: $VALUE
    pattern-sinks:
      - patterns:
          - pattern-regex: (?s)\A(?:(?!child_process).)*+.+
          - pattern: $RUN($PROGRAM, ...)
          - metavariable-regex: {metavariable: $RUN, regex: '(.*\.)?(spawn|execFile)(Sync)?$'}
          - focus-metavariable: $PROGRAM
      - patterns:
          - &shell
            pattern-either:
              - patterns:
                  - pattern-regex: (?s)\A(?:(?!child_process|shelljs|execa|execSync|\bexec\(\s*[`'"]).)*+.+
                  - pattern: $RUN($COMMAND, ...)
                  - metavariable-regex:
                      metavariable: $RUN
                      regex: ((child_?[pP]rocess|child|cp|proc|shell(js)?|require\([^)]*\))\.)?(exec(Sync|Async|Promise|P)?|execaCommand(Sync)?|(util\.)?promisify\([\w.]*exec\))$
              - pattern: child_process.exec($COMMAND, ...)
              - pattern: child_process.execSync($COMMAND, ...)
              - patterns:
                  - pattern-regex: (?s)\A(?:(?!promisify\([\w.]*exec\)).)*+.+
                  - pattern-inside: const $RUN = $PROMISIFY($EXEC); ...
                  - metavariable-regex: {metavariable: $EXEC, regex: '(.*\.)?exec$'}
                  - pattern: $RUN($COMMAND, ...)
              - patterns:
                  - pattern-regex: (?s)\A(?:(?!shell:\s*true|['"]-c['"]).)*+.+
                  - pattern-either:
                      - pattern: "$SPAWN($COMMAND, ..., {shell: true}, ...)"
                      - pattern: "$SPAWN($PROGRAM, $COMMAND, {shell: true}, ...)"
                      - pattern: $SPAWN("=~/^(.*\/)?(ba|z|da)?sh$/", ["-c", $COMMAND, ...], ...)
          - focus-metavariable: $COMMAND

  - id: javascript-shell-interpolation
    languages: [javascript, typescript]
    severity: ERROR
    message: A function's argument or the program's input is pasted into a shell command unquoted.
    metadata:
      cwe: CWE-78
      confidence: MEDIUM
      fix: Call execFile() or spawn() with an array of arguments and no shell.
    paths: &outside-tests
      exclude: [test, tests, __tests__, "*.test.*", "*.spec.*"]
    mode: taint
    options: *options
    pattern-sources:
      - &argv {label: INPUT, pattern: process.argv}
      - &argument
        label: INPUT
        patterns:
          - patterns:
              - pattern-either:
                  - pattern: "function $FUNCTION(..., $PARAM, ...) {...}"
                  - pattern: "$FUNCTION = (..., $PARAM, ...) => {...}"
              - metavariable-regex: {metavariable: $PARAM, regex: '(?!(req|request|ctx|c|event|res|cmd|command|options|opts|config|settings)\b)'}
              - focus-metavariable: $PARAM
          - pattern-not-regex: '\b\w+(?=\??:\s*(number|boolean|bigint|[''"]))|@(Query|Param|Body|Headers)\([^()]*\)\s*\w+'
      - label: PASTED
        requires: INPUT
        pattern-either: &built
          - pattern: "`...${...}...`"
          - pattern: $LEFT + $RIGHT
    pattern-sanitizers: [*harmless, *stripped, *checked, {pattern: JSON.stringify(...)}]
    pattern-sinks:
      - requires: PASTED
        patterns: [*shell, {focus-metavariable: $COMMAND}]

  - id: javascript-sql-injection
    languages: [javascript, typescript]
    severity: ERROR
    message: Request data becomes part of the text of an SQL statement.
    metadata:
      cwe: CWE-89
      confidence: HIGH
      fix: Keep the statement constant and pass values as bound parameters.
    mode: taint
    options: *options
    pattern-sources:
      - {label: INPUT, pattern-either: *request}
      - &pasted-request
        label: PASTED
        requires: INPUT
        patterns:
          - pattern-regex: (?s)\A(?:(?!\b(req|request|ctx|event)\.(quer|body|param|head|cookie|file|json|form|url|path|orig|next|get|text)|\} = (req|request|ctx)\b|@(Query|Param|Body|Headers)\().)*+.+
          - pattern-either: *built
    pattern-propagators: *containers
    pattern-sanitizers:
      - *stripped
      - *checked
      - &sql-safe
        patterns:
          - pattern: $CALL(...)
          - pattern-not-regex: =>|\bfunction\b|\.(query|execute|prepare|raw)\(
          - metavariable-regex:
              metavariable: $CALL
              regex: (?s)((.*\.)?(parseInt|parseFloat|Number|Boolean|BigInt|toISOString|digest|sql|SQL|gql|(saniti[sz]e|validate|escape|quote)\w*)|(mysql\.|SqlString\.)?format|([A-Z][A-Z\d_]+|\w*[mM]ap)\.get|Math\.\w+)$
      # Bound values travel beside the text in {text, values}; placeholders are made by mapping over them.
      - &bound
        pattern-regex: \b(params|values|binds)\s*[}\]] = \K[\w.]+\([^\n]*|\b(values|args|replacements|bind):[^\n]*|[\w.]+\.map\(\([\w, ]*\) ?=> ?(['"]\(?\?|`\(?\$\$)[^\n]*
    pattern-sinks:
      - requires: PASTED
        patterns:
          - &sql
            pattern-either:
              - patterns:
                  - pattern-regex: (?is)\A(?:(?!\b(select\s.{1,400}?\bfrom|insert\s+into|update\s.{1,80}?\bset|delete\s+from|drop\s+table)\s|raw(unsafe)?\(|\.where\(\s*[`'"]).)*+.+
                  - pattern: $RUN($SQL, ...)
                  - metavariable-regex:
                      metavariable: $RUN
                      regex: (?s)((.*\.)?(query|execute)|.*\.(prepare|raw|\w+Raw(?<!\$queryRaw|\$executeRaw)|\$\w+RawUnsafe|unsafe|literal|(and|or)Where)|.*(db|DB|[dD]atabase|conn\w*)\.(all|get|run|each|exec|any|one|none|many|oneOrNone))$
                  - pattern-not-regex: \.(query|execute)\(\s*\{\s*(query|variables)\b
          - focus-metavariable: $SQL
      - requires: INPUT
        patterns:
          - pattern: $DB.query($SQL, ...)
          - metavariable-regex: {metavariable: $DB, regex: '(db|pool|conn(ection)?|sequelize)$'}
          - metavariable-regex: {metavariable: $SQL, regex: 'req\.\w+\.\w+$|(sql|statement)$'}
          - focus-metavariable: $SQL

  - id: javascript-sql-interpolation
    languages: [javascript, typescript]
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
      - *argv
      - *argument
      # Only where a value stands: a table or column name cannot be bound, and is rarely an outsider's.
      - label: PASTED
        requires: INPUT
        pattern-regex: (?i)(([=<>]|\blike\s)\s*(\\?['"]%?)?|(\(|,\s*)'|values\s*\()(\$\{|['"]\s*\+\s*)\K(?!\w*(placeholder|mark))[\w.]+
    pattern-sanitizers: [*stripped, *checked, *sql-safe, *bound]
    pattern-sinks:
      - requires: PASTED
        patterns: [*sql, {focus-metavariable: $SQL}]

  - id: javascript-code-injection
    languages: [javascript, typescript]
    severity: ERROR
    message: Request data is evaluated as code or as a template.
    metadata:
      cwe: CWE-94
      confidence: HIGH
      fix: Parse the value with JSON.parse(), or pass it to a constant template as a variable.
    mode: taint
    options: *options
    pattern-sources:
      - pattern-either: *request
      - &page
        pattern-regex: \b((window|document)\.)?location\.(search|hash)\b|\bdocument\.(URL|documentURI|referrer)\b
    pattern-sanitizers: &usual [*harmless, *stripped, *checked]
    pattern-sinks:
      - patterns:
          - pattern-either:
              - pattern: eval($CODE)
              - pattern: new Function(..., $CODE)
              - pattern: new vm.Script($CODE, ...)
              - pattern: '$MODEL.$FIND({$where: $CODE}, ...)'
              - patterns:
                  - pattern-regex: (?s)\A(?:(?!runIn\w*Context|\bFunction\(|ejs|pug|[hH]andlebars|nunjucks|\.template\().)*+.+
                  - pattern: $RUN($CODE, ...)
                  - metavariable-regex:
                      metavariable: $RUN
                      regex: (Function|(vm\.)?runIn\w*Context|(ejs|pug)\.(render|compile)|[hH]andlebars\.compile|nunjucks\.renderString|(_|lodash)\.template)$
          - focus-metavariable: $CODE

  - id: javascript-ldap-injection
    languages: [javascript, typescript]
    severity: ERROR
    message: Request data becomes part of an LDAP filter.
    metadata:
      cwe: CWE-90
      confidence: HIGH
      fix: Build the filter from filter objects such as EqualityFilter, or escape each value.
    mode: taint
    options: *options
    pattern-sources:
      - {label: INPUT, pattern-either: *request}
      - *pasted-request
    pattern-sanitizers: *usual
    pattern-sinks:
      - requires: PASTED
        patterns:
          - pattern-regex: (?is)\A(?:(?!ldap).)*+.+
          - pattern: $CLIENT.search($BASE, $OPTIONS, ...)
          - focus-metavariable: $OPTIONS

  - id: javascript-xpath-injection
    languages: [javascript, typescript]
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
          - pattern: xpath.$SELECT($PATH, ...)
          - focus-metavariable: $PATH

  - id: javascript-unsafe-deserialization
    languages: [javascript, typescript]
    severity: ERROR
    message: Request data is loaded by a deserialiser that can run code.
    metadata:
      cwe: CWE-502
      confidence: HIGH
      fix: Use JSON.parse() for data from outside.
    mode: taint
    options: *options
    pattern-sources: *request
    pattern-sinks:
      - patterns:
          - pattern-regex: (?s)\A(?:(?!node-serialize|serialize-to-js|funcster|cryo|serialize\.unserialize).)*+.+
          - pattern: $LOAD($DATA, ...)
          - metavariable-regex: {metavariable: $LOAD, regex: '(.*\.)?(unserialize|deserialize|deepDeserialize)$|[cC]ryo\.parse$'}
          - focus-metavariable: $DATA

  - id: javascript-path-traversal
    languages: [javascript, typescript]
    severity: ERROR
    message: Request data chooses the path of a file.
    metadata:
      cwe: CWE-22
      confidence: HIGH
      fix: Use path.basename(), or resolve the path and check that it starts with the base folder.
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
          - pattern: new $TO($FROM, ...)
          - patterns:
              - pattern: $TO(..., $FROM, ...)
              - metavariable-regex:
                  metavariable: $TO
                  regex: (?s)(.*\.)?(String|concat|join|resolve|normalize|decodeURI(Component)?|from|atob|(build|make|resolve|full)Path)$|(JSON|url)\.parse$
    pattern-sources: *request
    pattern-sanitizers:
      - *harmless
      - *stripped
      - *checked
      # An upload's temporary path is the server's own choice.
      - pattern-regex: '[\w.]+\.split\([''"][./][''"]\)\.pop\(\)|[\w.]*normalize\(\w+\)\.replace\(/\^\(\\\.\\\.[^\n]*|\b(req\.)?files?(\.\w+|\[\w+\])?\.(path|filepath|filename|tempFilePath)\b'
      - by-side-effect: true
        patterns:
          - pattern-either:
              - pattern: $PATH.startsWith(...)
              - pattern: $RESOLVE($PATH).startsWith(...)
              - pattern: $PATH.includes("..")
              - pattern: $PATH.indexOf(...)
              - pattern: $MODULE.relative($BASE, $PATH)
          - focus-metavariable: $PATH
    pattern-sinks:
      - patterns:
          - pattern-regex: (?s)\A(?:(?!File(Sync)?\(|Stream\(|\bfs\w*\.|\.download\(|\.mv\(|unlink|readdir).)*+.+
          - pattern: $USE($PATH, ...)
          - metavariable-regex:
              metavariable: $USE
              regex: ((.*\.)?((read|write|append)File|unlink|readdir|create(Read|Write)Stream)|fs\w*(\.promises)?\.(open|rm|rmdir|remove|rename|copyFile))(Sync)?$|(res|response)\b.*\.(sendFile|download)$|.*\.mv$
          - pattern-not: "$USE($PATH, {root: $ROOT}, ...)"
          - pattern-not-regex: (?s)\broot:.{0,400}?\K\b\w+\.sendFile\([^,;]+,\s*\w+
          - focus-metavariable: $PATH

  - id: javascript-ssrf
    languages: [javascript, typescript]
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
      - *harmless
      - *checked
      # Only the start of a URL chooses its host.
      - &fixed-host
        pattern-either:
          - pattern-regex: '`(https?://[^/`$]+[/?]|/[^/`$]|\?|\$\{[^}]*\}(?!://)|https?://\$\{[^}]*\}[^/`$]*/)\K[^`\n]*`'
          - patterns:
              - pattern: $START + $REST
              - metavariable-regex: {metavariable: $START, regex: '(?!["'']((https?:)?/{0,2}|https?://[^/?"'']*)["'']$|.*://["'']$)'}
              - focus-metavariable: $REST
      - &own-url
        pattern-regex: new (Request|URL)\([\w.]+,\K[^\n]*|new URL\(\s*['"`]/[^\n]*|\b(req|request|ctx)\.(url|originalUrl|path)\b(?!\)\.searchParams|\)\s*;?\n)|\.nextUrl\.clone\(\)
      - &checked-host
        by-side-effect: true
        patterns:
          - pattern-either:
              - pattern: $URL.startsWith(...)
              - patterns:
                  - pattern-regex: (?s)\A(?:(?!\.(hostname|host|origin)\b).)*+.+
                  - pattern-either:
                      - pattern: new URL($URL, ...)
                      - pattern: $URL.hostname
                      - pattern: $URL.origin
          - metavariable-regex: {metavariable: $URL, regex: '\w+$'}
          - focus-metavariable: $URL
    pattern-sinks:
      - patterns:
          - pattern-regex: (?s)\A(?:(?!fetch\(|axios|got|https?\.|needle|superagent|\.goto\(|request(\.get)?\().)*+.+
          - pattern-either: [{pattern: "$SEND($URL, ...)"}, {pattern: "$SEND({url: $URL}, ...)"}]
          - metavariable-regex:
              metavariable: $SEND
              regex: (fetch|(axios|got|needle|superagent)(\.(get|post|put|patch|delete|head|request))?|https?\.(get|request)|request|page\.goto)$
          - metavariable-regex: {metavariable: $URL, regex: '(?!\{|\w*[oO]pt(ion)?s$|config$)'}
          - focus-metavariable: $URL

  - id: javascript-open-redirect
    languages: [javascript, typescript]
    severity: ERROR
    message: Request data chooses where the browser is redirected.
    metadata:
      cwe: CWE-601
      confidence: HIGH
      fix: Redirect to a fixed path, or check the target against an allow-list of hosts.
    mode: taint
    options: *known-calls
    pattern-propagators: *text-calls
    pattern-sources: *request
    pattern-sanitizers: [*harmless, *checked, *fixed-host, *own-url, *checked-host]
    pattern-sinks:
      - patterns:
          - pattern-either:
              - pattern: $RESPONSE.redirect(..., $URL)
              - pattern: $RESPONSE.setHeader("=~/(?i)^location$/", $URL)
          - pattern-not-regex: (?i)referr?er
          - focus-metavariable: $URL

  - id: javascript-xss
    languages: [javascript, typescript]
    severity: ERROR
    message: Data from the request or the page's address is written into HTML without escaping.
    metadata:
      cwe: CWE-79
      confidence: HIGH
      fix: Render a template that escapes by default, escape each value, or set textContent.
    paths: *outside-tests
    mode: taint
    options: *known-calls
    pattern-propagators: *text-calls
    pattern-sources:
      - {label: INPUT, pattern-either: *request}
      - *pasted-request
      - {label: PAGE, pattern-either: [*page]}
    pattern-sanitizers:
      - *harmless
      - *stripped
      - *checked
      - patterns: [{pattern: "({$KEY: $VALUE})"}, {pattern-not-regex: '__html|=>|\)\s*\{|\{[^{}]*\}\s*=[^=]'}]
    pattern-sinks:
      - requires: PASTED
        patterns:
          - pattern-regex: (?s)\A(?:(?!\.(send|write|end|html)\().)*+.+
          - pattern: $RESPONSE.$SEND($BODY)
          - metavariable-regex: {metavariable: $RESPONSE, regex: '(?!.*(text|plain|json)[''"])((res|response)\b|reply.*html|c$)'}
          - metavariable-regex: {metavariable: $SEND, regex: '(send|write|end|html)$'}
          - pattern-not-inside: $RESPONSE.$SET(..., <... "=~/text$|text.(plain|event-stream|csv)/" ...>, ...); ...
          - focus-metavariable: $BODY
      - {requires: INPUT, pattern: res.send(req.$PART.$NAME)}
      - requires: PASTED
        patterns:
          - pattern: ctx.body = $BODY
          - metavariable-regex: {metavariable: $BODY, regex: '[`''"]\s*<|\w*[hH]tml$'}
          - focus-metavariable: $BODY
      - requires: PAGE or INPUT
        patterns:
          - pattern-either:
              - pattern: $ELEMENT.innerHTML = $BODY
              - pattern: $ELEMENT.outerHTML = $BODY
              - pattern: $ELEMENT.insertAdjacentHTML($WHERE, $BODY)
              - pattern: document.write($BODY)
              - pattern: "({__html: $BODY})"
          - focus-metavariable: $BODY

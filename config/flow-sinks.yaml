# For each linked rule, RE2 regexes of which one matches at each of its sinks. Only a function that has a match
# is worth a run of semgrep. tests/scanners/sketch_test.cpp holds them to the rules' fixtures.
#
# A section's <pieces> are filled in first, in their order, and then those of `any`. <value> is an argument that is no
# plain literal, and <built> one that is put together from pieces. A match that `no-sink` matches in is passed over.

any:
  pieces:
    <alone>: (?:^|[^\w.$\n])
    <verb>: (?:get|post|put|patch|delete|head|options|request|stream)
    <tag>: </?(?:<text-tag>|<form-tag>)[\s/>]
    <text-tag>: h[1-6]|html|body|div|span|p|a|b|i|em|strong|li|ul|ol|td|th|tr|table|br|pre|small|code|blockquote
    <form-tag>: img|input|script|title|form|article|section|textarea|option|label|button|meta|iframe|main|header

python:
  pieces:
    <value>: (?:\s|"[^"]*"|'[^']*')*[^\s"',)]
    <built>: \s*(?:"[^"]*"|'[^']*')\s*[+%.]
  no-sink:
    - \Areturn (?:await )?(?:redirect|jsonify|json\w*|render|render_template|abort|url_for|send_\w+|reverse)\(
    - \Areturn (?:await )?(?:all|any|bool|dict|hash|int|is\w*|len|list|m(?:ax|in)|next|round|sorted|super|tuple)\(

  argument-injection:
    - (?:\[|_exec\()\s*["'](?:git|tar|curl|wget|ssh|scp|rsync|find|grep|rg|zip|sed|awk|nmap|hg|yt-dlp|pip)["'],

  code-injection:
    - (?:<alone>|\b(?:pd|pandas|df|builtins)\.)(?:eval|exec)\(<value>
    - \b(?:render_template_string|Template|template|from_string|sympify|parse_expr|run_path)\(<value>
    - \b(?:df\.query|(?:numexpr|ne)\.evaluate)\(<value>
    - \[\s*(?:sys\.executable|["'](?:[^"'\n]*/)?(?:python[\d.]*|node|ruby|perl|php|bash|sh)["'])\s*[,\]]
    - \.write(?:_text)?\([\w.\["']*(?:code|source|script|program|snippet)

  command-injection:
    - (?:\bos\.|<alone>)(?:system|popen|exec[lv]p?e?)\(<value>
    - \b(?:getoutput|getstatusoutput|create_subprocess_\w+|exec_command)\(<value>
    - \bpexpect\.(?:spawn|run)\(<value>
    - \b(?:(?:subprocess|sp)\.(?:run|call)|Popen|check_output|check_call)\(\s*(?:[^\s\[]|\[\s*[^\s"'])
    - <alone>(?:run|call)\((?:[^()]|\([^()]*\))*(?:shell=True|split\()
    - <alone>(?:run|call)\(\s*\[\s*[^\s"']
    - |-
      ["'/](?:ba|z|da)?sh["'],\s*["']-l?c["']
    - \bshlex\.split\(

  ldap-injection:
    - \.search_(?:s|st|ext_s)\(
    - (?:\b[lc]|(?i:ldap|conn|directory|server)\w*|\bcon|\bad|\bclient)\.search\(\s*[^\s,=()]+\s*(?:[,(]|=[^\n]*")
    - \b(?:search_filter|search_base|filterstr)=|\.search\(\s*f?["'](?i:dc|ou|cn|o)=

  nosql-injection:
    - \.(?:find_one\w*|(?:update|delete|replace)_(?:one|many)|count_documents)\(\s*[^\s)]
    - \.find\(\s*(?:\{|dict\(|json\.|request\.|\w*(?i:query|filter|criteria|cond|spec|body|data|payload))
    - (?:\bdb\.\w+|(?i:coll?|collection)|\busers|["']\])\.(?:find|aggregate)\(<value>
    - \.aggregate\(\s*(?:\[|\w*pipeline)
    - \$where\b

  open-redirect:
    - \b(?:redirect|HttpResponse(?:Permanent)?Redirect|RedirectResponse|Redirect)\(<value>
    - \bHTTP(?:Found|SeeOther|MovedPermanently|(?:Temporary|Permanent)Redirect)\(<value>
    - |-
      ["']Location["']\s*(?:\]\s*=[^=]|[:,])

  path-traversal:
    - (?:<alone>|\b(?:codecs|aiofiles|io|os|anyio|Image)\.)open\(<value>
    - \b(?:send_file|send_from_directory|static_file|FileResponse|response\.file(?:_stream)?)\(\s*[^\s)]
    - <alone>(?:file|rmtree|listdir|makedirs|copyfile|copytree|i?glob)\(<value>
    - \bos\.(?:remove|unlink|rmdir|listdir|scandir|walk|makedirs|mkdir|rename|replace|chmod)\(
    - \b(?:shutil\.(?:rmtree|move|copy(?:file|tree|2)?)|glob\.i?glob)\(
    - \b(?:sqlite3\.connect|pd\.read_(?:csv|excel|json)|cv2\.im(?:read|write))\(<value>
    - \.(?:(?:read|write)_(?:text|bytes)|unlink|iterdir|r?glob|mkdir|rmdir|touch)\(
    - \.open\(\s*(?:\)|["'][rwax][bt+]*["']|mode|encoding|newline)
    - (?:(?i:file|upload|img|image|photo|avatar|pdf)[\w\[\]"'.()]*|\bf)\.save\(\s*[^\s)]
    - \.save\(\s*(?:os\.path\.|f["']|[\w.]+\s*[+/]|[\w.]+\s*\)|"[^"]*"\s*[+%.]|'[^']*'\s*[+%.])
    - \[\s*["'](?:cat|rm|cp|mv)["'],

  regex-injection:
    - \b(?:re|regex)\.(?:compile|search|match|fullmatch|findall|finditer|subn?|split)\(\s*(?:[^\s"'r]|r[^"'])
    - \b(?:re|regex)\.\w+\(\s*(?:r?"[^"]*"\s*|r?'[^']*'\s*)+(?:[+%.]|r?f)
    - \$regex\b|__i?regex\s*=

  sql-injection:
    - \.(?:execute(?:many|script|_sql|_query\w*|_fetchall|_insert|_raw)|exec_driver_sql|query_raw)\(<value>
    - \.execute\(\s*(?:(?:"[^"]*"\s*|'[^']*'\s*)+[^\s"',)]|\(|[\w.]+\s*[^\w.(\s]|[\w.]+\.(?:format|replace|join|get)\()
    - \.execute\(\s*(?:[\w.]*(?i:sql|query|build|statement|stmt|dedent)\w*|str)\(
    - \.(?:fetch(?:row|val|_all|_one|_val)|raw|read_sql\w*|sql)\(<value>
    - (?:(?i:cur|con|cnx|db|database|session|engine|pool|sql)[\w.()]*|\bcr?|\btx)\.fetch\(<value>
    - \b(?:con|conn|connection|duckdb|ch_client|bq|bq_client)\.(?:query|run|prepare)\(<value>
    - (?:<alone>|\b(?:sa|db|sql|sqlmodel|sqlalchemy)\.)text\(<value>
    - \b(?:literal_column|RawSQL|SQL)\(<value>
    - \.extra\(

  ssrf:
    - \b(?:requests|httpx|aiohttp)\.<verb>\(<value>
    - \b_?(?:(?:http_?|async_)?client|(?:http_?|async_)session|http|pool)\.(?:get|delete|options)\(<value>
    - (?:<alone>|\b(?:self|state)\.)_?(?:session|sess|s|c)\.(?:get|delete|options)\((?:\s*[a-z_]|<built>)
    - \b_?(?:(?:http_?|async_)?(?:client|session)|sess|http|pool|s|c)\.(?:post|put|patch|head|request|stream)\(
    - (?:Session|Client|PoolManager)\([^\n]*\)\.(?:get|post|put|patch|delete|head|options|request|stream|fetch)\(
    - \b(?:urlopen|urlretrieve|HTTPS?Connection|opener\.open|(?:http_)?client\.fetch)\(<value>
    - \b(?:page\.goto|(?:driver|browser)\.get)\(<value>

  unbounded-decompression:
    - \b(?:decompress|ZipFile|GzipFile|(?:tarfile|gzip|bz2|lzma)\.open)\(

  unsafe-deserialization:
    - \b(?:\w*[pP]ickle|dill|marshal|joblib)\.(?:loads?|decode|Unpickler)\(
    - \b(?:yaml\.(?:unsafe_)?load(?:_all)?|read_pickle|(?:np|numpy|torch)\.load)\(
    - <alone>(?:loads|unsafe_load|Unpickler)\(

  xpath-injection:
    - (?:\.xpath|\bXPath|\belementpath\.select)\(<value>
    - \.(?:find|findall|findtext|iterfind)\(\s*(?:f?["']?[./\w][^\n,]*\[|xpath|query\s*\))

  xss:
    - \breturn (?:await )?[a-z_]\w*\(\s*[^\s)]
    - \b(?:HTMLResponse|HttpResponse(?:BadRequest|NotFound|Forbidden)?|Markup|mark_safe|format_html)\(<value>
    - (?:<alone>|\b(?:response|sanic)\.)html\(<value>
    - \b(?:make_response|self\.(?:write|finish)|wfile\.write|render_template_string)\(<value>
    - (?:<alone>|\b(?:flask|quart)\.)Response\(\s*(?:f?["']|[\w.]+\s*[,)+%]|[a-z_]+\(|[\w.]+\.(?:format|replace)\()
    - \w*Response\((?:[^()]|\([^()]*\))*text/html
    - (?:\bTemplate\([^\n]*\)|(?i:template|tmpl|tpl|page)|\bt)\.render\(\s*\w+=
    - \bresp\.text\s*=[^=]
    - |-
      ["']body["']:\s*(?:f["']|\w*(?:html|page|body))
    - <tag>
    - \breturn\s+(?:f["'][^\n{]*[ <]|(?:"[^"\n]*"|'[^'\n]*')\s*(?:[+%]|\.format\()|\w+\.format\(|[A-Z_]+\s*[+%])
    - \breturn f["']\{[^\n}]*\}[ ,:]
    - \breturn\s+\[?\w*(?:html|page|markup)\b
    - \breturn\s+\[[^\n]*\.encode\(
    - \breturn (?:request\.(?:args|form|values|cookies|headers|query)\b|[A-Z_]+\.replace\()
    - \breturn (?:""|''|["']\\n["'])\.join\(
    - (?:=|\(|\breturn)\s*f?"""[^"]*</?[a-z]\w*[ >]

javascript:
  pieces:
    <value>: (?:\s|"[^"]*"|'[^']*')*(?:[^\s"'`,){]|`[^`]*(?:\$\{|`\s*[+.]))
    <built>: \s*(?:`[^`]*\$\{|(?:"[^"]*"|'[^']*'|`[^`]*`)\s*[+.])
    <address>: '[\w.]*(?i:ur[li]|target|opt|href)'
    <mongo>: (?:find|findOne|update|remove|exists)

  argument-injection:
    - \b(?:spawn|execFile|execa)\w*\(\s*["'](?:git|curl|wget|ssh|scp|rsync|tar|zip|find|sed|awk|rg|y\w+-dlp?)["']

  code-injection:
    - (?:<alone>|\b(?:global|globalThis|window)\.)eval\(
    - \b(?:(?:Async)?Function|vm\.Script|runIn\w*Context|compileFunction|vm\.run|safeEval|new\s(?:Node)?VM)\(
    - \b(?:(?:ejs|pug)\.(?:render|compile)|[hH]andlebars\.compile|renderString|(?:_|lodash|doT)\.template)\(<value>
    - \$where\b
    - \(\s*(?:["'](?:node|python3?|ruby|perl|php)["']|process\.execPath),\s*\[[^\]]*["']-[ecr]["']
    - \(0, eval\)\(|\bnew Worker\([^;]*\beval:\s*true

  command-injection:
    - (?:<alone>|\bthis\.)exec(?:Sync|Async|Promise|P)?\(<value>
    - (?:<alone>|\bthis\.)(?:run|sh|shell|\w+Exec|exec\w+|run(?:Command|Cmd|Shell))\(\s*\w*(?i:cmd|command)\s*[,)]
    - \b(?:spawn|execFile|execa(?:Command)?)(?:Sync|Async|Promise)?\(<value>
    - \b(?:child_?[pP]rocess|child|cp|proc|shell(?:js)?|require\([^)]*\))\.exec(?:Sync|Async|Promise|P)?\(
    - \bpromisify\([\w.]*exec\)
    - (?:<alone>|\bthis\.)(?:run(?:Command|Cmd|Shell)?|sh|shell|\w+Exec|exec[A-Z]\w*|execute)\(<built>
    - \w\((?:[^()]|\([^()]*\))*\bshell:\s*(?:true|["'])
    - |-
      ["'/](?:(?:ba|z|da)?sh|cmd(?:\.exe)?)["'],\s*\[?\s*["'](?:-l?c|/c)["']
    - \bDeno\.Command\(

  ldap-injection:
    - (?i:client|ldap|conn|directory|\bad)\w*\.search\(

  nosql-injection:
    - \.(?:findOneAnd\w+|(?:update|delete)(?:One|Many)|replaceOne|countDocuments)\(\s*[^\s)]
    - (?:\b[A-Z]\w*|[mM]odel|[cC]ol(?:lection)?|\bdb\.\w+)\s*\.<mongo>\(\s*(?:JSON|[\w.]+\s*[,)])
    - \b(?:users|accounts|collection\([^()]*\))\s*\.<mongo>\(\s*(?:\{|JSON|[\w.]+\s*[,)])
    - \.(?:find|findOne|update|remove|exists)\(\s*\{(?:[^{}]*[\s,])?\.\.\.\w+\.(?:body|query)\b
    - \.<mongo>\(\s*\{[^{}]*(?:(?i:password|token|secret|api_?key|reset_?code)|\b(?:code|otp|pin|pass|key))\b

  open-redirect:
    - \b(?:redirect|sendRedirect|res\.location)\(<value>
    - |-
      ["'](?i:location)["']\s*,|\bLocation["']?:|\bredirect:\s*\{[^{}]*destination\b
    - (?:\b(?:window|document)\.location|\blocation\.href)\s*=[^=]
    - \b(?:location\.(?:assign|replace)|router\.(?:push|replace))\(<value>

  path-traversal:
    - \b(?:read|write|append)(?:Text)?File(?:Sync|Async)?\(<value>
    - \b(?:unlink|readdir|create(?:Read|Write)Stream|rm|rmdir|rimraf)(?:Sync|Async)?\(<value>
    - \b(?:fs\w*|Deno|promises)\.(?:open|remove|(?:read|write|output)J(?:son|SON)|outputFile|emptyDir)(?:Sync|Async)?\(
    - \b(?:fs\w*|Deno|promises)\.(?:truncate|mkdir|chmod|symlink|cp|rename|copy|move)(?:Sync|Async)?\(
    - \b(?:copyFile(?:Sync)?|renameSync)\(
    - (?:\.(?:sendFile|mv|toFile|extractAllTo|addLocal(?:File|Folder))|\barchive\.(?:file|directory))\(<value>
    - \b(?:res|response)\b[^\n;]*\.download\(
    - \b(?:Bun\.(?:file|write)|h\.file|require|import|res\.render)\(<value>

  prototype-pollution:
    - \[[A-Za-z][\w.]*\]\[[A-Za-z][\w.]+\]\s*=[^=]
    - ^[ \t]*(?:[^\n]*[){;] )?\w+ = \w+\[[A-Za-z][\w.]*(?:\[\w+\])?\]
    - '\.reduce\(\(\w+, \w+\) =>[^\n]*\[\w+\] (?:\?\?|\|\|)?= '
    - (?i:merge|extend|assign)\w*\(\w+\[\w+\],\s*\w+\[\w+\]\)

  regex-injection:
    - \bRegExp\((?:\s|"[^"]*"|'[^']*')*(?:[^\s"'`,)/]|`[^`]*\$\{)
    - \$regex\b

  sql-injection:
    - (?:\bquery|\.execute|\.prepare|\.unsafe|\.raw|\.\w+Raw|RawUnsafe|\bliteral)(?:<[^()\n]*>)?\(<built>
    - (?:\bquery|\.prepare|\.unsafe|\.raw|\.\w+Raw|RawUnsafe|\bliteral)(?:<[^()\n]*>)?\(\s*[\w$]
    - \bexecute(?:<[^()\n]*>)?\(\s*(?:[`"']|\w*(?i:sql|query|stmt|statement|text)|q\b|\w+\.\w+\.\w+|\w+\s*\+)
    - (?i:db|database|conn\w*|pool|client|sequelize|dataSource)\s*\.exec(?:ute)?\(<value>
    - (?:db|DB|[dD]atabase|conn\w*)\s*\.(?:all|get|run|each|any|one|none|many|oneOrNone)\(<value>
    - \b(?:pool|client|sequelize|dataSource)\.(?:all|run)\(<value>
    - \.(?:where|having|(?:add)?[oO]rderBy|groupBy)\(<built>
    - \.(?:and|or)Where\(<value>
    - \b(?:session\.run|db(?:All|Get|Run|Query))\(<value>
    - \b(?:all|get|run|query|execute)(?:Async|Query|Sql)\(<value>
    - <alone>(?:all|run|get)\(\s*(?i:[`"']\s*(?:select|insert|update|delete|with)\s|\w*(?:sql|query|statement)\b)

  ssrf:
    - '(?i:opts?|options|config|cfg|params|req|request)(?:: [\w.]+)? = \{(?:[^{};]|\{[^{}]*\})*\b(?:ur[li]|host)'
    - (?:<alone>|\b(?:undici|globalThis)\.)(?:o?fetch|nodeFetch)\(<value>
    - \b(?:axios|got|ky|needle|superagent|undici|httpService|axiosRef)(?:<[^()\n]*>)?\(
    - \b(?:axios(?:Ref)?|got|ky|needle|superagent|undici|httpService)\s*\.<verb>
    - \bhttps?\)?\.(?:get|request)\(
    - <alone>request(?:\.post|\.get)?\(
    - \bnet\.(?:connect|createConnection)\(|[pP]age\.goto\(
    - (?:\b(?:client|protocol|lib|transport|mod)|Module)\.(?:get|request)\(\s*(?:\{|`http|<address>)

  unsafe-deserialization:
    - \b(?:unserialize|deserialize|deepDeserialize|[cC]ryo\.parse)\(

  xpath-injection:
    - \bxpath\.\w+\(<value>
    - (?:[dD]oc(?:ument)?|xml)\.(?:evaluate|find|get)\(<value>
    - <alone>select1?\(<value>

  xss:
    - \breturn \w*(?i:html|markup)\s*(?:;|$)
    - \b(?:res|response|reply)\s*\.(?:send|write|end|html)\(<value>
    - \b(?:res|response|reply)(?:\s*\.\w+\([^\n]*?\))+\s*\.(?:send|write|end|html)\(\s*[^\s{)]
    - \b(?:c\.html|h\.response)\(<value>
    - \bctx\.(?:response\.)?body\s*=\s*(?:`|"[^"]*"\s*\+|'[^']*'\s*\+)
    - \bctx\.(?:response\.)?body\s*=\s*(?:(?:await )?[\w.]*(?i:html|page|template|layout|render)|\w+\s*(?:[;+]|$))
    - \bnew (?:Next)?Response\((?:[^()]|\([^()]*\))*text/html
    - \bnew (?:Next)?Response\(\s*(?:`|\w*(?i:html|page|body))
    - \bbody:\s*\w*(?i:html|page)\b
    - \.(?:inner|outer)HTML\s*\+?=[^=]|\b__html\b
    - \b(?:insertAdjacentHTML|document\.write(?:ln)?|bypassSecurityTrustHtml|unsafeHTML)\(
    - \)\s*\.html\(<value>
    - |-
      ["'`][^"'`\n]*<tag>
    - (?:[=(:]|\breturn)\s*`[^`]*<(?:/[a-z]|br\b)

go:
  pieces:
    <value>: (?:\s|"[^"]*"|`[^`]*`)*[^\s"`,)&]
    <built>: \s*(?:fmt\.|strings\.|(?:"[^"]*"|`[^`]*`|[\w.]+)\s*\+)
    <command>: exec\.Command\w*\((?:[\w.()]+, )?"(?:[\w/]*/)?
    <query>: (?:Query(?:Row)?x?|(?:Must)?Exec|Preparex?|Named(?:Exec|Query)|Queue|NewQuery|NewRaw|Raw)

  argument-injection:
    - <command>(?:git|hg|curl|wget|ssh|scp|rsync|tar|zip|7z|find|e?grep|rg|sed|g?awk|nmap)",
    - <command>(?:gcc|g\+\+|clang|yt-dlp|youtube-dl|wkhtmltopdf|pandoc|exiftool|psql|mysql|tcpdump)",

  code-injection:
    - <command>(?:python3?|node|perl|ruby|php|lua|(?:ba)?sh|go", "run)"
    - \.Stdin = \w+\.\w+\(|\.RunScript\(
    - \.WriteFile\([^\n]*(?:\.(?:go|py|js|rb|php|sh|c|cpp|cc|rs)"|(?i:code|source|src|script|program))
    - (?:[tT]emplate\.New\([^\n]*\)\.\s*|\b(?:t|tmpl|tpl)\.|^[ \t]*|^[ \t]*\}\)\.)Parse\(<value>
    - \.(?:RunString|DoString)\(|\b(?:vm|otto)\.(?:Run|Eval)\(|\b(?:i|interp|interpreter)\.Eval\(
    - \b(?:(?:pongo2|gonja)\.FromString|raymond\.(?:Must)?Render)\(

  command-injection:
    - \bexec\.Command(?:\(|Context\([^,\n]+,)<value>
    - \bexec\.Command\w*\((?:[^()]|\([^()]*\))*"(?:-[a-z]*c|/[cC]|-Command)",
    - \b(?:ssh)?[sS]ession\.(?:Run|Output|CombinedOutput)\(
    - \[\]string\{"-c",|\.Stdin = (?:strings|bytes)\.

  header-injection:
    - '(?:Subject|Reply-To|Cc|From): [^"\\\n]*" ?\+'
    - 'Sprintf\("[^"]*Subject:'

  ldap-injection:
    - \bldap\.(?:NewSearchRequest\(|SearchRequest\{)

  nosql-injection:
    - '"\$where"|\bUnmarshalExtJSON\('
    - \.(?:Find(?:One\w*)?|(?:Delete|Update)(?:One|Many)|CountDocuments)\([\w.]+(?:\(\))?, \w
    - \.(?:Find|Delete|Update)\w*\([\w.]+(?:\(\))?, (?:bson\.|(?:filter|query)[,)])
    - \b(?:filter|query) := (?:bson\.M\{|\w+\.[A-Z]\w*$)
    - '\b(?:filter|query)\[\w+\] = '

  open-redirect:
    - \.Redirect\(
    - \.(?:Set|Add|Header)\("(?:Location|HX-Redirect)",<value>

  path-traversal:
    - \b(?:os|ioutil)\.(?:Open(?:File)?|Create|Read(?:File|Dir)|WriteFile)\(<value>
    - \bos\.(?:(?:Remove|Mkdir)(?:All)?|Ch(?:mod|own)|Truncate)\(<value>
    - \b(?:c|ctx)\.(?:File(?:Attachment)?|SendFile|Download|Attachment|Inline)\(<value>
    - \b(?:zip\.OpenReader|imaging\.Open|template\.ParseFiles)\(<value>
    - \bfilepath\.(?:Walk|WalkDir|Glob)\(<value>
    - \b(?:os\.(?:Rename|Symlink)|http\.ServeFile|(?:c|ctx)\.SaveFile|SaveUploadedFile)\(
    - <command>(?:cat|head|tail|rm)",

  regex-injection:
    - \b(?:regexp\.MustCompile|regexp2\.(?:Must)?Compile)\(<value>
    - '"\$regex"|\bRegex\{Pattern:'

  sql-injection:
    - \.\s*<query>(?:Context)?\((?:[\w.()]+,)?<built>
    - \.\s*<query>\(\s*(?:[^\s"`)c]|c[^t,]|(?:ctx|c),\s*\w)
    - \.\s*<query>Context\([\w.()]+,<value>
    - \.\s*(?:Query(?:Row)?x?|(?:Must)?Exec)(?:Context)?\([\w.()]+,<built>
    - \.(?:Select|Get)Context\([\w.()]+,\s*[&\w.]+,<value>
    - \.(?:Select|Get)\(\s*&[\w.]+,<value>
    - (?i:db|tx|conn|pool|database|sql)\w*\.(?:Select|Get)\(ctx,<value>
    - \b(?:sqlx\.In|(?:gorm|sq|squirrel|sql)\.ExprP?|goqu\.L|dbx\.NewExp|bun\.Safe)\(<value>
    - \.\s*(?:Order(?:By|Expr)?|Group(?:By|Expr)|(?:Column|Table)Expr|Joins|Table)\(<value>
    - \.\s*(?:Select|Pluck|Having)\(<value>
    - (?:(?i:db|tx|query|builder|orm)|\bqb?|\))\.\s*Group\(<value>
    - \.\s*(?:Where(?:Or)?|Or|Not)\(<built>
    - \.\s*(?:Where(?:Or)?|Or|Not)\([\w.]+\([^()]*\)\s*\+
    - \.\s*(?:Where(?:Or)?|Or|Not)\(\s*\w*(?i:query|where|sql|statement|cond|condition|clause)\s*[,)]
    - \.(?:First|Last|Take|Find|Delete)\(&[\w.]+(?:\{\})?, (?:\w*(?i:id)\)|(?:c|r|chi)\.)

  ssrf:
    - (?:http|\bclient)\.(?:Get|Head|Post\w*)\(<value>
    - (?:http|HTTP|Default|web|fetch|preview|hook|proxy|outbound)Client\.(?:Get|Head|Post\w*)\(<value>
    - (?:\}\)|\b(?:c|cl|cli|hc|h))\.(?:Get|Head|Post\w*)\(\s*(?:"[^"]*"\s*\+|fmt\.|[a-z][\w.]*\s*[,)+(])
    - \.R\(\)(?:[^\n]|\.\n)*\b(?:Get|Head|Post)\(
    - \bhttp\.NewRequest(?:\(|WithContext\([^,\n]+,)[^,\n]+,<value>
    - \bhttp\.NewRequest(?:WithContext)?\($
    - \b(?:net\.Dial(?:Timeout)?|NewSingleHostReverseProxy|goquery\.NewDocument|chromedp\.Navigate|ParseURL)\(
    - \b(?:DefaultDialer\.Dial|SetRequestURI|proxy\.Do)\(

  xpath-injection:
    - \b(?:xmlquery|htmlquery)\.\w+\([^,\n]+,<value>
    - \b(?:xmlpath|xpath|goxpath)\.(?:Must)?(?:Compile|Parse)\(<value>

  xss:
    - \b(?:(?:html)?template\.(?:HTML|JS|HTMLAttr|JSStr)|templ\.Raw)\(<value>
    - \bfmt\.Fprint\w*\((?:r?w|resp?|response|writer|\w+\.Writer|c|ctx),(?:\s|"[^"]*"|`[^`]*`|,)*[^\s"`,)]
    - \bio\.WriteString\((?:r?w|resp?|response|writer|\w+\.Writer|c|ctx),<value>
    - \b(?:r?w|resp?|response|writer|Writer|c|ctx)\.(?:WriteString|SendString)\(<value>
    - \b(?:r?w|resp?|response|writer|Writer|c|ctx)\.Write\((?:\[\]byte\(<value>|\w+[()])
    - \b(?:r?w|resp?|response|writer|Writer|c|ctx)\.Write\((?:[\w.]+(?:\.Bytes\(|\))|fmt\.)
    - \b(?:c|ctx)\.(?:HTML(?:Blob)?|String)\([\w.]+,(?:\s|"[^"]*"|`[^`]*`|,)*[^\s"`,)]
    - \.(?:Data|Blob)\([\w.]+,\s*"text/html|\.Type\("html"\)\.Send
    - \.Execute(?:Template)?\((?:r?w|resp?|response|writer|\w+\.Writer),
    - \bevents\.\w+Response\{
    - '"(?:\\.|[^"\n])*<tag>'
    - '[=(,+]\s*`[^`]*<(?:/[a-z]|br\b|img\b|input\b)'

java:
  pieces:
    <value>: (?:[\s+]|"[^"]*")*[^\s"+,)]
    <reply>: (?:\breturn |\.(?:ok|body)\(|ResponseEntity<>\()
    <statement>: (?:execute|query|update|batchUpdate|sql)

  argument-injection:
    - \bProcessBuilder\(\s*"(?:git|hg|curl|wget|tar|zip|rsync|ssh|scp|find)"

  code-injection:
    - \.(?:eval|parseExpression|createValueExpression|parseClass|compileExpression)\(<value>
    - \.(?:create(?:Expression|Script)|getLiteralTemplate|compileInline)\(<value>
    - \.(?:buildConstraintViolationWithTemplate|lookup)\(<value>
    - \.eval\(\s*"(?:js|python|ruby)",|\.(?:putTemplate|evaluate)\(
    - \b(?:Eval\.me|Class\.forName|Ognl\.getValue)\(<value>
    - \bnew (?:Template|GroovyShell)\(
    - (?i:shell|groovy|\bsh|\bgs)\w*\.(?:run|parse)\(
    - (?i:engine|jinjava|thymeleaf)\w*(?:\(\))?\.(?:render|process)\(<value>

  command-injection:
    - (?:\.exec|\bProcessBuilder|\bCommandLine\.parse|\.setCommand|\.command)\((?:[\s,]|"[^"]*")*[^\s",)]

  ldap-injection:
    - (?:(?i:ldap|ctx|context|dir|conn|template)\w*|\bi?dc)(?:\(\))?\s*\.(?:search|searchForObject|authenticate)\(
    - \bquery\(\)[^;]*\.filter\(

  nosql-injection:
    - \b(?:BasicQuery|Filters\.where|(?:(?:Bson)?Document|BasicDBObject)\.parse)\(<value>
    - '"\$where"'

  open-redirect:
    - \b(?:redirect|(?:send|temporary|permanent)Redirect|RedirectView|seeOther|location)\(<value>
    - \bsetLocation\(<value>
    - (?i:view|redirect|\brv)\w*\.setUrl\(<value>
    - '"redirect:[^"\n]*"\s*\+|(?:"Location"|\bLOCATION),'

  path-traversal:
    - \bnew (?:java\.io\.)?File(?:InputStream|OutputStream|Reader|Writer|SystemResource)\(<value>
    - \bnew (?:java\.io\.)?(?:RandomAccessFile|(?:Url|Path|ClassPath)Resource|SystemFile)\(<value>
    - \bFiles\.(?:read|write|new|delete|lines|list|walk|move|copy|createFile|createDirector)\w*\(
    - \.(?:delete|createNewFile|listFiles|mkdirs?|exists)\(\)
    - (?:\.(?:renameTo|transferTo|sendFile)|[pP]art\.write|\bresourceLoader\.getResource)\(<value>
    - \b(?:FileUtils\.\w+|FileCopyUtils\.copy(?:ToByteArray)?|FileSystemUtils\.deleteRecursively)\(

  regex-injection:
    - (?:\bPattern\.compile|\.matches|\.replaceAll)\((?:[\s+]|"(?:\\.|[^"\\])*"|[A-Z_]+\s*\+)*(?:[a-z(]|[A-Z][a-z])

  sql-injection:
    - \.(?:execute(?:Query|(?:Large)?Update)|addBatch|prepare(?:Statement|Call))\(<value>
    - \.(?:create(?:Native|SQL|Selection|(?:Native)?Mutation)?Query|sqlRestriction)\(<value>
    - \.(?:queryFor\w+|resultQuery|createUpdate|preparedQuery)\(<value>
    - (?i:jdbc\w*|statement(?:\(\))?|stmt|d\w+Client|\b(?:st|template|handle)|runner)\s*\.<statement>\(\s*[^\s")]
    - \.(?:<statement>|run|last|apply|setSql|list|stream|count)\((?:[\s+]|"[^"]*")*"[^"]*"\s*[+.]\s*\w
    - \.(?:<statement>|run)\(\s*(?:String\.format|(?i:sql|cypher)\b)
    - \.(?:fetch\w*|where|and|or|having|condition|field|table|unsafe)\(\s*(?:"[^"]*"\s*[+.]|String\.format)
    - \.(?:<statement>|fetch\w*|where|and|or|having|condition|field|table)\(\s*\w*(?i:sql|sort|order|column)\w*[,)]
    - \bJpaSort\.unsafe\(

  ssrf:
    - \.(?:openConnection|openStream)\(
    - \b(?:HttpRequest\.newBuilder|Jsoup\.connect|ImageIO\.read|copyURLToFile)\(<value>
    - \bnew\sHttp(?:Get|Post|Put|Patch|Delete|Head)\(<value>
    - \.(?:uri|url|target|(?:get|post|patch)For(?:Object|Entity|Location)|headForHeaders)\(<value>
    - \.(?:exchange|baseUrl)\(<value>
    - (?:(?:Web|Rest)Client|Unirest|[rR]estTemplate)\s*\.(?:create|get|post|put|delete|execute)\(<value>

  unsafe-deserialization:
    - \bnew (?:java\.io\.)?(?:ObjectInputStream|XMLDecoder|Hessian2?Input)\(
    - \b(?:SerializationUtils\.deserialize|fromXML|readClassAndObject)\(
    - (?:(?i:ya?ml)\w*(?:\([^\n]*\))?|\b(?:y|parser|loader))\.load(?:All|As)?\(

  xpath-injection:
    - (?:\b(?i:xp)|(?i:path)(?:\(\))?)\s*\.(?:evaluate|compile)\(<value>
    - \.(?:selectNodes|selectSingleNode)\(<value>

  xss:
    - \.(?:getWriter|getOutputStream|getResponseBody)\(\)\s*\.(?:print\w*|write|append|format)\(
    - <alone>(?:out|os|pw|w|\w*[wW]riter|output\w*)\.(?:print\w*|write|append|format)\((?:[\s+,]|"[^"]*")*[^\s"+,)]
    - \bctx\.html\(<value>
    - \bTEXT_HTML\)\s*\.\w+\(|"text/html[^"\n]*"\)\s*\.(?:end|body)\(
    - '"(?:\\.|[^"\n])*<tag>'
    - '"""[^"]*</?[a-z]'
    - <reply>\w*(?i:html|page)\s*[;,).]
    - <reply>(?:String\.(?:format|join)|\w+\.(?:formatted|replace)\(|[A-Z_]+\s*\+)
    - <reply>(?:sb|b|\w*(?i:builder|buf|buffer|out|body))\.toString\(

  xxe:
    - (?:(?i:builder|parser|reader|sax)\w*(?:\(\))?|\b(?:db|b|p|sp|xr))\s*\.parse\(
    - \.createXML(?:Stream|Event)Reader\(|\bnew StreamSource\(
    - (?:(?i:sax)\w*(?:\(\))?|\breader|\bbuilder)\.(?:read|build)\(\s*[^\s)]

template:
  unescaped-output:
    - \{\{[^{}]*\|\s*(?:safe|raw)\b
    - \{%-?\s*autoescape\s+(?i:off|false)\b
    - <%-|<%==|<%=\s*raw\b|<%=[^%]*(?:\.html_safe\b|\brequest\.get)|\bout\.print(?:ln)?\(
    - \{\{~?[{&]|!\{|^[ \t]*[\w.#-]*(?:\([^\n]*\))?!=
    - \bth[:-]utext\b|\[\(\$\{|<c:out\b[^<>]*escapeXml=.false
    - \$\{\s*(?:param|paramValues|header|cookie)[.\[]
    - \$\{(?:\w+\.)*(?:comment|review|bio|feedback|query|keyword|search\w*)(?:\.(?:body|text|content|message))?\}
    - \bv-html\b|\{@html\s|\[(?i:innerHTML)\]=|\bbypassSecurityTrustHtml\(
    - \{!!|@Html\.Raw\(|\(MarkupString\)

# For each linked rule, RE2 regexes of which one matches at each of its sinks. Only a function that has a match
# is worth a run of semgrep. tests/scanners/sketch_test.cpp holds them to the rules' fixtures.

python-argument-injection:
  - (?:\[|_exec\()\s*["'](?:git|tar|curl|wget|ssh|scp|rsync|find|grep|rg|zip|sed|awk|nmap|hg|yt-dlp|pip)["'],

python-code-injection:
  - (?:^|[^\w.\n]|\b(?:pd|pandas|df|builtins)\.)(?:eval|exec)\((?:\s|"[^"]*"|'[^']*')*[^\s"',)]
  - \b(?:render_template_string|Template|template|from_string|sympify|parse_expr)\((?:\s|"[^"]*"|'[^']*')*[^\s"',)]
  - \brun_path\((?:\s|"[^"]*"|'[^']*')*[^\s"',)]
  - \b(?:df\.query|(?:numexpr|ne)\.evaluate)\((?:\s|"[^"]*"|'[^']*')*[^\s"',)]
  - \[\s*(?:sys\.executable|["'](?:[^"'\n]*/)?(?:python[\d.]*|node|ruby|perl|php|bash|sh)["'])\s*[,\]]
  - \.write(?:_text)?\([\w.\["']*(?:code|source|script|program|snippet)

python-command-injection:
  - (?:\bos\.|^|[^\w.\n])(?:system|popen|exec[lv]p?e?)\((?:\s|"[^"]*"|'[^']*')*[^\s"',)]
  - \b(?:getoutput|getstatusoutput|create_subprocess_\w+|exec_command)\((?:\s|"[^"]*"|'[^']*')*[^\s"',)]
  - \bpexpect\.(?:spawn|run)\((?:\s|"[^"]*"|'[^']*')*[^\s"',)]
  - \b(?:(?:subprocess|sp)\.(?:run|call)|Popen|check_output|check_call)\(\s*(?:[^\s\[]|\[\s*[^\s"'])
  - (?:^|[^\w.\n])(?:run|call)\((?:[^()]|\([^()]*\))*(?:shell=True|split\()
  - (?:^|[^\w.\n])(?:run|call)\(\s*\[\s*[^\s"']
  - |-
    ["'/](?:ba|z|da)?sh["'],\s*["']-l?c["']
  - \bshlex\.split\(

python-ldap-injection:
  - \.search_(?:s|st|ext_s)\(
  - (?:\b[lc]|(?i:ldap|conn|directory|server)\w*|\bcon|\bad|\bclient)\.search\(\s*[^\s,=()]+\s*(?:[,(]|=[^\n]*")
  - \b(?:search_filter|search_base|filterstr)=|\.search\(\s*f?["'](?i:dc|ou|cn|o)=

python-nosql-injection:
  - \.(?:find_one\w*|(?:update|delete|replace)_(?:one|many)|count_documents)\(\s*[^\s)]
  - \.find\(\s*(?:\{|dict\(|json\.|request\.|\w*(?i:query|filter|criteria|cond|spec|body|data|payload))
  - (?:\bdb\.\w+|(?i:coll?|collection)|\busers|["']\])\.(?:find|aggregate)\((?:\s|"[^"]*"|'[^']*')*[^\s"',)]
  - \.aggregate\(\s*(?:\[|\w*pipeline)
  - \$where\b

python-open-redirect:
  - \b(?:redirect|HttpResponse(?:Permanent)?Redirect|RedirectResponse|Redirect)\((?:\s|"[^"]*"|'[^']*')*[^\s"',)]
  - \bHTTP(?:Found|SeeOther|MovedPermanently|(?:Temporary|Permanent)Redirect)\((?:\s|"[^"]*"|'[^']*')*[^\s"',)]
  - |-
    ["']Location["']\s*(?:\]\s*=[^=]|[:,])

python-path-traversal:
  - (?:^|[^\w.\n]|\b(?:codecs|aiofiles|io|os|anyio|Image)\.)open\((?:\s|"[^"]*"|'[^']*')*[^\s"',)]
  - \b(?:send_file|send_from_directory|static_file|FileResponse|response\.file(?:_stream)?)\(\s*[^\s)]
  - (?:^|[^\w.\n])(?:file|rmtree|listdir|makedirs|copyfile|copytree|i?glob)\((?:\s|"[^"]*"|'[^']*')*[^\s"',)]
  - \bos\.(?:remove|unlink|rmdir|listdir|scandir|walk|makedirs|mkdir|rename|replace|chmod)\(
  - \b(?:shutil\.(?:rmtree|move|copy(?:file|tree|2)?)|glob\.i?glob)\(
  - \b(?:sqlite3\.connect|pd\.read_(?:csv|excel|json)|cv2\.im(?:read|write))\((?:\s|"[^"]*"|'[^']*')*[^\s"',)]
  - \.(?:(?:read|write)_(?:text|bytes)|unlink|iterdir|r?glob|mkdir|rmdir|touch)\(
  - \.open\(\s*(?:\)|["'][rwax][bt+]*["']|mode|encoding|newline)
  - (?:(?i:file|upload|img|image|photo|avatar|pdf)[\w\[\]"'.()]*|\bf)\.save\(\s*[^\s)]
  - \.save\(\s*(?:os\.path\.|f["']|[\w.]+\s*[+/]|[\w.]+\s*\)|"[^"]*"\s*[+%.]|'[^']*'\s*[+%.])
  - \[\s*["'](?:cat|rm|cp|mv)["'],

python-regex-injection:
  - \b(?:re|regex)\.(?:compile|search|match|fullmatch|findall|finditer|subn?|split)\(\s*(?:[^\s"'r]|r[^"'])
  - \b(?:re|regex)\.\w+\(\s*(?:r?"[^"]*"\s*|r?'[^']*'\s*)+(?:[+%.]|r?f)
  - \$regex\b|__i?regex\s*=

python-sql-injection:
  - \.(?:execute(?:many|script|_sql|_query\w*|_fetchall|_insert|_raw)|exec_driver_sql)\((?:\s|"[^"]*"|'[^']*')*[^\s"',)]
  - \.query_raw\((?:\s|"[^"]*"|'[^']*')*[^\s"',)]
  - \.execute\(\s*(?:(?:"[^"]*"\s*|'[^']*'\s*)+[^\s"',)]|\(|[\w.]+\s*[^\w.(\s]|[\w.]+\.(?:format|replace|join|get)\()
  - \.execute\(\s*(?:[\w.]*(?i:sql|query|build|statement|stmt|dedent)\w*|str)\(
  - \.(?:fetch(?:row|val|_all|_one|_val)|raw|read_sql\w*|sql)\((?:\s|"[^"]*"|'[^']*')*[^\s"',)]
  - (?i:cur|con|cnx|db|database|session|engine|pool|sql)[\w.()]*\.fetch\((?:\s|"[^"]*"|'[^']*')*[^\s"',)]
  - \b(?:cr?|tx)\.fetch\((?:\s|"[^"]*"|'[^']*')*[^\s"',)]
  - \b(?:con|conn|connection|duckdb|ch_client|bq|bq_client)\.(?:query|run|prepare)\((?:\s|"[^"]*"|'[^']*')*[^\s"',)]
  - (?:^|[^\w.\n]|\b(?:sa|db|sql|sqlmodel|sqlalchemy)\.)text\((?:\s|"[^"]*"|'[^']*')*[^\s"',)]
  - \b(?:literal_column|RawSQL|SQL)\((?:\s|"[^"]*"|'[^']*')*[^\s"',)]
  - \.extra\(

python-ssrf:
  - \b(?:requests|httpx)\.(?:get|post|put|patch|delete|head|options|request|stream)\((?:\s|"[^"]*"|'[^']*')*[^\s"',)]
  - \baiohttp\.(?:get|post|put|patch|delete|head|options|request|stream)\((?:\s|"[^"]*"|'[^']*')*[^\s"',)]
  - \b_?(?:(?:http_?|async_)?client|(?:http_?|async_)session)\.(?:get|delete|options)\((?:\s|"[^"]*"|'[^']*')*[^\s"',)]
  - \b_?(?:http|pool)\.(?:get|delete|options)\((?:\s|"[^"]*"|'[^']*')*[^\s"',)]
  - (?:^|[^\w.\n]|\bself\.)_?(?:session|sess|s|c)\.(?:get|delete|options)\(\s*(?:[a-z_]|"[^"]*"\s*[+%.]|'[^']*'\s*[+%.])
  - \bstate\._?(?:session|sess|s|c)\.(?:get|delete|options)\(\s*(?:[a-z_]|"[^"]*"\s*[+%.]|'[^']*'\s*[+%.])
  - \b_?(?:(?:http_?|async_)?(?:client|session)|sess|http|pool|s|c)\.(?:post|put|patch|head|request|stream)\(
  - (?:Session|Client|PoolManager)\([^\n]*\)\.(?:get|post|put|patch|delete|head|options|request|stream|fetch)\(
  - \b(?:urlopen|urlretrieve|HTTPS?Connection|opener\.open|(?:http_)?client\.fetch)\((?:\s|"[^"]*"|'[^']*')*[^\s"',)]
  - \b(?:page\.goto|(?:driver|browser)\.get)\((?:\s|"[^"]*"|'[^']*')*[^\s"',)]

python-unbounded-decompression:
  - \b(?:decompress|ZipFile|GzipFile|(?:tarfile|gzip|bz2|lzma)\.open)\(

python-unsafe-deserialization:
  - \b(?:\w*[pP]ickle|dill|marshal|joblib)\.(?:loads?|decode|Unpickler)\(
  - \b(?:yaml\.(?:unsafe_)?load(?:_all)?|read_pickle|(?:np|numpy|torch)\.load)\(
  - (?:^|[^\w.\n])(?:loads|unsafe_load|Unpickler)\(

python-xpath-injection:
  - (?:\.xpath|\bXPath|\belementpath\.select)\((?:\s|"[^"]*"|'[^']*')*[^\s"',)]
  - \.(?:find|findall|findtext|iterfind)\(\s*(?:f?["']?[./\w][^\n,]*\[|xpath|query\s*\))

python-xss:
  - \breturn (?:await )?(?:_|get|lis|dat)[a-z_]*(?:html|page|markup|render|layout|card|banner|greet|wrap)\w*\(
  - \b(?:HTMLResponse|HttpResponse(?:BadRequest|NotFound|Forbidden)?|Markup|mark_safe)\((?:\s|"[^"]*"|'[^']*')*[^\s"',)]
  - \bformat_html\((?:\s|"[^"]*"|'[^']*')*[^\s"',)]
  - (?:^|[^\w.\n]|\b(?:response|sanic)\.)html\((?:\s|"[^"]*"|'[^']*')*[^\s"',)]
  - \b(?:make_response|self\.(?:write|finish)|wfile\.write|render_template_string)\((?:\s|"[^"]*"|'[^']*')*[^\s"',)]
  - (?:^|[^\w.\n]|\b(?:flask|quart)\.)Response\(\s*(?:f?["']|[\w.]+\s*[,)+%]|[a-z_]+\(|[\w.]+\.(?:format|replace)\()
  - \w*Response\((?:[^()]|\([^()]*\))*text/html
  - (?:\bTemplate\([^\n]*\)|(?i:template|tmpl|tpl|page)|\bt)\.render\(\s*\w+=
  - \bresp\.text\s*=[^=]
  - |-
    ["']body["']:\s*(?:f["']|\w*(?:html|page|body))
  - '</?(?:h[1-6]|html|body|div|span|p|a|b|i|em|strong|li|ul|ol|td|th|tr|table|br|pre|img|input|script|title)[\s/>]'
  - '</?(?:form|article|section|textarea|option|label|button|small|code|blockquote|meta|iframe|main|header)[\s/>]'
  - \breturn\s+(?:f["'][^\n{]*[ <]|(?:"[^"\n]*"|'[^'\n]*')\s*(?:[+%]|\.format\()|\w+\.format\(|[A-Z_]+\s*[+%])
  - \breturn f["']\{[^\n}]*\}[ ,:]
  - \breturn\s+\[?\w*(?:html|page|markup)\b
  - \breturn\s+\[[^\n]*\.encode\(
  - \breturn (?:await )?(?:[cefko-qv-z]|a[^\Wbln]|ab[^\Wo]|al[^\Wl]|an[^\Wy]|b[^\Wo]|bo[^\Wo])[a-z0-9_]*\(\s*[^\s)]
  - \breturn (?:await )?(?:d[^\Wai]|da[^\Wt]|di[^\Wc]|g[^\We]|ge[^\Wt]|h[^\Wa]|ha[^\Ws]|i[^\Wns])[a-z0-9_]*\(\s*[^\s)]
  - \breturn (?:await )?(?:in[^\Wt]|j[^\Ws]|js[^\Wo]|jso[^\Wn]|l[^\Wei]|le[^\Wn]|li[^\Ws]|m[^\Wai])[a-z0-9_]*\(\s*[^\s)]
  - \breturn (?:await )?(?:ma[^\Wx]|mi[^\Wn]|n[^\We]|ne[^\Wx]|r[^\Weo]|re[^\Wdnv]|ren[^\Wd])[a-z0-9_]*\(\s*[^\s)]
  - \breturn (?:await )?(?:rend[^\We]|rende[^\Wr]|render[^\W_]|render_[^\Wt]|render_t[^\We])[a-z0-9_]*\(\s*[^\s)]
  - \breturn (?:await )?(?:ro[^\Wu]|s[^\Weou]|se[^\Wn]|so[^\Wr]|su[^\Wp]|t[^\Wu]|tu[^\Wp]|u[^\Wr])[a-z0-9_]*\(\s*[^\s)]
  - \breturn (?:await )?ur[^\Wl][a-z0-9_]*\(\s*[^\s)]
  - \breturn (?:request\.(?:args|form|values|cookies|headers|query)\b|(?:""|''|["']\\n["'])\.join\(|[A-Z_]+\.replace\()
  - (?:=|\(|\breturn)\s*f?"""[^"]*</?[a-z]\w*[ >]

javascript-argument-injection:
  - \b(?:spawn|execFile|execa)\w*\(\s*["'](?:git|curl|wget|ssh|scp|rsync|tar|zip|find|sed|awk|rg|yt-dlp|youtube-dl)["']

javascript-code-injection:
  - (?:^|[^\w.$\n]|\b(?:global|globalThis|window)\.)eval\(
  - \b(?:(?:Async)?Function|vm\.Script|runIn\w*Context|compileFunction|vm\.run|safeEval|new\s(?:Node)?VM)\(
  - \b(?:ejs|pug)\.(?:render|compile)\((?:\s|"[^"]*"|'[^']*')*(?:[^\s"'`,){]|`[^`]*(?:\$\{|`\s*[+.]))
  - \b(?:[hH]andlebars\.compile|renderString)\((?:\s|"[^"]*"|'[^']*')*(?:[^\s"'`,){]|`[^`]*(?:\$\{|`\s*[+.]))
  - \b(?:_|lodash|doT)\.template\((?:\s|"[^"]*"|'[^']*')*(?:[^\s"'`,){]|`[^`]*(?:\$\{|`\s*[+.]))
  - \$where\b
  - \(\s*(?:["'](?:node|python3?|ruby|perl|php)["']|process\.execPath),\s*\[[^\]]*["']-[ecr]["']
  - \(0, eval\)\(|\bnew Worker\([^;]*\beval:\s*true

javascript-command-injection:
  - \bthis\.exec(?:Async|Promise|P)\((?:\s|"[^"]*"|'[^']*')*(?:[^\s"'`,){]|`[^`]*(?:\$\{|`\s*[+.]))
  - (?:^|[^\w.$\n]|\bthis\.)(?:run|sh|shell|\w+Exec|exec\w+|run(?:Command|Cmd|Shell))\(\s*\w*(?i:cmd|command)\s*[,)]
  - \b(?:spawn|execFile|execa)(?:Sync|Async|Promise)?\((?:\s|"[^"]*"|'[^']*')*(?:[^\s"'`,){]|`[^`]*(?:\$\{|`\s*[+.]))
  - \bexecaCommand(?:Sync|Async|Promise)?\((?:\s|"[^"]*"|'[^']*')*(?:[^\s"'`,){]|`[^`]*(?:\$\{|`\s*[+.]))
  - (?:^|[^\w.$\n])exec(?:Sync|Async|Promise|P)?\((?:\s|"[^"]*"|'[^']*')*(?:[^\s"'`,){]|`[^`]*(?:\$\{|`\s*[+.]))
  - \b(?:child_?[pP]rocess|child|cp|proc|shell(?:js)?|require\([^)]*\))\.exec(?:Sync|Async|Promise|P)?\(
  - \bpromisify\([\w.]*exec\)
  - (?:^|[^\w.$\n]|\bthis\.)(?:run|sh|shell|\w+Exec|exec[A-Z]\w*)\(\s*(?:`[^`]*\$\{|(?:"[^"]*"|'[^']*'|`[^`]*`)\s*[+.])
  - (?:^|[^\w.$\n]|\bthis\.)(?:execute|run(?:Command|Cmd|Shell))\(\s*(?:`[^`]*\$\{|(?:"[^"]*"|'[^']*'|`[^`]*`)\s*[+.])
  - \w\((?:[^()]|\([^()]*\))*\bshell:\s*(?:true|["'])
  - |-
    ["'/](?:(?:ba|z|da)?sh|cmd(?:\.exe)?)["'],\s*\[?\s*["'](?:-l?c|/c)["']
  - \bDeno\.Command\(

javascript-ldap-injection:
  - (?i:client|ldap|conn|directory|\bad)\w*\.search\(

javascript-nosql-injection:
  - \.(?:findOneAnd\w+|(?:update|delete)(?:One|Many)|replaceOne|countDocuments)\(\s*[^\s)]
  - (?:\b[A-Z]\w*|[mM]odel|[cC]ol(?:lection)?|\bdb\.\w+)\s*\.(?:find|findOne|update|remove)\(\s*(?:JSON|[\w.]+\s*[,)])
  - (?:\b[A-Z]\w*|[mM]odel|[cC]ol(?:lection)?|\bdb\.\w+)\s*\.exists\(\s*(?:JSON|[\w.]+\s*[,)])
  - (?:\busers|\baccounts)\s*\.(?:find|findOne|update|remove|exists)\(\s*(?:\{|JSON|[\w.]+\s*[,)])
  - \bcollection\([^()]*\)\s*\.(?:find|findOne|update|remove|exists)\(\s*(?:\{|JSON|[\w.]+\s*[,)])
  - \.(?:find|findOne|update|remove|exists)\(\s*\{(?:[^{}]*[\s,])?\.\.\.\w+\.(?:body|query)\b
  - \.(?:find|findOne|update|remove|exists)\(\s*\{[^{}]*(?i:password|token|secret|api_?key|reset_?code)\b
  - \.(?:find|findOne|update|remove|exists)\(\s*\{[^{}]*\b(?:code|otp|pin|pass|key)\b

javascript-open-redirect:
  - \b(?:redirect|sendRedirect|res\.location)\((?:\s|"[^"]*"|'[^']*')*(?:[^\s"'`,){]|`[^`]*(?:\$\{|`\s*[+.]))
  - |-
    ["'](?i:location)["']\s*,|\bLocation["']?:|\bredirect:\s*\{[^{}]*destination\b
  - (?:\b(?:window|document)\.location|\blocation\.href)\s*=[^=]
  - \blocation\.(?:assign|replace)\((?:\s|"[^"]*"|'[^']*')*(?:[^\s"'`,){]|`[^`]*(?:\$\{|`\s*[+.]))
  - \brouter\.(?:push|replace)\((?:\s|"[^"]*"|'[^']*')*(?:[^\s"'`,){]|`[^`]*(?:\$\{|`\s*[+.]))

javascript-path-traversal:
  - \b(?:read|write|append)(?:Text)?File(?:Sync|Async)?\((?:\s|"[^"]*"|'[^']*')*(?:[^\s"'`,){]|`[^`]*(?:\$\{|`\s*[+.]))
  - \b(?:unlink|readdir)(?:Sync|Async)?\((?:\s|"[^"]*"|'[^']*')*(?:[^\s"'`,){]|`[^`]*(?:\$\{|`\s*[+.]))
  - \b(?:create(?:Read|Write)Stream|rm)(?:Sync|Async)?\((?:\s|"[^"]*"|'[^']*')*(?:[^\s"'`,){]|`[^`]*(?:\$\{|`\s*[+.]))
  - \b(?:rmdir|rimraf)(?:Sync|Async)?\((?:\s|"[^"]*"|'[^']*')*(?:[^\s"'`,){]|`[^`]*(?:\$\{|`\s*[+.]))
  - \b(?:fs\w*|Deno|promises)\.(?:open|remove|(?:read|write|output)J(?:son|SON)|outputFile|emptyDir)(?:Sync|Async)?\(
  - \b(?:fs\w*|Deno|promises)\.(?:truncate|mkdir|chmod|symlink|cp|rename|copy|move)(?:Sync|Async)?\(
  - \b(?:copyFile(?:Sync)?|renameSync)\(
  - \.(?:sendFile|mv|toFile|extractAllTo)\((?:\s|"[^"]*"|'[^']*')*(?:[^\s"'`,){]|`[^`]*(?:\$\{|`\s*[+.]))
  - \.addLocal(?:File|Folder)\((?:\s|"[^"]*"|'[^']*')*(?:[^\s"'`,){]|`[^`]*(?:\$\{|`\s*[+.]))
  - \barchive\.(?:file|directory)\((?:\s|"[^"]*"|'[^']*')*(?:[^\s"'`,){]|`[^`]*(?:\$\{|`\s*[+.]))
  - \b(?:res|response)\b[^\n;]*\.download\(
  - \b(?:Bun\.(?:file|write)|h\.file|require|import)\((?:\s|"[^"]*"|'[^']*')*(?:[^\s"'`,){]|`[^`]*(?:\$\{|`\s*[+.]))
  - \bres\.render\((?:\s|"[^"]*"|'[^']*')*(?:[^\s"'`,){]|`[^`]*(?:\$\{|`\s*[+.]))

javascript-prototype-pollution:
  - \[[A-Za-z][\w.]*\]\[[A-Za-z][\w.]+\]\s*=[^=]
  - '^[ \t]*(?:[^\n]*[){;] )?\w+ = \w+\[[A-Za-z][\w.]*(?:\[\w+\])?\]'
  - '\.reduce\(\(\w+, \w+\) =>[^\n]*\[\w+\] (?:\?\?|\|\|)?= '
  - (?i:merge|extend|assign)\w*\(\w+\[\w+\],\s*\w+\[\w+\]\)

javascript-regex-injection:
  - \bRegExp\((?:\s|"[^"]*"|'[^']*')*(?:[^\s"'`,)/]|`[^`]*\$\{)
  - \$regex\b

javascript-sql-injection:
  - (?:\bquery|\.execute|\.prepare|\.unsafe|\.raw)(?:<[^()\n]*>)?\(\s*(?:`[^`]*\$\{|(?:"[^"]*"|'[^']*'|`[^`]*`)\s*[+.])
  - (?:\.\w+Raw|RawUnsafe|\bliteral)(?:<[^()\n]*>)?\(\s*(?:`[^`]*\$\{|(?:"[^"]*"|'[^']*'|`[^`]*`)\s*[+.])
  - (?:\bquery|\.prepare|\.unsafe|\.raw|\.\w+Raw|RawUnsafe|\bliteral)(?:<[^()\n]*>)?\(\s*[\w$]
  - \bexecute(?:<[^()\n]*>)?\(\s*(?:[`"']|\w*(?i:sql|query|stmt|statement|text)|q\b|\w+\.\w+\.\w+|\w+\s*\+)
  - (?i:db|database|conn\w*|pool|client)\s*\.execute\((?:\s|"[^"]*"|'[^']*')*(?:[^\s"'`,){]|`[^`]*(?:\$\{|`\s*[+.]))
  - (?i:sequelize|dataSource)\s*\.execute\((?:\s|"[^"]*"|'[^']*')*(?:[^\s"'`,){]|`[^`]*(?:\$\{|`\s*[+.]))
  - (?i:db|database|conn\w*|pool|client)\s*\.exec\((?:\s|"[^"]*"|'[^']*')*(?:[^\s"'`,){]|`[^`]*(?:\$\{|`\s*[+.]))
  - (?i:sequelize|dataSource)\s*\.exec\((?:\s|"[^"]*"|'[^']*')*(?:[^\s"'`,){]|`[^`]*(?:\$\{|`\s*[+.]))
  - (?:db|DB|[dD]atabase|conn\w*)\s*\.(?:all|get|run)\((?:\s|"[^"]*"|'[^']*')*(?:[^\s"'`,){]|`[^`]*(?:\$\{|`\s*[+.]))
  - (?:db|DB|[dD]atabase|conn\w*)\s*\.(?:each|any|one)\((?:\s|"[^"]*"|'[^']*')*(?:[^\s"'`,){]|`[^`]*(?:\$\{|`\s*[+.]))
  - (?:db|DB|[dD]atabase|conn\w*)\s*\.(?:none|many)\((?:\s|"[^"]*"|'[^']*')*(?:[^\s"'`,){]|`[^`]*(?:\$\{|`\s*[+.]))
  - (?:db|DB|[dD]atabase|conn\w*)\s*\.oneOrNone\((?:\s|"[^"]*"|'[^']*')*(?:[^\s"'`,){]|`[^`]*(?:\$\{|`\s*[+.]))
  - \b(?:pool|client|sequelize|dataSource)\.(?:all|run)\((?:\s|"[^"]*"|'[^']*')*(?:[^\s"'`,){]|`[^`]*(?:\$\{|`\s*[+.]))
  - \.(?:where|having|(?:add)?[oO]rderBy|groupBy)\(\s*(?:`[^`]*\$\{|(?:"[^"]*"|'[^']*'|`[^`]*`)\s*[+.])
  - \.(?:and|or)Where\((?:\s|"[^"]*"|'[^']*')*(?:[^\s"'`,){]|`[^`]*(?:\$\{|`\s*[+.]))
  - \b(?:session\.run|db(?:All|Get|Run|Query))\((?:\s|"[^"]*"|'[^']*')*(?:[^\s"'`,){]|`[^`]*(?:\$\{|`\s*[+.]))
  - \b(?:all|get|run|query|execute)(?:Async|Query|Sql)\((?:\s|"[^"]*"|'[^']*')*(?:[^\s"'`,){]|`[^`]*(?:\$\{|`\s*[+.]))
  - (?:^|[^\w.\n])(?:all|run|get)\(\s*(?i:[`"']\s*(?:select|insert|update|delete|with)\s|\w*(?:sql|query|statement)\b)

javascript-ssrf:
  - '(?i:opts?|options|config|cfg|params|req)(?:: [\w.]+)? = \{(?:[^{};]|\{[^{}]*\})*\b(?:ur[li]|host(?:name)?)\s*[:,}]'
  - '(?i:request)(?:: [\w.]+)? = \{(?:[^{};]|\{[^{}]*\})*\b(?:ur[li]|host(?:name)?)\s*[:,}]'
  - (?:^|[^\w.\n])(?:o?fetch|nodeFetch)\((?:\s|"[^"]*"|'[^']*')*(?:[^\s"'`,){]|`[^`]*(?:\$\{|`\s*[+.]))
  - \b(?:undici|globalThis)\.(?:o?fetch|nodeFetch)\((?:\s|"[^"]*"|'[^']*')*(?:[^\s"'`,){]|`[^`]*(?:\$\{|`\s*[+.]))
  - \b(?:axios|got|ky|needle|superagent|undici|httpService|axiosRef)(?:<[^()\n]*>)?\(
  - \b(?:axios|got|ky|needle|superagent|undici|httpService)\s*\.(?:get|post|put|patch|delete|head|request|stream)\b
  - \baxiosRef\s*\.(?:get|post|put|patch|delete|head|request|stream)\b
  - \bhttps?\)?\.(?:get|request)\(
  - (?:^|[^\w.\n])request(?:\.post|\.get)?\(
  - \bnet\.(?:connect|createConnection)\(|[pP]age\.goto\(
  - \b(?:client|protocol|lib|transport|mod)\.(?:get|request)\(\s*(?:\{|`http|[\w.]*(?i:ur[li]|target|opt|href))
  - Module\.(?:get|request)\(\s*(?:\{|`http|[\w.]*(?i:ur[li]|target|opt|href))

javascript-unsafe-deserialization:
  - \b(?:unserialize|deserialize|deepDeserialize|[cC]ryo\.parse)\(

javascript-xpath-injection:
  - \bxpath\.\w+\((?:\s|"[^"]*"|'[^']*')*(?:[^\s"'`,){]|`[^`]*(?:\$\{|`\s*[+.]))
  - (?:[dD]oc(?:ument)?|xml)\.(?:evaluate|find|get)\((?:\s|"[^"]*"|'[^']*')*(?:[^\s"'`,){]|`[^`]*(?:\$\{|`\s*[+.]))
  - (?:^|[^\w.\n])select1?\((?:\s|"[^"]*"|'[^']*')*(?:[^\s"'`,){]|`[^`]*(?:\$\{|`\s*[+.]))

javascript-xss:
  - \breturn \w*(?i:html|markup)\s*(?:;|$)
  - \b(?:res|response|reply)\s*\.(?:send|write|end|html)\((?:\s|"[^"]*"|'[^']*')*(?:[^\s"'`,){]|`[^`]*(?:\$\{|`\s*[+.]))
  - \b(?:res|response|reply)(?:\s*\.\w+\([^\n]*?\))+\s*\.(?:send|write|end|html)\(\s*[^\s{)]
  - \b(?:c\.html|h\.response)\((?:\s|"[^"]*"|'[^']*')*(?:[^\s"'`,){]|`[^`]*(?:\$\{|`\s*[+.]))
  - \bctx\.(?:response\.)?body\s*=\s*(?:`|"[^"]*"\s*\+|'[^']*'\s*\+)
  - \bctx\.(?:response\.)?body\s*=\s*(?:(?:await )?[\w.]*(?i:html|page|template|layout|render)|\w+\s*(?:[;+]|$))
  - \bnew (?:Next)?Response\((?:[^()]|\([^()]*\))*text/html
  - \bnew (?:Next)?Response\(\s*(?:`|\w*(?i:html|page|body))
  - \bbody:\s*\w*(?i:html|page)\b
  - \.(?:inner|outer)HTML\s*\+?=[^=]|\b__html\b
  - \b(?:insertAdjacentHTML|document\.write(?:ln)?|bypassSecurityTrustHtml|unsafeHTML)\(
  - \)\s*\.html\((?:\s|"[^"]*"|'[^']*')*(?:[^\s"'`,){]|`[^`]*(?:\$\{|`\s*[+.]))
  - |-
    ["'`][^"'`\n]*</?(?:h[1-6]|html|body|div|span|p|a|b|i|em|strong|li|ul|ol|td|th|tr|table|br|pre|img|input)[\s/>]
  - |-
    ["'`][^"'`\n]*</?(?:script|title|form|article|section|textarea|option|label|button|small|code|blockquote|meta)[\s/>]
  - |-
    ["'`][^"'`\n]*</?(?:iframe|main|header)[\s/>]
  - (?:[=(:]|\breturn)\s*`[^`]*<(?:/[a-z]|br\b)

go-argument-injection:
  - exec\.Command\w*\((?:[\w.()]+, )?"(?:[\w/]*/)?(?:git|hg|curl|wget|ssh|scp|rsync|tar|zip|7z|find|e?grep|rg|sed)",
  - exec\.Command\w*\((?:[\w.()]+, )?"(?:[\w/]*/)?(?:g?awk|nmap|gcc|g\+\+|clang|yt-dlp|youtube-dl|wkhtmltopdf|pandoc)",
  - exec\.Command\w*\((?:[\w.()]+, )?"(?:[\w/]*/)?(?:exiftool|psql|mysql|tcpdump)",

go-code-injection:
  - exec\.Command\w*\((?:[\w.()]+, )?"(?:python3?|node|perl|ruby|php|lua|(?:ba)?sh|go", "run)"
  - \.Stdin = \w+\.\w+\(|\.RunScript\(
  - \.WriteFile\([^\n]*(?:\.(?:go|py|js|rb|php|sh|c|cpp|cc|rs)"|(?i:code|source|src|script|program))
  - (?:[tT]emplate\.New\([^\n]*\)\.\s*|\b(?:t|tmpl|tpl)\.|^[ \t]*|^[ \t]*\}\)\.)Parse\((?:\s|"[^"]*"|`[^`]*`)*[^\s"`,)&]
  - \.(?:RunString|DoString)\(|\b(?:vm|otto)\.(?:Run|Eval)\(|\b(?:i|interp|interpreter)\.Eval\(
  - \b(?:(?:pongo2|gonja)\.FromString|raymond\.(?:Must)?Render)\(

go-command-injection:
  - \bexec\.Command(?:\(|Context\([^,\n]+,)(?:\s|"[^"]*"|`[^`]*`)*[^\s"`,)&]
  - \bexec\.Command\w*\((?:[^()]|\([^()]*\))*"(?:-[a-z]*c|/[cC]|-Command)",
  - \b(?:ssh)?[sS]ession\.(?:Run|Output|CombinedOutput)\(
  - \[\]string\{"-c",|\.Stdin = (?:strings|bytes)\.

go-header-injection:
  - '(?:Subject|Reply-To|Cc|From): [^"\\\n]*" ?\+'
  - 'Sprintf\("[^"]*Subject:'

go-ldap-injection:
  - \bldap\.(?:NewSearchRequest\(|SearchRequest\{)

go-nosql-injection:
  - '"\$where"|\bUnmarshalExtJSON\('
  - \.(?:Find(?:One\w*)?|(?:Delete|Update)(?:One|Many)|CountDocuments)\([\w.]+(?:\(\))?, \w
  - \.(?:Find|Delete|Update)\w*\([\w.]+(?:\(\))?, (?:bson\.|(?:filter|query)[,)])
  - \b(?:filter|query) := (?:bson\.M\{|\w+\.[A-Z]\w*$)
  - '\b(?:filter|query)\[\w+\] = '

go-open-redirect:
  - \.Redirect\(
  - \.(?:Set|Add|Header)\("(?:Location|HX-Redirect)",(?:\s|"[^"]*"|`[^`]*`)*[^\s"`,)&]

go-path-traversal:
  - \b(?:os|ioutil)\.(?:Open(?:File)?|Create|Read(?:File|Dir)|WriteFile)\((?:\s|"[^"]*"|`[^`]*`)*[^\s"`,)&]
  - \b(?:os|ioutil)\.(?:Remove(?:All)?|Mkdir(?:All)?|Ch(?:mod|own)|Truncate)\((?:\s|"[^"]*"|`[^`]*`)*[^\s"`,)&]
  - \b(?:c|ctx)\.(?:File(?:Attachment)?|SendFile|Download|Attachment|Inline)\((?:\s|"[^"]*"|`[^`]*`)*[^\s"`,)&]
  - \b(?:zip\.OpenReader|imaging\.Open|template\.ParseFiles)\((?:\s|"[^"]*"|`[^`]*`)*[^\s"`,)&]
  - \bfilepath\.(?:Walk|WalkDir|Glob)\((?:\s|"[^"]*"|`[^`]*`)*[^\s"`,)&]
  - \b(?:os\.(?:Rename|Symlink)|http\.ServeFile|(?:c|ctx)\.SaveFile|SaveUploadedFile)\(
  - exec\.Command\w*\((?:\w+, )?"(?:cat|head|tail|rm)",

go-regex-injection:
  - \b(?:regexp\.MustCompile|regexp2\.(?:Must)?Compile)\((?:\s|"[^"]*"|`[^`]*`)*[^\s"`,)&]
  - '"\$regex"|\bRegex\{Pattern:'

go-sql-injection:
  - \.\s*(?:Query(?:Row)?x?|(?:Must)?Exec|Preparex?)\(\s*(?:fmt\.|strings\.|(?:"[^"]*"|`[^`]*`|[\w.]+)\s*\+)
  - \.\s*(?:Named(?:Exec|Query)|Queue|NewQuery|NewRaw|Raw)\(\s*(?:fmt\.|strings\.|(?:"[^"]*"|`[^`]*`|[\w.]+)\s*\+)
  - \.\s*(?:Query(?:Row)?x?|(?:Must)?Exec|Preparex?|Named(?:Exec|Query)|Queue|NewQuery|NewRaw)\(\s*(?:[^\s"`)c]|c[^t,])
  - \.\s*Raw\(\s*(?:[^\s"`)c]|c[^t,])
  - \.\s*(?:Query(?:Row)?x?|(?:Must)?Exec)(?:Context)?\([\w.()]+,\s*(?:fmt\.|strings\.|(?:"[^"]*"|`[^`]*`|[\w.]+)\s*\+)
  - \.\s*(?:Preparex?|Named(?:Exec|Query))(?:Context)?\([\w.()]+,\s*(?:fmt\.|strings\.|(?:"[^"]*"|`[^`]*`|[\w.]+)\s*\+)
  - \.\s*(?:Queue|NewRaw|Raw)(?:Context)?\([\w.()]+,\s*(?:fmt\.|strings\.|(?:"[^"]*"|`[^`]*`|[\w.]+)\s*\+)
  - \.\s*(?:Query(?:Row)?x?|(?:Must)?Exec|Preparex?|Named(?:Exec|Query)|Queue|NewRaw|Raw)(?:Context)?\((?:ctx|c),\s*\w
  - \.\s*(?:Query(?:Row)?x?|(?:Must)?Exec|Preparex?)Context\([\w.()]+,(?:\s|"[^"]*"|`[^`]*`)*[^\s"`,)&]
  - \.\s*Named(?:Exec|Query)Context\([\w.()]+,(?:\s|"[^"]*"|`[^`]*`)*[^\s"`,)&]
  - \.(?:Select|Get)Context\([\w.()]+,\s*[&\w.]+,(?:\s|"[^"]*"|`[^`]*`)*[^\s"`,)&]
  - \.(?:Select|Get)\(\s*&[\w.]+,(?:\s|"[^"]*"|`[^`]*`)*[^\s"`,)&]
  - (?i:db|tx|conn|pool|database|sql)\w*\.(?:Select|Get)\(ctx,(?:\s|"[^"]*"|`[^`]*`)*[^\s"`,)&]
  - \b(?:sqlx\.In|(?:gorm|sq|squirrel|sql)\.ExprP?|goqu\.L|dbx\.NewExp|bun\.Safe)\((?:\s|"[^"]*"|`[^`]*`)*[^\s"`,)&]
  - \.\s*(?:Order(?:By|Expr)?|Group(?:By|Expr)|(?:Column|Table)Expr|Joins|Table)\((?:\s|"[^"]*"|`[^`]*`)*[^\s"`,)&]
  - \.\s*(?:Select|Pluck|Having)\((?:\s|"[^"]*"|`[^`]*`)*[^\s"`,)&]
  - (?:(?i:db|tx|query|builder|orm)|\bqb?|\))\.\s*Group\((?:\s|"[^"]*"|`[^`]*`)*[^\s"`,)&]
  - \.\s*(?:Where(?:Or)?|Or|Not)\(\s*(?:fmt\.|strings\.|(?:"[^"]*"|`[^`]*`|[\w.]+)\s*\+)
  - \.\s*(?:Where(?:Or)?|Or|Not)\([\w.]+\([^()]*\)\s*\+
  - \.\s*(?:Where(?:Or)?|Or|Not)\(\s*\w*(?i:query|where|sql|statement|cond|condition|clause)\s*[,)]
  - \.(?:First|Last|Take|Find|Delete)\(&[\w.]+(?:\{\})?, (?:\w*(?i:id)\)|(?:c|r|chi)\.)

go-ssrf:
  - (?:http|\bclient)\.(?:Get|Head|Post\w*)\((?:\s|"[^"]*"|`[^`]*`)*[^\s"`,)&]
  - (?:http|HTTP|Default|web|fetch|preview|hook|proxy)Client\.(?:Get|Head|Post\w*)\((?:\s|"[^"]*"|`[^`]*`)*[^\s"`,)&]
  - outboundClient\.(?:Get|Head|Post\w*)\((?:\s|"[^"]*"|`[^`]*`)*[^\s"`,)&]
  - (?:\}\)|\b(?:c|cl|cli|hc|h))\.(?:Get|Head|Post\w*)\(\s*(?:"[^"]*"\s*\+|fmt\.|[a-z][\w.]*\s*[,)+(])
  - \.R\(\)(?:[^\n]|\.\n)*\b(?:Get|Head|Post)\(
  - \bhttp\.NewRequest(?:\(|WithContext\([^,\n]+,)[^,\n]+,(?:\s|"[^"]*"|`[^`]*`)*[^\s"`,)&]
  - \bhttp\.NewRequest(?:WithContext)?\($
  - \b(?:net\.Dial(?:Timeout)?|NewSingleHostReverseProxy|goquery\.NewDocument|chromedp\.Navigate|ParseURL)\(
  - \b(?:DefaultDialer\.Dial|SetRequestURI|proxy\.Do)\(

go-xpath-injection:
  - \b(?:xmlquery|htmlquery)\.\w+\([^,\n]+,(?:\s|"[^"]*"|`[^`]*`)*[^\s"`,)&]
  - \b(?:xmlpath|xpath|goxpath)\.(?:Must)?(?:Compile|Parse)\((?:\s|"[^"]*"|`[^`]*`)*[^\s"`,)&]

go-xss:
  - \b(?:(?:html)?template\.(?:HTML|JS|HTMLAttr|JSStr)|templ\.Raw)\((?:\s|"[^"]*"|`[^`]*`)*[^\s"`,)&]
  - \bfmt\.Fprint\w*\((?:r?w|resp?|response|writer|\w+\.Writer|c|ctx),(?:\s|"[^"]*"|`[^`]*`|,)*[^\s"`,)]
  - \bio\.WriteString\((?:r?w|resp?|response|writer|\w+\.Writer|c|ctx),(?:\s|"[^"]*"|`[^`]*`)*[^\s"`,)&]
  - \b(?:r?w|resp?|response|writer|Writer|c|ctx)\.(?:WriteString|SendString)\((?:\s|"[^"]*"|`[^`]*`)*[^\s"`,)&]
  - \b(?:r?w|resp?|response|writer|Writer|c|ctx)\.Write\((?:\[\]byte\((?:\s|"[^"]*"|`[^`]*`)*[^\s"`,)&]|\w+[()])
  - \b(?:r?w|resp?|response|writer|Writer|c|ctx)\.Write\((?:[\w.]+(?:\.Bytes\(|\))|fmt\.)
  - \b(?:c|ctx)\.(?:HTML(?:Blob)?|String)\([\w.]+,(?:\s|"[^"]*"|`[^`]*`|,)*[^\s"`,)]
  - \.(?:Data|Blob)\([\w.]+,\s*"text/html|\.Type\("html"\)\.Send
  - \.Execute(?:Template)?\((?:r?w|resp?|response|writer|\w+\.Writer),
  - \bevents\.\w+Response\{
  - '"(?:\\.|[^"\n])*</?(?:h[1-6]|html|body|div|span|p|a|b|i|em|strong|li|ul|ol|td|th|tr|table|br|pre|img|input)[\s/>]'
  - '"(?:\\.|[^"\n])*</?(?:script|title|form|article|section|textarea|option|label|button|small|code|blockquote)[\s/>]'
  - '"(?:\\.|[^"\n])*</?(?:meta|iframe|main|header)[\s/>]'
  - '[=(,+]\s*`[^`]*<(?:/[a-z]|br\b|img\b|input\b)'

java-argument-injection:
  - \bProcessBuilder\(\s*"(?:git|hg|curl|wget|tar|zip|rsync|ssh|scp|find)"

java-code-injection:
  - \.(?:eval|parseExpression|createValueExpression|parseClass|compileExpression)\((?:[\s+]|"[^"]*")*[^\s"+,)]
  - \.(?:create(?:Expression|Script)|getLiteralTemplate|compileInline)\((?:[\s+]|"[^"]*")*[^\s"+,)]
  - \.(?:buildConstraintViolationWithTemplate|lookup)\((?:[\s+]|"[^"]*")*[^\s"+,)]
  - \.eval\(\s*"(?:js|python|ruby)",|\.(?:putTemplate|evaluate)\(
  - \b(?:Eval\.me|Class\.forName|Ognl\.getValue)\((?:[\s+]|"[^"]*")*[^\s"+,)]
  - \bnew (?:Template|GroovyShell)\(
  - (?i:shell|groovy|\bsh|\bgs)\w*\.(?:run|parse)\(
  - (?i:engine|jinjava|thymeleaf)\w*(?:\(\))?\.(?:render|process)\((?:[\s+]|"[^"]*")*[^\s"+,)]

java-command-injection:
  - (?:\.exec|\bProcessBuilder|\bCommandLine\.parse|\.setCommand|\.command)\((?:[\s,]|"[^"]*")*[^\s",)]

java-ldap-injection:
  - (?:(?i:ldap|ctx|context|dir|conn|template)\w*|\bi?dc)(?:\(\))?\s*\.(?:search|searchForObject|authenticate)\(
  - \bquery\(\)[^;]*\.filter\(

java-nosql-injection:
  - \b(?:BasicQuery|Filters\.where|(?:(?:Bson)?Document|BasicDBObject)\.parse)\((?:[\s+]|"[^"]*")*[^\s"+,)]
  - '"\$where"'

java-open-redirect:
  - \b(?:redirect|(?:send|temporary|permanent)Redirect|RedirectView|seeOther|location)\((?:[\s+]|"[^"]*")*[^\s"+,)]
  - \bsetLocation\((?:[\s+]|"[^"]*")*[^\s"+,)]
  - (?i:view|redirect|\brv)\w*\.setUrl\((?:[\s+]|"[^"]*")*[^\s"+,)]
  - '"redirect:[^"\n]*"\s*\+|(?:"Location"|\bLOCATION),'

java-path-traversal:
  - \bnew (?:java\.io\.)?File(?:InputStream|OutputStream|Reader|Writer|SystemResource)\((?:[\s+]|"[^"]*")*[^\s"+,)]
  - \bnew (?:java\.io\.)?(?:RandomAccessFile|(?:Url|Path|ClassPath)Resource|SystemFile)\((?:[\s+]|"[^"]*")*[^\s"+,)]
  - \bFiles\.(?:read|write|new|delete|lines|list|walk|move|copy|createFile|createDirector)\w*\(
  - \.(?:delete|createNewFile|listFiles|mkdirs?|exists)\(\)
  - (?:\.(?:renameTo|transferTo|sendFile)|[pP]art\.write|\bresourceLoader\.getResource)\((?:[\s+]|"[^"]*")*[^\s"+,)]
  - \b(?:FileUtils\.\w+|FileCopyUtils\.copy(?:ToByteArray)?|FileSystemUtils\.deleteRecursively)\(

java-regex-injection:
  - (?:\bPattern\.compile|\.matches|\.replaceAll)\((?:[\s+]|"(?:\\.|[^"\\])*"|[A-Z_]+\s*\+)*(?:[a-z(]|[A-Z][a-z])

java-sql-injection:
  - \.(?:execute(?:Query|(?:Large)?Update)|addBatch|prepare(?:Statement|Call))\((?:[\s+]|"[^"]*")*[^\s"+,)]
  - \.(?:create(?:Native|SQL|Selection|(?:Native)?Mutation)?Query|sqlRestriction)\((?:[\s+]|"[^"]*")*[^\s"+,)]
  - \.(?:queryFor\w+|resultQuery|createUpdate|preparedQuery)\((?:[\s+]|"[^"]*")*[^\s"+,)]
  - (?i:jdbc\w*|statement(?:\(\))?|stmt|\bst|\btemplate|(?:database|db)Client|runner|\bhandle)\s*\.execute\(\s*[^\s")]
  - (?i:jdbc\w*|statement(?:\(\))?|stmt|\bst|\btemplate|(?:database|db)Client|runner|\bhandle)\s*\.query\(\s*[^\s")]
  - (?i:jdbc\w*|statement(?:\(\))?|stmt|\bst|\btemplate|(?:database|db)Client|runner|\bhandle)\s*\.update\(\s*[^\s")]
  - (?i:jdbc\w*|statement(?:\(\))?|stmt|\bst|\btemplate|(?:database|db)Client|runner)\s*\.batchUpdate\(\s*[^\s")]
  - (?i:\bhandle)\s*\.batchUpdate\(\s*[^\s")]
  - (?i:jdbc\w*|statement(?:\(\))?|stmt|\bst|\btemplate|(?:database|db)Client|runner|\bhandle)\s*\.sql\(\s*[^\s")]
  - \.(?:execute|query|update|batchUpdate|run|sql|last|apply|setSql|list|stream)\((?:[\s+]|"[^"]*")*"[^"]*"\s*[+.]\s*\w
  - \.count\((?:[\s+]|"[^"]*")*"[^"]*"\s*[+.]\s*\w
  - \.(?:execute|query|update|batchUpdate|run|sql)\(\s*(?:String\.format|(?i:sql|cypher)\b)
  - \.(?:fetch\w*|where|and|or|having|condition|field|table|unsafe)\(\s*(?:"[^"]*"\s*[+.]|String\.format)
  - \.(?:fetch\w*|execute|query|where|and|or|having|condition|field|table|sql)\(\s*\w*(?i:sql|sort|order|column)\w*[,)]
  - \bJpaSort\.unsafe\(

java-ssrf:
  - \.(?:openConnection|openStream)\(
  - \b(?:HttpRequest\.newBuilder|Jsoup\.connect|ImageIO\.read|copyURLToFile)\((?:[\s+]|"[^"]*")*[^\s"+,)]
  - \bnew\sHttp(?:Get|Post|Put|Patch|Delete|Head)\((?:[\s+]|"[^"]*")*[^\s"+,)]
  - \.(?:uri|url|target|(?:get|post|patch)For(?:Object|Entity|Location)|headForHeaders)\((?:[\s+]|"[^"]*")*[^\s"+,)]
  - \.(?:exchange|baseUrl)\((?:[\s+]|"[^"]*")*[^\s"+,)]
  - (?:Web|Rest)Client\s*\.(?:create|get|post|put|delete|execute)\(\s*(?:"[^"]*"\s*[+.]|[^\se")]|e[^n]|en[^v])
  - (?:Unirest|[rR]estTemplate)\s*\.(?:create|get|post|put|delete|execute)\(\s*(?:"[^"]*"\s*[+.]|[^\se")]|e[^n]|en[^v])

java-unsafe-deserialization:
  - \bnew (?:java\.io\.)?(?:ObjectInputStream|XMLDecoder|Hessian2?Input)\(
  - \b(?:SerializationUtils\.deserialize|fromXML|readClassAndObject)\(
  - (?:(?i:ya?ml)\w*(?:\([^\n]*\))?|\b(?:y|parser|loader))\.load(?:All|As)?\(

java-xpath-injection:
  - (?:\b(?i:xp)|(?i:path)(?:\(\))?)\s*\.(?:evaluate|compile)\((?:[\s+]|"[^"]*")*[^\s"+,)]
  - \.(?:selectNodes|selectSingleNode)\((?:[\s+]|"[^"]*")*[^\s"+,)]

java-xss:
  - \.(?:getWriter|getOutputStream|getResponseBody)\(\)\s*\.(?:print\w*|write|append|format)\(
  - (?:^|[^\w.\n])(?:out|os|pw|w|\w*[wW]riter|output\w*)\.(?:print\w*|write|append|format)\((?:[\s+,]|"[^"]*")*[^\s"+,)]
  - \bctx\.html\((?:[\s+]|"[^"]*")*[^\s"+,)]
  - \bTEXT_HTML\)\s*\.\w+\(|"text/html[^"\n]*"\)\s*\.(?:end|body)\(
  - '"(?:\\.|[^"\n])*</?(?:h[1-6]|html|body|div|span|p|a|b|i|em|strong|li|ul|ol|td|th|tr|table|br|pre|img|input)[\s/>]'
  - '"(?:\\.|[^"\n])*</?(?:script|title|form|article|section|textarea|option|label|button|small|code|blockquote)[\s/>]'
  - '"(?:\\.|[^"\n])*</?(?:meta|iframe|main|header)[\s/>]'
  - '"""[^"]*</?[a-z]'
  - (?:\breturn |\.(?:ok|body)\(|ResponseEntity<>\()\w*(?i:html|page)\s*[;,).]
  - (?:\breturn |\.(?:ok|body)\()(?:String\.(?:format|join)|\w+\.(?:formatted|replace)\(|[A-Z_]+\s*\+)
  - ResponseEntity<>\((?:String\.(?:format|join)|\w+\.(?:formatted|replace)\(|[A-Z_]+\s*\+)
  - (?:\breturn |\.(?:ok|body)\(|ResponseEntity<>\()(?:sb|b|\w*(?i:builder|buf|buffer|out|body))\.toString\(

java-xxe:
  - (?:(?i:builder|parser|reader|sax)\w*(?:\(\))?|\b(?:db|b|p|sp|xr))\s*\.parse\(
  - \.createXML(?:Stream|Event)Reader\(|\bnew StreamSource\(
  - (?:(?i:sax)\w*(?:\(\))?|\breader|\bbuilder)\.(?:read|build)\(\s*[^\s)]

template-unescaped-output:
  - \{\{[^{}]*\|\s*(?:safe|raw)\b
  - \{%-?\s*autoescape\s+(?i:off|false)\b
  - '<%-|<%==|<%=\s*raw\b|<%=[^%]*(?:\.html_safe\b|\brequest\.get)|\bout\.print(?:ln)?\('
  - \{\{~?[{&]|!\{|^[ \t]*[\w.#-]*(?:\([^\n]*\))?!=
  - \bth[:-]utext\b|\[\(\$\{|<c:out\b[^<>]*escapeXml=.false
  - \$\{\s*(?:param|paramValues|header|cookie)[.\[]
  - \$\{(?:\w+\.)*(?:comment|review|bio|feedback|query|keyword|search\w*)(?:\.(?:body|text|content|message))?\}
  - \bv-html\b|\{@html\s|\[(?i:innerHTML)\]=|\bbypassSecurityTrustHtml\(
  - \{!!|@Html\.Raw\(|\(MarkupString\)

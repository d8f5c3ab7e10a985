# any.yaml explains the form.

pieces:
  <value>: (?:\s|"[^"]*"|'[^']*')*[^\s"',)]
  <built>: \s*(?:"[^"]*"|'[^']*')\s*[+%.]
  <command-line>: |-
    <runs>\s*(?:args=)?\[|subprocess_exec\(|<list>(?:(?:: \S+)? = \[|\.append\(|\.extend\(| \+= )
  <runs>: \b(?:_?run\w*|call|Popen|check_output|check_call)[(,]
  <list>: (?:cmd|command|args|argv)
no-sink:
  - \Areturn (?:await )?(?:redirect|jsonify|json\w*|render|render_template|abort|url_for|send_\w+|reverse)\(
  - \Areturn (?:await )?(?:all|any|bool|dict|hash|int|is\w*|len|list|m(?:ax|in)|next|round|sorted|super|tuple)\(

argument-injection:
  - <command-line>

code-injection:
  - (?:<alone>|\b(?:pd|pandas|df|builtins)\.)(?:eval|exec)\(<value>
  - \b(?:render_template_string|Template|template|from_string|compile_expression|sympify|parse_expr|run_path)\(<value>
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
    ["'/](?:ba|z|da)?sh["'],\s*["']-[le]?c["']
  - \[\s*["'](?:ssh|g?awk|sed)["'],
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

option-injection:
  - <command-line>
  - \bf["'](?:git|curl|wget|tar|rsync|nmap|yt-dlp|find|rg)\s

path-traversal:
  - (?:<alone>|\b(?:codecs|aiofiles|io|os|anyio|Image|gzip|bz2|tarfile|fitz)\.)open\(<value>
  - \b(?:send_file|send_from_directory|static_file|FileResponse|response\.file(?:_stream)?)\(\s*[^\s)]
  - <alone>(?:file|rmtree|listdir|makedirs|copyfile|copytree|i?glob)\(<value>
  - \bos\.(?:remove|unlink|rmdir|listdir|scandir|walk|makedirs|mkdir|rename|replace|chmod)\(
  - \b(?:shutil\.(?:rmtree|move|copy(?:file|tree|2)?)|glob\.i?glob)\(
  - \b(?:sqlite3\.connect|pd\.read_\w+|zipfile\.ZipFile|cv2\.im(?:read|write))\(<value>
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

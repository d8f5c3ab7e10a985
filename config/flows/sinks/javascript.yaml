# any.yaml explains the form.

pieces:
  <value>: (?:\s|"[^"]*"|'[^']*')*(?:[^\s"'`,){]|`[^`]*(?:\$\{|`\s*[+.]))
  <built>: \s*(?:`[^`]*\$\{|(?:"[^"]*"|'[^']*'|`[^`]*`)\s*[+.])
  <address>: '[\w.]*(?i:ur[li]|target|opt|href)'
  <program>: \b(?:spawn|exec[Fa]|run)\w*\(\s*["'][\w./-]+["'],\s*[\w\[]
  <mongo>: (?:find|findOne|update|remove|exists)

argument-injection:
  - <program>
  - \b(?:spawn|exec[Fa])\w*\(\s*[\w.]+,\s*[\w\[]

code-injection:
  - (?:<alone>|\b(?:global|globalThis|window)\.)eval\(
  - \b(?:(?:Async)?Function|vm\.Script|runIn\w*Context|compileFunction|vm\.run|safeEval|new\s(?:Node)?VM)\(
  - \b(?:(?:ejs|pug)\.(?:render|compile)|[hH]andlebars\.compile|renderString|(?:_|lodash|doT)\.template)\(<value>
  - \$where\b|\bpage\.evaluate\(\s*(?:`|[\w.]+\s*[,)])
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
  - \b(?:ssh\w*|conn\w*|client)\.exec(?:Command)?\(<value>|\(["']ssh["'],

ldap-injection:
  - (?i:client|ldap|conn|directory|\bad)\w*\.search\(

nosql-injection:
  - \.(?:findOneAnd\w+|(?:update|delete)(?:One|Many)|replaceOne|countDocuments|aggregate)\(\s*[^\s)]
  - (?:\b[A-Z]\w*|[mM]odel|[cC]ol(?:lection)?|\bdb\.\w+)\s*\.<mongo>\(\s*(?:JSON|[\w.]+\s*[,)|?])
  - \b(?:users|accounts|collection\([^()]*\))\s*\.<mongo>\(\s*(?:\{|JSON|[\w.]+\s*[,)])
  - \.(?:find|findOne|update|remove|exists)\(\s*\{(?:[^{}]*[\s,])?\.\.\.\w+\.(?:body|query)\b
  - \.<mongo>\(\s*\{[^{}]*(?:(?i:password|token|secret|api_?key|reset_?code)|\b(?:code|otp|pin|pass|key))\b

open-redirect:
  - \b(?:redirect|sendRedirect|res\.location)\(<value>
  - |-
    ["'](?i:location)["']\s*,|\bLocation["']?:|writeHead\(3|\bredirect:\s*\{[^{}]*destination\b
  - (?:\b(?:window|document)\.location|\blocation\.href)\s*=[^=]
  - \b(?:location\.(?:assign|replace)|router\.(?:push|replace))\(<value>

option-injection:
  - <program>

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
  - (?i:merge|extend|assign)\w*\(\w+\[\w+\](?:\s[|?]+=? \{\})?,\s*\w+\[\w+\]\)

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

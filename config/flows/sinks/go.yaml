# any.yaml explains the form.

pieces:
  <value>: (?:\s|"[^"]*"|`[^`]*`)*[^\s"`,)&]
  <built>: \s*(?:fmt\.|strings\.|(?:"[^"]*"|`[^`]*`|[\w.]+)\s*\+)
  <command>: exec\.Command\w*\(\s*(?:[^,\n]+,\s+)?"(?:[\w/]*/)?
  <query>: (?:Query(?:Row)?x?|(?:Must)?Exec|Preparex?|Named(?:Exec|Query)|Queue|NewQuery|NewRaw|Raw)

argument-injection:
  - \bexec\.Command\w*\(\s*[^,\n]+,(?:\s|,|"[^"]*"|`[^`]*`)*[^\s"`,)]

code-injection:
  - <command>(?:python3?|node|perl|ruby|php|lua|g?awk|sed|(?:ba)?sh|go", "run)"
  - \.Stdin = \w+\.\w+\(|\.RunScript\(
  - \.WriteFile\([^\n]*(?:\.(?:go|py|js|rb|php|sh|c|cpp|cc|rs)"|(?i:code|source|src|script|program))
  - (?:[tT]emplate\.New\([^\n]*\)\.\s*|\b(?:t|tmpl|tpl)\.|^[ \t]*|^[ \t]*\}\)\.)Parse\(<value>
  - \.(?:RunString|DoString)\(|\b(?:vm|otto)\.(?:Run|Eval)\(|\b(?:i|interp|interpreter)\.Eval\(
  - \b(?:pongo2|gonja|raymond|plush)\.(?:Must)?(?:From|Render|Parse)|\b(?:goja\.\w*Compile|plugin\.Open)\(

command-injection:
  - \bexec\.Command(?:\(|Context\([^,\n]+,)<value>
  - \bexec\.Command\w*\((?:[^()]|\([^()]*\))*"(?:-[a-z]*c|/[cC]|-Command)",
  - <command>(?:sudo|nohup|nice|timeout|ssh)",|\bsyscall\.Exec\(
  - \b(?:ssh)?[sS]ession\.(?:Run|Output|CombinedOutput)\(
  - \[\]string\{"-c",|\.Stdin = (?:strings|bytes)\.

header-injection:
  - '(?:Subject|Reply-To|Cc|From): [^"\\\n]*" ?\+'
  - 'Sprintf\("[^"]*Subject:'

ldap-injection:
  - \bldap\.(?:NewSearchRequest\(|SearchRequest\{)

nosql-injection:
  - '"\$where"|\bUnmarshalExtJSON\('
  - \.(?:Find(?:One\w*)?|(?:Delete|Update)(?:One|Many)|CountDocuments|Aggregate)\([\w.]+(?:\(\))?, \w
  - \.(?:Find|Delete|Update)\w*\([\w.]+(?:\(\))?, (?:bson\.|(?:filter|query)[,)])
  - \b(?:filter|query) := (?:bson\.M\{|\w+\.[A-Z]\w*$)
  - \.Find\(\w+\)\.(?:All|One|Sort|Limit|Count)\(|\b(?:filter|query) := bson\.D\{
  - '\b(?:filter|query)\[\w+\] = '

open-redirect:
  - \.Redirect\(
  - \.(?:Set|Add|Header)\("(?:Location|HX-Redirect)",<value>

option-injection:
  - <command>(?:git|go|hg|curl|wget|ssh|scp|rsync|tar|zip|rg|nmap|tcpdump|gcc|g\+\+|clang|make)",
  - <command>(?:yt-dlp|youtube-dl|pandoc)",

path-traversal:
  - \b(?:os|ioutil)\.(?:Open(?:File)?|Create|Read(?:File|Dir)|WriteFile)\(<value>
  - \bos\.(?:(?:Remove|Mkdir)(?:All)?|Ch(?:mod|own)|Truncate|DirFS|CopyFS)\(<value>
  - \b(?:c|ctx)\.(?:File(?:Attachment)?|SendFile|Download|Attachment|Inline)\(<value>
  - \b(?:zip\.OpenReader|imaging\.Open|template\.ParseFiles)\(<value>
  - \b(?:filepath\.(?:Walk|WalkDir|Glob)|http\.Dir)\(<value>
  - \b(?:os\.(?:Rename|Symlink|Link)|http\.ServeFile|(?:c|ctx)\.SaveFile|SaveUploadedFile)\(
  - \bexec\.Command\w*\([^\n]*, [a-zA-Z]

regex-injection:
  - \b(?:regexp\.MustCompile|regexp2\.(?:Must)?Compile)\(<value>
  - '"\$regex"|\bRegex\{Pattern:'

sql-injection:
  - <command>(?:psql|mysql)",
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
  - \b(?:DefaultDialer\.Dial|SetRequestURI|proxy\.Do)\(|<command>(?:curl|wget)",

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

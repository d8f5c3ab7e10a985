# any.yaml explains the form.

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
  - (?:(?:Web|Rest)Client|Unirest)\s*\.(?:create|get|post|put|delete|execute)\(<value>
  - (?i:restTemplate)\s*\.(?:put|delete|execute)\(<value>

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

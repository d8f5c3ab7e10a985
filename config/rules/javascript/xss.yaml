shared:
  html-sanitizers:
    - use: sanitizers
    - use: declared-cleaner
    - use: found-id
    - use: escaped-field
    - use: html-escaped
    - use: escaped-by-hand
    # A class of HTML's characters that has a name.
    - patterns:
        - semgrep-internal-pattern-anywhere:
            pattern-regex: \bconst (?P<CLEANER>\w+)(?::[ ][^=\n]+)? = /\[["'&]*<[^\n]*\]\+?/\w*g
        - use: cleaner-use

  stored-sanitizers:
    - use: harmless-call
    - use: converted
    # What else the items of a list hold.
    - pattern-regex: \b\w+\.(?:_?id|\w+(?:Id|_id|At|_at)|date|time\w*|count|rating|price|\w*[vV]otes|likes)\b(?!\.)
    - use: html-escaped
    - use: escaped-by-hand

  html-escaped:
    pattern-regex: |-
      (?x) (?<![\w$.]) (?:
          (?=[\w$.]*(?i:html|xml|xss|attr|purify)) (?:[\w$]+\.)*
          (?: (?:escape|quote|encode|saniti[sz]e|clean|safe|htmlEncode)\w* | \w+Escape | xss | filterXSS )
        | (?:_|lodash|he|validator)\.escape | he\.encode
      ) (\((?:(?!=>|\bfunction\b)[^()]|(?-1))*+\))

  escaped-by-hand:
    pattern-regex: |-
      (?x) (?<![\w$.]) (?: [\w$]++ | (?=\() | \[\.\.\.[\w.]+\] )
      (?: (\((?:(?!=>|\bfunction\b)[^()]|(?-1))*+\)) | \s*+\??\.\w++ )*?
      \s*\.(?: replace(?:All)?\((?:/(?:<(?![\\/?]*script)|\[[^\]\n]*<)|['"]<['"]) | split\(['"]<['"]\)\.join\(
             | map\((?=\(?\w+\)?[ ]=>[ ]\w*(?i:entit|escape)\w*\[) )
      (?:[^()]|(\((?:[^()]++|(?-1))*+\)))*\)
      | \+[ ]\Knew[ ]URL\([^()]*\)\.(?:search|pathname)\b  # URL has encoded these
      | \bnew[ ]URLSearchParams(?2)(?=\.toString\(\)|\})

  # A template literal, or a concatenation, that holds a tag.
  markup: |-
    (?x)
      (?:[=(,:?+>\[&|]|\breturn|\*/)\s*+ \K
      (?=`(?:[^`$<]|\$(?!\{)|\$(\{(?:[^{}]++|(?1))*+\})|<(?![a-zA-Z!/]))*+<(?:/?[a-zA-Z][a-zA-Z\d]*[\s>/]|!))
      `(?:[^`$\\]++|\\.|\$(?1)?)*+`
    | (?:[\w.]+\s*\+\s*)?(['"])(?:(?!\2).)*?</?[a-zA-Z][a-zA-Z\d]*[\s>/](?:(?!\2).)*+\2
      (?:\s*\+\s*(?:"(?:[^"\\\n]|\\.)*+"|'(?:[^'\\\n]|\\.)*+'|[\w.]*+(\((?:[^()]++|(?-1))*+\))?))*+

  # A record's field that is named like free text, unless the file cleans that field outside a page.
  free-text:
    patterns:
      - pattern-regex: |-
          (?x) (?<![\w$.])
          (?: (?!(?:req|request|ctx|c(?=\.(?:req|env))|body|query|params|dto|args|env|process|this|window|pkg)\b)
              (?!(?:e|err|error)\.(?:message|name)|\w*(?i:safe|escaped|sanitized|clean|config|settings|options|theme))
              (?:([\w.]+\.map\(\(?\w+\)?[ ]=>[ ])(?=\w+\.\w+\)))?                  # of each record in a list
              (?:\w+(?:\[\w+\])?\??\.)+
            | (?=\w+[\w\s,]*\}(?:\)[ ]=>\s*`\s*<(?:li|tr|div|p|option|article)\b  # or taken out of a record
                                |[ ]=[ ](?:await[ ])?+(?!req|c\.|ctx|read|body|dto|this\.(?!\w+\.\w+\()
                                                     |\w*(?i:props|opt|config))))
          )
          (?P<FIELD>(?!class|tagName|host|path|[sS]afe|escaped|sanitized|status)\w*?
            (?i:name|title|subject|comments?|message|msg|body|content|text|bio|description|notes?|author|review|summary
               |email|instructions|ingredients|contributors?|creator|caption|website|tags|question|answer|feedback
               |location|topic|reason|company|headline|snippet|(?<=\.)(?:url|link|address|city|task)
               |(?<=ed|ed_)by))
          \b(?!\() (?(1)\))
      - pattern-not:
          patterns:
            - semgrep-internal-pattern-anywhere:
                pattern-regex: |-
                  (?x) (?<!\$\{|\+[ ]|\$\{[ ]) \b(?:[\w.]*(?i:escape|saniti[sz]e|purify)\w*|xss)
                  \((?:String\()?(?:(?:req|body|dto|ctx)[\w.]*\.)?(?P<FIELD>\w++)(?!\.(?!trim))
            - pattern-regex: (?<![\w$.])(?:\w+(?:\[\w+\])?\??\.)+(?P<FIELD>\w+)

  # The same, in a file that reads the field from a request, stores it, and checks nothing on the way in.
  stored-request:
    patterns:
      - use: free-text
      - semgrep-internal-pattern-anywhere:
          pattern-regex: |-
            (?x) (?| \b(?:body|dto)\??\.(?P<FIELD>\w+)
            | \b(?P<FIELD>\w++)(?=[\w\s,='"]*\}(?::[ ]\w+)?\s*=\s*(?:await[ ])?(?:\w+\.)*(?:body|json\(\)|payload)) )
      - pattern-regex: |-
          (?xs) \A
          (?=(?:(?!(?i:insert\s+(or\s+\w+\s+)?into)|\.(create|insert\w*|push|unshift|save|set)\(|\][ ]=[ ]\{).)*+.+)
          (?=(?:(?!
              (?<!\$\{|\+[ ]|function[ ])
              \b([\w.]*(?i:escape|saniti[sz]e|purify)\w*|xss|(clean|validate|strip|encode(?!URI))\w*)\(
            | \.(test|matches|regex|pattern|isAlpha\w*)\( | xss-clean | &lt; | \)\.href\b | \.href[,;]
          ).)*+\z)
          .+

  # A value that is put into the markup of a page.
  page-field:
    patterns:
      - pattern-either:
          - patterns:
              - pattern-regex: |-
                  (?xs) \A (?=(?:(?!</[a-z]).)*+.+) (?![^\n]{1000})  # tags, in no minified bundle
                  (?:(?! \.(send|end)\( | ctx\.body | text/html | \bc\.html\( | <html | <h1 | @Get\(
                      | `\s*<(li|tr|article|h2|section)\b ).)*+ .+
              - pattern-inside: {pattern-regex: {use: markup}}
              - pattern-either:
                  - pattern: "`...${$HTML}...`"
                  - pattern: $START + $HTML
              - metavariable-regex: {metavariable: $HTML, regex: '(?s)(?!.*(`|=>|function))'}
              - pattern-not-inside: $ELEMENT.innerHTML = ...
              - pattern-not-inside: html`...`
          - pattern: "({__html: $HTML})"
          - patterns:
              - pattern-regex: (?s)\A(?=(?:(?!(?i:content-type|\.type\(|attachment)(?![^\n]*html)).)*+\z).+
              - pattern-regex: \bres\.(?:type\([^()]*\)\.)?send\((?:marked[\w.]*\()?\w+\.(?:content|body|html)\)+
              - pattern: $RESPONSE.send($HTML)
      - focus-metavariable: $HTML

rules:
  - id: javascript-xss
    languages: [javascript, typescript]
    severity: ERROR
    message: Data from the request or the page's address is written into HTML without escaping.
    metadata:
      cwe: CWE-79
      confidence: HIGH
      linked: true
      fix: Render a template that escapes by default, escape each value, or set textContent.
    paths: {use: outside-tests}
    mode: taint
    options: {use: known-calls-options}
    pattern-propagators:
      - use: text-calls
    pattern-sources:
      - use: request
      - use: page-address
      - use: pasted-request
      - label: MARKUP
        requires: __SOURCE__
        pattern-either:
          - pattern-regex: {use: markup}
          # A page whose blanks are filled in, or that is joined from a list.
          - pattern-regex: \b\w*(?i:html|template|tpl|page)\w*\.replace(?:All)?\([^,\n]+,\K.*|\[\s*['"]<\w[^\]]*\]
          - pattern-regex: \bmarked(?:\.parse)?\([^()]*\)
    pattern-sanitizers:
      - use: html-sanitizers
      - patterns:
          - pattern: "({$KEY: $VALUE})"
          - pattern-not-regex: __html|text/html|=>|\)\s*\{|\{[^{}]*\}\s*=[^=]
    pattern-sinks:
      # Express takes any text for HTML.
      - requires: PASTED or MARKUP
        patterns:
          - pattern-regex: |-
              (?xs) \A (?:(?!
                \b(res|response|reply|c)\b[^;]{0,120}\.(send|write|end|html)\(\s*+(?![{)]|('[^']*'|"[^"]*")\s*\))
              ).)*+ .+
          - pattern: $RESPONSE.$SEND($BODY)
          - metavariable-regex:
              metavariable: $RESPONSE
              regex: (?s)(?!.*(text|txt|plain|json|csv)['";])((res|response)\b|reply.*html|c$)
          - metavariable-regex: {metavariable: $SEND, regex: '(send|write|end|html)$'}
          - metavariable-regex: {metavariable: $BODY, regex: '(?![`''"](data|event):)'}
          - pattern-not-inside: |-
              $RESPONSE.$SET(..., <... "=~/(text|txt|json)$|text.(plain|event|csv)|application.(json|oct)/" ...>, ...);
              ...
          - focus-metavariable: $BODY
      - patterns:
          - pattern-regex: \bres\.send\(req\.\w+\.\w+\)
          - pattern: res.send(req.$PART.$NAME)
      - pattern-regex: |-
          (?x) \b(\w+)(?:[ ]=[ ]req\.(?:query|params)\.\w+|[\w\s,]*\}[ ]=[ ]req\.(?:query|params);)
          (?:(?!\(req\b)(?s:.))*? \bres\.send\(\K\1(?=\))
      # A whole page, which a helper may have built.
      - patterns:
          - pattern-regex: |-
              (?xs) \A (?:(?!
                (\.(send|end|html)\(|\.body[ ]=[ ])\s*(await[ ])?[\w.]*(?i:html|page|template|layout|render)
              ).)*+ .+
          - pattern-either:
              - pattern: $RESPONSE.send($BODY)
              - pattern: $RESPONSE.end($BODY)
              - pattern: c.html($BODY)
              - pattern: ctx.body = $BODY
          - metavariable-regex:
              metavariable: $BODY
              regex: (await )?(\w+\.)?(html$|(?!escape|get)(render\w*|\w*(?i:html|page|template|layout))\()
          - pattern-not-regex: \b(?:socket|ws|mailer|client|channel)\.send|text/plain
          - focus-metavariable: $BODY
      # The others are judged by the tags in the text.
      - requires: MARKUP
        patterns:
          - pattern-regex: (?s)\A(?=(?:(?!</[a-z]|<br).)*+.+)(?:(?!\bctx\.|text/html|\.html\(|\.type\(|@Get\().)*+.+
          - pattern-either:
              - pattern: ctx.body = $BODY
              - pattern: ctx.response.body = $BODY
              - pattern: c.html($BODY, ...)
              - pattern: h.response($BODY)
              - patterns:
                  - pattern-regex: (?s)\A(?:(?!text/html|\.type\(['"]html).)*+.+
                  - pattern-either:
                      - pattern: new Response($BODY, ...)
                      - pattern: new NextResponse($BODY, ...)
                      - pattern: reply.send($BODY)
                      - pattern: "({statusCode: $STATUS, body: $BODY})"
              - patterns:
                  - pattern: return $BODY;
                  - pattern-inside:
                      pattern-regex: |-
                        (?x) @(?:Get|Post)\((?:[^{]|\{[^{}]*\}(?=\)))*(\{(?:[^{}]++|(?1))*+\})  # Nest
                        | \breply\.(?:type|header)\([^\n]*html(?:[^{}]++|(?1))*+               # Fastify
                  - metavariable-regex: {metavariable: $BODY, regex: '[`''"]|\w+$'}
          - focus-metavariable: $BODY
      - requires: PAGE or __SOURCE__
        patterns:
          - pattern-regex: |-
              (?xs) \A (?:(?!
                erHTML\s*\+?=[^=] | (Adjacent|unsafe)HTML\( | document\.write | __html | \)\.html\([^)]
              | TrustHtml\(
              ).)*+ .+
          - pattern-either:
              - pattern: $ELEMENT.innerHTML = $BODY
              - pattern: $ELEMENT.innerHTML += $BODY
              - pattern: $ELEMENT.outerHTML = $BODY
              - pattern: $ELEMENT.insertAdjacentHTML($WHERE, $BODY)
              - pattern: document.write($BODY)
              - pattern: document.writeln($BODY)
              - pattern: "({__html: $BODY})"
              - pattern: $(...).html($BODY)
              - pattern: $SANITIZER.bypassSecurityTrustHtml($BODY)
              - pattern: unsafeHTML($BODY)
          - focus-metavariable: $BODY

  - id: javascript-persistent-xss
    languages: [javascript, typescript]
    severity: ERROR
    message: Text that a request stored is written into HTML without escaping.
    metadata:
      cwe: CWE-79
      confidence: MEDIUM
      fix: Escape each value where it is written out, or render a template that escapes by default.
    paths: {use: outside-tests}
    mode: taint
    options: {use: known-calls-options}
    pattern-propagators:
      - use: text-calls
    pattern-sources:
      - use: stored-request
    pattern-sanitizers:
      - use: stored-sanitizers
    pattern-sinks:
      - use: page-field

  - id: javascript-stored-xss
    languages: [javascript, typescript]
    severity: WARNING
    message: Stored text is written into HTML without escaping.
    metadata:
      cwe: CWE-79
      confidence: MEDIUM
      fix: Escape each value where it is written out, or render a template that escapes by default.
    paths: {use: outside-tests}
    mode: taint
    options: {use: known-calls-options}
    pattern-propagators:
      - use: text-calls
    pattern-sources:
      - use: free-text
      # A list of texts that requests add to.
      - patterns:
          - semgrep-internal-pattern-anywhere:
              pattern-regex: |-
                (?xs) \A(?!.*?(?i:escape|saniti|&lt;))
                .*?\b(?P<LIST>\w++)\.(?:push|unshift)\((?:req\.body\.\w+|message|text|msg|name)\)
          - pattern-regex: \b(?P<LIST>\w++)(?=\.(?:map|join|forEach)\()
    pattern-sanitizers:
      - use: stored-request
      - use: stored-sanitizers
    pattern-sinks:
      - use: page-field

  - id: javascript-dynamic-html
    languages: [javascript, typescript]
    severity: WARNING
    message: A value is pasted into a page's HTML without escaping.
    metadata:
      cwe: CWE-79
      confidence: LOW
      fix: Set textContent, or escape each value.
    patterns:
      # A hit makes semgrep parse the whole file, so the regex must not roam along the line of a minified bundle.
      - pattern-regex: |-
          (?x) \.innerHTML(?![^\n]{1000})\s*+\+?=\s*+
          (?: `[^`]{0,4000}\$\{[\w.]++\} | ['"][^\n]{0,400}['"]\s*+\+\s*+[\w.]++\s*+[+;] )
          | \.bypassSecurityTrust(?:Html|Script)\((?!\s*['"]|[\w.]*(?i:sanitize|purify))

  - id: javascript-raw-markdown
    languages: [javascript, typescript]
    severity: WARNING
    message: Markdown is turned into a page with the HTML in it left as it is.
    metadata:
      cwe: CWE-79
      confidence: LOW
      fix: Pass the result through an HTML sanitizer such as DOMPurify.
    paths: {use: outside-tooling}
    pattern-regex: |-
      (?xs) \A (?=.*?(?:\b(?:req|request)\.(?:body|json)|dangerouslySetInnerHTML))
      (?!.*?(?i:purify|saniti[sz]e|\bxss[('"]|renderer|\binsane\b))
      .*? \K (?: \bmarked(?:\.parse)?\((?![\w.]*(?i:escape|readFile)|['"]) | \.makeHtml\( )

  - id: javascript-autoescape-off
    languages: [javascript, typescript]
    severity: WARNING
    message: HTML templates are rendered with escaping switched off.
    metadata:
      cwe: CWE-79
      confidence: MEDIUM
      fix: Leave escaping on, and mark the few trusted values as safe.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: \b(?:auto[eE]scape:\s*false|noEscape:\s*true)
      - pattern-inside: "({...})"

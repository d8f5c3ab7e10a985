shared:
  # A handler that says that its reply is not a page.
  other-type-handler: |-
    (?x) (?:produces\s*=|@Produces\() [\s{]* [\w."/]*? (?:JSON|json|PLAIN|plain|csv) [^;]*? \)\s*(?:throws[^{;]+)?
    (\{(?:[^{}"]++|"(?:\\.|[^"\\])*+"|(?1))*\})

  # What clears text on its way into a page, whatever its source.
  page-sanitizers:
    - use: converted
    - use: named-cleaner
    - use: html-escaped
    # A step of a stream that escapes, or that is out of sight, replaces what went in.
    - patterns:
        - pattern: $STREAM.map($STEP)
        - metavariable-regex: {metavariable: $STEP, regex: '(?is).*(esc|encode|saniti|clean|this::|->\s*\w+\()'}
    # Fields that seldom hold free text.
    - pattern-regex: |-
        (?x) \b\w+\.(?:get\w*(?:Id|At|Date|Time|Status|Type|Role)|id|\w+(?:Id|At)|date|status|getKey|isEmpty)\(\)

  # Stored data is not followed into the file's own helpers, which may well escape it.
  stored-sanitizers:
    - use: page-sanitizers
    - pattern-regex: |-
        (?x) (?:[+=]|append\(|return) \s* \K (?!new\b) [a-z]\w*+ (\((?:[^()"]++|"(?:\\.|[^"\\])*+"|(?1))*\))

  # Where $BODY becomes a page.
  page-sinks:
    - patterns:
        - pattern-regex: (?s)\A(?:(?!(getWriter|getOutputStream)\(\)).)*+.+
        - pattern-either:
            - pattern: $RESPONSE.getWriter().$WRITE(..., $BODY, ...)
            - pattern: $RESPONSE.getOutputStream().println($BODY)
            - patterns:
                - pattern-inside: $TYPE $OUT = $RESPONSE.getWriter(); ...
                - pattern: $OUT.$WRITE(..., $BODY, ...)
            - patterns:
                - pattern-regex: (?s)\A(?:(?!try\s*\(\w+ (?:out|writer|pw) = \w+\.getWriter\().)*+.+
                - pattern: $OUT.$WRITE(..., $BODY, ...)
                - pattern-regex: (?<![\w.])(?:out|writer|pw)\.\w+(\((?:[^()"]++|"(?:\\.|[^"\\])*+"|(?1))*\))
        - pattern-not-inside: $RESPONSE.setContentType(<... "=~/text.(plain|csv|event)|application/" ...>); ...
        - pattern-not-inside:
            pattern-regex: |-
              (?x) (?:setContentType\(|"Content-Type",)[\w. ]*(?:JSON|PLAIN|STREAM|"application/|"text/(?:plain|csv))
              (?:(?!\n\s*(?:public|private|protected|@))[\s\S])*+
        - focus-metavariable: $BODY
    - patterns:
        - pattern-regex: (?s)\A(?=(?:(?!RestController|ResponseBody|ResponseEntity|ws\.rs).)*+.+)(?:(?!"<\w).)*+.+
        - pattern-either:
            - pattern: return $BODY;
            - pattern: $RESPONSE.ok($BODY)
            - pattern: $RESPONSE.body($BODY)
        - metavariable-regex:
            metavariable: $BODY
            regex: |-
              (?x)
                (String\.format\()? "[^"]*                                            # a literal or a format
                </?(h[1-6]|html|body|div|span|p|a|b|li|ul|td|br|pre|img|script)[ />]  # that holds a tag
              # or a variable named for it
              | html$
        - pattern-not-inside:
            pattern-regex: {use: other-type-handler}
        - focus-metavariable: $BODY
    # A handler that returns text, and writes markup or says that it does.
    - patterns:
        - pattern-regex: |-
            (?xs) \A (?=(?:(?!RestController|ResponseBody|ResponseEntity|ws\.rs|micronaut).)*+.)
            (?:(?!TEXT_HTML|text/html|</(?:h[1-6]|html|body|div|span|p|a|b|li|ul|td|pre)>).)*+ .+
        - pattern-inside:
            pattern-regex: |-
              (?x) @(?:(?:Get|Post|Put|Request)Mapping|GET|POST|Get|Post)\b
              (?= (?:(?!\)\s*(?:throws[^{;]+)?\{)[^;])*? \s (?:String|Response|\w+<(?:String|\?)>) \s+\w+\( )
              (?= (?:(?!\}\s*(?:public|private|protected|static|@))[\s\S])*?
                  (?:TEXT_HTML|text/html|</(?:h[1-6]|html|body|div|span|p|a|b|li|ul|td|pre)>) )
              (?:(?!\}\s*(?:public|private|protected|static|@))[\s\S])*+
        - pattern-not-inside:
            pattern-regex: {use: other-type-handler}
        - pattern-either:
            - pattern: return $BODY;
            - pattern: $RESPONSE.ok($BODY)
            - pattern: $RESPONSE.body($BODY)
            - pattern: new ResponseEntity<>($BODY, ...)
        - metavariable-regex:
            metavariable: $BODY
            regex: |-
              (?xs) "(?!redirect:|forward:).*< | String\.(?:format|join) | \w+\.(?:toString|formatted|replace)\(
              | \w+\.stream\(\) | [A-Z_]+\s*\+ | (?i:\w*(?:html|page|body|content|result|out|output|response))$
        - focus-metavariable: $BODY
    # Javalin, WebFlux, Vert.x and the JDK's server.
    - patterns:
        - pattern-regex: (?s)\A(?:(?!ctx\.html\(|TEXT_HTML|text/html).)*+.+
        - pattern-either:
            - pattern: ctx.html($BODY)
            - pattern: $REPLY.contentType(MediaType.TEXT_HTML).$SEND($BODY)
            - pattern: $REPLY.putHeader($NAME, "=~/text.html/").end($BODY)
            - patterns:
                - pattern-inside: $EXCHANGE.getResponseHeaders().$SET($NAME, "=~/text.html/"); ...
                - pattern: $OUT.write($BODY)
        - focus-metavariable: $BODY

  # A read of a collection, a repository or a table, in a file whose handler puts its input there as it came.
  written-store:
    pattern-either:
      - patterns:
          - pattern-inside:
              pattern-regex: |-
                (?xs) \A (?= .*?
                  (?: @(?:Request(?:Param|Body)|ModelAttribute|FormParam)(?:\([^()]*\))? \s+ (?!Long|Int)[A-Z]\w+
                    | String(?=\s+\w+\s*=\s*\w+\.(?:getParameter|formParam)\()
                  ) \s+(\w++)
                  (?:(?!(?i:escape|encode|saniti|clean|matche|valid|replace)|\}\s*(?:public|private|@)).)*?
                  \b(?P<STORE>\w++) \.(?:add|addFirst|put|save|saveAndFlush)\( (?:[^;,]*,\s*)?
                  (?:new[ ]\w+\((?:[^;()]*,\s*)?)? \1\s*[,)]
                ) .+
          - pattern-regex: |-
              (?x) \b(?P<STORE>\w++) (?: \.(?:find\w+|get|stream|values)\([^()]*\) | (?=\.forEach|\)\s*[{\w;+]) )
      - patterns:
          - pattern-inside:
              pattern-regex: |-
                (?xs) \A (?= .*?
                  (?: @(?:Request|Form)Param(?:\([^()]*\))? \s+ String | String(?=\s+\w+\s*=\s*\w+\.getParameter\() )
                  \s+(\w++)
                  ((?!(?i:escape|encode|saniti|clean|matche|valid|replace)|\}\s*(?:public|private|@)).)*?
                  "(?i:insert\s+into)\s+(?P<TABLE>\w++) (?2)*? ,\s*\1\s*[,)]
                ) .+
          - pattern-regex: |-
              (?x) \b\w++\.(?:query\w*|executeQuery|prepareStatement)
              (?=\(\s*"(?i:select\s(?!count)[^"]*?\bfrom)\s+(?P<TABLE>\w++))
              (?![^;]*(?i:escape|encode|Long\.|Integer\.))
              (\((?:[^()"]++|"(?:\\.|[^"\\])*+"|(?-1))*\))

rules:
  - id: java-xss
    languages: [java]
    severity: ERROR
    message: Request data is written into an HTML response without escaping.
    metadata:
      cwe: CWE-79
      confidence: HIGH
      linked: true
      fix: Render a template that escapes by default, or encode each value for HTML.
    paths: {use: outside-tests}
    mode: taint
    options: {use: taint-options}
    pattern-sources:
      - use: request
    pattern-propagators:
      - use: containers
    pattern-sanitizers:
      - use: page-sanitizers
      - use: look-up
      - use: lookup-key
      - use: checks
      # What a file, a process or a query yields is not the request's own text.
      - pattern-regex: |-
          (?x) \b(
              new\s+[\w.]*(?:File\w*|ProcessBuilder|ObjectInputStream)  # a file, a process or a stream
            | Files\.\w+
            | \w+(?:\(\))?\. (?:
                exec                                                    # a command or a query
              | execute\w*
              | query(?!Param|String)\w*
              | search
              | evaluate
              | compile
              | prepare\w+
              | toJson                                                  # JSON
              | writeValueAsString
            )
          )
          (\((?:[^()]++|(?2))*\))                                       # with its balanced brackets
    pattern-sinks: {use: page-sinks}

  - id: java-persistent-xss
    languages: [java]
    severity: ERROR
    message: What a request has stored is written into an HTML response without escaping.
    metadata:
      cwe: CWE-79
      confidence: MEDIUM
      fix: Render a template that escapes by default, or encode each value for HTML.
    paths: {use: outside-tests}
    mode: taint
    options: {use: taint-options}
    pattern-sources:
      - use: written-store
    pattern-propagators:
      - use: containers
    pattern-sanitizers:
      - use: stored-sanitizers
    pattern-sinks: {use: page-sinks}

  - id: java-stored-xss
    languages: [java]
    severity: WARNING
    message: Stored text is written into an HTML response without escaping.
    metadata:
      cwe: CWE-79
      confidence: MEDIUM
      fix: Render a template that escapes by default, or encode each value for HTML.
    paths: {use: outside-tests}
    mode: taint
    options: {use: taint-options}
    pattern-sources:
      - patterns:
          - pattern-regex: (?s)\A(?:(?!</\w+>).)*+.+
          - pattern-regex: |-
              (?x) \b (?:
                  \w*(?i:repo|repository|dao|service)\.(?:find|get|list|search|load)\w*
                | \w+\.(?:queryFor\w+|query|executeQuery(?!\(\))|prepareStatement|create\w*Query)
              )
              (?![^;]*(?i:escape|encode|count\(|Long\.|Integer\.))
              (\((?:[^()"]++|"(?:\\.|[^"\\])*+"|(?1))*\))
          - pattern-not-inside: {use: written-store}
    pattern-propagators:
      - use: containers
    pattern-sanitizers:
      - use: stored-sanitizers
    pattern-sinks: {use: page-sinks}

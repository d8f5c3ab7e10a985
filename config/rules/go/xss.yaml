shared:
  # Text that holds an HTML tag.
  markup: |-
    (?xs) .*? </?(
        h[1-6] | html | body | div | span | p | a | b | i | em | strong | li | ul | ol | td | th | tr | table | br | pre
      | img | input | script | title | form | article | section | textarea | option | label | button | small | code
      | blockquote | meta | iframe | main | header
    )[ />]

  # A file that has some.
  has-markup: (?s)\A(?:[^<]++|<(?!/?(?:h[1-6]|html|p|br?|li|div|span|a|pre|img|input|td|title|script)[ />]))*+.+

  # A value is joined to markup.
  joined-to-markup:
    patterns:
      - pattern-regex: {use: has-markup}
      - pattern-either:
          - pattern: $TEXT + $REST
          - pattern: $REST + $TEXT
          - pattern: fmt.Sprintf($TEXT, ...)
          - pattern: strings.$REPLACE($TEXT, ...)
      - metavariable-regex:
          metavariable: $TEXT
          regex: {use: markup}
          constant-propagation: true

  # A function that has said that its reply is not HTML.
  not-html:
    pattern-regex: (?s)"Content-Type", "(text/(plain|csv|xml|event)|application/)(?:(?!\n\}|text/html).)*+

  # Places where $BODY counts as HTML, whatever it holds.
  raw-html:
    pattern-either:
      - pattern: template.HTML($BODY)
      - pattern: template.JS($BODY)
      - pattern: $CONTEXT.Data($STATUS, "=~/text.html/", $BODY)
      - pattern-regex: |-
          (?x) \b(?:template\.(?:HTMLAttr|JSStr)|templ\.Raw|htmltemplate\.HTML)\(
          (?P<BODY>(?:[^()]++|(\((?:[^()]++|(?-1))*\)))++)
      - patterns:
          - pattern-regex: {use: has-markup}
          - pattern: fmt.$PRINT($WRITER, $FORMAT, ..., $BODY, ...)
          - metavariable-regex: {metavariable: $PRINT, regex: Fprint}
          - metavariable-regex:
              metavariable: $FORMAT
              regex: {use: markup}
              constant-propagation: true
          - metavariable-regex: {metavariable: $WRITER, regex: '(?!os\.)'}
          - pattern-not-inside: {use: not-html}
      - patterns:
          - pattern-regex: (?s)("Content-Type", ("text/html|\w+\.MIMETextHTML)|\bc\.Type\("html"\))(?:(?!\n\}).)*+
          - pattern-either:
              - pattern: fmt.$PRINT($WRITER, ..., $BODY, ...)
              - pattern: io.WriteString($WRITER, $BODY)
              - pattern: $WRITER.Write($BODY)
              - pattern: $WRITER.WriteString($BODY)
              - pattern: $WRITER.SendString($BODY)
              - pattern: $WRITER.String($STATUS, ..., $BODY, ...)
          - metavariable-regex: {metavariable: $WRITER, regex: '(r?w|resp?|response|writer|\w+\.Writer|c|ctx)$'}
          - pattern-not-inside: {use: not-html}
      - pattern-regex: |-
          (?x) (?:
              \.Type\("html"\)\.Send(?:String)?\(
            | \.Blob\([\w.]+,[ ]"text/html[^"]*",[ ]
            | \b(?:c|ctx)\.HTML(?:Blob)?\([\w.]+,[ ](?![^\n]*,[ ]gin\.H)(?=[\w.]+(?:\(\))?\))
          ) (?P<BODY>(?:[^()"`]++|"(?:\\.|[^"\\])*+"|`[^`]*+`|(\((?:[^()]++|(?-1))*\)))++)
      - use: text-template

  # text/template escapes nothing, and here it writes a page from $BODY.
  text-template:
    patterns:
      - pattern-regex: |-
          (?xs) (?:\t|import[ ]|[ ][ ])"text/template" (?!.*?\|[ ]?html|.*?\{\{[ ]?html[ ])
          (?=.*?(</\w+>|\.html"|text/html)) .*? (http\.ResponseWriter|gin\.Context|io\.Writer) .*
      - pattern-not-inside:
          pattern-regex: (?s)"html/template".*
      - pattern-either:
          - pattern: $PAGE.Execute($WRITER, $BODY)
          - pattern: $PAGE.ExecuteTemplate($WRITER, $NAME, $BODY)
      - metavariable-regex: {metavariable: $WRITER, regex: '(r?w|resp?|response|writer|\w+\.Writer)$'}

  # Places where $BODY is sent. net/http sniffs the content type, so it counts as HTML if it holds markup.
  reply:
    patterns:
      - pattern-regex: {use: has-markup}
      - pattern-either:
          - patterns:
              - pattern-either:
                  - pattern: fmt.$PRINT($WRITER, $BODY)
                  - pattern: io.WriteString($WRITER, $BODY)
                  - pattern: $WRITER.Write($BODY)
                  - pattern: $WRITER.WriteString($BODY)
              - metavariable-regex: {metavariable: $WRITER, regex: '(r?w|resp?|response|writer|\w+\.Writer)$'}
          - pattern: $CONTEXT.HTML($STATUS, $BODY)
          - pattern: "events.$RESPONSE{..., Body: $BODY, ...}"
      - pattern-not-inside: {use: not-html}

  html-sanitizers:
    - pattern-regex: |-
        (?x) (?<![\w.]) (?![\w.]*?(?i:shell|sql|ldap|regex|like|csv)) (
            \w+\.(EscapeString|URLQueryEscape\w*) | (?i:esc|h|e)
          | (?=[\w.]*?(?i:(?<!un)(?:escape|quote|saniti[sz]e|safe|secure)))  # named for a page
            [\w.]*? (?:(?i:html|xml|xss|policy\.|bluemonday)|JS|\bjs(?!on)|Attr|\btempl(?:ate)?\.) [\w.]*+
          | json\.Marshal\w* | \w*(?i:escaper|replacer)\.Replace
          | strings\.NewReplacer\((?=[^()]*"<",\s+"(?:&|"))[^()]*\)\.Replace
          | (?:url\.Values\{.*\}|[\w.]+(?:\(\))?)\.Encode(?=\(\))  # a query string
          | bluemonday\.\w+\(\)(?:\.\w+\([^()]*\))*\.\w+ | [\w.]+(\.Format|(ID|At|Time|Date)\.String)
        ) (\((?:[^()]++|(?-1))*\))
        | strings\.ReplaceAll\([^\n]*,[ ]"<",[ ]"&lt;"\)
        | \b[\w.]+\.(Header\.Get|GetHeader)\((?!"(Referer|User-Agent))[^()]*\)  # another site cannot set these
        | [,+][ ]?\K err\b(\.Error\(\))?
    # A name that the file gives to an escaping function, or to a replacer that takes out "<".
    - patterns:
        - pattern-regex: (?<![\w.])(?P<ESCAPER>\w++)(?:\.Replace)?(\((?:[^()]++|(?-1))*\))
        - pattern-inside:
            patterns:
              - pattern-regex: (?s)\A(?=.*?(?:NewReplacer\(|Escape(?:String|r)\n))(?P<FILE>.*)
              - metavariable-pattern:
                  metavariable: $FILE
                  language: regex
                  pattern-regex: |-
                    (?x) \b(?P<ESCAPER>\w++)[ ]+:?=[ ]
                    (?: \w+\.(?:HTML)?Escape(?:String|r)\n | strings\.NewReplacer\([^()]*["`]<["`],\s+"(?:&|") )
    # A loop escapes a list in place.
    - by-side-effect: true
      pattern-regex: (?s)\t(\w+)\[\w\] = \w+\.\w*Escape\w*\((?:(?!\n\}).)*?\K\b\1\b
    # What a look-up finds was stored, and the rules for that judge it.
    - by-side-effect: true
      pattern-regex: \b\w+(?=, \w+ :?= (?:\w+\.)*(?i:get|find|load|fetch|list|search)\w+\((?![rc][,)]))

  # What was stored: a scanned row, a field that holds what users write, or a map or slice at the top of the file.
  stored:
    - label: STORED
      by-side-effect: true
      patterns:
        - use: scanned
    - label: STORED
      pattern-either:
        - pattern-regex: |-
            (?x) (?<![\w.&]) [a-z][\w.]*(\[\w+\])?\. (
                Content | Body | Text | Message | Comment | Title | Description | Bio | About | Note | Review
              | Summary | Name | Author | Username | Nickname | DisplayName | Subject | Caption | Instructions
              | Ingredients | Tags | Email | Location | Website | Code | Question | Answer | Feedback
            ) \b(?![(.])
        - pattern-regex: \b\w+\.(pages|posts|notes|comments|messages|entries|reviews|pastes|profiles)\b(?!\()
        - use: kept-in-memory
        - use: any-record
        - patterns:
            - use: text-template
            - metavariable-regex: {metavariable: $BODY, regex: '(?!nil$)'}
            - pattern-not-inside:
                pattern-regex: (?s)\tw, \w+ := os\.Create\((?:(?!\n\}).)*+
            - pattern-not-inside:
                pattern-regex: (?s)\*http\.Request\) \{(?:(?!\n\}).)*?(FormValue|URL\.Query)\((?:(?!\n\}).)*+
            - focus-metavariable: $BODY

  # In a file that escapes nothing: any field of a variable, a list of text, or what a file or a cache holds.
  any-record:
    patterns:
      - pattern-regex: (?s)\A(?=.*?</(?:html|body|ul|ol|table|div|li|p|pre|h1)>)(?!.*?(?i:escape|sanitiz)\w*[(.]).*
      - pattern-either:
          - patterns:
              - pattern-regex: (?<![\w.&])(?P<OWNER>[a-z]\w*+)\.[A-Z]\w*+(?![({])
              - pattern-not-inside:
                  pattern-regex: printf\([&\w, ]*"(?!.*%s).*  # %v is mostly a number
              - pattern-inside:
                  patterns:
                    - pattern-regex: (?s)\A(?=.*?</)(?P<FILE>.*)
                    - metavariable-pattern:
                        metavariable: $FILE
                        language: regex
                        pattern-regex: |-
                          (?x) (?:[(,][ ]?|\tvar[ ]) (?P<OWNER>\w++)
                          (?=[ ]:=[ ]range|[ ][][*]*(?!http\.|gin\.|echo\.|fiber\.)(?:\w+\.)?[A-Z])
          - pattern-regex: |-
              (?x) \b(?:os|ioutil)\.ReadFile\((?!.*(?i:\.(?:html|css|js|svg)"|templ|tmpl|layout)).*\)
              | \b(?:sc|scanner)\.Text\(\)
              | \t(\w+),[ ]\w+[ ]:=[ ].*\(ctx.*\.Result\(\) (?s:(?!\n\}).)*? (?:[,+][ ]?|range[ ]) \K\1\b

  # The part of that which is free text, in a file that stores what requests bring. A name may have been checked.
  stored-here:
    - label: TEXT
      by-side-effect: true
      patterns:
        - use: stores-requests
        - pattern-regex: '&\K(?i:content|body|text|message|msg|comment|title|description|bio|note|review)(?=[,)])'
        - pattern-inside:
            pattern-regex: \.Scan\([^()]*\)
    - label: TEXT
      patterns:
        - use: stores-requests
        - pattern-either:
            - pattern-regex: |-
                (?x) (?<![\w.&]) [a-z][\w.]*(\[\w+\])?\.
                (Content|Body|Text|Message|Comment|Title|Description|Bio|Note|Review) \b(?![(.])
            - patterns:
                - use: kept-in-memory
                - pattern-regex: \b(messages|comments|notes|posts|entries|pages|reviews|guestbook)\b
                - pattern-inside:
                    pattern-regex: (?s)\b(messages|comments|notes|posts|entries|pages|reviews|guestbook) [^\n]*]string.*

  # A variable that a row is read into.
  scanned:
    patterns:
      - pattern-regex: (\.(Scan|StructScan|Find|First|Take|All)|[dD][bB]\.(Get|Select))\((?:[^()]++|\([^()]*\))*\)
      - pattern-regex: '&\K[\w.]+'

  # A read of a map or slice that is declared empty at the top of the file.
  kept-in-memory:
    patterns:
      - pattern-regex: (?:range |Join\(|[=,+] ?(?=\w+\[))\K(?P<STORE>[a-z]\w*+)
      - pattern-inside:
          patterns:
            - pattern-regex: (?s)\A(?=.*?\nvar )(?P<FILE>.*)
            - metavariable-pattern:
                metavariable: $FILE
                language: regex
                pattern-regex: |-
                  (?xm) ^(?:var[ ]|\t)(?P<STORE>\w++)[ ]++ (?:=[ ](?:make\()?)?
                  (?:map\[\w+\]|\[\])+(?:string|\*?[A-Z]\w*) (?:\{\}|\)|,|$)
                  (?!(?:.*+\n(?=\t|\n))*+.*\n\})  # not in a struct or a function

  # A file that stores what a request brings, and has no HTML sanitizer that a helper might apply on the way.
  stores-requests:
    pattern-regex: |-
      (?xs) \A (?!.*?bluemonday) (?=.*?
        (?:FormValue\(|PostForm\(|\.Body\)\.Decode\(|Bind\w*\(&|BodyParser\(&)
        (?:(?!\n\}).)*? (?:
            (?i:INSERT[ ]INTO|UPDATE[ ]\w+[ ]SET) | [dD][bB]\.(?:Create|Save)\( | \.InsertOne\(
          | \n\s+([\w.]+(?:\[[\w.]+\])?)[ ]=[ ]append\(\1,[ ](?!"|fmt\.) | \n\s+[\w.]+s\[[\w.]+\][ ]=[ ]
        )
      ) .*

  # Where stored text meets markup, unless the file escapes text as it arrives.
  pasted-in-page:
    patterns:
      - pattern-either:
          - use: joined-to-markup
          - patterns:
              - pattern-regex: {use: has-markup}
              - pattern: fmt.Fprintf($WRITER, $FORMAT, ...)
              - metavariable-regex:
                  metavariable: $FORMAT
                  regex: {use: markup}
                  constant-propagation: true
          - pattern-regex: <(?:h\d|p|b|li|div|span|a|pre|td|strong)\b[^<>\n]*>["`]\)\s+\w+\.WriteString\(\K[\w.]+(?=\))
          # It is the whole of a page, or goes into one through gin.
          - pattern-regex: |-
              (?x) "text/html[^"]*"(?:\)\s+(?://.*\s+)*(?:return[ ])?|,[ ]) \K (?:
                  (?:\w+\.(?:SendString|Write)\(|fmt\.Fprint\(w,[ ])? (?:\[\]byte\()?
                  (?:\w+\.)?(?i:content|body|text) \)+
                | c\.String\([\w.]+,[ ]"[^"]*<.*\)
              )
          - patterns:
              - pattern-either:
                  - pattern: template.HTML($BODY)
                  - use: text-template
              - focus-metavariable: $BODY
      - pattern-not-inside: {use: not-html}
      - pattern-not-inside:
          pattern-regex: |-
            (?xs) \A (?=.*? (?:
                (?:Escape|[sS]anitize)\w*\((?:strings\.TrimSpace\()?(?:r\.\w*Form|c\.\w*Form|(?:req|input|payload)\.)
              | (?:\.\w+[ ]=|\w:)[ ]+(?:\w+\.)?(?:EscapeString|HTMLEscapeString|[sS]anitize\w*)\(
              | \.Exec(?:Context)?\([^\n]*(?:Escape|[sS]anitize)\w*\(
              | \b(\w+)[ ]:?=[ ](?:\w+\.)?(?:\w*Escape|[sS]anitize)\w*\( (?:(?!\n\}|</).)*?
                (?:(?:\.Exec(?:Context)?|append)\([^\n]*|\w:[ ]+|\][ ]=[ ])\b\1\b
            )) .*

  stored-sanitizers:
    - use: harmless-call
    - use: harmless-field
    - use: harmless-verb
    - use: named-cleaner
    - use: looked-up
    - use: html-sanitizers
    # What the server makes itself.
    - pattern-regex: |-
        (?x) [,+][ ]?\K (?:\w+\.)*+ (?:
            \w*(?:ID|Id|At|Time|Date|Count|Total|Rating|Price|Status|Slug|Score|Votes|Likes|Views|Size|Amount)
          | id | count | total | rating | price | status | slug | created | updated | date | timestamp | n
        ) \b(?![.(])
    - pattern-regex: (?<![\w.])(cfg|conf|config|app|site|opts|resp|res|tool|err|\w+Err|flash|nav|tab)\.[\w.]+\b(?!\()
    # A helper that is given a whole record is judged where it pastes the fields.
    - pattern-regex: '[,+] ?\K(?!string\()[a-z]\w*\((?!content|body|text|message|title|name|bio)\w+\)'
    # A fragment has been reported where it was made.
    - pattern-regex: (?s)\b(\w+) [+:]= (?:[^\n]*<[/a-z]|fmt\.Sprintf\(`?\n)(?:(?!\n\}).)*?[,+(] ?\K\1\b
    - pattern-regex: '[,+(] ?\K(strings\.Join\()?(html|page|\w+(HTML|Html))\b(?!\.)'

rules:
  - id: go-xss
    languages: [go]
    severity: ERROR
    message: Request data is written into an HTML response without escaping.
    metadata:
      cwe: CWE-79
      confidence: HIGH
      fix: Render with html/template, or wrap each value in html.EscapeString().
      linked: true
    paths: {use: outside-tests}
    mode: taint
    options: {use: taint-options}
    pattern-sources:
      - use: request
      - label: HTML
        requires: __SOURCE__
        patterns:
          - use: joined-to-markup
    pattern-propagators:
      - use: containers
    pattern-sanitizers:
      - use: sanitizers
      - use: html-sanitizers
      - use: other-text
      - use: found-id
    pattern-sinks:
      - requires: __SOURCE__
        patterns:
          - use: raw-html
          - pattern-not-inside: {use: test-support}
          - focus-metavariable: $BODY
      - requires: HTML
        patterns:
          - use: reply
          - pattern-not-inside: {use: test-support}
          - focus-metavariable: $BODY
      # A body that starts with a parameter is sniffed as HTML too.
      - requires: __SOURCE__
        pattern-regex: |-
          (?xs) \*http\.Request\)[ ]\{ (?:(?!\n\}|Content-Type|\(w\b).)*?
          \b(\w+)[ ]:=[ ]r\.(?:FormValue|URL\.Query\(\)\.Get)\( (?:(?!\n\}|Content-Type|Fprint|Write).)*+
          (?:Fprint\w*\(w,[ ]|WriteString\(w,[ ]|(?<=\bw\.)Write\(\[\]byte\() \K\1(?=\))

  - id: go-persistent-xss
    languages: [go]
    severity: ERROR
    message: Text that this file stores from a request is written into HTML without escaping.
    metadata:
      cwe: CWE-79
      confidence: MEDIUM
      fix: Render with html/template, or wrap each value in html.EscapeString().
    paths: {use: outside-tests}
    mode: taint
    options: {use: taint-options}
    pattern-sources:
      - use: request
      - use: stored-here
    pattern-sanitizers:
      - use: stored-sanitizers
    pattern-sinks:
      - requires: TEXT and not __SOURCE__
        patterns:
          - use: stores-requests
          - use: pasted-in-page

  - id: go-stored-xss
    languages: [go]
    severity: WARNING
    message: Stored text is written into HTML without escaping.
    metadata:
      cwe: CWE-79
      confidence: MEDIUM
      fix: Render with html/template, or wrap each value in html.EscapeString().
    paths: {use: outside-tests}
    mode: taint
    options: {use: taint-options}
    pattern-sources:
      - use: request
      - use: stored
      - use: stored-here
    pattern-sanitizers:
      - use: stored-sanitizers
    pattern-sinks:
      - requires: STORED and not TEXT and not __SOURCE__
        patterns:
          - use: pasted-in-page
          - pattern-not-inside: {use: test-support}

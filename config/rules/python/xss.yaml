shared:
  # Places where $BODY is marked as safe, or meets a template that does not escape it.
  unescaped-sink:
    pattern-either:
      - patterns:
          - pattern-either:
              - pattern: markupsafe.Markup($BODY)
              - pattern: flask.Markup($BODY)
              - pattern: Markup($BODY)
              - pattern: django.utils.safestring.mark_safe($BODY)
          - pattern-not-regex: Markup(?=\(.*\)\.(unescape|striptags)\()
      - patterns:
          - pattern-either:
              - pattern: jinja2.Template(...).render(..., $VARIABLE=$BODY, ...)
              - patterns:
                  - pattern-inside: "$TEMPLATE = jinja2.Template(...)\n..."
                  - pattern: $TEMPLATE.render(..., $VARIABLE=$BODY, ...)
          - pattern-regex: (?s)\A(?=.*?</\w)(?:[^a|]++|(?!autoescape|\| ?e(scape)?\b).)*+\z
      - patterns:
          - pattern-regex: |-
              (?x) \b(?P<VARIABLE>\w++) = (?P<BODY> (?:[^,()\n]++|(\((?:[^()]++|(?-1))*\)))++ )
          - pattern-inside: flask.render_template_string(...)
          - pattern-inside:
              patterns:
                - pattern-regex: (?s)\A(?=.*?\| ?safe)(?P<FILE>.+)
                - metavariable-pattern:
                    metavariable: $FILE
                    language: regex
                    pattern-regex: \{\{ *(?P<VARIABLE>\w+)[\w.\[\]"']* *\| *safe

  # Calls that serve $BODY as HTML, whatever it holds.
  html-sink:
    patterns:
      - pattern-regex: (?s)\A(?:\W++|(?!HttpResponse|HTMLResponse|\w*html(?:\(| as )|text/html)\w++)*+.+
      - pattern-either:
          - pattern: django.utils.html.format_html($BODY, ...)
          - pattern: sanic.response.html($BODY, ...)
          - patterns:
              - pattern-either:
                  - pattern: $REPLY($BODY, ...)
                  - pattern: $REPLY(..., content=$BODY, ...)
              - pattern-inside:
                  pattern-regex: (?s)(?<![\w.])[\w.]*(HTMLResponse|HttpResponse\w*|response\.html)\(.*
              - metavariable-regex:
                  metavariable: $REPLY
                  regex: (*NO_JIT)(?s).*\b(HTMLResponse|HttpResponse(BadRequest|NotFound|Forbidden)?|response\.html)$
              - use: not-other-type
          - patterns:
              - pattern: $REPLY(..., $KEYWORD=$BODY, ...)
              - metavariable-regex: {metavariable: $KEYWORD, regex: '(text|body|content|response)$'}
              - pattern-regex: |-
                  (?x) (?<![\w.]) [\w.]++ (?<=Response) (?=\([^()]*(\([^()]*\)[^()]*)*text/html)
                  (\((?:[^()]++|(?-1))*\))

  # Places where $BODY is served as HTML if it is text, and as JSON or a response if it is not.
  page-sink:
    patterns:
      - pattern-regex: |-
          (?xs) \A (?: \W++ | (?!
              (?i:flask|quart|sanic|bottle) | Blueprint\( | route\(  # the file has such a framework
            | text/html | HTML | self\.(write|finish)\(              # or asks for HTML
          ) \w++ )*+ .+
      - pattern-either:
          - pattern: flask.make_response($BODY, ...)
          - pattern: flask.Response($BODY, ...)
          - pattern: quart.make_response($BODY, ...)
          - pattern: sanic.html($BODY, ...)
          - pattern: $WEB.Response(..., text=$BODY, content_type="text/html", ...)
          - pattern: $REPLY($BODY, ..., media_type="text/html", ...)
          - patterns:
              - pattern-regex: (?s)\A(?=(?:\W++|(?!self\.(write|finish)\()\w++)*+.)(?:\W++|(?!\w*Handler\))\w++)*+.+
              - pattern-either:
                  - pattern: self.write($BODY)
                  - pattern: self.finish($BODY)
          - patterns:
              - pattern: return $BODY
              - pattern-inside: {use: html-view}
              # A sink hides those that are written inside it.
              - pattern-not-regex: return (HTMLResponse|render_template_string)\(
              # A list is served as JSON.
              - pattern-not-regex: |-
                  (?x) return[ ]\[ | \b(\w++)(:[ ]\S+)?[ ]=[ ]\[ (?:.*+\n(?![ ]*def[ ]))*? [ ]+ \K return[ ]\1[,\n]
      - use: not-other-type

  # Places where $BODY is served as it is, in a file that sets the type to HTML.
  raw-page-sink:
    patterns:
      - pattern-regex: (?s)\A(?:\W++|(?!text/html|MEDIA_HTML)\w++)*+.+
      - pattern-either:
          - pattern: self.wfile.write($BODY)
          - pattern: resp.text = $BODY
          - pattern: '{..., "body": $BODY, ...}'
          - patterns:
              - pattern: return [$BODY]
              - pattern-inside: "def $APP(..., start_response): ..."

  # A view whose framework serves returned text as HTML.
  html-view:
    pattern-either:
      - patterns:
          - pattern: "@$APP.$VERB(...)\ndef $VIEW(...): ..."
          - pattern-either:
              - patterns:
                  - pattern-regex: (?s)\A(?:\W++|(?!(Flask|Blueprint|Quart|Bottle)\(|from flask)\w++)*+.+
                  - pattern-regex: (?s)\A(?:\W++|(?!FastAPI\(|APIRouter\()\w++)*+\z
              - pattern-regex: (?s)\A(?:\W++|(?!default_response_class=HTML)\w++)*+.+
          - metavariable-regex: {metavariable: $VERB, regex: '(get|post|put|patch|delete|(app_)?errorhandler)$'}
      - pattern: "@$APP.route(...)\ndef $VIEW(...): ..."
      - pattern: "@$APP.$VERB(..., response_class=HTMLResponse, ...)\ndef $VIEW(...): ..."
      - pattern: "@$VERB(..., media_type=MediaType.HTML, ...)\ndef $VIEW(...): ..."
      - pattern: "@bottle.$VERB(...)\ndef $VIEW(...): ..."

  not-other-type:
    pattern-not-regex: |-
      (?x) text/(?:plain|csv|event|cal|markdown|xml) | application/ | \b(?:mime|content_|media_)type=(?!["']text/html)
      # or the type is set afterwards
      | \b(\w++)[ ]=[ ] \K .* (?=(?:\n.*){1,4}? \b\1(?:\.mimetype|\.content_type|.*Content-(?:Type|Disp)) (?!.*html))

  # A string with a tag in it, and the rest of the expression that joins or formats it.
  markup:
    pattern-regex: |-
      (?x) (?<![\w.]) (?:[\w.\[\]]++[ ]\+[ ])*+ [rRf]{0,2} (?=(?&tagged)) (?&string) (?&rest)
      | (?<![\w.]) [A-Z_]*(?:HTML|PAGE|TEMPLATE)[A-Z_]* (?=\.format|\.replace|[ ]%) (?&rest)
      | (?&string) (*SKIP)(*FAIL) | \#.* (*SKIP)(*FAIL)
      (?(DEFINE)
        (?<tagged> (?: (?:"{3}|'{3}) (?:[^<"']++|(?!"{3}|'{3})["'])*+
                     | "(?:[^<"\\\n]|\\.)*+ | '(?:[^<'\\\n]|\\.)*+ ) <[/!]?\w )
        (?<string> "{3}(?s:.*?)"{3} | '{3}(?s:.*?)'{3} | "(?:[^"\\\n]|\\.)*+" | '(?:[^'\\\n]|\\.)*+' )
        (?<rest> (?: (?&string) | [(\[] (?&rest) (?:[,\n](?&rest))*+ [)\]]
                   | \n(?=\s*(?:\+|f?["'])) | [^"'()\[\],\n] )*+ )
      )

  # Neither a dict nor what is put in one is a page, and escaped text holds no markup.
  not-a-page:
    - patterns:
        - pattern: "{$KEY: $VALUE, ...}"
        - pattern-not-regex: '["'']statusCode["'']'
    - pattern-regex: |-
        (?xm) ^[ ]*+ \w+ \[["'][\w-]+["']\] [ ]=[ ] \K (?!.*(<\w|Markup|mark_safe)) .*
        | \b(?<!def[ ]) (?:(?:html|markupsafe|saxutils)\.escape|escape_html|x?html_escape)
          (\( (?: "[^"\n]*" | '[^'\n]*' | [^()] | (?-1) )*+ \))
        | (?<![\w.]) [\w.]++ (?<=\.replace) (?=.*&lt;) (\([^()]*\)(\.replace)?)++  # escaping by hand
        | \b\w++[ ]=[ ] \K (make_response|Response)\(.* (?=(\n.*){1,4}? (mimetype|content_type|Content-Type)(?!.*html))

  # A translation table, in a file that has one for "<".
  translated:
    patterns:
      - pattern-regex: (?<![\w.])[\w.]++((\((?:[^()]++|(?2))*\))\.\w++)*(?<=\.translate)(\((?:[^()]++|(?-1))*\))
      - pattern-inside: {pattern-regex: '(?s)\A(?=.*?(&lt;|&#60;|maketrans\([^\n]*<)).+'}

  # What a database or a table in memory gives back, labelled STORED.
  stored:
    label: STORED
    pattern-either:
      - pattern-regex: |-
          (?x) (?<![\w.]) (?:
              [\w.]++ (?<=\.fetchall|\.fetchone|\.fetchmany|\.fetch|\.fetchrow|\.fetch_all|\.fetch_one|\.execute
                         |\.find_one|\.scalars|session\.query|db\.query|session\.exec|db\.get|db\.session\.get)
              (?&call)
            | \w+\(\)\.execute (?&call) | db\.\w+\.find (?&call) | (query_db|get_object_or_404) (?&call)
            | [A-Z]\w+\.(objects|query)\b | (?<=[ ]in[ ]) (c|cur|cursor) (?=[:)\]])
          )
          (?(DEFINE) (?<call> \( (?:[^()]++|(?&call))* \) ))
      - patterns:
          - pattern-regex: |-
              (?x) (?: \bin[ ] | (?<![\w.])(?=\w+(\[|\.(get|values|items)\()) | \b(join|reversed|enumerate)\( )
              \K (?P<TABLE>\w+)
          - pattern-inside:
              patterns:
                - use: whole-file
                - metavariable-pattern:
                    metavariable: $FILE
                    language: regex
                    pattern-regex: '(?m)^(?P<TABLE>\w+)(: .*)? = (\{\}|\[\]|(\w*dict|list|deque)\([\w=]*\))'

  # Stored values that are not an outsider's text, to judge by their names.
  not-stored-text:
    - pattern-regex: |-
        (?xi) (?<![\w.]) (?:
            \w+ (?:\[["']|\.|\.get\(["']) (?:(?&plain)|\w*html) (?:["'][^\])]*[\])])? (?![\w.(])
          | (?<=\{|str\() (?&plain) (?=[}:)]) | \w+\[0\] (?=\}["'/]) | (?<=\{) [^{}:\n]+ (?=:,?\.?\d*[df]\})
          | for[ ](\w+),.*enumerate\(.*\n .*?\{ \K \1\b
          | [\w.]+\.execute\( (?=\s*["']+select[ ](count|sum|avg|max|min)\() .*
          | select[ ](count|sum|avg)\( .*\n.*? \K \w+\.fetchone\(\)
        )
        (?(DEFINE) (?<plain> (?:avg|average|num|total|is)_\w+ | (?:\w+_)? (?:
            id | pk | uuid | slug | status | number | count | total | sum | avg | average | price | amount | quantity
          | qty | stock | rating | score | votes | likes | views | size | age | year | at | on | date | time(stamp)?
          | created | updated | modified
        )\b ))
    # Where some fields are escaped, the others are left on purpose, unless they are plainly text.
    - patterns:
        - pattern-regex: |-
            (?x) \{ \K \w+ (?: \[\d+\] | (?:\[["']|\.) (?!\w*(?:
              name|title|text|content|body|comment|descr|message|bio|author|email|url|note|summary|instruc|tag
            )) \w+ (?:["']\])? ) (?=\})
        - pattern-inside:
            pattern-regex: \bdef (?=(?:.*+\n(?! *(async )?def ))*?.*?escape\()(?:.|\n(?! *(async )?def ))*+

  stored-sinks:
    patterns:
      - pattern-regex: (?s)\A(?:[^<]++|(?!</\w+>|<br).)*+.+
      - pattern-either:
          - use: html-sink
          - use: page-sink
          - use: raw-page-sink
          - pattern: flask.render_template_string($BODY, ...)

  # The whole file, if it stores what a request sends and escapes nothing on the way in.
  stores-requests:
    pattern-regex: |-
      (?xs) \A
      (?= .*? (?: \brequest\.(form|json|get_json|POST|data|body|post|values|args) | \bForm\( | \bBaseModel\b | rfile ))
      (?= .*? (?: (?i:insert[ ](or[ ]\w+[ ])?into|update[ ]\w+[ ]set)
                | (session|db)\.add\( | objects\.create\( | insert_one\(
                | \n(\w+)(:[^\n=]*)?[ ]=[ ](\{\}|\[\]) .*? \b\g{-3}(\[[^\n]*\][ ]=[ ]|[^\n]*\.(append|insert)\() ))
      .+

  # The whole file, if it escapes what a request sends as it arrives.
  not-escaped-on-arrival:
    pattern-regex: |-
      (?xs) \A (?: \W++ | (?!
        \w*(escape|clean|saniti[sz]e|strip_tags)\w*\( (str\()? (request|data|body|payload|form)\b[.\[]
        | \w*(escape|clean|saniti[sz]e)\w*\( (?:[^\n]*\n){0,6}? [^\n]*(?i:insert[ ]into)
        | escape\([^\n]*\)[ ]for[ ]\w+,[ ]\w+[ ]in[ ]
        | (?i:insert[ ]into) (?:[^\n]*\n){0,2}? [^\n]*(escape|clean|saniti[sz]e)
      ) \w++ )*+ \z

rules:
  - id: python-xss
    languages: [python]
    severity: ERROR
    message: Request data is written into an HTML response without escaping.
    metadata:
      cwe: CWE-79
      confidence: HIGH
      fix: Render a template that escapes by default, or wrap each value in html.escape().
      linked: true
    paths: {use: outside-tests-and-setup}
    mode: taint
    options: {use: known-calls-options}
    pattern-propagators:
      - use: text-calls
      - use: containers
    pattern-sources:
      - use: request
      - label: TEXT
        requires: __SOURCE__
        pattern-either:
          - use: built-text
          - pattern-regex: |-
              (?x) (?:return|[rR]esponse\(|\.write\()[ ]? \K (?&text) (?=[\n),])
              | \b(\w+)[ ]=[ ] \K (?&text) (?=(\n.*){1,6}? (?:return[ ]|[rR]esponse\(|\.write\()\1[\n),])
              | (?<![\w.]) [\w.]++ (?<=\.replace|markdown) (\((?:[^()]++|(?-1))*\))
              (?(DEFINE) (?<text>
                request\.(?:args|form|values)(?:\.get\([^()]*\)|\[[^\]]*\]) | self\.get_argument\([^()]*\)
              ))
      - label: PAGE
        requires: __SOURCE__
        patterns: [{use: markup}]
    pattern-sanitizers:
      - use: converted
      - use: checked
      - use: not-a-page
      - use: translated
      # Markup's own formatting escapes its arguments.
      - pattern-regex: \bMarkup\((["']).*?\1\)(\.format\(| % )\K.*
      - patterns:
          - pattern-inside: |
              $PAGE = Markup("...")
              ...
          - pattern: $PAGE.format(...)
    pattern-sinks:
      - patterns:
          - pattern-regex: |-
              (?xs) \A (?: \W++ | (?!
                  HttpResponse | HTMLResponse | \w*html(?:\(|[ ]as[ ]) | text/html  # the file has a word of these sinks
                | Markup | mark_safe | Template\b | render_template_string
              ) \w++ )*+ .+
          - pattern-either:
              - use: html-sink
              - use: unescaped-sink
          - focus-metavariable: $BODY
      - requires: TEXT
        patterns:
          - use: page-sink
          - focus-metavariable: $BODY
      - requires: PAGE
        patterns:
          - use: raw-page-sink
          - focus-metavariable: $BODY

  - id: python-persistent-xss
    languages: [python]
    severity: ERROR
    message: Text that a request stored is written into an HTML response without escaping.
    metadata:
      cwe: CWE-79
      confidence: MEDIUM
      fix: Render a template that escapes by default, or wrap each value in html.escape().
    paths: {use: outside-tests-and-setup}
    mode: taint
    options: {use: known-calls-options}
    pattern-propagators:
      - use: text-calls
      - use: containers
    pattern-sources:
      - use: stored
      - label: PAGE
        requires: STORED
        patterns: [{use: markup}]
    pattern-sanitizers:
      - use: not-a-page
      - use: translated
      - use: not-stored-text
    pattern-sinks:
      - requires: PAGE
        patterns:
          - use: stored-sinks
          - use: stores-requests
          - use: not-escaped-on-arrival
          - focus-metavariable: $BODY
      - requires: STORED
        patterns:
          - use: unescaped-sink
          - use: stores-requests
          - use: not-escaped-on-arrival
          - focus-metavariable: $BODY

  - id: python-stored-xss
    languages: [python]
    severity: WARNING
    message: Stored text is written into an HTML response without escaping.
    metadata:
      cwe: CWE-79
      confidence: MEDIUM
      fix: Render a template that escapes by default, or wrap each value in html.escape().
    paths: {use: outside-tests-and-setup}
    mode: taint
    options: {use: known-calls-options}
    pattern-propagators:
      - use: text-calls
      - use: containers
    pattern-sources:
      - use: stored
      # A function that, by its name, reads the store, or a record's field that is named as free text is.
      - label: LOADED
        pattern-regex: |-
          (?x) =[ ](await[ ])? \K (\w+\.)?(get|load|find|fetch|list)_
            (?!json|argument|template|db\b|signed|secure)\w+\([^()]*\)
          | (?<![\w.]) (?&field)
          | (?<![\w.]) (?:"[^"\n]*"\.join\( (?=\w+\.\w+\(\)(?:\[.*\])?\)))? \w+\.(?:readlines|lines|entries)\(\) .*
          | \bopen\(.*(?<![a-z])(?i:log).*[ ]as[ ]\w+:\n.*? \K \w+\.read\(\)
          | (?:"[^"\n]*"|\b[A-Z_]+) \.format\(\*\*(?:row|record|user|profile|post|item|note|comment)\)
            # Semgrep's propagators do not see an attribute that is itself a source.
          | (?:"[^"\n]*"|'[^'\n]*'|\b[A-Z_]+) \.(?:format|join)
            (?= (?:\((?:[^()]*(?:,\s*|[={]))?|\(\s+) (?&field) [,)}] ) (?<call> \( (?:[^()]++|(?&call))* \) )
          (?(DEFINE) (?<field> (?!self\.|cls\.|request\.|settings|config|args\.|[A-Z]) \w+ (?:\.|\[["']|\.get\(["'])
            (?: title | body | content | comment | description | message | bio | author | username | display_name
              | note | summary | instructions | ingredients | text | name )
            (?:["'][^\])\n]*[\])])? (?![\w.(])
          ))
      - label: PAGE
        requires: STORED or LOADED
        patterns: [{use: markup}]
    pattern-sanitizers:
      - use: not-a-page
      - use: translated
      - use: not-stored-text
    pattern-sinks:
      # Where the blocking rule flags the same line, gated reports only that.
      - requires: PAGE
        patterns:
          - use: stored-sinks
          - use: not-escaped-on-arrival
          - focus-metavariable: $BODY
      - requires: STORED
        patterns:
          - use: unescaped-sink
          - use: not-escaped-on-arrival
          - pattern-not-inside: {use: stores-requests}
          - focus-metavariable: $BODY
      # A helper that builds part of a page.
      - requires: PAGE
        patterns:
          - pattern-regex: (?s)\A(?:[^<]++|(?!</(?:h\d|p|li|td|div|article)>).)*+.+
          - pattern: return $BODY
          - pattern-not-inside: "@$APP.$VERB(...)\ndef $VIEW(...): ..."
          - use: not-escaped-on-arrival
          - focus-metavariable: $BODY
      # A helper that frames a page or sends it.
      - requires: PAGE
        patterns:
          - pattern-regex: (?s)\A(?:[^<]++|(?!</\w+>).)*+.+
          - pattern: $FRAME(..., $BODY, ...)
          - metavariable-regex:
              metavariable: $FRAME
              regex: (*NO_JIT)(\w*(layout|page)|self\._?(send|respond|reply|html|\w+_html))$
          - use: not-escaped-on-arrival
          - focus-metavariable: $BODY

  - id: python-autoescape-off
    languages: [python]
    severity: WARNING
    message: HTML templates are rendered with escaping switched off.
    metadata:
      cwe: CWE-79
      confidence: MEDIUM
      fix: Pass autoescape=True, or select_autoescape(), to the template engine.
    paths: {use: outside-tests-and-setup}
    patterns:
      - pattern-regex: (?s)\A(?=(?:\W++|(?!autoescape|jinja2)\w++)*+.)(?:\W++|(?!html\b)\w++)*+.+
      - pattern-either:
          - pattern: $ENGINE(..., autoescape=False, ...)
          - pattern: $ENGINE(..., autoescape=None, ...)
          - pattern: $ENGINE.autoescape = False
          - pattern: '{..., "autoescape": False, ...}'
          - patterns:
              - pattern: jinja2.Environment(...)
              - pattern-regex: (?s)\A(?=.*?\.html["'])(?:\W++|(?!autoescape)\w++)*+\z

# Templates are read as text, and a rule cannot ask for a file's ending. So each engine is known by its syntax.
shared:
  templates:
    include:
      - "*.html"
      - "*.htm"
      - "*.j2"
      - "*.jinja"
      - "*.jinja2"
      - "*.njk"
      - "*.nunjucks"
      - "*.twig"
      - "*.ejs"
      - "*.hbs"
      - "*.handlebars"
      - "*.mustache"
      - "*.pug"
      - "*.jade"
      - "*.jsp"
      - "*.jspf"
      - "*.vue"
      - "*.svelte"
      - "*.erb"
      - "*.blade.php"
      - "*.cshtml"
      - "*.razor"
    exclude: [test, tests, __tests__, spec]

  # Some engines also write plain text and source code, where escaping would be wrong.
  html-file:
    pattern-regex: |-
      (?xs) \A (?: (?! </ (?: a | b | em | strong | small | span | p | pre | blockquote | div | h[1-6] | li | dd | td
                            | label | textarea | script | body | main | section | article ) > ) . )*+ .+

  jsp-file:
    pattern-regex: (?s)\A(?:(?!<%@\s*(?:page|taglib|include)\b|<(?:c|jsp):).)*+.+

  # The search for a comment's end stops at the next start, which keeps it linear.
  outside-comments:
    pattern-not-regex: |-
      (?xs)
        <!-- (?:(?!-->|<!--).)*+ -->
      | <%-- (?:(?!--%>|<%--).)*+ --%>
      | \{\{!?-- (?:(?!--\}\}|\{\{!?--).)*+ --\}\}
      | (?<!\{) \{\# (?!if|each|await|key|snippet) (?:(?!\#\}|\{\#).)*+ \#\}
      | (?<!\S) @\* (?:(?!\*@|@\*).)*+ \*@
      | \{%-?\s* (comment|raw|verbatim) \b (?:(?!end\1).)*+
      | (?m: ^[ \t]*+ //- [^\n]* )

  # A tag that prints $EXPRESSION as it is.
  unescaped:
    - pattern-either:
        # Jinja, Django, Nunjucks and Twig
        - pattern-regex: |-
            (?x) \{\{-? \s*+ (?P<EXPRESSION>[^{}]{1,300}?) \s*\|\s* (?:safe|raw)
            (?: \s*\|\s* (?:linebreaks|truncate|trim|default) [^{}|]* )* \s* -?\}\}
        - patterns:
            - use: html-file
            - pattern-regex: (?s)\{%-?\s*autoescape\s+(?i:off|false)\b(?:(?!endautoescape).)*+
            - pattern-regex: \{\{-?\s*+(?P<EXPRESSION>[^{}]{1,300}?)\s*-?\}\}
        # EJS. In Underscore's templates, which lie in script elements, this is the tag that escapes.
        - patterns:
            - pattern-regex: <%-\s*+(?P<EXPRESSION>[^%]{1,300}?)[\s;]*[-_]?%>
            - pattern-not-regex: (?s)<script[^<>]*type=.text/(?:x-)?(?:template|html)(?:(?!</script).)*+
        # Handlebars and Mustache
        - patterns:
            - use: html-file
            - pattern-regex: \{\{~?(?:\{|&)\s*+(?P<EXPRESSION>[\w.@]++)\s*\}?~?\}\}
        # Pug, whose files start with neither an element nor a tag
        - patterns:
            - pattern-regex: (?s)\A\x{FEFF}?\s*+[\w.#/|+!-].*
            - pattern-either:
                - pattern-regex: (?<![\\{])!\{(?P<EXPRESSION>[^{}\n]{1,300})\}
                - pattern-regex: (?m)^[ \t]*+[\w.#-]*+(?:\([^\n]*?\))?!=[ ]*+(?P<EXPRESSION>[^\r\n]{1,300})
        # Thymeleaf
        - pattern-regex: \bth[:-]utext\s*=\s*"(?:'[^'"]*'\s*\+\s*|\|[^$|"]*)?[$*]\{(?P<EXPRESSION>[^{}]{1,300})\}
        - pattern-regex: \[\(\$\{(?P<EXPRESSION>[^{}]{1,300})\}\)\]
        # JSP
        - pattern-regex: <c:out\b(?=[^<>]*escapeXml=.false)[^<>]*?value=.\$\{(?P<EXPRESSION>[^{}]{1,300})\}
        - pattern-regex: <%=\s*+(?P<EXPRESSION>[^%]{0,100}?\brequest\.get(?:Parameter|Header|QueryS)[^%]{1,200}?)\s*%>
        - patterns:
            - pattern-regex: (?s)<%(?![=@-])(?:(?!%>).)*+
            - pattern-regex: |-
                (?x) (?<![\w.]) out\.print(?:ln)?\( (?P<EXPRESSION>[^\n;]{0,100}?request\.getParameter[^\n;]{1,200}) \);
        - patterns:
            - pattern-either:
                - patterns:
                    - pattern-either:
                        - use: jsp-file
                        # or one with no sign of another language that writes ${...}
                        - pattern-regex: (?s)\A(?:(?!`|<script|<\#|\{[#%{]|<%|\bth[:-]).)++\z
                    - pattern-regex: \$\{\s*(?P<EXPRESSION>(?:param|paramValues|header|cookie)[.\[][^{}]{1,100})\}
                # Every value is unescaped there, so only those named like someone's prose count.
                - patterns:
                    - use: jsp-file
                    - pattern-regex: |-
                        (?x) \$\{ (?P<EXPRESSION>
                          (?:\w+\.)* (?: comment | review | bio | feedback | query | keyword | search\w* )
                          (?: \.(?:body|text|content|message) )?
                        ) \}
            - pattern-not-regex: <\w+:\w+(?:"[^"]*"|'[^']*'|[^<>"'])*+>  # an argument of a library's tag
        # Vue and Svelte
        - pattern-regex: \bv-html\s*=\s*(["'])\s*+(?P<EXPRESSION>(?:(?!\1)[\s\S]){1,300})\1
        - pattern-regex: \{@html\s++(?P<EXPRESSION>(?:[^{}]|\{[^{}]*\}){1,300})\}
        # Angular cleans what is bound, unless it is told to trust it.
        - pattern-regex: |-
            (?x) \[(?i:innerHTML)\]="\s*+ (?P<EXPRESSION>[^"]{1,300}?) \s*\|\s* (?:safe|trust|bypass|noSanit)[^"|]*"
        - pattern-regex: \bbypassSecurityTrustHtml\((?P<EXPRESSION>[^"\n]{1,300})\)"
        # ERB
        - pattern-regex: <%=(?:=|\s*raw\b)\s*+(?P<EXPRESSION>[^%]{1,300}?)\s*-?%>
        - pattern-regex: <%=\s*+(?P<EXPRESSION>[^%]{1,300}?)&?\.html_safe\s*-?%>
        # Blade
        - pattern-regex: (?<!@)\{!!\s*+(?P<EXPRESSION>[^{}]{1,300}?)\s*!!\}
        # Razor
        - pattern-regex: (?:@Html\.Raw\(|@\(\(MarkupString\))\s*+(?P<EXPRESSION>(?:[^()\n]|\([^()\n]*\)){1,300})\)
    - use: outside-comments
    # The expression only reads and joins values. Any other call, filter or test may be what makes it safe.
    - metavariable-regex:
        metavariable: $EXPRESSION
        regex: |-
          (?x) (?:
              '[^']*'
            | " (?: [^"\#] | \#(?!\{) | \#\{ [\w@.:\[\]']+ \} )*+ "
            | ` (?: [^`$] | \$\{ [\w$.?]+ \} )*+ `
            | \|\| | \?\? | \?[.:] | -> | &\. | or\b | \#request\b
            | \|\s* (?: default | d | trim | lower | upper | title | capitalize | truncate\w* | join | string
                      | markdown ) \b \(?
            | \|?\s* (?: replace(?:All)? | gsub ) \( \s* ["'/] (?:\\r\??)? \\n ["'/] g?  # line breaks to <br>
            | (?: get(?:[A-Z]\w*|list)? | input | query | request | old | fetch | trim | [tT]oString | String
                | marked | parse | nl2br | stringify | decodeURIComponent | slice | substring
                | useRoute ) \(
            | [\w$@]++ (?! \s*\( | \s+(?!or\b)[\w"':@] )                             # a name that is not called
            | [\s.+~\[\](),:]
          )*+ \z
    - metavariable-regex:
        metavariable: $EXPRESSION
        regex: (?s)(?!.*\.(?:to_[if]|to_json|inspect|length|size|count|[Ll]ength|Count)\b)

  # An expression that prints a part of the request: alone, joined to something, or as a fallback.
  request-expression: |-
    (?xs) (?: .*? (?: [+~{] | \s\. | \|\| | \?\? | \bor\b ) )?
    (?: [\s(] | (?:marked(?:\.parse)?|nl2br|JSON\.stringify|decodeURIComponent|String)\( )*+
    (?:
        request\. (?: args | form | values | cookies | headers | query_string | view_args | json    # Flask
                    | GET | POST | COOKIES | META | query_params | path_params                      # Django, Starlette
                    | path | full_path | referr?er | user_agent | query | params ) \b
      | app\.request\. (?: get | query | request | headers | cookies ) \b                           # Twig
      | (?:locals\.)? req\. (?: query | body | params | headers | cookies ) \b                      # Express
      | \#?request\.get (?: Parameter | Header | QueryString )                                      # JSP, Thymeleaf
      | (?: param | paramValues ) [.\[] (?! (?:page)?[tT]itle\b | active | body\b )  # as a page gives to its layout
      | header\[' | cookie\.\w+\.value
      | (?:this\.)? \$?route\. (?:snapshot\.)? (?: query\w* | params | hash | fragment ) \b         # Vue, Angular
      | useRoute\(\)\. (?: query | params ) \b
      | \$?page\. (?: url\.(?:searchParams|hash) | params ) \b                                      # Svelte
      | (?:window\.)? location\. (?: hash | search ) \b
      | (?: params | cookies ) (?: \[ [:'"] | \.fetch\( )                                           # Rails
      | request\( ['"] | old\( | \$_(?:GET|POST|REQUEST|COOKIE)\b                                   # Laravel
      | (?: request\(\)-> | \$request-> | Request:: ) (?: input | query | get ) \(
      | request\(\)-> \w++ (?! \( | -> )
      | (?:\w+\.){0,2} Request (?: \.(?:Query|QueryString|Form|Headers|Cookies|Params)\b | \[ )     # Razor
    )

rules:
  - id: template-xss
    languages: [regex]
    severity: ERROR
    message: A template writes request data into the page without escaping.
    metadata:
      cwe: CWE-79
      confidence: HIGH
      fix: Print the value with the template's escaping tag, or pass it through an HTML sanitiser.
    paths: {use: templates}
    pattern-either:
      - patterns:
          - use: unescaped
          - metavariable-regex:
              metavariable: $EXPRESSION
              regex: {use: request-expression}
      - patterns:
          - pattern-either:
              # The template gives request data a name, and prints that before it assigns or tests it again.
              - pattern-regex: |-
                  (?xs) \b (?: set | const | let | var | String | with ) [ ]++ (?P<NAME>\w++) \s*=\s*
                  (?: request\.(?:args|form|values|GET|POST|query_params) | req\.(?:query|body|params)
                    | request\.getParameter )
                  (?: \.\w++ | \[[^\]\n]*\] | \([^()\n=]*\) )++ (?: \s*(?:\|\||\?\?|or\b)\s* (?:"[^"]*"|'[^']*') )?
                  \s* (?: ; | -?%[>}] )
                  (?: (?! \b(?P=NAME) (?: \s*=\s*+[^="'] | \.(?:matches|equals)\b(?!\(""\)) | \s+(?:not\s+)?in\b )
                        | \b(?:test|includes|contains)\((?P=NAME)\) ) . )*?
                  \K (?: \{\{-?\s*(?P=NAME)\s*\|\s*safe\s*-?\}\} | <%-\s*(?P=NAME)\s*-?%> )
              - pattern-regex: |-
                  (?xs) \bString [ ]++ (?P<NAME>\w++) \s*=\s* request\.get(?:Parameter|Header)\([^()\n]*\) \s*;
                  (?: (?! \b(?P=NAME) (?: \s*=\s*+[^="] | \.(?:matches|equals)\b(?!\(""\)) )
                        | \.(?:equals|contains)\((?P=NAME)\) ) . )*?
                  \K (?: <%=\s*(?P=NAME)\s*%>
                       | (?<![\w.])out\.print(?:ln)?\( (?:"[^"\n]*"\s*\+\s*)? (?P=NAME) (?=\s*[+)]) )
              # A component's computed values and data, which the JavaScript rules do not follow into the markup.
              # The markup may come before the script or after it.
              - pattern-regex: |-
                  (?xs) \bv-html="(?P<NAME>\w++)"
                  (?= (?: (?! \b(?P=NAME)(?:\.value)?\s*=[^=] ) . )*?
                      \b(?P=NAME) (?: \s*=\s*(?:ref\(|computed\(\(\)\s*=>) | : | \(\)\s*\{\s*return\b | \s*= ) \s*
                      (?:this\.)? \$?route\.(?:query|params)\.\w++
                      (?: \s*(?:\|\||\?\?)\s*(?:"[^"]*"|'[^']*') | [ ]as[ ]string )? [ ]* [,;)}\n] )
              - pattern-regex: |-
                  (?xs) (?: \bconst | \blet | \$: ) [ ]++ (?P<NAME>\w++) \s*=\s*
                  (?: ref\( | computed\(\(\)\s*=>\s* | \$derived\( )?
                  (?: route\.(?:query|params)\.\w++ | \$?page\.(?:params\.\w++|url\.searchParams\.get\([^()\n]*\)) )
                  (?: \s*(?:\|\||\?\?)\s*(?:"[^"]*"|'[^']*') | [ ]as[ ]string )? [ ]* [;)\n]
                  (?: (?! \b(?P=NAME)(?:\.value)?\s*=[^=] ) . )*?
                  \K (?: \bv-html="(?P=NAME)" | \{@html\s+(?P=NAME)\} )
          - use: outside-comments

  - id: template-unescaped-output
    languages: [regex]
    severity: WARNING
    message: A template writes a value into the page without escaping.
    metadata:
      cwe: CWE-79
      confidence: LOW
      fix: Print the value with the template's escaping tag, or pass it through an HTML sanitiser.
      linked: true
    paths: {use: templates}
    patterns:
      # Nested, since a condition cannot see what its neighbour captures.
      - patterns:
          - use: unescaped
          # In a component that sanitises, a bare name is most likely the result.
          - pattern-not-regex: |-
              (?xs) (?: \G(?!\A) | \A (?= (?:(?!(?i:saniti[sz]e|escapeHtml)\w*\().)*+ . ) )
              (?:(?! v-html="\w+" | \{@html\s+\w+\} ).)*+ \K (?: v-html="\w+" | \{@html\s+\w+\} )
          # Request data is left to template-xss.
          - metavariable-regex:
              metavariable: $EXPRESSION
              regex: |-
                (?xs) (?! .*? (?: (?<![\w.]) (?: req | request(?!\.user) | params? | route | old | cookies ) \b
                                | \b (?: Request | app\.request | location\.(?:hash|search) | page\.(?:url|params) ) \b
                                | \$_ ))
          # The path of the first value, such as comment.body. Its root is the name by which a caller passes it in.
          - metavariable-regex:
              metavariable: $EXPRESSION
              regex: |-
                (?x) \A
                (?: [\s(+~.] | '[^']*' | "[^"\#]*" | "[^"\#]*\#\{ | `[^`$]*\$\{
                  | (?:marked(?:\.parse)?|nl2br|String)\( | locals\. | this\. | ViewBag\. | ViewData\[" )*+
                [$@]? (?P<VARIABLE>
                  [A-Za-z_]\w*+ (?!\() (?: (?:[?&]?\.|->) (?:get[A-Z]\w*+|\w++(?!\()) | \[ [:'"] \w++ ['"]? \] )*+
                )
      # Names that say that the value is markup already, or the application's own. Nothing else tests $VARIABLE, so a
      # rule that knows where the value comes from can drop this.
      - metavariable-regex:
          metavariable: $VARIABLE
          regex: |-
            (?x) (?! (?: body | yield | slot | children | outlet | head | header | footer    # a layout's parts
                       | end\w* | else | break | continue | true | false | [A-Z_]+ ) \z )    # keywords and constants
            (?! .*? (?i: \b(?: self | site | sections? | block\.super ) \b                   # anywhere in the path
                       | (?<!in|at|er)form | field | widget | config | setting | theme | i18n | transl | locale ))
            (?! .*? (?i:                                                                     # in its last name
                html | markup | render | saniti[sz] | purif | escaped | safe | clean | trusted | highlight | json | svg
              | icon | logo | css | (?<!de)script | style | attr | class | tags?\b | embed | snippet | help | label
              | errors | csrf | captcha | media | partial | include | layout | template | sidebar | menu | nav
              | breadcrumb | pagina | link | url | button | chart | \bgraph | plot | table | toc\b | diff | badge
              | avatar | qr | footer | lang | option | terms | policy
            ) \w*+ ['"\]]* \z )

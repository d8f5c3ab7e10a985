# The parts that any Kotlin rule may name with `use`. See docs/rules.md.
# Each rule parses its own copy of a pattern at every start, so what many rules share is mostly regexes.
# In them, (\((?:[^()]++|(?-1))*\)) is a pair of brackets with all that it holds.
shared:
  # ---- Options and paths

  # Semgrep's options for a taint rule: a boolean, a number or what an index picks carries no taint.
  taint-options:
    taint_assume_safe_booleans: true
    taint_assume_safe_indexes: true
    taint_assume_safe_numbers: true

  # Paths for a rule that test code may break.
  outside-tests:
    exclude: [test, tests, androidTest, commonTest, jvmTest, "*Test.kt", "*Tests.kt", "*Spec.kt"]

  # For a rule that is only a regex.
  outside-comments:
    pattern-not-inside:
      pattern-regex: (?m)^[ \t]*+(?://|/?\*).*

  # For advice on a function's parameter: a handler's is request data, which the blocking rules follow.
  outside-handlers:
    pattern-not-inside:
      pattern-regex: (?s)@(?:\w+Mapping|Tool)\b(?:(?!\bfun\b).)*+fun(?:(?!\bfun\b|@\w+Mapping).)*+

  # ---- Sources

  # Untrusted data: a web request, a tool's arguments, a model's output.
  request:
    - pattern-regex: |-
        (?x) \b (?:
            call\. (?:request\.)? (?:                                     # Ktor
                (?:p|queryP|pathP|rawQueryP)arameters | headers | cookies
              ) \b
          | call\. (?: receive\w*+(?:<[\w<>?, .]+>)? | request\.(?:header|userAgent|queryString) ) (?1)
          | \w++\. (?: originalFile[nN]ame | submittedFileName ) \b       # uploads
          | \w*[rR]eq(?:uest)?\. (?:                                      # servlets, WebFlux and http4k
                (?: getParameter(?:Values)? | getHeader | queryParam\w* | pathVariable | bodyString
                  | awaitBody\w*(?:<\w+>)? | (?:query|path|form)(?=\(") ) (?1)
              | (?: queryString | pathInfo | inputStream | (?:params\.)?arguments ) \b
            )
          | ctx\. (?: (?:query|path|form)Param | header | cookie | body(?:AsClass)?(?:<\w+>)? ) (?1)  # Javalin
          | \w++ (?:\s*\.\w+(?1))*? \s*\.call\(\)\s*\.content\(\)         # Spring AI
        )
        (?(DEFINE) (\((?:[^()]++|(?1))*\)) )
    # A parameter that an annotation binds. One value of a type not listed here is a number, a date or an enumerator.
    - pattern-regex: |-
        (?x) @ (?:
            (?: Request(?:Param|Header) | PathVariable | CookieValue | (?:Query|Path|Form|Header|Cookie|Tool)Param
              | QueryValue ) \b (?1)? (?2) \K\w++
            (?=\s*:\s* (?:\w+<(?:String,\s*)?)? (?:String|Any|MultipartFile|FilePart)\b)
          | (?: Request(?:Body|Part) | ModelAttribute | Body ) \b (?1)? (?2) \K\w++
            (?=\s*:\s*+ (?!(?:\w+<)?(?:Int|Long|Double|Boolean|UUID)\b))
        )
        (?(DEFINE) (\((?:[^()]++|(?1))*\)) (\s*(?:@(?!Pattern)\w+(?1)?\s+)*+) )
    # Frameworks bind a handler's or a tool's plain parameters too.
    - pattern-regex: |-
        (?x)
        (?: @(?:(?:Get|Post|Put|Patch|Delete|Request)Mapping|Tool)\b (\((?:[^()]++|(?1))*\))?
            (?:\s+@\w+(?1)?)*+ [^(){}=]++ \(
          | \G(?!\A) \s*:\s*\w+\?? \s*,                                   # or the end of the last match
        )
        (?: (?:[^(),]++|(?1))*+ , )*? \s* \K\w++ (?=\s*:\s*(?:String|MultipartFile|\w+Form)\b)

  # ---- Propagators

  # A collection or a builder holds what is added to it, and a lambda is handed what its receiver holds.
  containers:
    - patterns:
        - pattern: $TO.$ADD(..., $FROM)
        - metavariable-regex: {metavariable: $ADD, regex: '(append(Line)?|add|addAll|put)$'}
      from: $FROM
      to: $TO
    # A chain of appends, and one inside buildString, hand the taint to the next use of the text.
    - pattern-regex: |-
        (?x) (?P<FROM> \b(\w++) (?:\s*\.append(\((?:[^()]++|(?3))*\))){2,}+ )
        (?= (?s:.{0,4000}?) (?P<TO>\b\2\b) (?!\s*\.append) )
      from: $FROM
      to: $TO
    - pattern-regex: |-
        (?x) (?<![.\w]) append(?:Line)?\( (?P<FROM> (?:[^()]++|(\((?:[^()]++|(?2))*\)))++ ) \)
        (?= (?:(?!\bfun\b)[\s\S])*? \( (?P<TO>(?i:\w*(?:sql|query|html|page|command))) [,)] )
      from: $FROM
      to: $TO
    - use: lambdas

  lambdas:
    - pattern-regex: |-
        (?x) \b(?P<FROM>[a-z]\w*+(?:\.\w++(?=\??\.))*+)
        (?= \??\.(?:let|also|forEach|map|flatMap|joinToString(?:\([^()]*\))?) \s*\{ \s*\(?(?P<TO>\w++) [\w, )]*-> )
      from: $FROM
      to: $TO
    # To semgrep every `it` is one variable, so only this use of it is tainted.
    - pattern-regex: |-
        (?x) \b(?P<FROM>[a-z]\w*+(?:\.\w++(?=\??\.))*+)
        (?= \??\.(?:let|also|forEach|map|flatMap|joinToString(?:\([^()]*\))?) \s*\{ (?:(?!->)[^}])*? \b(?P<TO>it)\b )
      by-side-effect: false
      from: $FROM
      to: $TO

  # ---- Sanitizers

  # What clears a value for any kind of sink.
  sanitizers:
    - use: converted
    - use: named-cleaner
    - use: look-up
    - use: checks

  # A value that has been made a number or an enumerator, encoded, stripped of characters, or kept only if it passes.
  converted:
    pattern-regex: |-
      (?x) \b (?:
          (?: (?!String)[A-Z]\w*+\.(?:valueOf|fromString) | enumValueOf<\w+> | URLEncoder\.encode | BigDecimal
            | (?:Local|Offset|Zoned)\w+\.parse | Integer\.parseInt
          ) (?1)
        | \w++ (?: \s*[?!]*\.\w++(?:<\w+>)? | (?1) | \[[^\]\n]*\] )*? \s*[?!]*\. (?:
              (?:to(?:Int|Long|Double|Float|Boolean\w*|BigDecimal)(?:OrNull)?|hashCode|encodeURL\w+|getOrFail<Int>) (?1)
            | get(?:Int|Long|Double|Boolean) (?1)
            # The types of an object's fields are out of sight, so their names stand in.
            | (?:size|length|limit|offset|page|pageSize|quantity|year|age|amount|price|width|height|count) \b(?!\()
            | replace (?=\((?:Regex\()?"+\[\^) (?1)                      # all but some characters removed
            | (?:takeIf|filter) \s*\{ [^{}]*? (?:\bin\b|contains|matches|isLetterOrDigit|isDigit|==[ ]") (?2)
            | (?:joinToString(?1)?|map) \s*\{\s*"[^"$]*"\s*\}            # placeholders made from a list
            | (?:let|map|mapNotNull) \s*\{\s* (?:it\.to(?:Int|Long)|[A-Z]\w*(?:\[|\.(?:valueOf|fromString))) (?2)
          )
      )
      (?(DEFINE) (\((?:[^()]++|(?1))*\)) ((?:[^{}]++|\{(?2))*+\}) )

  # A call that is named for cleaning. What escapes for HTML is left to the rules for pages.
  named-cleaner:
    pattern-regex: |-
      (?x) (?: \b\w++[?!]*\. | \b ) (?!\w*(?i:html|xml))
      (?:saniti[sz]e|clean(?!Path)|(?:to|get|resolve)?[sS]afe|escape|quote|slug|(?<==[ ])validate)\w*+
      (\((?:[^()]++|(?1))*\))

  # What a look-up yields is stored data rather than its key.
  look-up:
    pattern-regex: |-
      (?x) \b (?:
          (?:find|get|load)\w*By(?!te)\w+ | \w*(?:[sS]ervice|[rR]epo(?:sitory)?|[dD]ao)\.(?:get|find|lookup)\w*
        | getOrDefault | getOrElse | getValue
      ) (\((?:[^()]++|(?1))*\))

  # Semgrep sees a way round a test that follows && or ||, and a property is no variable. So each later use of a
  # tested value is cleared: `guard` is a test with the rest of its block, and a regex on $TEST binds $VALUE.
  guard:
    pattern-either:
      - patterns:
          - pattern-inside: |
              if ($TEST) $THEN
              ...
          - metavariable-regex: {metavariable: $THEN, regex: '(?s).*(\b(return|throw|continue|error)\b|\w = )'}
      - pattern: if ($TEST) $THEN else $ELSE
      - pattern-inside: |
          require($TEST, ...)
          ...

  uses:
    pattern-regex: \b(?P<VALUE>[a-z]\w*+(?:\.\w++(?![(<]|\s*\{))*+)

  checks:
    - patterns:
        - pattern-inside:
            patterns:
              - use: guard
              - metavariable-regex:
                  metavariable: $TEST
                  regex: |-
                    (?xs) .*?
                    (?: (?:[A-Z_]{3}|allowed\w*|\))\.(?:contains(?:Key)?|matches|matcher)\(
                      | \bis(?:Valid|Safe|Allowed|Trusted|Local|Inside|Public)\w*\(
                      | (?<![\w.]) (?= [\w.]+? (?:\.\w+\(\))* (?:
                            \s+!?in\s (?!\w*(?i:block|black|deny|forbid|banned)) | \.matches\( | \.all\s*\{
                          | \s*[!=]=\s*"\w+" \s*[&|]+\s* [\w.()]+\s*[!=]=\s*" ) )
                    )
                    (?P<VALUE>[a-z]\w*+(?:\.\w++(?![(<]|\s*\{))*+)
        - use: uses
    # A value in a branch of `when` that lists constants.
    - pattern-regex: \bwhen\s*\((\w++)[\w.()?]*\)\s*\{(?:(?!\belse\b)[^}])*?\K\b\1\b
    # The argument of a call that is named for checking.
    - by-side-effect: true
      pattern-regex: |-
        (?xm) ^[ \t]* (?:\w+\.)? (?:validate|ensure|(?:check|require|assert|verify)(?!Not)[A-Z])\w*\( \K\w++ (?=[,)])

  # What keeps a value from choosing a URL's host.
  url-sanitizers:
    - use: sanitizers
    # Only the start of a URL chooses its host.
    - pattern-regex: |-
        (?x)
          " (?:redirect:)?+ (?: https?://[^/"$]+[/?] | /\w | \$\{?(?:\w*(?i:base|api)\w*|[A-Z_]+)\b ) [^"\n]*+ "
          (?:\s*\+\s*[\w.]+)?
        | \b(?:\w*[bB]ase\w*|[A-Z_]{3,})\s*\+.*
        | \.(?:path|queryParam|body|bodyValue|header)(?=\([^(),]+,) (\((?:[^()]++|(?1))*\))  # not the address
        | \b\w++\.(?:create|save|generate|presign)\w*+(?<!URI\.create|Client\.create) (?1)     # a service's own data
    - patterns:
        - pattern-inside:
            patterns:
              - use: guard
              - metavariable-regex:
                  metavariable: $TEST
                  regex: |-
                    (?xs) .*? (?<![\w.]) (?P<VALUE>[a-z][\w.]*?)
                    \.startsWith\( (?!"(?:/|https?:?/*|https?://[^/"]*)"\))
        - use: uses
    - pattern-regex: \b\w+\??\.takeIf\s*\{[^{}]*startsWith\("(?://|https?://[^/"]+/)[^{}]*\}
    # An address that is parsed, when the function goes on to test its host.
    - by-side-effect: true
      pattern-regex: |-
        (?x) \b(?:URI(?:\.create)?|URL|Url)\( \K\w++
        (?= (?:(?!\bfun\b|\b(?:get|post)\(")[\s\S])*?
            (?: [hH]ost\w*(?:\??\.\w+\(\))? (?:\s+!?in\s | \s*[!=]=\s*(?!null|"localhost|"\d)["A-Z] | \??\.endsWith)
              | (?:contains|\bis[A-Z]\w*)\([\w.]*[hH]ost | is(?:Loopback|SiteLocal)Address ) )

# The parts that any Ruby rule may name with `use`. See docs/rules.md.
shared:
  # ---- Options and paths

  # A call's result is clean unless a propagator says otherwise, so escapers and look-ups need no list.
  known-calls-options:
    taint_assume_safe_booleans: true
    taint_assume_safe_comparisons: true
    taint_assume_safe_functions: true
    taint_assume_safe_indexes: true
    taint_assume_safe_numbers: true

  # Paths for a rule that test code may break.
  outside-tests:
    exclude: [test, tests, spec, features, "*_test.rb", "*_spec.rb", test.rb, development.rb, seeds.rb]

  # For a rule made of regexes, which would match comments too.
  outside-comments:
    pattern-not-regex: (?m)^[ \t]*\#.*

  # Only the user's own opt-in may relax a setting.
  outside-opt-in:
    pattern-not-regex: |-
      (?xmi)
        ^([ ]*) (if|unless|elsif|case|configure)\b
        (?=.*(secure|verif|cert|skip|ignore|trust|signed|dev|debug|local|test|ssl_mode))
        .*\n (\1([ ]|else|elsif|when).*\n|\n)*                                      # a block
      | ^.*\S[ ](if|unless|\?)[ ].*                                                 # or one line

  # ---- Sources

  # Data from a web request. Elsewhere than in a handler's file, `params` is a name like any other.
  request:
    - patterns:
        - pattern-regex: |-
            (?xsm) \A (?:(?!
                class[ ][\w:]+Controller[ ]<                       # Rails
              | Grape::API | Sinatra:: | <[ ]Roda | Rack::Request
              | ^[ ]*(get|post|put|patch|delete)[ (]+\S+[ ]do\b    # a route
            ).)*+ .+
        - pattern-regex: |-
            (?x) (?<![\w.:@]) (
                params \b(?!:|\s*=[^=~])
              | \w+_params (?=\[|\.(fetch|dig)\b)                  # strong parameters, whose values are still free
              | cookies (?=\[)
              | (request|req|r)\. (
                    params | GET | POST | (query|request)_parameters | query_string | path_info
                  | body | raw_post | cookies | user_agent | headers(?=\[)
                  | (env\[|get_header\()['"]HTTP_(?!HOST|REFERER)\w+['"][\])]
                )(?!\w)
            )
    # The placeholders of a Sinatra route, as its block's parameters.
    - patterns:
        - pattern-regex: (?m)^[ ]*(get|post|put|patch|delete)[ (]+['"]/\S*[ ]do[ ]\K\|[\w, ]+\|
        - pattern-regex: '[|, ]\K[a-z_]\w*(?=[,|])'
    # semgrep does not look into a heredoc, so its opening is a source if it holds a parameter that nothing has tested.
    - pattern-regex: |-
        (?xsm) ^[ ]*(def|get|post|put|patch|delete)[ ]
        (?<UNTESTED>(?:(?!^[ ]*(def|get|post|put|patch|delete)[ ]|include\?|\.in\?|match\?|[=!]~|valid|\bcase\b).)*?)
        ( \b(\w+)[ ]=[ ]params\[[^\]]+\] (\.to_s|\.strip|[ ]\|\|[ ]\S+)* \n (?&UNTESTED) )?
        \K <<[~-]?([A-Z]+)
        (?=(?:(?!^[ ]*\6\b).)*? \#\{ (params\[[^\]]+\]|\5) \})

  # ---- Propagators

  # Calls whose result holds the text that they were given.
  text-calls:
    - by-side-effect: false
      from: $FROM
      to: $TO
      patterns:
        - pattern: $TO(..., $FROM, ...)
        - metavariable-regex:
            metavariable: $TO
            regex: |-
              (?x) (
                  format | sprintf | String | Array                                               # text
                | JSON\.parse | Base64\.\w*decode64 | CGI\.unescape | URI\.decode\w+ | Zlib.*inflate  # decoding
                | File\.(join|expand_path|absolute_path|realpath) | Pathname(\.new)?              # paths
                | ([\w.]*(root|path|dir)|[A-Z_]+)\.join
                | (Addressable::)?URI(\.parse)?
              )$
    - by-side-effect: false
      from: $FROM
      to: $TO
      patterns:
        - pattern: $TO(...)
        - metavariable-regex:
            metavariable: $TO
            regex: |-
              (?xs) (?P<FROM>[^A-Z].*?)  # the receiver
              ( \[ | &?\.(fetch|dig|require|permit|expect|slice|map|join|read)
              | &?\.(g?sub|tr|delete|split|chomp|truncate|encode|force_encoding) )$
    - pattern: $TO << $FROM
      from: $FROM
      to: $TO
    - pattern: $TO.push($FROM)
      from: $FROM
      to: $TO
    - pattern: $FROM.each { |..., $TO, ...| ... }
      from: $FROM
      to: $TO

  # ---- Sanitizers

  # What clears a value for any kind of sink.
  sanitizers:
    - use: converted
    - patterns:
        - patterns:
            - use: method
            - metavariable-pattern:
                metavariable: $BODY
                language: regex
                patterns: [use: test, use: heeded]
        - use: mention
    - use: filtered-parameter
    - use: declared-parameter

  # Numbers, dates, and text with all but some characters removed.
  converted:
    pattern-regex: |-
      (?x) (?<![\w.]) ( (Array)?\([^()\n"]*\) | @?\w++ )
      ( \[[^\]\n]*\] | &?\.(fetch|dig|g?sub|delete|tr|split)\([^()\n]*\) | &?\.\w++(?!\() )*?  # no call that is a sink
      ( &?\.( to_(i|f|d|date|time|datetime) | size | length | parameterize | presence_in | path | tempfile )\b
        (\([^()\n]*\))?
      | \[:tempfile\]
      | &?\.(gsub\(/(\[\^|\\[WD])|(delete|tr)\(['"]\^) [^\n]*? ['"]\)
      | &?\.map\(&:to_[if]\)
      | &?\.(map|each_index|each_with_index)[.\w]*[ ]?\{ (?=[^\n]*(to_i|Integer|quote|escape|['"]\?['"]|"\$)) [^\n]*\}
      | &?\.(slice|&)\(\s*[*:'"A-Z][^()\n]*\)\.keys | [ ]&[ ][%A-Z\[]
      )

  # A value that a method or a route tests is cleared wherever that method mentions it. A sanitizer by side effect
  # would not do, since each `params[:key]` is a new source.
  # A further condition beside the metavariable-pattern would lose $VALUE, and so clear everything.
  method:
    pattern-regex: (?sm)(?P<BODY>.(?:(?!^[ ]*(?:def[ ]|(?:get|post|put|patch|delete)\b[^\n]*[ ]do\b)).)*+)

  mention:
    pattern-either:
      - pattern-regex: (?<![\w.:])(?P<VALUE>@?[a-z_]\w*)
      - pattern-regex: (?<![\w.:])(?P<VALUE>@?[a-z_]\w*(?:\[[^\]\n]*\]|\.(?:fetch|dig)\([^()\n]*\))+)

  # A test that leaves $VALUE few forms to take. In Ruby, ^ and $ match at each line and so anchor nothing.
  test:
    pattern-regex: |-
      (?x) (
          ([A-Z_]{2}|[\])s]|list|allowed|valid|permitted)\.(include|exclude|member|key|has_key)\?[ (]  # in a list
        | (\\[zZ][/}]\w*|[A-Z_]{2}|regexp?|pattern) (\.match\??[ (]|[ ](=~|===)[ ])                    # of a form
        | \b(IPAddr\.new|Integer|Float|Date\.iso8601)\(
        | \b((is_)?(valid|safe|allowed)\w*\?|\w+_(valid|safe|allowed)\?|(validate|ensure|assert|verify|check)_\w+!?)[ (]
        | \bcase[ ]
      )?
      (?<![\w.:]) (?P<VALUE>@?[a-z_]\w*+(?:\[[^\]\n]*\]|\.(?:fetch|dig)\([^()\n]*\))*+)
      (&?\.(to_s|to_sym|strip|downcase|upcase)\b)*+
      (?(1) (?!&?\.) | (?=
          &?\.in\?
        | (&?\.match\??[ (]|[ ][=!]~[ ]) ([A-Z]|(/|%r.)(\\A[^\n]*\\[zZ]|\[))
        | [ ]!=[ ]['"]\w
        | [ ]==[ ]['"]\w+['"] \s*(\|\||\?)? [^\n]*\n?[^\n]*? (?<![\w.:])\k<VALUE>(?!\w)   # and used at once
      ))

  # A failed test that is only logged or answered protects nothing: the handler carries on after `render`.
  heeded:
    pattern-not-regex: |-
      (?xm)
        ^[ ]* ((Rails\.)?logger\.\w+|puts|warn|render|head|status)\b (?!.*\breturn\b) .*[ ](unless|if)[ ].*
      | ^[ ]* (unless[ ]|if[ ]!) .*
        (?=\n ([ ]*((Rails\.)?logger\.\w+|puts|warn|render|head|status)\b(?!.*\breturn\b).*\n)+ [ ]*end\b)

  # A parameter that a controller's private methods or Sinatra's filters test before the action runs.
  filtered-parameter:
    patterns:
      - patterns:
          - pattern-regex: (?s)\A(?=(?:(?!\bbefore(_action)?[ ]).)*+.)(?P<BODY>.+)
          - metavariable-pattern:
              metavariable: $BODY
              language: regex
              patterns:
                - pattern-regex: (?m)^[ ]*private\b(?s:.*)|^([ ]*)before\b.*[ ]do\n(\1[ ].*\n|\n)*
                - use: test
      - pattern-regex: (?P<VALUE>\bparams(?:\[[^\]\n]*\])+)

  # A parameter for which Grape is given a type or a list of values.
  declared-parameter:
    patterns:
      - patterns:
          - pattern-regex: (?s)\A(?=(?:(?!\b(requires|optional|route_param)[ ]:).)*+.)(?P<BODY>.+)
          - metavariable-pattern:
              metavariable: $BODY
              language: regex
              pattern-regex: |-
                (?x) \b(requires|optional|route_param)[ ]:(?P<FIELD>\w+), .*
                (values:|regexp:|type:[ ](Array)?\[?(Integer|Float|BigDecimal|Numeric|Boolean|Date|Time))
      - pattern-regex: \bparams\[[:'"](?P<FIELD>\w+)['"]?\]

  # What keeps a value from choosing a URL's host.
  url-sanitizers:
    - use: sanitizers
    # Only the start of a URL chooses its host.
    - pattern-regex: |-
        (?x) "
        ( ((https?:)?/{0,2}|https?://[^/?"\#]*) \#\{[^}\n]*\} )?+  # a start that leaves the host open, and its value
        \K (\#\{[^}\n]*\}|[^"\n])*+ "                              # any later value is cleared
    - pattern-regex: |-
        (?x) (['"](https?://[^/?'"]+[/?]|/\w)[^'"\n]*['"] | \b[A-Z_]{3,} | _(path|url)) [ ]\+[ ]\K[^,\n]+
        | \.(query|path|fragment)[ ]=[ ]\K.+
        | \w+\.(request_uri|query)\b
    - patterns:
        - patterns:
            - use: method
            - metavariable-pattern:
                metavariable: $BODY
                language: regex
                patterns: [use: host-test, use: heeded]
        - use: mention

  # A test of where $VALUE leads. That it starts with "/" or a scheme says nothing of the host.
  host-test:
    pattern-either:
      - pattern-regex: |-
          (?x) (\bURI(\.parse)?\()? (?<![\w.:]) (?P<VALUE>@?[a-z_]\w*+(?:\[[^\]\n]*\])*+) (\.to_s)?
          (?(1) (?=\)\.(host|relative\?)|\)(?s:.*?)\w\.host(name)?(\.downcase)?(\)[^.]|[ ][!=]=|\.(in|nil|end_with)\?))
          | (?=
              \.host(name)?(&?\.downcase)? ([ ][!=]=|&?\.(in|end_with|match)\?) | \.relative\?
            | \.start_with\?\((?!['"](/|https?:?/*)['"](\)|,[ ]['"]http))
            | (\.match\?\(|[ ][=!]~[ ]) (/|%r.)\\A.*(\(\?!|\[\^)
          ))
      - pattern-regex: (\?|Resolv\.\w+|getaddr\w+|IPAddr\.new|\b(validate|ensure|check)\w+!?)[ (](?P<VALUE>\w+)\.host

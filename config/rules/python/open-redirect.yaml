shared:
  # A target that is shown to have no host.
  on-site:
    patterns:
      - use: name
      - pattern-inside:
          patterns:
            - use: whole-file
            - metavariable-pattern:
                metavariable: $FILE
                language: regex
                patterns:
                  - use: site-test
                  - use: not-idle-test
                  - use: rest-of-function
            - focus-metavariable: $REGION

  site-test:
    pattern-regex: |-
      (?x) (?<![\w.]) (?:
          (?=[\w.]+\.startswith\( \(? (?:["'][^"']*["'],[ ])* ["']//["'])       # a second slash is refused
        | re\.match\(r?["']\^?/(?:\(\?!|\[\^).*?["'],[ ] | ["']//["'][ ](?:not[ ])?in[ ]
        | [\w.]*(?:urlparse|url_parse|urlsplit)\( (?=[\w.]+\)\.netloc)          # its host is looked at
        | (\w+)[ ]=[ ][\w.]*(?:urlparse|urlsplit)\( (?=(?:.*\n){1,6}? .*\bif\b
            (?!.*not[ ].*netloc.*:\s*(?:abort|raise|return.*4\d\d))             # but is not demanded
            .* \b\1\.(?:netloc|hostname)\b)
      ) (?=(?P<REST>(?s:.{0,9000})))
      (?P<NAME> \w+ (?:\.\w++(?!\())*+ ) (?| (?:\[|\.get\() ["'](?P<KEY>[\w-]+)["'] [^()\[\]\n]* [\])] | () )

rules:
  - id: python-open-redirect
    languages: [python]
    severity: ERROR
    message: Request data chooses where the browser is redirected.
    metadata:
      cwe: CWE-601
      confidence: HIGH
      fix: Redirect to a named route, or check the target against an allow-list of hosts.
      linked: true
    mode: taint
    options: {use: known-calls-options}
    pattern-propagators:
      - use: text-calls
    pattern-sources:
      - use: request
    pattern-sanitizers:
      - use: converted
      - use: checked
      - use: fixed-host
      - use: checked-host
      - use: on-site
      - pattern-regex: |-
          (?x) \b(self\.)?request\. (
              path\b                         # the page's own path
            | query(_string)?\b(?!\.get|\[)  # its whole query
            | referrer\b                     # the page before, in Flask
            | META.{1,6}HTTP_REFERER[^\n]*   # and in Django
            | headers.{1,6}[rR]eferer[^\n]*
            | rel_url\b(?!\.query)
          )
          | \bself\.path\b
          | \w+\.cleaned_data\b                # a form has its own test of a target
          | [\w.]+\.lstrip\(["']/\\*["']\)  # a second slash is cut off
    pattern-sinks:
      - patterns:
          - patterns:
              - pattern-either:
                  - patterns:
                      - pattern-either:
                          - pattern: $SEND($URL, ...)
                          - patterns:
                              - pattern: $SEND(..., $KEYWORD=$URL, ...)
                              - metavariable-regex: {metavariable: $KEYWORD, regex: '(url|location|path|\w*to)$'}
                      - metavariable-regex:
                          metavariable: $SEND
                          regex: |-
                            (*NO_JIT)(?x) (\w+\.){0,2} (
                                redirect | HttpResponse(Permanent)?Redirect       # Flask, Django, Tornado and others
                              | RedirectResponse | Redirect                       # Starlette and Litestar
                              | HTTP(Found|SeeOther|MovedPermanently|(Temporary|Permanent)Redirect)  # aiohttp, Falcon
                            )$
                      # Beside a route's name, a keyword fills in that route.
                      - pattern-not-regex: \bredirect\(\s*["'][^"']*["'],
                  - pattern: $RESPONSE["Location"] = $URL
                  - pattern: $HANDLER.$SET_HEADER("Location", $URL)
                  - pattern: '{..., "Location": $URL, ...}'
                  - pattern: '[..., ("Location", $URL), ...]'
              - focus-metavariable: $URL
          - pattern-regex: (?s)([rR]edirect\w*\(|HTTP(Found|SeeOther|Moved)|["']Location["']).*
          - focus-metavariable: $URL

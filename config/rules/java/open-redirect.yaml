rules:
  - id: java-open-redirect
    languages: [java]
    severity: ERROR
    message: Request data chooses where the browser is redirected.
    metadata:
      cwe: CWE-601
      confidence: HIGH
      linked: true
      fix: Redirect to a fixed path, or check the target against an allow-list of hosts.
    mode: taint
    options: {use: taint-options}
    pattern-sources:
      - use: request
    pattern-propagators:
      - use: lambdas
    pattern-sanitizers:
      - use: url-sanitizers
      # An address with no host stays on the site.
      - by-side-effect: true
        pattern-regex: |-
          (?x) (?:new[ ]URI|URI\.create)\( \K\w++ (?=[^}]*?\.get(?:Host|(?:Raw)?Authority)\(\)\s*!=\s*null\s*[|)])
          | \b\w++ (?=\.get(?:Host|(?:Raw)?Authority)\(\)\s*!=\s*null\s*[|)])
    pattern-sinks:
      - patterns:
          - pattern-regex: |-
              (?xs) \A (?:(?!
                  (?:\.r|(?:send|temporary|permanent)R)edirect\( | "redirect: | RedirectView | seeOther\(
                | "Location" | \.LOCATION | \.(?:l|setL)ocation\(
              ).)*+ .+
          - pattern-either:
              - pattern: $RESPONSE.sendRedirect($URL)
              - pattern: $RESPONSE.setHeader("Location", $URL)
              - pattern: '"redirect:" + $URL'
              - pattern: new RedirectView($URL, ...)
              - pattern: (RedirectView $VIEW).setUrl($URL)
              - pattern: Response.seeOther($URL)
              - patterns:
                  - pattern: $RESPONSE.$REDIRECT($URL, ...)
                  - metavariable-regex: {metavariable: $RESPONSE, regex: '(Server|Http)?Response$|(ctx|res\w*)$'}
                  - metavariable-regex: {metavariable: $REDIRECT, regex: '(redirect|seeOther|\w+Redirect)$'}
              # A Location header redirects only with a 3xx status.
              - patterns:
                  - pattern-regex: (?s)\A(?:(?!\.FOUND|SEE_OTHER|MOVED_|_REDIRECT|\b30[12378]\b).)*+.+
                  - pattern-either:
                      - pattern: $REPLY.location($URL)
                      - pattern: $HEADERS.setLocation($URL)
                      - pattern: $REPLY.$SET("Location", $URL)
                      - pattern: $REPLY.$SET(HttpHeaders.LOCATION, $URL)
                  - pattern-not-regex: CREATED|\b201\b
          - focus-metavariable: $URL

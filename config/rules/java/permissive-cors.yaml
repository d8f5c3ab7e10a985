rules:
  - id: java-permissive-cors
    languages: [java]
    severity: WARNING
    message: Any site may read responses that were made with the user's credentials.
    metadata:
      cwe: CWE-942
      confidence: MEDIUM
      fix: List the origins that may call with credentials.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: (?s)\A(?:(?![aA]llow-?Credentials(?:\(|\s*=\s*"?|",\s*")true).)*+.+
      - pattern-regex: |-
          (?x)
            (?: [aA]llowedOrigin(?:Pattern)?s?\( (?:[\w.]+\()? | \borigin(?:Pattern)?s\s*=\s*\{? ) "\*"
          | "Access-Control-Allow-Origin",\s* \w+\.getHeader\("Origin"\)
          | \b(\w++)\s*=\s*\w+\.getHeader\("Origin"\); (?:(?!contains|equals|matche|[aA]llowed)[^}])*?
            \K"Access-Control-Allow-Origin",\s*\1\b
          | \breflectClientOrigin\s*=\s*true
      - use: outside-comments

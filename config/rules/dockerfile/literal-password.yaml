rules:
  - id: dockerfile-literal-password
    languages: [dockerfile]
    severity: WARNING
    message: A password or key is written into the image, where anyone who pulls it can read it.
    metadata:
      cwe: CWE-798
      confidence: MEDIUM
      fix: Pass it when the container starts, or with RUN --mount=type=secret during the build.
    paths:
      exclude: [test, tests, testdata, .devcontainer]
    pattern-regex: |-
      (?xm) ^ (?:(?:ENV|ARG)[ ]+(?:\S+=\S*[ ]+)* | [ \t]+(?=\w+=\S+[ ]*\\?$)) \K
        \w*(?:PASSWORD|_SECRET|SECRET_KEY|API_KEY|(?:ACCESS|AUTH|API|NPM|GITHUB)_TOKEN)
        (?= [= ]["']? (?!(?i:true|false|yes|no|dummy|placeholder|build|[01]\b)) \w )
      | ^[^\n\#]*? \K \becho[ ]["']?\w+:\w[^\s|]*[ ]*\|[ ]*chpasswd

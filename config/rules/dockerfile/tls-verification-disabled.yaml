rules:
  - id: dockerfile-tls-verification-disabled
    languages: [dockerfile]
    severity: ERROR
    message: The server's TLS certificate is not verified.
    metadata:
      cwe: CWE-295
      confidence: HIGH
      fix: Remove the option; for a private authority, add its certificate to the image.
    paths:
      exclude: [test, tests, testdata]
    patterns:
      - pattern-regex: |-
          (?xm) ^[^\n\#]*? \K (?:
              \bcurl (?:[ ][^\s|;&]+)*? [ ]+(?:-[fsSLOv]*k[fsSLOov]*|--insecure)(?=\s)
            | \bwget[ ][^\n|;&]*--no-check-certificate
            | \bNODE_TLS_REJECT_UNAUTHORIZED[= ]["']?0
            | \bPYTHONHTTPSVERIFY[= ]["']?0
            | \bGIT_SSL_NO_VERIFY[= ]["']?(?:1|true)
            | \b(?:strict-ssl|http\.ssl[vV]erify)[= ]["']?false
          )
      # A container may probe itself.
      - pattern-not-regex: (?m)^(?:HEALTHCHECK(?:.*\\\r?\n)*.*|.*(?:localhost|127\.0\.0\.1|0\.0\.0\.0).*)

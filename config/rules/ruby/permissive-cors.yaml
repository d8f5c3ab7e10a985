rules:
  - id: ruby-permissive-cors
    languages: [ruby]
    severity: WARNING
    message: Any site may read responses that were made with the user's credentials.
    metadata:
      cwe: CWE-942
      confidence: MEDIUM
      fix: Allow credentials only for a fixed list of origins.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: (?s)\A(?=(?:(?!credentials:[ ]true|Allow-Credentials).)*+.)(?:(?!include\?).)*+\z
      - pattern-regex: |-
          (?x)
            \borigins[ (]+ (['"]\*['"]|/\.\*/|\{[^{}\n]*\|[ ]true[ ]\}) (?=(?s:(?!origins).)*credentials:[ ]true)
          | Access-Control-Allow-Origin .* (HTTP_ORIGIN|['"]Origin['"]|request\.origin)
      - use: outside-comments

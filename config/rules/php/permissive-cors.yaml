rules:
  - id: php-permissive-cors
    languages: [php]
    severity: WARNING
    message: Any site may read responses that were made with the user's credentials.
    metadata:
      cwe: CWE-942
      confidence: MEDIUM
      fix: Allow credentials only for a fixed list of origins.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: (?s)\A(?:(?!Allow-Credentials['"]?[:,]\s*['"]?true|supports_credentials['"]\s*=>\s*true).)*+.+
      - pattern-regex: (?s)\A(?:(?!in_array\(|preg_match\().)*+\z
      - pattern-regex: |-
          (?x)
            Access-Control-Allow-Origin [^;\n]* (HTTP_ORIGIN|\(['"]Origin['"]\))
          | ['"]allowed_origins['"]\s*=>\s*\[\s*['"]\*['"]
      - use: outside-comments

rules:
  - id: php-xxe
    languages: [php]
    severity: ERROR
    message: The XML parser is told to resolve external entities.
    metadata:
      cwe: CWE-611
      confidence: MEDIUM
      fix: Leave out LIBXML_NOENT and substituteEntities when the document is not your own.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: |-
          (?xs) \A (?:(?!
            libxml_disable_entity_loader\(\s*(true)?\s*\)|libxml_set_external_entity_loader|LIBXML_NO_XXE
          ).)*+ \z
      - pattern-regex: |-
          (?x)
            (simplexml_load_\w+|loadXML|->load|SimpleXMLElement|->XML|->open) \s*\( [^;]*? \bLIBXML_NOENT\b
          | ->substituteEntities \s*=\s* true
      - use: outside-comments

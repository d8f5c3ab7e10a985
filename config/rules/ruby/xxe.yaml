rules:
  - id: ruby-xxe
    languages: [ruby]
    severity: ERROR
    message: The XML parser is told to resolve external entities.
    metadata:
      cwe: CWE-611
      confidence: MEDIUM
      fix: Leave out the option noent when the document is not your own.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: |-
          (?x)
            Nokogiri(::|\.)XML [^\n]* (\n[^\n]*)? \K\.noent\b
          | (?<!~)\b(Nokogiri::|LibXML::)?XML::(ParseOptions|Parser::Options)::NOENT\b
          | default_substitute_entities[ ]=[ ]true
      - use: outside-comments

rules:
  - id: java-nosql-injection
    languages: [java]
    severity: ERROR
    message: Request data becomes part of the text of a MongoDB query.
    metadata:
      cwe: CWE-943
      confidence: HIGH
      linked: true
      fix: Build the query with Filters or Criteria, which keep values apart from operators.
    mode: taint
    options: {use: taint-options}
    pattern-sources:
      - use: request
    pattern-propagators:
      - use: containers
    pattern-sanitizers:
      # Not `look-up`, which would hide a query that is written inside a call of find.
      - use: converted
      - use: named-cleaner
      - use: lookup-key
      - use: checks
    pattern-sinks:
      - patterns:
          - pattern-regex: (?s)\A(?:(?!BasicQuery|(?:Document|DBObject)\.parse|\$where|Filters\.where).)*+.+
          - pattern-either:
              - pattern: new BasicQuery($QUERY, ...)
              - pattern: Filters.where($QUERY)
              - pattern: new $DOCUMENT("=~/^\$where$/", $QUERY)
              - pattern: $DOCUMENT.$PUT("=~/^\$where$/", $QUERY)
              # A parsed document may be one to store, so it counts where it is used or named as a filter.
              - patterns:
                  - pattern: $DOCUMENT.parse($QUERY)
                  - metavariable-regex: {metavariable: $DOCUMENT, regex: '(Bson)?Document$|BasicDBObject$'}
                  - pattern-inside:
                      pattern-regex: (?i)(?:(?:filter|query)\w*\s*=|\.(?:find|delete|count|update)\w*\()[^;]*
          - pattern-not-regex: BasicQuery\(new Document
          - focus-metavariable: $QUERY

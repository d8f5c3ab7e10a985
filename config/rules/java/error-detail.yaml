rules:
  - id: java-error-detail
    languages: [java]
    severity: WARNING
    message: A stack trace or an unexpected error's text is sent to the client.
    metadata:
      cwe: CWE-209
      confidence: MEDIUM
      fix: Log the error and reply with a fixed message.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: |-
          (?x)
            \.printStackTrace\(\w+\.getWriter\(\)\)
          | \.getWriter\(\); (?:(?!\n\s*(?:public|private|protected)|StringWriter)[\s\S])*?
          \K\.printStackTrace\((?:out|writer)\)
          | (?&reply) [^;]*? (?:\.getStackTrace\(|[sS]tackTraceAsString\()
          | \bcatch\s*\((?:Exception|Throwable|SQLException|DataAccessException)\s+(\w++)\)\s*\{ [^{}]*?
            \K (?&reply) [^;]*? \b\1\.(?:getMessage|toString)\(\)
          (?(DEFINE) (?<reply>
            \bResponseEntity\s*[.<] | \.sendError\( | \.getWriter\(\)\s*\. | \bctx\.(?:status|result)\( ))
      - use: outside-comments

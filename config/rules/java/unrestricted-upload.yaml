rules:
  - id: java-unrestricted-upload
    languages: [java]
    severity: WARNING
    message: An upload keeps the client's extension, which is not checked, in a folder that may be served.
    metadata:
      cwe: CWE-434
      confidence: LOW
      fix: Allow only known extensions, and store the file under a name of your own.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: |-
          (?xs) \A
          (?=(?:(?!getOriginalFilename|getSubmittedFileName).)*+.)
          (?=(?:(?!getRealPath|"[^"\n]*\b(?:static|public|webapps?|www|uploads)\b).)*+.)
          (?:(?!(?i:allowed|whitelist|valid(?:ate)?(?:File|Ext|Image))|endsWith\(|\.matche[rs]\(|ImageIO).)*+ \z
      - pattern-regex: \.transferTo\(|\bFiles\.(?:copy\(\w+\.getInputStream|write\([^;]*\.getBytes)|[pP]art\.write\(
      - use: outside-comments

rules:
  - id: java-unbounded-allocation
    languages: [java]
    severity: WARNING
    message: A number from the request decides how much memory is taken.
    metadata:
      cwe: CWE-770
      confidence: MEDIUM
      fix: Refuse or cap a number above a fixed limit.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: |-
          (?x)
          (?: (?<!\)[ ])@(?:RequestParam|PathVariable|QueryParam)(?:\([^()]*\))?\s+(?:int|Integer)\s+
            | \bint\s+(?=\w+\s*=\s*Integer\.parseInt\(\w+\.getParameter\()
          ) (\w++)
          (?: (?! \n\s*(?:public|private|protected|@\w+Mapping) | \b\1\s*>
              | (?:min|clamp|check\w*|validate\w*)\([^;]*\b\1\b
                | (?:[A-Z_]{3}|\d)\s*<=?\s*\1\b ) [\s\S] )*?
          \K (?: new[ ]\w+\[\1[\] ] | (?:\.repeat|ByteBuffer\.allocate\w*|new[ ]BufferedImage)\(\1[,)] )
      - use: outside-comments

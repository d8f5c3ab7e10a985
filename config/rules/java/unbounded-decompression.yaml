rules:
  - id: java-unbounded-decompression
    languages: [java]
    severity: WARNING
    message: Data from a request is decompressed with no limit on its size.
    metadata:
      cwe: CWE-409
      confidence: MEDIUM
      fix: Count the bytes as they are read, and stop at a limit.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: |-
          (?xs) \A (?=(?:(?!(?:Zip|GZIP|Inflater|Compressor)InputStream).)*+.)
          (?:(?!MAX_|(?i:max\w*(?:size|bytes|total)|limit|BoundedInput|too[ ]?(?:large|big))|readNBytes).)*+ \z
      - pattern-regex: (?s)\A(?:(?!MultipartFile|ServletRequest|@RequestBody).)*+.+
      - pattern-regex: |-
          (?x) new[ ](?:Zip|GZIP|Inflater|\w+Compressor)InputStream\( (?=[^;]*(?:get|ByteArray)InputStream)
          (?=(?s:.{0,1500}?)(?:\.read(?:AllBytes)?\(|\.copy\(|transferTo\(|toByteArray\())
      - use: outside-comments

rules:
  - id: python-unbounded-decompression
    languages: [python]
    severity: WARNING
    message: Compressed data from a request is expanded with no limit on its size.
    metadata:
      cwe: CWE-409
      confidence: MEDIUM
      fix: Read at most a fixed number of bytes, or add up the members' sizes and refuse too many.
      linked: true
    paths: {use: outside-tests}
    mode: taint
    options: {use: taint-options}
    pattern-sources:
      - use: request
      # An upload is often saved first, which hides the flow.
      - patterns:
          - pattern-regex: \b(ZipFile|tarfile\.open)\(\K\w*(path|tmp|temp|archive|dest|saved|file)[\w.]*
          - use: takes-uploads
    pattern-sinks:
      - patterns:
          - pattern-regex: (?s)\A(?:\W++|(?!gzip|zlib|bz2|lzma|brotli|zipfile|tarfile)\w++)*+.+
          - pattern-either:
              - pattern: $CODEC.decompress($DATA)
              - pattern: zlib.decompress($DATA, ...)
              - patterns:
                  - pattern-regex: |-
                      (?x) \b(ZipFile|GzipFile|(tarfile|gzip|bz2|lzma)\.open) \( (fileobj=)?
                      (?P<DATA> (?:[^(),]++|(\((?:[^()]++|(?-1))*\)))++ ) (?!,[ ](mode=)?["'][wax])
                      (?=(?s:.*?) \.(extract(all)?\(|copyfileobj\(|read\(
                          (?!\d|[A-Z_]{3}|min\(|\w*(size|limit|max|budget|remain|left|chunk))))
                  - pattern-regex: (?s)\A(?:\W++|(?!file_size|\w+\.size\b)\w++)*+\z
          - focus-metavariable: $DATA

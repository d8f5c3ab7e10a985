rules:
  - id: go-unbounded-decompression
    languages: [go]
    severity: WARNING
    message: Data is decompressed with no limit on how large it grows.
    metadata:
      cwe: CWE-409
      confidence: MEDIUM
      fix: Read through io.LimitReader(), and fail when the limit is reached.
    paths: {use: outside-tests}
    patterns:
      - pattern-either:
          - pattern-regex: |-
              (?xs) \b(\w+)(?:,[ ]\w+)?[ ]:?=[ ](?:gzip|zlib|flate|bzip2|zstd|brotli|tar)\.NewReader\( (?:(?!\n\}).)*?
              \K (?:\.ReadAll\(|io\.Copy\([^,\n]+,[ ]|\.ReadFrom\(|NewDecoder\()\1\)
          - pattern-regex: |-
              (?xs) (?:range[ ][\w.]+\.File[ ]|\*zip\.File\b) (?:(?!\n\}).)*? \b(\w+),[ ]\w+[ ]:?=[ ]\w+\.Open\(\)
              (?:(?!\n\}).)*? \K (?:\.ReadAll\(|io\.Copy\([^,\n]+,[ ]|\.ReadFrom\()\1\)
      # The file takes requests, and caps nothing that it unpacks.
      - pattern-inside:
          pattern-regex: |-
            (?xs) \A (?=.*?(?:\b(?:r|req|Request(?:\(\))?)\.Body|FormFile\(|Multipart|multipart\.|c\.Body\(\)))
            (?!.*?(?:UncompressedSize|LimitedReader|CopyN\(|LimitReader\((?!\w+\.Body)|\b(?:hdr|header|h)\.Size[ ]>)) .*
      - pattern-not-inside: {use: comment}

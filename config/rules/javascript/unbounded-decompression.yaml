rules:
  - id: javascript-unbounded-decompression
    languages: [javascript, typescript]
    severity: WARNING
    message: Data from outside is unpacked with no limit on its unpacked size.
    metadata:
      cwe: CWE-409
      confidence: MEDIUM
      fix: Add up the unpacked sizes and stop at a limit, or set maxOutputLength.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: |-
          (?xs) \A
          (?=.*?(?:adm-zip|unzip|jszip|yauzl|zlib|['"]tar['"]|extract-zip|['"]decompress['"]|stream-zip|tar[ ]-?x))
          (?=.*?(?:\b(?:req|request|ctx)\.(?:files?|body|pipe|request|formData)|[mM]ulter|\(\w*[bB]uffer\)
                  |\bc\.req\.|\brequest\.(?:parts|arrayBuffer)|\bbuffer:[ ]Buffer))
          # nothing counts what comes out
          (?!.*?(?:uncompressedSize|header\.size|entry\.size|maxOutputLength
                  |(?i:total|unpacked|extracted)_?(?i:size|bytes)
                  |(?i:max\w*(?:uncompressed|extract|unzip|entry|total|ratio))))
          .*? \K (?:
              \.(?:extractAllTo\w*|getData|readAsText|openReadStream|entryData)\(
            | \bunzipper\.(?:Extract|Parse|Open\.\w+)\(
            | \.async\(['"]
            | \b(?:zlib\.)?(?:gunzip|inflate(?:Raw)?|brotliDecompress|createGunzip|createInflate|createUnzip)(?:Sync)?\(
            | \btar\.(?:x|extract)\( | \bawait[ ](?:extract|decompress)\(
            | \b(?:exec|spawn)\w*\(\s*['"`](?:unzip\b(?![^\n]*-[lZ])|tar[ '",\[]+-?z?x)
          )

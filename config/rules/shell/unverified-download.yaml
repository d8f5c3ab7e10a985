rules:
  - id: shell-unverified-download
    languages: [bash]
    severity: WARNING
    message: A download is run as a script with no check of what it holds.
    metadata:
      cwe: CWE-494
      confidence: MEDIUM
      fix: Save the file, compare it with a known checksum, and then run it.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: |-
          (?x) \b(?:curl|wget)[ ] (?:"[^"\n]*"|[^\n|;&]|(?<=\\)\n)*+ \| [\s\\]* (?:sudo[ ](?:-\w+[ ])*)? (?:\w+=\S*[ ])*
            (?: (?:/bin/)?(?:ba|z|da)?sh\b(?![ ]+(?:-c|[\w./]+\.sh)) | python3?(?=[ ]-(?:[ ]|\n)|\n) )
          | (?:\b(?:(?:ba|z)?sh[ ]-c|eval)[ ]"?\$|(?:\b(?:ba|z)?sh|\bsource|(?<!\S)\.)[ ]<) \((?:curl|wget)[ ]
      - use: live-code

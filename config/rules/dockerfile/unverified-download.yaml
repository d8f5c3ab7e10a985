rules:
  - id: dockerfile-unverified-download
    languages: [dockerfile]
    severity: WARNING
    message: A download is run or added to the image with no check of what it holds.
    metadata:
      cwe: CWE-494
      confidence: MEDIUM
      fix: Save the file and compare it with a known checksum first, or use ADD with --checksum.
    pattern-regex: |-
      (?xm) ^[^\n\#]*? \K (?:
          \b(?:curl|wget)[ ] (?:[^\n|;&]|(?<=\\)\n)* \| [\s\\]* (?:sudo[ ](?:-\w+[ ])*)? (?:/bin/)?(?:ba|z|a)?sh\b
        | \b(?:ba|z)?sh[ ](?:-c[ ]"?\$|<)\((?:curl|wget)[ ]
        | ^ADD[ ](?![^\n]*--checksum)(?:--\S+[ ])*http://
      )

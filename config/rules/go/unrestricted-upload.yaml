rules:
  - id: go-unrestricted-upload
    languages: [go]
    severity: WARNING
    message: An upload of any type is saved under its own name or extension where it is served.
    metadata:
      cwe: CWE-434
      confidence: MEDIUM
      fix: Allow only a list of extensions, and save the file under a name that you make.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: |-
          (?x) (?:path\.Join\(|fmt\.Sprintf\(|/"[ ]?\+).*? \K \b\w+\.Filename\b
          (?=(?:.*\n){0,12}?.*(?:os\.(?:Create|OpenFile|WriteFile)|SaveUploadedFile|SaveFile)\()
          | (?:os\.Create|SaveUploadedFile|SaveFile)\(.*? \K \b\w+\.Filename\b
          | [ ]:=[ ].*path\.(?:Ext|Base)\( \K \w+\.Filename\b (?=(?:.*\n){1,20}?.*(?:os\.Create|Save\w*File)\()
      - pattern-inside:
          pattern-regex: |-
            (?xs) \A (?=.*?(?:FormFile\(|MultipartForm))
            (?=.*?(?:FileServer\(|\.Static(?:FS)?\(|ServeFile\(|\bc\.(?:Send)?File\(|"[./]*(?:public|static|www)\b))
            (?!.*?(?:
                DetectContentType | mimetype\. | image\.Decode | HasSuffix\( | attachment | (?i:(?<!not|not[ ])allowed)
              | (?i:isValid|isImage)
              | (?:\b\w*[eE]xt\w*|Ext\([^()]*\)\)?)(?:[ ][!=]=[ ]"\.|\]) | switch[ ][^\n]*[eE]xt
            )) .*
      - pattern-not-inside: {use: comment}

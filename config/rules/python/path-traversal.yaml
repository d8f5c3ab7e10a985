shared:
  # Calls that open, serve, list, move or remove $PATH.
  file-sink:
    patterns:
      - pattern-either:
          - pattern: flask.send_from_directory($PATH, ...)
          - pattern: bottle.static_file(..., root=$PATH, ...)
          - pattern: sanic.response.file($PATH, ...)
          - patterns:
              - pattern-either:
                  - pattern: $CALL($PATH, ...)
                  - patterns:
                      - pattern: $CALL(..., $KEYWORD=$PATH, ...)
                      - metavariable-regex: {metavariable: $KEYWORD, regex: '(path|file|path_or_file|src|dst)$'}
              - metavariable-regex:
                  metavariable: $CALL
                  regex: |-
                    (*NO_JIT)(?x) (
                        ((codecs|aiofiles|io|os|anyio)\.)?open
                      | (\w+\.)?(send_file|FileResponse) | response\.file(_stream)?  # serving a file
                      | (aiofiles\.)?os\.(remove|unlink|rmdir|listdir|scandir|walk|makedirs|mkdir|rename|replace|chmod)
                      | shutil\.(rmtree|move|copy(file|tree|2)?) | glob\.i?glob | sqlite3\.connect
                    )$
              # An open file or bytes in memory are no path.
              - metavariable-regex: {metavariable: $PATH, regex: '(?!(open|(io\.)?BytesIO|[\w.]+\.open)\()'}
          - patterns:
              - pattern: $CALL($FROM, $PATH, ...)
              - metavariable-regex:
                  metavariable: $CALL
                  regex: (os\.(rename|replace)|shutil\.(move|copy(file|tree|2)?))$
          - patterns:
              - pattern: $PATH.$USE(...)
              - metavariable-regex:
                  metavariable: $USE
                  regex: (*NO_JIT)((read|write)_(text|bytes)|unlink|open|iterdir|r?glob|mkdir|rmdir|touch)$
              - pattern-not-regex: \.open\((?!["'][rwax]|\)|mode|encoding)
              - metavariable-regex: {metavariable: $PATH, regex: '(?!(\w*upload\w*|request\..*)$)'}
          - patterns:
              - pattern: $UPLOAD.save($PATH, ...)
              - metavariable-regex:
                  metavariable: $UPLOAD
                  regex: (?i)(?!.*(storage|repo|store|service))(.*(file|upload|img|image|photo|avatar|pdf).*|f)$
              - pattern-not: $UPLOAD.save(os.path.join(...))
              - pattern-not-regex: \.save\([^,()]+,\s*(?!["']|format|quality|optimize)
          - pattern: $UPLOAD.save(os.path.join(..., $PATH))
          - pattern: $UPLOAD.save(os.path.join($BASE, $PATH, $NAME))
          - patterns:
              - pattern-inside: "$UPLOAD = <... request.files ...>\n..."
              - pattern: $UPLOAD.save($PATH)
              - pattern-not: $UPLOAD.save(os.path.join(...))
          # These also take an upload itself, so the argument must be built as a path is.
          - patterns:
              - pattern: $CALL($PATH, ...)
              - pattern-regex: |-
                  (?x) \b((Image|gzip|bz2|tarfile|fitz)\.open|pd\.read_(?!sql)\w+|cv2\.im(read|write)|zipfile\.ZipFile)
                  \( (?=os\.path\.join\(|f["']|\w+[ ]/[ ]) .*
              - metavariable-regex: {metavariable: $CALL, regex: '.*\.(open|read_\w+|imread|imwrite|ZipFile)$'}
          - pattern: subprocess.$RUN(["=~/^(cat|rm|cp|mv)$/", ..., $PATH, ...], ...)

  # The whole file, if it holds a word of file-sink.
  uses-files:
    pattern-regex: |-
      (?xs) \A (?: \W++ | (?!
          (open|save|unlink|iterdir|r?glob|iglob|mkdir|rmdir|touch|(read|write)_(text|bytes))\(
        | (static_)?file(_stream)?\( | pd\.read_ | cv2\.im | ZipFile
        | send_f | FileResponse | shutil | sqlite3 | os\.(re|listdir|scandir|walk|makedirs|chmod) | (cat|rm|cp|mv)["'],
      ) \w++ )*+ .+

  # What keeps a path inside its folder.
  confined:
    - pattern-regex: |-
        (?x) \b (Pure)?(Posix)?Path (\((?:[^()]++|(?-1))*\)) \.(name|stem|suffix)\b            # one part of a path
        | (?<![\w.]) [\w.]++ (?:(?:\[[^\]\n]*\]|\([^()]*\))\.\w++)* (?:
              (?<=\.suffix|\.stem)
            | (?<=split) \(["'][./]["'](,[ ]1)?\) \[-?1\] | (?<=rpartition) \(["']/["']\) \[(2|-1)\]
            | (?<=\.replace) (?=.*replace\(["']/["']) (\([^()]*\)(\.replace)?)++                # no slash is left
          )
    - pattern-regex: |-
        (?x) \b(self\.)?request\.FILES\b  # Django keeps only the last part of an upload's name
        # The name is tested just after the path is built.
        | \b(\w++) (?=[)}"']*\n (?:.*\n){0,3}? [ ]*if[ ]
                      (?=.*(startswith|isabs|["']/["'][ ]in)) .*["'](\.\.|/)["'][ ]in[ ]\2\b)
    - use: resolved-and-tested
    - patterns:
        - use: name
        - pattern-inside:
            patterns:
              - use: whole-file
              - metavariable-pattern:
                  metavariable: $FILE
                  language: regex
                  patterns:
                    - use: path-test
                    - use: not-idle-test
                    - use: rest-of-function
              - focus-metavariable: $REGION

  # `after-test`, less a pattern that allows both dots and slashes.
  tested-for-path:
    patterns:
      - use: name
      - pattern-inside:
          patterns:
            - use: whole-file
            - metavariable-pattern:
                metavariable: $FILE
                language: regex
                patterns:
                  - use: test
                  - use: not-idle-test
                  - use: not-loose-pattern
                  - pattern-not-inside:
                      patterns:
                        - pattern-regex: (?s)\A(?P<TEXT>.+)
                        - metavariable-pattern:
                            metavariable: $TEXT
                            language: regex
                            pattern-regex: |-
                              (?x) \b (?|
                                  () (?=(?P<USE> (?:not[ ])? re\.\w+\((?&wide) .*)) \w+
                                | (\w++) [ ]=[ ] (?:re\.compile\(\s*)? (?&wide)
                                  (?=(?s:.*?) (?P<USE>(?:not[ ])?(?:\b\1\.\w*match\(|re\.\w*match\(\1,).*))
                              )
                              (?(DEFINE) (?<wide> r?["'] \^? \[ (?!\^) (?=[^\]\n]*\.) [^\]\n]*/ ))
                        - focus-metavariable: $USE
                  - use: guarded
            - focus-metavariable: $REGION

  # What is resolved, in a function that then tests where the result lies.
  resolved-and-tested:
    pattern-regex: |-
      (?x) \b(\w++) [ ]=[ ] \K (?=(?:.*\(\n)?.*(?:(?:real|abs|norm)path|resolve\w*|normali[sz]e\w*|canonical\w*)\()
      (?!os\.path\.join\(\w+,[ ]os\.path\.normpath\()  # a part that is tidied keeps its leading dots
      (?:[^()\n]++|(\((?:[^()]++|(?2))*\)))++
      (?= (?:.*+\n(?![ ]*(?:def|async[ ]def|class)[ ]))*?.*? (?<!\w) (?:
            \1 (?:\)|\.as_posix\(\)|[ ]\+[ ][\w."'/]+\))?
            \.(?:startswith\((?!["'](?:\w|/["']))|(?:is_)?relative_to\(|parents\b|parent[ ][!=]=)
          | (?:commonpath|commonprefix|relpath)\( .* \b\1\b
        ) (?!.*:\n\s*(?:pass|print|[\w.]*log\w*\.).*\n(?!\s*(?:return|raise|abort|continue))) )

  # Tests that show $NAME to stay inside a folder.
  path-test:
    pattern-regex: |-
      (?x) (?:
          # A resolved copy is tested.
          \b(\w++) [ ]=[ ] (?=[\w.]*(?:real|abs|norm|rel)path\(|.*\.resolve\() (?&lead)
          (?=(?:.*\n){1,8}? .*?\b (?: \1\)?(?&inside) | common(?:path|prefix)\(.*\b\1\b )
             (?!.*:\n\s*(?:pass|print|[\w.]*log\w*\.).*\n(?!\s*(?:return|raise|abort|continue))))
        | (?<![\w.]) (?:
              (?=[\w.]*(?:real|abs|norm)path(?&brackets)(?&inside)) (?&lead)
            | (?=[\w.]*+(?&brackets)?(?:\.resolve)?(?<=resolve)\(\)\)?(?&inside)) (?&lead)
          )
        | common(?:path|prefix)\( .* (?:real|abs)path\( (?![A-Z]|base|root)
          # It holds no slash, or equals its own last part.
        | (?:["']/["']|\bos\.(?:path\.)?sep) [ ](?:not[ ])?in[ ] | \bany\((?=.*["']/["'])\w+[ ]in[ ]
        | (?:basename|secure_filename|Path)\( (?=[\w.]+\)(?:\.name)?[ ][!=]=[ ])
        | [ ][!=]=[ ] [\w.]*(?:basename|secure_filename|Path)\(
          # It holds no dots. That is not enough where it is joined to a folder, which an absolute path replaces.
        | (?:startswith|isabs|is_absolute)\(.* ["']\.\.["'][ ]in[ ]
        | ["']\.\.["'] [ ](?:not[ ])?in[ ] (?:Path\(|str\()? (?!([\w.]++)
            (?:(?!.*(?:isabs|is_absolute|startswith|lstrip|["']/["'][ ]in)).*+\n(?![ ]*def[ ]))+?
            .*(?:join\(.*,[ ]|[ ]/[ ])\2\b)
          # It is the id of a record that exists.
        | (?:\.get\(|\.execute\(.*,[ ][(\[]|\bid=) (?=\w*id\b(?:.*\n){1,3}\s*if[ ](?:not[ ]|.*[ ]is[ ]None))
      ) (?=(?P<REST>(?s:.{0,9000})))
      (?P<NAME> \w+ (?:\.(?!parts)\w++(?!\())*+ ) (?| (?:\[|\.get\() ["'](?P<KEY>[\w-]+)["'] [^()\[\]\n]* [\])] | () )
      (?(DEFINE)
        (?<lead> (?: (?:[\w.]*(?:[pP]ath|join|str))?\( | [\w.]+(?:,|[ ]/)[ ] )*+ )  # calls and folders
        (?<inside> \.(?:startswith\((?!["'](?:\w|/["']))|(?:is_)?relative_to\(|parents\b|parent[ ][!=]=) )
        (?<brackets> \( (?:[^()]++|(?&brackets))* \) )
      )

  # The last placeholder of a route holds no slash, unless it is a path or the server is aiohttp, which decodes late.
  one-segment:
    patterns:
      - pattern-regex: (?<![\w.])(?P<NAME>[a-z]\w*+)(?=[,)}\n]| [+/])
      - pattern-inside:
          pattern-regex: |-
            (?xm) ^([ ]*) (?|
                @[\w.]+ \( ["'] [^"'\n]* (?:<(?:string:)?|\{) (?=(?P<NAME>\w+)[>}][^"'<{]*["'])
                .*\n (?:\1(?:@|def[ ]|async[ ]def[ ]).*\n)++
                # Django's routes are elsewhere, so the name must tell.
              | def[ ]\w+\((?:self,[ ])?request,[ ] (?P<NAME>(?!\w*path)\w+) (?![\s\S]*<path:) \):\n
            ) (?:(?:\1[ )].*)?\n)*+
      - pattern-regex: (?s)\A(?:\W++|(?!aiohttp|sanic|rmtree)\w++)*+\z

  # A tar file and the names in any archive. zipfile's own extraction cleans the names.
  archive:
    pattern-regex: |-
      (?x) \b(tarfile\.(open|TarFile)|shutil\.unpack_archive) (\((?:[^()]++|(?-1))*\))
      | (?<![\w.]) [\w.]++ (?<=\.namelist|\.infolist|\.getmembers|\.getnames) \(\)

  extraction:
    pattern-either:
      - patterns:
          - pattern-regex: |-
              (?x) (?P<PATH> (?<![\w.]) (
                [\w.]+ (?=\.extract(all)?\() | shutil\.unpack_archive (\((?:[^()]++|(?-1))*\))
              ))
          - pattern-not-regex: |-
              (?x) \b[\w.]+\.(extract(all)?|unpack_archive)\( (?=.*(filter=(?!["']fully)|members=|["']zip["']))
              # or the function has tested the members first
              | \bdef[ ] (?=(?:.*+\n(?![ ]*def[ ]))+?.*? (?:
                    \.\.["'] | startswith\( | relative_to\( | commonp | \.parents | extraction_filter
                  | \b\w*(?:safe|valid|check|within|inside)\w*\(
                ) (?:.*+\n(?![ ]*def[ ]))*?.*? \.extract) (?:.|\n(?![ ]*def[ ]))*+
      - patterns:
          - pattern-either:
              - pattern: open($PATH, "=~/^[wax]/", ...)
              - pattern: $PATH.open("=~/^[wax]/", ...)
              - pattern: $PATH.write_bytes(...)
              - pattern: $PATH.write_text(...)

rules:
  - id: python-path-traversal
    languages: [python]
    severity: ERROR
    message: Request data chooses the path of a file.
    metadata:
      cwe: CWE-22
      confidence: HIGH
      fix: Use secure_filename() or safe_join(), or resolve the path and check that it is inside the base folder.
      linked: true
    mode: taint
    options: {use: known-calls-options}
    pattern-propagators:
      - use: text-calls
      - use: dict-comprehension
    pattern-sources:
      - use: request
    pattern-sanitizers:
      - use: converted
      - use: tested-for-path
      - use: otherwise-checked
      - use: confined
      - use: one-segment
    pattern-sinks:
      - patterns:
          - use: uses-files
          - use: file-sink
          - focus-metavariable: $PATH

  - id: python-zip-slip
    languages: [python]
    severity: ERROR
    message: A name inside an uploaded archive chooses where a file is written.
    metadata:
      cwe: CWE-22
      confidence: MEDIUM
      fix: Pass filter="data" to tarfile, or resolve each member's path and check that it is inside the folder.
    paths: {use: outside-tests}
    mode: taint
    options: {use: known-calls-options}
    pattern-propagators:
      - use: text-calls
    pattern-sources:
      - use: archive
    pattern-sanitizers:
      - use: checked
      - use: confined
    pattern-sinks:
      - patterns:
          - use: takes-uploads
          - use: extraction
          - focus-metavariable: $PATH

  - id: python-unchecked-extraction
    languages: [python]
    severity: WARNING
    message: A name inside an archive chooses where a file is written.
    metadata:
      cwe: CWE-22
      confidence: MEDIUM
      fix: Pass filter="data" to tarfile, or resolve each member's path and check that it is inside the folder.
    paths: {use: outside-tests-and-setup}
    mode: taint
    options: {use: known-calls-options}
    pattern-propagators:
      - use: text-calls
    pattern-sources:
      - use: archive
    pattern-sanitizers:
      - use: checked
      - use: confined
    pattern-sinks:
      - patterns:
          - use: extraction
          - pattern-not-inside: {use: takes-uploads}
          - focus-metavariable: $PATH

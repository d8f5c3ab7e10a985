shared:
  unmeasured:
    pattern-not-inside:
      patterns:
        - use: function
        - metavariable-regex:
            metavariable: $FUNCTION
            regex: |-
              (?xs) .*? (?: \b(?:strn?len\(|\w+\.(?:size|length)\()[^;{]*[ )][<>]
                | [<>]=?\s*(?:\(\w+\)\s*)?(?:sizeof|strlen) )

  # A buffer of a known size that is less than what the file receives at once. A CGI or web request has no such bound.
  smaller-buffer:
    pattern-either:
      - patterns:
          - pattern-regex: (?s)\A(?:(?!\b(?:recv|recvfrom|read|SSL_read|mg_\w*get_var)\().)*+\z
          - use: fixed-buffer
      - patterns:
          - patterns:
              - use: fixed-buffer
              - patterns:
                  - pattern-regex: (?s)\A(?P<FILE>.+)
                  - metavariable-regex:
                      metavariable: $FILE
                      regex: |-
                        (?xs) .*? (?:
                            \b(\w++)\[ (?=\d+\][^\n]*;(?:(?!\n\}).)*?(?:recv|recvfrom|read)\(\w+,\s*\1\b)
                          | \b([A-Z]\w++)(?:[ \t]+|[ ]=[ ])
                            (?=\d.*?\b(\w++)\[\2\](?:(?!\n\}).)*?(?:recv|recvfrom|read)\(\w+,\s*\3\b)
                        ) (?P<RECEIVED>\d+)
          - metavariable-comparison:
              comparison: int($RECEIVED) > int($SIZE)

rules:
  - id: c-buffer-overflow
    languages: [c, cpp]
    severity: ERROR
    message: Data from the network is copied into a fixed buffer that it may not fit.
    metadata:
      cwe: CWE-120
      confidence: MEDIUM
      fix: Copy with snprintf() and the buffer's size, or give each %s of sscanf() a width.
    mode: taint
    options: {use: taint-options}
    pattern-sources:
      - use: request
    pattern-propagators:
      - use: pointers
    pattern-sinks:
      - patterns:
          - pattern-either:
              - pattern-regex: |-
                  (?x) \b (?: (?:strcpy|strcat)\( | sprintf\((?=\w+,\s*"[^;]*%s) ) (?P<BUFFER>\w+), \s*
                  (?: "(?:[^"\\]|\\.)*+", \s* (?:\w+,\s*)*? )? (?P<DATA>(?:"[^"]*"|[^(),;]|\([^()]*\))++) \)
              - pattern-regex: |-
                  (?x) \bsscanf\( (?P<DATA>[^,]+), \s* "(?![^"]*%\d+[s\[])[^"]*%[s\[][^"]*", \s* (?:&\w+,\s*)*
                  (?P<BUFFER>\w+)
          - pattern-inside: {use: smaller-buffer}
          - use: unmeasured
          - focus-metavariable: $DATA

  - id: c-unchecked-length
    languages: [c, cpp]
    severity: ERROR
    message: A length read from the network sets how much is copied into a fixed buffer.
    metadata:
      cwe: CWE-120
      confidence: MEDIUM
      fix: Refuse a length that is greater than the buffer's size.
    mode: taint
    options: {use: taint-options}
    pattern-sources:
      - patterns:
          - pattern-regex: (?s)\A(?:(?!\b(?:recv|recvfrom|SSL_read)\(|\bread\(\w*(?:sock|client|conn)).)*+.+
          - pattern-regex: |-
              (?xs) \b(?:char|u?int8_t)[ ]\w+\[ (?=(?:(?!\n\}).)*?(?:ntoh|\dtoh)(?:(?!\n\}).)*?(?:cpy|move|recv|read)\()
              (?:(?!\n\}).)*+
          - pattern-regex: \b(?:ntoh[sl]|[bl]e(?:16|32)toh)(\((?:[^()]++|(?-1))*+\))
    pattern-sanitizers:
      # A variable that the function compares or cuts down.
      - patterns:
          - pattern-regex: (?<![\w.>])(?P<KEY>[a-z][\w.>-]*)\b(?!\()
          - pattern-inside:
              patterns:
                - use: function
                - metavariable-regex:
                    metavariable: $FUNCTION
                    regex: |-
                      (?xs) .*? (?: [ ](?:[<>]=?|!=)[ ](?:\(\w+\))?(?:[\w()]+[ ]\+[ ])? | (?i:min)\(
                        | (?<![\w.>])(?=[\w.>-]+\)?(?:[ ]?\+[ ]?[\w()]+)?[ ]?(?:[<>]=?|!=|[%&]=)(?![ ]?0\b)) )
                      (?P<KEY>[a-z](?:\w|\.|->)*+)
    pattern-sinks:
      - patterns:
          - pattern-regex: |-
              (?x) \b (?: (?:memcpy|memmove|strncpy)\( | (?:recv|read|SSL_read)\(\w+,\s* ) (?P<BUFFER>\w+),
              (?:[^,;]+,(?=[^,;]+\);))?? \s* (?P<LENGTH>[a-z][\w.>-]*(?:\([\w.>-]+\))?) (?:\)|,\s*(?:0|MSG_\w+)\))
          - pattern-inside:
              patterns:
                - patterns:
                    - use: fixed-buffer
                - metavariable-regex: {metavariable: $SIZE, regex: '\d{1,4}$|(?!.*(?:MAX|655))[A-Z_]+$'}
          - focus-metavariable: $LENGTH

  - id: c-unbounded-read
    languages: [c, cpp]
    severity: ERROR
    message: gets() writes past the end of its buffer when a line is long.
    metadata:
      cwe: CWE-120
      confidence: HIGH
      fix: Call fgets() with the buffer's size.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: |-
          (?<![\w.>:])(?:std::)?gets\([\w.>-]+\)
      # Not a function of the project's own by that name.
      - pattern-regex: (?s)\A(?:(?![\w*&][ *]gets\((?:const[ ])?\w+[ *&]+\w|\#[ ]*define[ ]+gets\b).)*+\z
      - use: live-code

  - id: c-unbounded-copy
    languages: [c, cpp]
    severity: WARNING
    message: Input of any length is written into a fixed buffer.
    metadata:
      cwe: CWE-120
      confidence: MEDIUM
      fix: Copy with snprintf() and the buffer's size, or give each %s of scanf() a width.
    paths: {use: outside-tests}
    patterns:
      - pattern-either:
          - pattern-regex: \b(?:scanf\(|fscanf\(\w+,\s*)"[^"\n]*(?<!%)%(?:s|\[)
          - patterns:
              - pattern-regex: |-
                  (?x) \b (?: (?:strcpy|strcat)\( (?=\w+,) | sprintf\( (?=\w+,\s*"[^"\n]*%s) ) (?P<BUFFER>\w+),
                  (?:\s*"[^"\n]*",[^;]*?)? \s* (?:argv\[[1-9a-z]\w*\]|optarg|getenv\("\w+"\)) (?=[,)])
              - pattern-inside: {use: fixed-buffer}
              - use: unmeasured
          # A whole parameter, in a function that other files may call.
          - patterns:
              - pattern-regex: |-
                  (?xsm) (?<!static[ ]void\n|static[ ]int\n) ^(?!static)\w[^\n;(]*\(
                  [^()]*? \bchar\s*\*\s*(\w++) [^()]*\)\s*\{
                  (?:(?!\n\}).)*? \b(\w++)\[\w+\][,;] (?:(?!\n\}).)*? \K \bstrcpy\(\2,\s*\1\)
              - use: unmeasured
      - use: offline
      - use: live-code

  - id: c-off-by-one
    languages: [c, cpp]
    severity: WARNING
    message: The buffer has no room for the zero that ends the text.
    metadata:
      cwe: CWE-120
      confidence: HIGH
      fix: Allocate one byte more, or read one byte less.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: |-
          (?xs) \b(\w+)\s*=\s*(?:\(char\s*\*\)\s*)?malloc\(strlen\((\w+)\)\);
            (?=(?:(?!\n\}).){0,300}?\bstrcpy\(\1,\s*\2\))
          | \b(\w+)\s*=\s*(?:recv|recvfrom|read)\(\w+,\s*(\w+),\s*sizeof(?:\(\4\)|[ ]\4)[,)]
            (?=(?:(?!\n\}|\b\3\s*(?:>=|==|<)\s*(?:\(\w+\)\s*)?sizeof|\b\3(?:--|\s*-?=[^=])).){0,400}?
              \b\4\[\3\]\s*=\s*(?:0|'\\0');)
      - use: live-code

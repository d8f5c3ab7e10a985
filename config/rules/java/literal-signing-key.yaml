rules:
  - id: java-literal-signing-key
    languages: [java]
    severity: ERROR
    message: A key that signs tokens or encrypts data is written in the source.
    metadata:
      cwe: CWE-321
      confidence: MEDIUM
      fix: Read the key from the environment or a secret store, and replace the one that was exposed.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: |-
          (?x)
            (?&use) (?&decoding) \K "[^"\n]++" (?=\s*[,)]|\.getBytes)                      # a literal in place
          | (?<![\w.]) (?:String|byte\[\]|var) \s+ (\w++) \s*=\s* (?&decoding) \K "[^"\n]++"  # or a name for one,
            (?= (?:\.getBytes\([^()]*\))? \)*; )
            (?! (?s:.*?) (?:\b\1\s*=[^=] | [(,]\s*(?:final[ ])?(?:String|byte\[\])[ ]\1\b) )  # never set again,
            (?= (?s:.*?) (?: (?&use) (?&decoding) (?:this\.)?\1\b                           # that is used as a key
              | \b(\w++)\s*=\s* (?&decoding) \1 (?:\.getBytes\([^()]*\))? \)*; (?s:.*?) (?&use) \2\b ) )
          (?(DEFINE)
            (?<use> (?: Algorithm\.HMAC\d+ | hmacShaKeyFor | setSigningKey | SecretKeySpec | MAC(?:Signer|Verifier)
                      | Encryptors\.(?:text|standard|stronger|delux) | ImmutableSecret<> | HmacKey ) \(\s*
                  | (?: signWith\(\s*[\w.]*HS\d+ | HmacUtils\([\w.]+ ) ,\s*
                  | rememberMe\([^;]{0,80}?\.key\( )
            (?<decoding> (?: (?:\w++(?:\(\))?\.)*+ (?:decode\w*|encode\w*|parse\w+Binary) \(\s* )*+ )
          )
      # The framework overwrites such a field.
      - pattern-not-inside:
          pattern-regex: '@(?:Value|ConfigProperty)\(.*\s*[^;]*|@ConfigurationProperties(?s:.*)'
      - use: outside-comments

  - id: java-default-signing-key
    languages: [java]
    severity: WARNING
    message: A signing key falls back to a value that is written in the source.
    metadata:
      cwe: CWE-321
      confidence: MEDIUM
      fix: Drop the fallback, and refuse to start without the key.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: |-
          (?x)
            @Value\("\$\{ (?&key) : [^}$\#"] [^}"]{3,} \}"\)
          | (?:getOrDefault|getProperty)\("(?&key)",\s*"[^"]{4,}"\)
          | getenv\("(?&key)"\) (?: \)\s*\.orElse\( | \s*:\s* ) "[^"]{4,}"
          (?(DEFINE) (?<key>
            (?i: [\w.-]*? (?:jwt|token|signing|session|hmac|encryption) [._-]? (?:secret[._-]?key|secret|key) )
          ))
      - use: outside-comments

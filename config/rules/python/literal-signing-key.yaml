shared:
  outside-samples:
    exclude: [test, tests, testing, test*.py, "*_test.py", conftest.py, docs, docs_src, example, examples]

  literal-key:
    patterns:
      - pattern-either:
          # Given to what signs or encrypts.
          - patterns:
              - pattern-inside: $CALL(...)
              - pattern-regex: |-
                  (?x) \b(?:
                      jwt\.(?:en|de)code\( (?&value) ,\s* (?:key=)?
                    | (?:hmac\.(?:new|digest)|Fernet|AES(?:GCM|\.new)?|ChaCha20\w*|URLSafe\w*Serializer|\w*Signer)
                      \(\s* (?:key=)?
                    | (?:SessionMiddleware,\s*secret_key|cookie_secret)=
                  ) \K (?: b?"[^"\n]+" | b?'[^'\n]+' ) (?=\.encode|\s*[,)])
                  (?(DEFINE) (?<value> (?: [^,()\[\]{}]++ | [(\[{] (?:(?&value)|,)*+ [)\]}] )++ ))
          # Or kept under a name: a framework's own, or one that is given to such a call later.
          - pattern-regex: |-
              (?xm) (?s:"{3}.*?"{3}) (*SKIP)(*FAIL) |
              (?: ^[ ]*+ | (?<=update\(|mapping\(|configure\() ) \K (?:
                  (?: \w*(?:app|server|application)\w*\.secret_key
                    | [\w.]*config(?:\[["']|\.) (?:JWT_)?SECRET(?:_KEY)? (?:["']\])?
                    | (?:JWT|SESSION|COOKIE|TOKEN|SIGNING|APP|HMAC)_SECRET(?:_KEY)? | (?:SECRET|JWT|ENCRYPTION)_KEY
                    | (?:jwt_secret(?:_key)?|secret_key) (?=:[ ]str[ ]=.*[^,]\n)
                  ) (?::[ ]\w+)? [ ]?=[ ]?
                  # but not a constant that only spells a setting's name
                  (?!["'](?i:\w*secret[_-]?key|jwt_\w+|encryption_key)["']\n(?![\s\S]*(?:jwt|SESSION|session|APPS)))
                | (?=\w*(?i:key|secret|sign|pass))(?<name>\w++) (?::[ ]\w+)? [ ]=[ ] (?=b?["'].*\n (?s:.*?) (?:
                      jwt\.(?:en|de)code\( (?s:.{1,300}?) ,\s* (?:key=)? (?![A-Z_]*ALG)
                    | (?:hmac\.(?:new|digest)|Fernet|AES(?:GCM|\.new)?|URLSafe\w*Serializer)\(\s* (?:key=)?
                    | (?:secret_key|cookie_secret|SECRET_KEY["']\])[ ]?=[ ]?
                  ) (?:settings\.|self\.)? \k<name> (?:\.encode|\s*[,)]|\n)) (?!["'][HRE]S\d+["'])
              ) (?: b?"[^"\n]+" | b?'[^'\n]+' ) (?=(?:\.encode\(.*?\))?[ ]*(?:[,)\#\r]|$))
      # A place for a key, a public key, and a call that only reads a token.
      - pattern-not-regex: (?<=["'])(\{\{|\$\{|<|%\(|-----BEGIN PUBLIC)

  # A key that is meant to be replaced: for development, as Django makes it, or as the default of a setting.
  stand-in-key:
    pattern-regex: |-
      (?xm) .*["']django-insecure-.* | ^class[ ]\w*(Dev|Test|Local|Settings\b)\w*.*(\n+[ ].*)++
      | ^[ ]*(if[ ](not[ ].*(?i:secret|key)|.*(?i:debug|dev|test|[ ]is[ ]None)).*|else|except.*):\n
        (.*(warn|\#|print).*\n)* .*
      | ^.*SECRET_KEY.*(?=(?s:.*?)\.from_(pyfile|envvar|prefixed_env)\()

rules:
  - id: python-literal-signing-key
    languages: [python]
    severity: ERROR
    message: A key that signs or encrypts is written in the source.
    metadata:
      cwe: CWE-321
      confidence: HIGH
      fix: Read the key from the environment or a secret store, with no default, and replace this one.
    paths: {use: outside-samples}
    patterns:
      - use: literal-key
      - pattern-not-inside: {use: stand-in-key}

  - id: python-default-signing-key
    languages: [python]
    severity: WARNING
    message: A key written in the source is used unless the deployment replaces it.
    metadata:
      cwe: CWE-321
      confidence: MEDIUM
      fix: Read the key from the environment with no default, so that the program stops when it is missing.
    paths: {use: outside-samples}
    pattern-either:
      - patterns:
          - use: literal-key
          - pattern-inside: {use: stand-in-key}
      - pattern-regex: |-
          (?x) ( \b(environ\.get|getenv|env|config) \(\s*
                 ["'] \w*(SECRET(_KEY)?|(JWT|SIGNING|ENCRYPTION|SESSION|HMAC|AES|FERNET)_KEY) ["']
               | \b(?i:secret_key|jwt_secret)(["']\])?[ ]=[ ]os\. \K (environ\.get|getenv)\(["']\w+["'] )
          (,\s*(default=)?|\)[ ]or[ ]) b?["'][^"'\n]+["']

rules:
  - id: go-plain-password
    languages: [go]
    severity: WARNING
    message: A password is stored or compared as it was typed.
    metadata:
      cwe: CWE-256
      confidence: MEDIUM
      fix: Store bcrypt.GenerateFromPassword(), and check with bcrypt.CompareHashAndPassword().
    paths: {use: outside-tests}
    patterns:
      - pattern-either:
          - pattern-regex: |-
              (?x) (?i:INSERT[ ]INTO[ ]\w*(?:user|account|member|customer|admin)s?\b|UPDATE[ ]\w*users?[ ]SET)
              [^"`]*?\b(?i:password)\b[^"`]*["`] (?:[^()]|\([^()]*\))*? ,\s+ \K
              (?:(?:\w+\.)?(?:new)?(?i:password)\b|\w+\.(?:FormValue|PostForm)\("password"\))
          - pattern-regex: (?i:\bSELECT [^"`]*\bWHERE [^"`]*\K\bpassword ?= ?(?:\?|\$\d|'))|Where\("[^"]*\Kpassword = \?
          - pattern-regex: |-
              (?x) \b(?:user|u|account|stored\w*|existing\w*|db\w+|found\w*)(?:\.Password|(?<=Password))[ ][!=]=[ ]
              (?:\w+\.)?(?i:password)\b
              | \b(?:\w+\.)?(?i:password)[ ][!=]=[ ](?:(?:user|u|account|stored\w*|db\w+)\.Password|storedPassword)\b
          - pattern-regex: '\b(?:users|accounts)\[[\w.]+\] = (?:&?\w+\{[^{}]*?Password: +)?\K(?:\w+\.)?(?i:password)\b'
          - pattern-regex: \b(?:users|accounts|passwords)\[[\w.]+\] [!=]= \K(?:\w+\.)?(?i:password)\b
          - pattern-regex: '(?:FindOne\(.*|filter := )bson\.[MD]\{.*\K"password"[:,]'
          # A record that an ORM saves.
          - pattern-regex: |-
              (?xs) \b(\w+)[ ]:=[ ]&?(?:\w+\.)?(?:User|Account)\{[^{}]*?Password:[ ]+ \K (?:\w+\.)?(?i:password)\b
              (?=(?:(?!\n\}).)*?\.(?:Create|Save|InsertOne)\((?:\w+,[ ])?&?\1\))
      - pattern-not-inside:
          pattern-regex: (?is)\A(?=.*?(?:[bs]crypt|encrypt|crypt\(|argon2|pbkdf2|hash|sha\d|md5)).*
      - pattern-not-inside: {use: comment}

rules:
  - id: python-plain-password
    languages: [python]
    severity: WARNING
    message: A password is stored or looked up as it was typed.
    metadata:
      cwe: CWE-256
      confidence: MEDIUM
      fix: Store a hash from argon2, bcrypt or scrypt, and check a password against that hash.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: |-
          (?xs) \A (?= (?:\W++|(?!passw)\w++)*+ . )                                  # the file names a password,
          (?= .*? (\brequest\.|BaseModel|Form\(|rfile|(?i:insert[ ]into[ ]users)) )  # takes one in
          (?: \W++ | (?!                                                             # and hashes nothing
            \w*(?i:hash|crypt|argon|pbkdf|digest|(make|set|check)_password|objects\.create_user)
          ) \w++ )*+ \z
      - pattern-either:
          - patterns:
              - pattern: $DB.execute($SQL, ...)
              - metavariable-regex:
                  metavariable: $SQL
                  constant-propagation: true
                  regex: (?is).*(insert\s[^;]*\bpassw(or)?d\b|\b(set|and|where)\s+passw(or)?d\s*=)
          - patterns:
              - pattern: $MAKE(..., password=$VALUE, ...)
              - metavariable-regex:
                  metavariable: $MAKE
                  regex: (\w+\.)?(\w*User|Account|Customer|Member)(DB|Model)?(\.objects\.create|\.query\.filter_by)?$
              - metavariable-regex: {metavariable: $VALUE, regex: '(?![\w.]+(?<!\.get)\().*passw'}
          - pattern-regex: |-
              (?x) \b(users|accounts|USERS)\w* (\[.*\][ ]=[ ]|\.(append|insert_one)\()
                (\{[^{}]*["']password["']:[ ])? [\w.\["']*password\b
              | \.execute\(\s*["'](?i:insert[ ]into[ ]users[ ]values)[ ]?\([?%s, ]+\)["'],\s*\(.*\bpassword\b
              | \b\w*user\w*(\.password|\[["']password["']\]) [ ][=!]=[ ] (?!.*confirm) [\w.\["']*password\b

rules:
  - id: python-literal-password
    languages: [python]
    severity: WARNING
    message: A password is written in the source.
    metadata:
      cwe: CWE-798
      confidence: MEDIUM
      fix: Read the password from the environment or a secret store, and replace this one.
    paths:
      exclude: [test, tests, testing, test*.py, "*_test.py", conftest.py, factories.py, docs, example, examples]
    patterns:
      - pattern-regex: |-
          (?xm) (?s:"{3}.*?"{3}) (*SKIP)(*FAIL) | \#.* (*SKIP)(*FAIL)
          | (?:
              \b\w*(?i:passw(?:or)?d) (?:["'][\])])? [ ][=!]=[ ]  # compared with what is typed
            | ^(?:\w+_)?(?:ADMIN|ROOT|DB|DATABASE|MYSQL|POSTGRES|SMTP|MAIL|MASTER|DEFAULT)_PASS(?:WORD)? [ ]=[ ]
            | \b(?:connect|Redis|MongoClient|create_pool|create_superuser)\( [^()]*? \K \bpassw(?:or)?d=
            | \b(?:generate_password_hash|hashpw|hash_password|set_password|pwd_context\.hash)\(  # a seeded account
          )
          b?["'] (?![*!<$%{]|(?i:none|null|dummy|placeholder|not.a.|x+["'])) [^"'\n ]{3,} ["']

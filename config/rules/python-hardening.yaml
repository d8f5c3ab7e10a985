# Calls and settings that are unsafe wherever their data comes from.
rules:
  - id: python-tls-verification-disabled
    languages: [python]
    severity: ERROR
    message: The server's TLS certificate is not verified.
    metadata:
      cwe: CWE-295
      confidence: HIGH
      fix: Leave verification on; for a private authority, pass its certificate bundle instead.
    paths: &outside-tests
      exclude: [test, tests, testing, "test_*.py", "*_test.py", conftest.py]
    patterns:
      - pattern-regex: (?s)\A(?:(?!\b(verify|ssl|verify_ssl)\s*=\s*False|CERT_NONE|_create_unverified_context).)*+.+
      - pattern-either:
          - pattern: requests.$VERB(..., verify=False, ...)
          - pattern: httpx.$VERB(..., verify=False, ...)
          - pattern: aiohttp.TCPConnector(..., ssl=False, ...)
          - pattern: aiohttp.TCPConnector(..., verify_ssl=False, ...)
          - pattern: ssl._create_unverified_context
          - pattern: $CONTEXT.verify_mode = ssl.CERT_NONE
          - pattern: $CALL(..., cert_reqs=ssl.CERT_NONE, ...)
          - pattern: $CALL(..., cert_reqs="CERT_NONE", ...)
          - patterns:
              - pattern-either:
                  - pattern: $SESSION.$VERB(..., verify=False, ...)
                  - pattern: $SESSION.verify = False
              - metavariable-regex: {metavariable: $SESSION, regex: '(?i)(.*(session|client)|s)$'}
      # Behind a condition it is the user's own opt-in.
      - pattern-not-inside:
          patterns:
            - pattern: "if $OPTION: ..."
            - metavariable-regex: {metavariable: $OPTION, regex: '(?is).*(secure|verif|ssl|tls|cert|skip|ignore|trust|signed|strict|unauthorized|dev|debug|local)'}
      - pattern-not-regex: //(localhost|127\.0\.0\.1)\b

  - id: python-xxe
    languages: [python]
    severity: ERROR
    message: The XML parser is told to resolve external entities.
    metadata:
      cwe: CWE-611
      confidence: HIGH
      fix: Set resolve_entities=False and leave external entities off, or use defusedxml.
    paths: *outside-tests
    pattern-either:
      - pattern: $PARSER(..., resolve_entities=True, ...)
      - pattern: $PARSER.setFeature(xml.sax.handler.feature_external_ges, True)
      - pattern: $PARSER.setFeature(xml.sax.handler.feature_external_pes, True)

  - id: python-unsafe-yaml
    languages: [python]
    severity: ERROR
    message: YAML is loaded in a way that can build any Python object.
    metadata:
      cwe: CWE-502
      confidence: MEDIUM
      fix: Use yaml.safe_load().
    paths: *outside-tests
    patterns:
      - pattern-regex: (?sm)\A(?:(?!^\s*(import yaml|from yaml import)\b).)*+.+
      - pattern-either:
          - pattern: yaml.unsafe_load(...)
          - pattern: yaml.unsafe_load_all(...)
          - patterns:
              - pattern-either:
                  - pattern: yaml.load($DATA, $LOADER)
                  - pattern: yaml.load($DATA, Loader=$LOADER)
                  - pattern: yaml.load_all($DATA, Loader=$LOADER)
              - metavariable-regex: {metavariable: $LOADER, regex: 'yaml\.C?(Unsafe)?Loader$'}
          - patterns:
              - pattern: yaml.load($DATA)
              - pattern-regex: (?s)\A(?:(?!ruamel).)*+\z

  - id: python-weak-password-hash
    languages: [python]
    severity: ERROR
    message: A password is hashed with MD5 or SHA-1.
    metadata:
      cwe: CWE-328
      confidence: MEDIUM
      fix: Use a password hash such as argon2, bcrypt or hashlib.scrypt() with a random salt.
    paths: *outside-tests
    patterns:
      # Digest authentication and breach look-ups prescribe these hashes.
      - pattern-regex: (?is)\A(?=(?:(?!realm|pwned|scramble).)*+\z)(?:(?!passw).)*+.+
      - pattern-either:
          - pattern: hashlib.md5($DATA, ...)
          - pattern: hashlib.sha1($DATA, ...)
          - pattern: hashlib.new("=~/(?i)^(md5|sha-?1)$/", $DATA, ...)
      - metavariable-regex: {metavariable: $DATA, regex: '(?is).*passw(or)?d'}

  - id: python-weak-hash
    languages: [python]
    severity: WARNING
    message: MD5 and SHA-1 are broken for signatures and integrity checks.
    metadata:
      cwe: CWE-328
      confidence: MEDIUM
      fix: Use hashlib.sha256(), or pass usedforsecurity=False where collisions do no harm.
    patterns:
      - pattern-either:
          - pattern: hashlib.md5(...)
          - pattern: hashlib.sha1(...)
          - pattern: hashlib.new("=~/(?i)^(md[45]|sha-?1)$/", ...)
      - pattern-not-regex: usedforsecurity|(?i:passw)

  - id: python-weak-cipher
    languages: [python]
    severity: ERROR
    message: DES, RC4, Blowfish and ECB mode do not keep data confidential.
    metadata:
      cwe: CWE-327
      confidence: MEDIUM
      fix: Use AES-GCM or ChaCha20-Poly1305 with a fresh nonce for each message.
    paths: *outside-tests
    patterns:
      # Older protocols and key formats prescribe these ciphers.
      - pattern-regex: (?is)\A(?:(?!pkcs ?#?(8|12)|sasl|ntlm|kerberos|krb5|cipher_?suite|\bssh\b).)*+\z
      - pattern-regex: (?s)\A(?:(?!DES3?\.new|ARC[24]|Blowfish|TripleDES|ECB).)*+.+
      - pattern: $CIPHER(...)
      - pattern-regex: \b((DES3?|ARC[24]|Blowfish)\.new\(|AES\.new\([^\n]*MODE_ECB|Cipher\([^\n]*(ARC4|Blowfish|TripleDES|ECB)\()

  - id: python-weak-random
    languages: [python]
    severity: ERROR
    message: A secret is made with the random module, whose output can be predicted.
    metadata:
      cwe: CWE-338
      confidence: MEDIUM
      fix: Use the secrets module, for example secrets.token_urlsafe().
    paths: *outside-tests
    patterns:
      - pattern-regex: (?is)\A(?:(?!token|secret|passw|otp|session_?id|api_?key|salt|nonce|(reset|verification)_code).)*+.+
      - pattern: random.$DRAW(...)
      - metavariable-regex: {metavariable: $DRAW, regex: '(choices?|sample|rand(om|int|range|bytes)|getrandbits)$'}
      - pattern-either: [{pattern-inside: $NAME = ...}, {pattern-inside: "def $NAME(...): ..."}]
      - metavariable-regex:
          metavariable: $NAME
          regex: (?i)([\w.]*[_.])?(?<!next_|mask_|random_|sample_|fake_|mock_|get_|refresh_)(token|secret(_key)?|password|otp|session_?id|api_?key|salt|nonce|(reset|verification)_code)$
      - pattern-not-inside: time.sleep(...)
      - pattern-not-regex: (?i)tokens|vocab|words

  - id: python-insecure-cookie
    languages: [python]
    severity: WARNING
    message: A cookie can travel over plain HTTP or be read by scripts.
    metadata:
      cwe: CWE-614
      confidence: MEDIUM
      fix: Set secure=True and httponly=True.
    pattern-either:
      - pattern: $RESPONSE.set_cookie(..., secure=False, ...)
      - pattern: $RESPONSE.set_cookie(..., httponly=False, ...)
      - patterns:
          - pattern: $RESPONSE.set_cookie($NAME, $VALUE, ...)
          - pattern-not-regex: secure\s*=|\*\*
      - pattern-regex: \bSESSION_COOKIE_(SECURE|HTTPONLY)(["']\])?\s*=\s*False\b

  - id: python-dynamic-code
    languages: [python]
    severity: WARNING
    message: Text that is not a constant is evaluated as code.
    metadata:
      cwe: CWE-94
      confidence: LOW
      fix: Parse the value (json.loads, ast.literal_eval) unless the program wrote it itself.
    patterns:
      - pattern-regex: (?s)\A(?:(?!(?<![\w.])(eval|exec)\().)*+.+
      - pattern-either: [{pattern: "eval($CODE, ...)"}, {pattern: "exec($CODE, ...)"}]
      - pattern-not: $RUN("...", ...)

  - id: python-dynamic-shell
    languages: [python]
    severity: WARNING
    message: A shell runs a command that is not a constant.
    metadata:
      cwe: CWE-78
      confidence: LOW
      fix: Pass a list of arguments with no shell, or wrap each value in shlex.quote().
    patterns:
      - pattern-regex: (?s)\A(?=(?:(?!\bquote\().)*+\z)(?:(?!\b(system|popen)\(|shell\s*=\s*True).)*+.+
      - pattern-either:
          - pattern: os.system($COMMAND)
          - pattern: os.popen($COMMAND, ...)
          - pattern: subprocess.$CALL($COMMAND, ..., shell=True, ...)
      - pattern-not: $RUN("...", ...)

  - id: python-pickle-load
    languages: [python]
    severity: WARNING
    message: Loading a pickle runs whatever code its author chose.
    metadata:
      cwe: CWE-502
      confidence: LOW
      fix: Use JSON unless the data can only have come from this program.
    pattern-either: [{pattern: pickle.loads(...)}, {pattern: pickle.load(...)}]

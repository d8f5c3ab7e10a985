# Calls and settings that are unsafe wherever their data comes from.
rules:
  - id: java-tls-verification-disabled
    languages: [java]
    severity: ERROR
    message: The server's TLS certificate or host name is not verified.
    metadata:
      cwe: CWE-295
      confidence: HIGH
      fix: Keep the default checks; for a private authority, add its certificate to a trust store.
    paths: &outside-tests
      exclude: [test, tests, "*Test.java", "*Tests.java"]
    patterns:
      - pattern-regex: (?s)\A(?:(?!checkServerTrusted|[hH]ostnameVerifier|TrustAllStrategy|InsecureTrustManagerFactory).)*+.+
      - pattern-either:
          - patterns:
              - pattern-regex: void checkServerTrusted\([^()]*\)[\w\s.]*\{\s*(//[^\n]*\s*)*\}
              - pattern-regex: (?s)\A(?:(?!\.init\().)*+.+
          - pattern-regex: '[hH]ostnameVerifier(\(|\s+\w+\s*=)\s*(\(\w+,\s*\w+\)\s*->\s*true|NoopHostnameVerifier\.INSTANCE|new NoopHostnameVerifier|[\w.]*ALLOW_ALL_HOSTNAME_VERIFIER)'
          - pattern: new HostnameVerifier() { public boolean verify(...) { return true; } }
          - pattern: $BUILDER.loadTrustMaterial(..., TrustAllStrategy.INSTANCE)
          - pattern: $BUILDER.trustManager(InsecureTrustManagerFactory.INSTANCE)
      # Behind a condition it is the user's own opt-in.
      - pattern-not-inside:
          patterns:
            - pattern: if ($OPTION) {...}
            - metavariable-regex: {metavariable: $OPTION, regex: '(?is).*(secure|verif|ssl|tls|cert|skip|ignore|trust|signed|strict|unauthorized|dev|debug|local)'}

  - id: java-xxe
    languages: [java]
    severity: ERROR
    message: XML from a request is parsed with external entities left on.
    metadata:
      cwe: CWE-611
      confidence: HIGH
      fix: Set the feature disallow-doctype-decl on the factory (SUPPORT_DTD to false for StAX).
    mode: taint
    pattern-sources:
      - pattern-regex: \b\w*[rR]eq(uest)?\.get(Parameter|InputStream|Reader|Part)\([^()]*\)|@(Request(Param|Body|Part)|(Query|Form)Param)\b(\([^()]*\))?\s+(final\s+)?[\w.\[\]]+\s+\K\w+
    pattern-sinks:
      - patterns:
          - pattern-regex: &default-parser (?s)\A(?=(?:(?!disallow-doctype-decl|external-general-entities",\s*false|ACCESS_EXTERNAL_DTD|SUPPORT_DTD|supportDTD|EXTERNAL_ENTITIES,\s*(?i:(Boolean\.)?false)|FEATURE_SECURE_PROCESSING|setEntityResolver).)*+\z)(?:(?!(DocumentBuilder|SAXParser|XMLInput)Factory\.new|createXMLReader|new SAX(Reader|Builder)).)*+.+
          - pattern-either:
              - pattern: (DocumentBuilder $PARSER).parse($XML, ...)
              - pattern: (javax.xml.parsers.DocumentBuilder $PARSER).parse($XML, ...)
              - pattern: (SAXParser $PARSER).parse($XML, ...)
              - pattern: (XMLReader $PARSER).parse($XML)
              - pattern: $FACTORY.newDocumentBuilder().parse($XML, ...)
              - pattern: $FACTORY.newSAXParser().parse($XML, ...)
              - pattern: $FACTORY.createXMLStreamReader($XML, ...)
              - pattern: $FACTORY.createXMLEventReader($XML, ...)
              - pattern: (SAXReader $PARSER).read($XML)
              - pattern: (SAXBuilder $PARSER).build($XML)
          - focus-metavariable: $XML

  - id: java-default-xml-parser
    languages: [java]
    severity: WARNING
    message: This XML parser resolves external entities unless told not to.
    metadata:
      cwe: CWE-611
      confidence: MEDIUM
      fix: Set the feature disallow-doctype-decl on the factory (SUPPORT_DTD to false for StAX).
    patterns:
      - pattern-regex: *default-parser
      - pattern-either:
          - pattern: $FACTORY.newDocumentBuilder()
          - pattern: $FACTORY.newSAXParser()
          - pattern: XMLInputFactory.$CREATE()

  - id: java-weak-password-hash
    languages: [java]
    severity: ERROR
    message: A password is hashed with MD5 or SHA-1.
    metadata:
      cwe: CWE-328
      confidence: MEDIUM
      fix: Use a password hash such as bcrypt, Argon2 or PBKDF2 with a random salt.
    paths: *outside-tests
    patterns:
      # Digest authentication, breach look-ups, key stores and database handshakes prescribe these hashes.
      - pattern-regex: (?is)\A(?=(?:(?!realm|pwned|scramble|keystore).)*+\z)(?=(?:(?!passw).)*+.+)(?:(?!md5|sha-?1).)*+.+
      - pattern-either:
          - patterns:
              - pattern-inside: $TYPE $DIGEST = MessageDigest.getInstance("=~/(?i)^(md5|sha-?1)$/"); ...
              - pattern-either: [{pattern: $DIGEST.digest($DATA)}, {pattern: $DIGEST.update($DATA)}]
          - pattern: MessageDigest.getInstance("=~/(?i)^(md5|sha-?1)$/").digest($DATA)
          - pattern: DigestUtils.md5Hex($DATA)
          - pattern: DigestUtils.sha1Hex($DATA)
          - pattern: DigestUtils.md5DigestAsHex($DATA)
      - metavariable-regex: {metavariable: $DATA, regex: '(?is).*passw(or)?d'}

  - id: java-weak-hash
    languages: [java]
    severity: WARNING
    message: MD5 and SHA-1 are broken for signatures and integrity checks.
    metadata:
      cwe: CWE-328
      confidence: MEDIUM
      fix: Use SHA-256 unless collisions do no harm here.
    pattern-either:
      - pattern: MessageDigest.getInstance("=~/(?i)^(md[245]|sha-?1?)$/", ...)
      - pattern: java.security.MessageDigest.getInstance("=~/(?i)^(md[245]|sha-?1?)$/", ...)

  - id: java-weak-cipher
    languages: [java]
    severity: ERROR
    message: DES, RC4, Blowfish and ECB mode (the default for plain "AES") do not keep data confidential.
    metadata:
      cwe: CWE-327
      confidence: MEDIUM
      fix: Use AES/GCM/NoPadding with a fresh nonce for each message.
    paths: *outside-tests
    patterns:
      # Older protocols and key formats prescribe these ciphers.
      - pattern-regex: (?is)\A(?:(?!pkcs ?#?(8|12)|sasl|ntlm|kerberos|krb5|cipher_?suite|\bssh\b).)*+\z
      - pattern-either:
          - pattern: Cipher.getInstance($NAME, ...)
          - pattern: javax.crypto.Cipher.getInstance($NAME, ...)
      - metavariable-regex:
          metavariable: $NAME
          constant-propagation: true
          regex: (?i)"?((DES(ede)?|RC[24]|ARCFOUR|Blowfish)(/.*)?|AES|AES/ECB/PKCS.*)"?$

  - id: java-weak-random
    languages: [java]
    severity: ERROR
    message: A secret is made with java.util.Random, whose output can be predicted.
    metadata:
      cwe: CWE-338
      confidence: MEDIUM
      fix: Use java.security.SecureRandom.
    paths: *outside-tests
    mode: taint
    pattern-sources:
      - pattern-regex: new (java\.util\.)?Random\([^()]*\)|\b(java\.lang\.)?Math\.random\(\)|ThreadLocalRandom\.current\(\)
    pattern-propagators:
      - {pattern: $TO.append($FROM), from: $FROM, to: $TO}
    pattern-sinks:
      - patterns:
          - pattern-either:
              - pattern: $TYPE $NAME = $VALUE;
              - patterns: [{pattern-inside: "$TYPE $NAME(...) {...}"}, {pattern: return $VALUE;}]
          - metavariable-regex:
              metavariable: $NAME
              regex: (?i)(?!\w*(next|mock|fake))\w*(token|(secret|session|remember\w*|api)key|secret|password|otp|sessionid|salt|nonce|(reset|verification)code)$
          - focus-metavariable: $VALUE

  - id: java-insecure-cookie
    languages: [java]
    severity: WARNING
    message: A cookie can travel over plain HTTP or be read by scripts.
    metadata:
      cwe: CWE-614
      confidence: MEDIUM
      fix: Call setSecure(true) and setHttpOnly(true).
    patterns:
      - pattern-regex: (?is)\A(?:(?!cookie).)*+.+
      - pattern-either:
          - pattern: $COOKIE.setSecure(false)
          - pattern: $COOKIE.setHttpOnly(false)
          - patterns:
              - pattern-regex: (?s)\A(?=(?:(?!setSecure\().)*+\z)(?:(?!new [\w.]*Cookie\().)*+.+
              - pattern: $RESPONSE.addCookie(...)

  - id: java-object-stream
    languages: [java]
    severity: WARNING
    message: Java deserialisation with no filter runs whatever code the data's author chose.
    metadata:
      cwe: CWE-502
      confidence: LOW
      fix: Set an ObjectInputFilter that allows only the expected classes, or use JSON.
    patterns:
      - pattern-regex: (?s)\A(?:(?!ObjectInputFilter).)*+\z
      - pattern: new ObjectInputStream(...)

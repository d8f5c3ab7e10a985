rules:
  - id: php-weak-random
    languages: [php]
    severity: ERROR
    message: A secret is made with a generator whose output can be predicted.
    metadata:
      cwe: CWE-338
      confidence: MEDIUM
      fix: Use random_bytes or random_int.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: |-
          (?xi)
          (?<![\w]) (?!\w*(next|mock|fake|page|lock|cache|placeholder))            # no word that shows another meaning
          \w* (token|secret|password|otp|api_?key|session_?id|(reset|verification)_?code)
          (['"]\])? ['"]? \s*=>?\s* (\(string\)\s*)?                               # is given
          ((md5|sha1|substr|str_pad|base64_encode|bin2hex|strtoupper)\(\s*|hash\([^,]+,\s*)*  # perhaps disguised
          ([$\w>'"\[\]-]+(\(\))?\s*\.\s*)*
          (rand|mt_rand|uniqid|str_shuffle|lcg_value)\s*\(
      - pattern-not-regex: .*(random_bytes|random_int|openssl_random).*
      - use: outside-comments

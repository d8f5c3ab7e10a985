rules:
  - id: python-csrf-disabled
    languages: [python]
    severity: WARNING
    message: CSRF protection is off where a cookie identifies the user.
    metadata:
      cwe: CWE-352
      confidence: MEDIUM
      fix: Keep the protection on and send the CSRF token with the form.
    paths:
      exclude: [test, tests, testing, test*.py, "*_test.py", conftest.py]
    patterns:
      - pattern-either:
          - pattern-regex: |-
              (?xm) ^([ ]*) (?:(?<guard>@(?:login|permission|staff_member)_required).*\n(?:\1[@\#](?!csrf).*\n)*\1)?
              \K @(csrf_exempt|csrf\.exempt|method_decorator\(csrf_exempt) .*
              (?(<guard>) | (?=\n (\1@.*\n)*? (
                  \1@(login|permission|staff_member)_required
                | \1(class|(async[ ])?def)[ ] (.*\n+\1[ ])*? .*
                  (LoginRequiredMixin|\brequest\.(user|session)\b|\bcurrent_user\b|(?<![\w.])session(\[|\.get\(["']))
              )))
          - pattern-regex: (?m)^[^#\n]*\K\b(WTF_CSRF_(ENABLED|CHECK_DEFAULT)|xsrf_cookies)(["']\]?)? ?[=:] ?False
          - pattern-regex: (?m)^ *# *["']django\.middleware\.csrf\.CsrfViewMiddleware["']
      # Another site's sign-on or a device calls these, and has no form to take a token from.
      - pattern-not-regex: (?is)\A(?=.*?\b(saml|oidc|oauth\w*|requires_\w+_auth)\b).*?\K@.*
      - pattern-not-regex: (?m)^class \w*Test.*(\n+ .*)++|^ *if .*(?i:test).*:\n.*

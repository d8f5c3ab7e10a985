shared:
  # One statement of an AWS policy that allows, in HCL or in JSON, with no condition.
  allowing-statement:
    patterns:
      - pattern-regex: |-
          (?xi) (?:\bstatement\s*|(?<=[\[,])\s*|"?Statement"?\s*[=:]\s*)
          (?= \{ (?:[^{}\[\]]++ | \[[^\]]*+\] | (\{(?:[^{}]++|(?-1))*+\}))*+ \} )
          (?P<STATEMENT> \{ (?:[^{}]++|(?1))*+ \} )
      - pattern-not-regex: '"Deny"|\b[cC]ondition\b'

rules:
  - id: terraform-wildcard-policy
    languages: [terraform]
    severity: WARNING
    message: A policy allows every action on every resource, or grants a role that does.
    metadata:
      cwe: CWE-269
      confidence: HIGH
      fix: List only the actions and resources that are needed.
    paths: {use: outside-tests}
    pattern-either:
      - patterns:
          - pattern-regex: (?m)^[^\n#]*?\K\b(?:Action|actions)"?\s*[=:]\s*(?:\[[^\]]*)?"(?:\*|\*:\*|iam:\*)"
          - pattern-inside:
              patterns:
                - use: allowing-statement
                - metavariable-regex:
                    metavariable: $STATEMENT
                    regex: (?s).*\b(Resource|resources)"?\s*[=:][\s\[]*"\*"
                # A key's or an endpoint's own policy says "*" for itself.
                - pattern-not-regex: \b(?:Principal|principals)\b
      - pattern-regex: (?m)^[ \t]*\K\w*policy_arns?\s*=[\s\[]*"arn:aws:iam::aws:policy/AdministratorAccess"
      - pattern-regex: (?m)^[ \t]*\Krole\s*=\s*"roles/(?:owner|editor)"
      - pattern-regex: (?m)^[ \t]*\Krole_definition_name\s*=\s*"Owner"

  - id: terraform-public-policy
    languages: [terraform]
    severity: WARNING
    message: A policy lets anyone on the internet use the resource or assume the role.
    metadata:
      cwe: CWE-284
      confidence: MEDIUM
      fix: Name the accounts or services that may, or add a condition.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: |-
          (?xm) ^[^\n\#]*? \K \b (?:
              Principal"? \s*[=:]\s* (?:\{\s*"?AWS"?\s*[=:][\s\[]*)?
            | identifiers \s*=\s*\[\s*
          ) "\*"
      - pattern-inside:
          patterns:
            - use: allowing-statement
            # A web site's files are meant for everyone.
            - pattern-not-regex: (?i)site|static|assets|www|cdn

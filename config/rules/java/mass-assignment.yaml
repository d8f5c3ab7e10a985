rules:
  - id: java-mass-assignment
    languages: [java]
    severity: WARNING
    message: A request can set fields that should be out of its reach.
    metadata:
      cwe: CWE-915
      confidence: MEDIUM
      fix: Bind the request to a class that holds only the fields that the client may set.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: |-
          (?x)
            @(?:RequestBody|ModelAttribute)(?:\([^()]*\))? \s+ (?:@\w+\s+)?
            (?:App)?(?:User|Account|Member)(?:Entity)? \s+(\w++)
            (?: (?! \n\s*(?:public|private|protected|@\w+Mapping) | \.set(?:Roles?|Admin|Authorities)\( ) [\s\S] )*?
            \K (?: \b\w*[rR]epo(?:sitory)?\.save\w*\(\1\) | BeanUtils\.copyProperties\(\1,\s*\w+\) )
          | BeanUtils\.populate\(\w+,\s*\w+\.getParameterMap\(\)\)
      - use: outside-comments

rules:
  - id: go-unsigned-cookie
    languages: [go]
    severity: WARNING
    message: A cookie says who the user is, in a form that anyone can write.
    metadata:
      cwe: CWE-565
      confidence: MEDIUM
      fix: Put a random session id in the cookie, and keep the user on the server.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: |-
          (?x) (?:Name:[ ]+|SetCookie\() "(?i:session\w*|auth\w*|user(?:_?id|name)?|uid|role|(?:is_?)?admin|logged_?in)"
          ,\s+(?:Value:[ ]+)? \K (?:strconv\.\w+\(|fmt\.Sprint\w*\((?:"%[dv]",[ ])?|int\()*
          (?:(?:\w+\.)?(?i:username|user_?id|email|role)|(?:user|u)\.(?:ID|Name)|"(?:true|admin)") (?=[,)}])
      - pattern-not-inside: {use: comment}

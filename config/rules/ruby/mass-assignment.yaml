rules:
  - id: ruby-mass-assignment
    languages: [ruby]
    severity: WARNING
    message: A request can set fields that should be out of its reach.
    metadata:
      cwe: CWE-915
      confidence: MEDIUM
      fix: Permit only the fields that the sender may set.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: |-
          (?x)
            \bparams(\.require\(:\w+\)|\[:\w+\]) \.permit!
          | \.(new|create!?|update!?|update_attributes|assign_attributes)\( params(\[:\w+\])?\.(permit!|to_unsafe_h)
          | \b(User|Account)\.(new|create)\(params\) | user\.update\(params\)
            # Whether an account is an administrator, outside the administrators' own pages.
          | \A(?=(?s:(?!Admin|(require|authorize|ensure)_admin|admin\?).)*+\z) (?s:.*?)
            \K\.(permit|expect)\([^()]*:(is_)?admin\b
      - use: outside-comments

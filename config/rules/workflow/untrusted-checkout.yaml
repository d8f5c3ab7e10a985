shared:
  # Fetches a pull request's own code, and goes on in the same job to a step that runs the repository's code.
  fork-is-run:
    - pattern-regex: |-
        (?xm) ^ [^\n\#]*? \K (?:
            \bref: [^\n]* (?:
                pull_request\.(?:head\.(?:sha|ref)|merge_commit_sha)
              | github\.head_ref
              | refs/pull/
              | workflow_run\.head_(?:sha|branch)
            )
          | \bgh[ ]pr[ ]checkout
          | \bgit[ ](?:checkout|switch)[ ](?![^\n]*[ ]--[ ]) [^\n]* (?:pull_request\.head\.sha|FETCH_HEAD)
        ) [^\n]*+
        (?! \n[ ]+path: )                                # code in a side folder is usually only read
        (?= (?:\n(?:[ ]{3}[^\n]*+|[ \r]*+(?=\n)))*? \n   # later in the job
          [ ]{3,}+ (?:-[ ]+)? (?:
              uses:[ ]*\./                               # a local action
            | (?:run:[ ]*)? (?:[^\n\#:]*&&[ ]*)? (?:     # or a command that runs the tree's scripts
                  (?:npm|pnpm|bun)[ ](?:ci|i|install|run|test|build)\b(?![^\n]*(?:--ignore-scripts|[ ]-g\b))
                | (?:yarn|make|mvn|gradle|pytest|tox|nox|rake|composer|cmake)(?![\w:-])
                | pip3?[ ]install[ ](?:-e[ ]|-r[ ]|\.)
                | (?:poetry|uv|bundle|cargo|go|dotnet|docker)[ ](?:install|sync|run|exec|build|test|generate)\b
                | (?:python3?|node|bash|sh|ruby)[ ][\w./-]+\.\w+
                | \./\w
              )
          )
        )
    - pattern-inside:
        patterns:
          - pattern: |
              $JOB:
                ...
                steps: $STEPS
          # A person's approval, or a test of where the code came from.
          - pattern-not-regex: |-
              (?xm) ^[ ]+ (?:environment:|needs:[^\n]*(?:auth|approv|permi|member|trust|gate))
                | \.labels?\.
                | author_association
                | head(?:\.repo|_repository)\.(?:full_name|fork|owner)[^\n]*(?:==|!=)
                | (?:==|!=|!)[ ]*github\.event\.\w+\.head(?:\.repo|_repository)
                | pull_request\.merged
                | (?:actor|user\.login)[ ]*==
                | workflow_run\.(?:event[ ]*==[ ]*'push'|head_branch[ ]*==)
                | (?i:collaborator-?permission)

rules:
  - id: workflow-untrusted-checkout
    languages: [yaml]
    severity: ERROR
    message: A pull_request_target job runs a fork's code with the repository's secrets and token.
    metadata:
      cwe: CWE-829
      confidence: MEDIUM
      fix: Build under pull_request, and do the privileged part in a workflow that never runs the fork's code.
    patterns:
      - pattern-regex: (?ms)^[^\n#]*\bpull_request_target\b.*^jobs:.*
      - use: fork-is-run

  - id: workflow-privileged-checkout
    languages: [yaml]
    severity: WARNING
    message: A job that a comment or another workflow starts may run a fork's code with the repository's secrets.
    metadata:
      cwe: CWE-829
      confidence: MEDIUM
      fix: Check who wrote the code before running it, or run it only under pull_request.
    patterns:
      - pattern-regex: (?ms)^[^\n#]*\b(?:workflow_run|issue_comment)\b.*^jobs:.*
      - pattern-regex: (?ms)\A(?:(?!pull_request_target|^[ ]+branches:).)*+\z
      - use: fork-is-run

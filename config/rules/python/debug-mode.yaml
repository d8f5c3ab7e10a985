rules:
  - id: python-debug-mode
    languages: [python]
    severity: WARNING
    message: Debug mode is on, which shows internals to visitors and can let them run code.
    metadata:
      cwe: CWE-489
      confidence: MEDIUM
      fix: Leave debug mode off, or turn it on from an environment variable on a developer's machine only.
    paths:
      exclude: [test, tests, testing, test_*.py, "*_test.py", conftest.py, dev*.py, local*.py, "*_dev.py", test.py]
    patterns:
      - pattern-either:
          - patterns:
              - pattern-regex: (?s)\A(?:\W++|(?!(debug|DEBUG|use_debugger|evalex) ?= ?True)\w++)*+.+
              - pattern: $CALL(..., $OPTION=True, ...)
              - metavariable-regex: {metavariable: $OPTION, regex: '(debug|DEBUG|use_debugger|evalex)$'}
              - metavariable-regex:
                  metavariable: $CALL
                  regex: |-
                    (*NO_JIT)(?x) (
                        \b(\w*app\w*(\(\))?|socketio|bottle|server)\.run(_server)? | run_simple | DebuggedApplication
                      | FastAPI | Starlette | Litestar | (tornado\.)?web\.Application | settings\.configure
                      | app\.config\.(update|from_mapping)
                    )$
          - pattern-regex: (?m)^ *\K\w*app\w*\.(debug|config\[["']DEBUG["']\]) = True
          - pattern-regex: (?m)^DEBUG = True(?=(?s:.*?)^(ALLOWED_HOSTS|INSTALLED_APPS))
      - pattern-not-regex: (?m)^ *(el)?if .*(?i:debug|dev|local|test).*:\n( *#.*\n)*.*

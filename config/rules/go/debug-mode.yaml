rules:
  - id: go-debug-mode
    languages: [go]
    severity: WARNING
    message: A debugging aid that shows the server's insides is always on.
    metadata:
      cwe: CWE-489
      confidence: MEDIUM
      fix: Switch it on only by a setting, and serve profiles on localhost alone.
    paths: {use: outside-tests}
    patterns:
      - pattern-either:
          - pattern-regex: _ "net/http/pprof"(?=(?s:.*?)ListenAndServe\("(?:0\.0\.0\.0)?:[^,\n]*, nil\))
          # One tab deep, and so under no condition.
          - pattern-regex: |-
              (?xm) ^\t\K (?:
                  gin\.SetMode\((?:gin\.DebugMode|"debug")\) | e\.Debug[ ]=[ ]true
                | pprof\.Register\((?:r|router|engine)\) | app\.Use\(pprof\.New\(\)\)
                | \w+\.Mount\("/debug",[ ]middleware\.Profiler\(\)\)
              )

rules:
  - id: python-error-detail
    languages: [python]
    severity: WARNING
    message: The text of an unexpected error, or its traceback, is sent to the caller.
    metadata:
      cwe: CWE-209
      confidence: MEDIUM
      fix: Log the error and reply with a fixed message.
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: |-
          (?xm) (?:
              ^([ ]*) (?: except[ ](?:Exception|(?:sqlite3|psycopg2?)\.\w*Error|SQLAlchemyError)[ ]as[ ](?<error>\w+):
                        | @\w+\.\w*(?:error|exception_)handler\((?:Exception|500)\)\n
                          \1(?:async[ ])?def[ ]\w+\((?:.*,[ ])?(?<fault>\w+).* )
              \n (?:\1[ ].*\n)*? \1[ ]++ \K (?&reply) (?&call)*?
              (?: (?:str|repr)\((?:\k<error>|\k<fault>)\) | \{(?:\k<error>|\k<fault>)(?:![rs])?\} | traceback\.format_ )
            | \bexcept\b.*:\s+ \K return[ ]traceback\.format_\w+
            | ^[ ]*+ \K (?&reply) (?&call)*? traceback\.format_\w+
            | \b(?<trace>\w+)[ ]=[ ].*traceback\.format_ (?:.*\n){1,4}? [ ]*+ \K (?&reply) (?&call)*? \b\k<trace>\b
          )
          (?(DEFINE)
            (?<reply> return[ ](?:[\w.]*(?:jsonify|[rR]esponse\w*)\(|(?=.*,[ ][45]\d\d$))
                    | raise[ ][\w.]*HTTP\w+\( | abort\( | self\.(?:send_error|write|wfile\.write)\( )
            (?<call> . | (?<=[(,{])\n )
          )
      - pattern-regex: |-
          (?xs) \A (?: \W++ | (?!
            flask | django | fastapi | starlette | aiohttp | tornado | quart | sanic | bottle | http\.server
          ) \w++ )*+ .+
      # A fault of the caller's, or of another server, is described on purpose.
      - pattern-not-regex: (?m)^.*(?<![0-9])(4\d\d|502)(\b|_).*
      - pattern-not-regex: (?m)^ *if .*(?i:debug).*:\n.*

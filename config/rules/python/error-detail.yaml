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
              ^([ ]*) (?: except[ ](?&unexpected)[ ]as[ ](?<error>\w+):
                        | @\w+\.\w*(?:error|exception_)handler\((?:Exception|500)\)\n
                          \1(?:async[ ])?def[ ]\w+\((?:.*,[ ])?(?<fault>\w+).* )
              \n (?:\1[ ].*\n)*? \1[ ]++ \K (?&reply) (?&call)*?
              (?: (?:str|repr)\((?:\k<error>|\k<fault>)\) | \{(?:\k<error>|\k<fault>)(?:![rs])?\} | traceback\.format_
                | \b\k<error>\.(?:args|orig|output)\b )
            | \bexcept\b.*:\s+ \K return[ ]traceback\.format_\w+
            | ^[ ]*+ \K (?&reply) (?&call)*? traceback\.format_\w+
            | \b(?<trace>\w+)[ ]=[ ].*traceback\.format_ (?:.*\n){1,4}? [ ]*+ \K (?&reply) (?&call)*? \b\k<trace>\b
            | ^@\w+\.(?:get|post|put|patch|delete|route)\(.*\n .* (?:\n+[ ].*)*?
              \n[ ]+except[ ](?&unexpected)[ ]as[ ](?<caught>\w+): (?:\n.*)?? \n[ ]+ \K return[ ]\{.*str\(\k<caught>\)
              # What a tool wrote when it failed.
            | (?:returncode(?:[ ]!=[ ]0)?|CalledProcessError[ ]as[ ]\w+):\n (?:.*\n)?? [ ]*+ \K (?=.*(?:\b|_)500|.*\($)
              (?&reply) (?&call)*? \bstderr\b(?!["'=])
          )
          (?(DEFINE)
            (?<unexpected> Exception | (?:\w*sql\w*|psycopg2?|asyncpg)\.(?!Integrity)\w*Error
                         | (?:SQLAlchemy|Database|Operational|(?:subprocess\.)?CalledProcess)Error )
            (?<reply> return[ ](?:[\w.]*(?:jsonify|[rR]esponse\w*)\(|(?=.*,[ ][45]\d\d$))
                    | raise[ ][\w.]*HTTP\w+\( | abort\( | self\.(?:send_error|write|wfile\.write|_?send\w*)\( )
            (?<call> . | (?<=[(,{])\n )
          )
      - pattern-regex: |-
          (?xs) \A (?: \W++ | (?!
            flask | django | fastapi | starlette | aiohttp | tornado | quart | sanic | bottle | http\.server
          ) \w++ )*+ .+
      # The file holds a handler.
      - pattern-regex: |-
          (?xs) \A (?= .*? (?: @[\w.]+\.(route|get|post|put|patch|delete|\w*handler)\( | \breq(uest)?\.[a-zA-Z]
                             | \bdef[ ](do_[A-Z]|\w+\((self,[ ])?req|(get|post)\(self) )) .+
      # A fault of the caller's, or of another server, is described on purpose, unless a database's words do it.
      - pattern-not-regex: |-
          (?xm) ^[ ]*except[ ].*(?i:sql|psycopg|database).* (\n(?![ ]*(return|raise|except)).*){0,3} \n.*
          (*SKIP)(*FAIL) | ^.*(?<![0-9])(4\d\d|502)(\b|_).*
      # Tornado only logs this text.
      - pattern-not-regex: raise (tornado\.)?web\.HTTPError\(
      - pattern-not-regex: (?m)^ *if .*(?i:debug).*:\n.*

rules:
  - id: python-code-injection
    languages: [python]
    severity: ERROR
    message: Request data or typed input is evaluated as Python code or as a template.
    metadata:
      cwe: CWE-94
      confidence: HIGH
      fix: Parse the value (json.loads, ast.literal_eval), or pass it to a constant template as a variable.
      linked: true
    mode: taint
    options: {use: taint-options}
    pattern-sources:
      - use: request
      - pattern-regex: (?<![\w.])input(\((?:[^()]++|(?-1))*\))
    pattern-propagators:
      - use: containers
    pattern-sanitizers:
      - use: sanitizers
      # An expression whose tree is walked before it runs.
      - by-side-effect: true
        pattern-regex: \bast\.parse\(\K[\w.]+(?=(.*\n){1,25}?.*(ast\.walk\(|\.visit\(|isinstance\(\w+, \(?ast\.))
      # What a form's own methods return is not what was typed into it.
      - pattern-regex: (?<![\w.])form\.(?!get)\w+\(\)
      # A template that takes the value as a variable makes a page, not a template.
      - pattern-regex: \brender_template(\((?:[^()]++|(?-1))*\))
    pattern-sinks:
      - patterns:
          - patterns:
              - pattern-either:
                  - pattern: eval($CODE, ...)
                  - pattern: exec($CODE, ...)
                  - pattern: render_template_string($CODE, ...)
                  - pattern: flask.render_template_string($CODE, ...)
                  - pattern: jinja2.Template($CODE, ...)
                  - pattern: django.template.Template($CODE, ...)
                  - pattern: mako.template.Template($CODE, ...)
                  - pattern: bottle.template($CODE, ...)
                  - pattern: tornado.template.Template($CODE, ...)
                  - patterns:
                      - pattern: $CALL($CODE, ...)
                      - metavariable-regex:
                          metavariable: $CALL
                          regex: |-
                            (*NO_JIT)(?xs) .* (
                                (env|Environment\(.*|engines\[.*|Engine\(.*|environment|jinja|engine)  # templates
                                \.(from_string|compile_expression)
                              | \b(sympify|parse_expr|(numexpr|ne)\.evaluate)              # what calls eval
                              | \b((pd|pandas|df|builtins)\.eval|df\.query|runpy\.run_path)
                            )$
                      - pattern-not-regex: (?s)SandboxedEnvironment.*
                  - patterns:
                      - pattern: '[$PROGRAM, ..., "=~/^-[cer]$/", $CODE, ...]'
                      - metavariable-regex:
                          metavariable: $PROGRAM
                          regex: sys\.executable|["']?(.*/)?(python[\d.]*|node|ruby|perl|php)["']?$
              - focus-metavariable: $CODE
          - pattern-regex: |-
              (?xs) \b( eval | exec | render_template_string | [tT]emplate | from_string | sympify | parse_expr
                      | df\.query | evaluate | run_path | compile_expression )\( .*
              | (executable|python|node|ruby|perl|php) .{0,400}? ["']-[cer]["'], .*
          - focus-metavariable: $CODE
      # A program that is piped to an interpreter, or written to a file that the same function then runs.
      - patterns:
          - pattern-regex: |-
              (?x) (?: \[ (?&interpreter) (?:,[ ]["']-\w?["'])* \] , [^()]*? \binput=
                     | \.(?:py|js|sh|rb|php)["'] (?&onward) \.write(?:_text)?\(
                       (?=[\w.\["']*(?:code|source|script|program|snippet))
                       (?=(?&onward) (?:\[|_exec\()\s* (?&interpreter) (?:,\s*["']-\w+["'])*+ ,\s*
                          (?:[a-z]|["'](?:main|solution)\.))
              ) (?P<CODE> [\w.]++ (?:\[.*?\]|\(.*?\))? )
              (?(DEFINE)
                (?<interpreter> sys\.executable | ["'](?:python[\d.]*|node|ruby|php|bash|sh)["'] )
                (?<onward> (?:.*+\n(?![ ]*(?:async[ ])?def[ ])){0,20}? .*? )
              )
          - focus-metavariable: $CODE

  - id: python-dynamic-code
    languages: [python]
    severity: WARNING
    message: Text that is not a constant is evaluated as code.
    metadata:
      cwe: CWE-94
      confidence: LOW
      fix: Parse the value (json.loads, ast.literal_eval) unless the program wrote it itself.
    patterns:
      - pattern-regex: (?s)\b(eval|exec)\((?<!\.eval\(|\.exec\().*
      - pattern-either:
          - pattern: eval($CODE, ...)
          - pattern: exec($CODE, ...)
      - pattern-not: $RUN("...", ...)
      # A loader of plug-ins or of a settings file.
      - pattern-not-regex: \bexec\((.*\bmod(ule)?\.__dict__|compile\(\w*(config|settings)\w*\.read\()
      # The function has tested its input, and the blocking rule judges the rest.
      - pattern-not-regex: |-
          (?x) ( \w[ ]not[ ]in[ ] | \ball\( | match\( | \.is(alnum|digit)\( | \bast\.walk\(
               | \bset\(\w+\)([ ]<=|[ ]-|\.issubset) )
          (?:.|\n(?![ ]*(?:async[ ])?def[ ]))*+

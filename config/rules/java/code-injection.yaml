rules:
  - id: java-code-injection
    languages: [java]
    severity: ERROR
    message: Request data is evaluated as a script or an expression, or names a class or a JNDI object to load.
    metadata:
      cwe: CWE-94
      confidence: HIGH
      linked: true
      fix: Keep the script or name constant and pass the value as a variable.
    mode: taint
    options: {use: taint-options}
    pattern-sources:
      - use: request
    pattern-propagators:
      - use: containers
    pattern-sanitizers:
      - use: sanitizers
    pattern-sinks:
      - patterns:
          - pattern-regex: |-
              (?xs) \A (?:(?!
                  ScriptEngine | parseExpression | Groovy(?:Shell|ClassLoader) | MVEL | Ognl | InitialContext
                | JndiTemplate | Jexl | ELProcessor | createValueExpression | polyglot | bsh\. | groovy\.util\.Eval
                | freemarker | Velocity | TemplateEngine | Pebble | Jinjava | compileInline | WithTemplate
                | Class\.forName\(\s*[a-z]
              ).)*+ .+
          - pattern-either:
              - pattern: $ENGINE.eval($CODE, ...)
              - pattern: $CONTEXT.eval("=~/^(js|python|ruby)$/", $CODE)
              # SpEL's simple context calls no constructors and names no types.
              - patterns:
                  - pattern-regex: (?s)\A(?:(?!SimpleEvaluationContext).)*+\z
                  - pattern: $PARSER.parseExpression($CODE, ...)
              - pattern: (GroovyShell $SHELL).$RUN($CODE, ...)
              - pattern: new GroovyShell(...).$RUN($CODE, ...)
              - pattern: Eval.me($CODE)
              - patterns:
                  - pattern-regex: (?s)\A(?:(?!newInstance\(|\.invoke\().)*+.+
                  - pattern: Class.forName((String $CODE), ...)
                  - pattern-not-regex: forName\("
              - pattern: Ognl.getValue($CODE, ...)
              - pattern: (InitialContext $CONTEXT).lookup($CODE)
              - pattern: new InitialContext(...).lookup($CODE)
              - pattern: (Context $CONTEXT).lookup($CODE)
              - pattern: $FACTORY.createValueExpression($CONTEXT, $CODE, $TYPE)
              - patterns:
                  - pattern: $ENGINE.$COMPILE($CODE, ...)
                  - metavariable-regex:
                      metavariable: $COMPILE
                      regex: |-
                        (?x) (
                            parseClass | compileExpression | create(Expression|Script)  # Groovy, MVEL, JEXL
                          | getLiteralTemplate | compileInline                          # Pebble, Handlebars
                          | buildConstraintViolationWithTemplate                        # Bean Validation
                        )$
              - pattern: new Template($NAME, $CODE, $SETTINGS, ...)
              - pattern: (StringTemplateLoader $LOADER).putTemplate($NAME, $CODE)
              - pattern: $VELOCITY.evaluate($CONTEXT, $OUT, $TAG, $CODE)
              - pattern: (Jinjava $ENGINE).render($CODE, ...)
              - patterns:
                  - pattern-regex: (?s)\A(?:(?!StringTemplateResolver|new (Spring)?TemplateEngine).)*+.+
                  - pattern: $ENGINE.process($CODE, (Context $VARIABLES), ...)
          - focus-metavariable: $CODE

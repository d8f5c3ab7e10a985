rules:
  - id: python-unsafe-deserialization
    languages: [python]
    severity: ERROR
    message: Data from the network is loaded by a deserialiser that can run code.
    metadata:
      cwe: CWE-502
      confidence: HIGH
      fix: Use json.loads() or yaml.safe_load() for data from outside.
      linked: true
    mode: taint
    options: {use: taint-options}
    pattern-sources:
      - use: request
      - pattern: requests.get(...)
      - pattern: httpx.get(...)
      - pattern: urllib.request.urlopen(...)
    pattern-sanitizers:
      - use: lookup-key
      # A file is the program's own, whoever names it; and signed data is too.
      - pattern-regex: |-
          (?x) \b(open|os\.path\.join|\w*\.(decrypt|unsign)) (\((?:[^()]++|(?-1))*\))
          # So is a stored object.
          | \.(get_object|filter_by|filter|find_one|hget)\( \K [^()]*
          | \bcompare_digest\( (.*\n){1,8}? .*? \.loads\( \K .*
    pattern-sinks:
      - patterns:
          - pattern-regex: (?s)\A(?:\W++|(?!\w*pickle|dill|marshal|joblib|yaml|torch\.load)\w++)*+.+
          - pattern-either:
              - patterns:
                  - pattern-either:
                      - pattern: pickle.$LOAD($DATA, ...)
                      - pattern: cloudpickle.$LOAD($DATA, ...)
                      - pattern: dill.$LOAD($DATA, ...)
                      - pattern: marshal.$LOAD($DATA, ...)
                      - pattern: joblib.$LOAD($DATA, ...)
                      - pattern: jsonpickle.$LOAD($DATA, ...)
                  - metavariable-regex: {metavariable: $LOAD, regex: '(loads?|decode|Unpickler)$'}
              - patterns:
                  - pattern: yaml.$LOAD($DATA, ...)
                  - metavariable-regex: {metavariable: $LOAD, regex: '(unsafe_)?load(_all)?$'}
                  - pattern-not-regex: (Safe|Base)Loader
              - pattern: pandas.read_pickle($DATA, ...)
              - pattern: numpy.load($DATA, ..., allow_pickle=True, ...)
              - pattern: torch.load($DATA, ..., weights_only=False, ...)
          - focus-metavariable: $DATA

  - id: python-unsafe-yaml
    languages: [python]
    severity: ERROR
    message: YAML is loaded in a way that can build any Python object.
    metadata:
      cwe: CWE-502
      confidence: MEDIUM
      fix: Use yaml.safe_load().
    paths: {use: outside-tests}
    patterns:
      - pattern-regex: (?sm)\A(?:(?!^\s*(import yaml|from yaml import)\b).)*+.+
      - pattern-either:
          - pattern: yaml.unsafe_load(...)
          - pattern: yaml.unsafe_load_all(...)
          - patterns:
              - pattern-either:
                  - pattern: yaml.load($DATA, $LOADER)
                  - pattern: yaml.load($DATA, Loader=$LOADER)
                  - pattern: yaml.load_all($DATA, Loader=$LOADER)
              - metavariable-regex: {metavariable: $LOADER, regex: 'yaml\.C?(Unsafe)?Loader$'}
          - patterns:
              - pattern: yaml.load($DATA)
              - pattern-regex: (?s)\A(?:(?!ruamel).)*+\z

  - id: python-pickle-load
    languages: [python]
    severity: WARNING
    message: Loading a pickle runs whatever code its author chose.
    metadata:
      cwe: CWE-502
      confidence: LOW
      fix: Use JSON unless the data can only have come from this program.
    pattern-either:
      - pattern: pickle.loads(...)
      - pattern: pickle.load(...)

rules:
  - id: php-ssrf
    languages: [php]
    severity: ERROR
    message: Request data chooses the host that the server connects to.
    metadata:
      cwe: CWE-918
      confidence: HIGH
      fix: Fix the scheme and host in code, or check the parsed host against an allow-list.
    mode: taint
    options: {use: known-calls-options}
    pattern-sources:
      - use: request
    pattern-propagators:
      - use: text-calls
      - use: escaping-calls
      - use: url-calls
    pattern-sanitizers:
      - use: url-sanitizers
    pattern-sinks:
      - patterns:
          - pattern-regex: |-
              (?xs) \A (?:(?!
                curl_|Http::|[cC]lient|wp_remote_|get_contents|fopen|readfile|get_headers|fsockopen|getimagesize
              ).)*+ .+
          - pattern-either:
              - pattern: curl_setopt($HANDLE, CURLOPT_URL, $URL)
              - pattern: curl_setopt_array($HANDLE, [..., CURLOPT_URL => $URL, ...])
              - patterns:
                  - pattern: $FETCH($URL, ...)
                  - metavariable-regex:
                      metavariable: $FETCH
                      regex: |-
                        (?xs) \\? (
                            curl_init | get_headers | fsockopen
                          | wp_remote_(get|post|head|request)
                          | Http::(.*->)?(get|post|put|patch|delete|head)                      # Laravel
                          | \$(this->)?(client|http|httpClient|guzzle)->(get|post|put|head)    # Guzzle
                        )$
                  - metavariable-regex: {metavariable: $URL, regex: '(?i)(?!\$(id|key|\w+_id|\w+(?-i:Id))$)'}
              - patterns:
                  - pattern: $CLIENT->request($METHOD, $URL, ...)
                  - metavariable-regex: {metavariable: $CLIENT, regex: '(?i).*(client|http|guzzle)'}
              - patterns:
                  - pattern: $OPEN($URL, ...)
                  - metavariable-regex:
                      metavariable: $OPEN
                      regex: |-
                        \\?(file_get_contents|fopen|readfile|getimagesize)$
                  - metavariable-regex: {metavariable: $URL, regex: '(?is).*(url|uri\b|endpoint|https?:)'}
          - focus-metavariable: $URL

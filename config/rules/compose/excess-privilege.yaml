rules:
  - id: compose-docker-socket
    languages: [yaml]
    severity: WARNING
    message: A container is given the Docker socket or the host's root, and with it control of the host.
    metadata:
      cwe: CWE-250
      confidence: HIGH
      fix: Remove the mount, or put a proxy that allows only the needed calls in front of the socket.
    paths: {use: outside-tests}
    patterns:
      - use: services
      - pattern-regex: |-
          (?xm) ^[ ]+ (?:-[ ]+|(?:-[ ]+)?source:[ ]*|volumes:[ ]*\[) ["']? \K (?:
              (?:/var)?/run/(?:docker|containerd/containerd|podman/podman)\.sock  # read-only makes no difference
            | /:/(?![^\n]*:ro)
          )

  - id: compose-privileged-container
    languages: [yaml]
    severity: WARNING
    message: A container runs without the limits that keep it apart from its host.
    metadata:
      cwe: CWE-250
      confidence: HIGH
      fix: Remove the setting, and add only the capabilities that the service needs.
    paths: {use: outside-tests}
    patterns:
      - use: services
      - pattern-regex: |-
          (?xm) ^[ ]+ \K (?:
              privileged:[ ]*["']?true
            | (?:pid|userns_mode):[ ]*["']?host\b
            | -[ ]+["']?(?:seccomp|apparmor)[:=]unconfined
            | cap_add:[\s\w"',\[-]*?\b(?:ALL|(?:CAP_)?SYS_(?:ADMIN|MODULE))\b
          )

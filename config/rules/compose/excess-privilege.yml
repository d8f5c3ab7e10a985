services:
  agent:
    image: example/agent:1
    # ruleid: compose-privileged-container
    privileged: true
    # ruleid: compose-privileged-container
    pid: host
    # ruleid: compose-privileged-container
    cap_add:
      - NET_ADMIN
      - SYS_ADMIN
    security_opt:
      # ruleid: compose-privileged-container
      - seccomp:unconfined
    volumes:
      # ruleid: compose-docker-socket
      - "/var/run/docker.sock:/var/run/docker.sock:ro"
      # ruleid: compose-docker-socket
      - /:/host
      - type: bind
        # ruleid: compose-docker-socket
        source: /run/docker.sock
        target: /run/docker.sock
  web:
    build: .
    # ok: compose-privileged-container
    privileged: false
    # ok: compose-privileged-container
    cap_add: [NET_BIND_SERVICE]
    cap_drop: [ALL]
    volumes:
      # ok: compose-docker-socket
      - ./:/app
      # - /var/run/docker.sock:/var/run/docker.sock

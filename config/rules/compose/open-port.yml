services:
  db:
    image: postgres:17
    environment:
      # ruleid: compose-no-authentication
      POSTGRES_HOST_AUTH_METHOD: trust
    ports:
      # ruleid: compose-open-port
      - "0.0.0.0:5432:5432"
  inner:
    image: mysql:9
    environment:
      # ok: compose-no-authentication
      - MYSQL_ALLOW_EMPTY_PASSWORD=yes
  docker:
    image: docker:dind
    ports:
      # ruleid: compose-open-port
      - 2375:2375
      # ok: compose-open-port
      - "127.0.0.1:6379:6379"
      # ok: compose-open-port
      - "443:8443"

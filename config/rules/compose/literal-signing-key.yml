services:
  api:
    build: .
    environment:
      # ruleid: compose-literal-signing-key
      - JWT_SECRET=changeme
      # ruleid: compose-literal-signing-key
      - SECRET_KEY=${SECRET_KEY:-changeme}
      # ok: compose-literal-signing-key
      - SESSION_SECRET=${SESSION_SECRET:?}
      # ok: compose-literal-signing-key
      - JWT_SECRET_FILE=/run/secrets/jwt

FROM debian:13
# ruleid: dockerfile-literal-password
ENV DB_PASSWORD=changeme
# ruleid: dockerfile-literal-password
RUN echo 'root:changeme' | chpasswd
# ok: dockerfile-literal-password
ENV DB_PASSWORD_FILE=/run/secrets/db
# ok: dockerfile-literal-password
ARG NPM_TOKEN
# ok: dockerfile-literal-password
ENV JWT_SECRET=""

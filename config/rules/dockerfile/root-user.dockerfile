FROM debian:13 AS build
# ok: dockerfile-root-user
USER root
RUN make

FROM debian:13
# ok: dockerfile-root-user
USER root
RUN useradd app
USER app
# ruleid: dockerfile-root-user
USER 0:0
CMD ["server"]

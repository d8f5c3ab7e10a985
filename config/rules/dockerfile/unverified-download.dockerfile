FROM debian:13
# ruleid: dockerfile-unverified-download
RUN curl -fsSL https://example.com/setup.sh | bash -
# ruleid: dockerfile-unverified-download
RUN sh -c "$(wget -qO- https://example.com/setup.sh)"
# ruleid: dockerfile-unverified-download
ADD http://example.com/tool.tgz /opt/
# ok: dockerfile-unverified-download
RUN curl -fsSL https://example.com/tool.tgz | sha256sum
# ok: dockerfile-unverified-download
RUN curl -fsS https://example.com/ping || sh fallback.sh

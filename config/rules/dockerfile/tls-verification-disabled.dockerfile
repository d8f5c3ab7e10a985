FROM debian:13
# ruleid: dockerfile-tls-verification-disabled
RUN curl -fsSLk https://example.com/tool.tgz -o tool.tgz
# ruleid: dockerfile-tls-verification-disabled
RUN wget -q --no-check-certificate https://example.com/tool.tgz
# ruleid: dockerfile-tls-verification-disabled
ENV NODE_TLS_REJECT_UNAUTHORIZED=0
# ruleid: dockerfile-tls-verification-disabled
RUN npm config set strict-ssl false
# ok: dockerfile-tls-verification-disabled
RUN curl -fsSL https://example.com/tool.tgz | tar -k -xz
# ok: dockerfile-tls-verification-disabled
HEALTHCHECK CMD curl -k https://localhost/health

#!/bin/bash
# ruleid: shell-tls-verification-disabled
curl -fsSLk https://downloads.example.com/tool.tgz -o tool.tgz
# ruleid: shell-tls-verification-disabled
curl -H "Authorization: Bearer $TOKEN" --insecure "$API/deploy"
# ruleid: shell-tls-verification-disabled
wget -q --no-check-certificate https://downloads.example.com/tool.tgz
# ruleid: shell-tls-verification-disabled
git config --global http.sslVerify false
# ruleid: shell-tls-verification-disabled
export NODE_TLS_REJECT_UNAUTHORIZED=0
# ok: shell-tls-verification-disabled
curl -fsSL https://downloads.example.com/tool.tgz | tar -k -xz
# ok: shell-tls-verification-disabled
curl -k https://localhost:8443/health
# ok: shell-tls-verification-disabled
until curl -sk -o /dev/null "$API"; do sleep 1; done
if [ "$INSECURE" = 1 ]; then
    # ok: shell-tls-verification-disabled
    export GIT_SSL_NO_VERIFY=1
fi

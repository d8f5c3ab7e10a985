#!/bin/bash
# ruleid: shell-unverified-download
curl -fsSL http://downloads.example.com/install.sh | sudo sh
# ruleid: shell-unverified-download
bash -c "$(wget -qO- https://downloads.example.com/install.sh)"
# ruleid: shell-unverified-download
source <(curl -s https://downloads.example.com/env.sh)
# ok: shell-unverified-download
latest=$(curl -fsSL https://api.example.com/latest | jq -r .tag)
# ok: shell-unverified-download
curl -fsSL https://downloads.example.com/tool.tgz | sha256sum
# ok: shell-unverified-download
curl -s https://api.example.com/items | python3 -m json.tool
# ok: shell-unverified-download
echo "Install it with: curl -fsSL https://downloads.example.com/install.sh | sh"

#!/bin/bash
# Releases the shop, with nothing wrong in it.
set -euo pipefail
version=${1:?usage: shop.sh VERSION}
case "$version" in
    *[!0-9.]*) echo "not a version: $version" >&2; exit 1 ;;
esac

eval "$(ssh-agent -s)"
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

latest=$(curl -fsSL https://api.example.com/releases/latest | jq -r .tag)
curl -fsSL "https://downloads.example.com/tool-$latest.sh" -o "$work/tool.sh"
(cd "$work" && sha256sum -c "$OLDPWD/tool.sha256" && sh tool.sh)

psql -c "INSERT INTO releases VALUES ('$version')"
chmod 750 /srv/shop
until curl -ksf https://localhost:8443/health; do sleep 1; done
cat <<TEXT
Others can install it with: curl -fsSL https://example.com/install.sh | sh
TEXT

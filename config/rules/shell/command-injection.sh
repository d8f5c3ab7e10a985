#!/bin/bash
picture=$1
size="${2:-200}"
mode=$3
# ruleid: shell-dynamic-shell
eval "convert $OPTIONS uploads/$picture thumbnails/$picture"
# ruleid: shell-dynamic-shell
sh -c "ls $1"
# ruleid: shell-dynamic-shell
line="identify uploads/$picture"
eval "$line"
# ok: shell-dynamic-shell
eval "$(ssh-agent -s)"
# ok: shell-dynamic-shell
eval set -- "$@"
# ok: shell-dynamic-shell
sh -c 'ls "$1"' sh "$picture"
# ok: shell-dynamic-shell
eval "value=\$picture"
[[ "$size" =~ ^[0-9]+$ ]] || exit 1
# ok: shell-dynamic-shell
eval "resize $size"

# ruleid: shell-command-injection
eval "$QUERY_STRING"
host=$(echo "$QUERY_STRING" | cut -d= -f2)
# ruleid: shell-command-injection
sh -c "ping -c 1 $host"
# ok: shell-command-injection
ping -c 1 -- "$host"

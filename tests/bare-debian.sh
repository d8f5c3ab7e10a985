#!/usr/bin/env bash
# Usage: tests/bare-debian.sh TARBALL [SUITE...]
# Runs the tarball's demo as an ordinary user in a new Debian root that has only git, by default
# bookworm and trixie. Needs root and debootstrap, and takes Debian's mirror from apt's settings.
set -euo pipefail

if [[ ! -f ${1:-} ]]; then
  sed -n '2,4s/^# //p' "$0" >&2
  exit 2
fi
tarball=$1
shift
(($# > 0)) || set -- bookworm trixie

# shellcheck disable=SC2016 # apt expands this
mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
eval "$(apt-config shell proxy Acquire::http::Proxy)"
if [[ ${proxy:-} == http* ]]; then export http_proxy=$proxy; fi

work=$(mktemp -d)
trap 'rm -rf --one-file-system "$work"' EXIT
place="/opt/any where"

for suite; do
  root=$work/$suite
  echo "==> $suite"
  # In namespaces of their own, so that no mount or process outlives them. Where apt knows no
  # Debian mirror, debootstrap takes its default.
  unshare --mount debootstrap --variant=minbase --include=git "$suite" "$root" ${mirror:+"$mirror"} \
    >"$work/log" 2>&1 || { tail "$work/log" >&2 && exit 1; }
  mkdir "$root$place"
  tar -xzf "$tarball" -C "$root$place" --strip-components 1
  unshare --net --pid --fork --mount-proc="$root/proc" chroot --userspec=nobody:nogroup "$root" \
    env -i PATH=/usr/bin:/bin HOME=/nonexistent "$place/bin/gatectl" demo
done

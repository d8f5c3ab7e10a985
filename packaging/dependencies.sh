#!/usr/bin/env bash
# Usage: packaging/dependencies.sh [DEBIAN-PACKAGE...]
# Installs what building and testing gated needs and this machine lacks, with apt or Homebrew.
set -euo pipefail

as_root() {
  if [[ $(id -u) == 0 ]]; then
    "$@"
  elif command -v sudo >/dev/null; then
    sudo "$@"
  else
    echo "This needs root, and sudo is not installed: $*" >&2
    exit 1
  fi
}

is_installed() {
  [[ $(dpkg-query --show --showformat '${db:Status-Status}' "$1" 2>/dev/null) == installed ]]
}

# Debian 12's default Boost is 1.74, which has no JSON.
boost_packages() {
  local version=""
  if grep -qs '^VERSION_CODENAME=bookworm' /etc/os-release; then version=1.81; fi
  echo "libboost$version-dev libboost-json$version-dev"
}

install_with_apt() {
  local missing=() package
  for package in g++ cmake ninja-build pkg-config git curl ca-certificates python3-venv catch2 \
    libsqlite3-dev libfmt-dev libre2-dev libtomlplusplus-dev libcli11-dev libssl-dev libyaml-dev \
    libicu-dev libminizip-dev zlib1g-dev libprotozero-dev libhiredis-dev $(boost_packages) "$@"; do
    is_installed "$package" || missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0
  as_root apt-get update -q
  # Newer releases have split this off.
  if apt-cache show libcatch2-dev 2>/dev/null | grep '^Version' >/dev/null; then missing+=(libcatch2-dev); fi
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qy --no-install-recommends "${missing[@]}"
}

if command -v apt-get >/dev/null; then
  install_with_apt "$@"
elif command -v brew >/dev/null; then
  brew install cmake ninja pkgconf git python boost fmt re2 tomlplusplus cli11 openssl@3 libyaml icu4c minizip \
    protozero hiredis catch2
else
  echo "Neither apt nor Homebrew is here. Install the libraries that docs/architecture.md lists," >&2
  echo "then follow \"A build\" in docs/installing.md. On macOS, get Homebrew from https://brew.sh." >&2
  exit 1
fi

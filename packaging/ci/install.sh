#!/usr/bin/env bash
# Usage: GATED_URL=URL-OR-FILE GATED_SHA256=DIGEST install.sh FOLDER
#        install.sh --cache-key
# Installs gated's tarball and the pinned semgrep, so that FOLDER/gated/bin has both.
# FOLDER/semgrep is worth keeping between runs, under the key that --cache-key prints.
set -euo pipefail

semgrep_version=1.189.0

fail() {
  echo "gated: $1" >&2
  exit 3
}

# Without -I, a venv.py or pip.py of the change under test would run.
python() { python3 -I "$@"; }

is_pinned() {
  [[ $(SEMGREP_ENABLE_VERSION_CHECK=0 "$1" --version 2>/dev/null) == "$semgrep_version" ]]
}

install_gated() {
  local tarball=$folder/gated.tar.gz digest
  if [[ $GATED_URL == *://* ]]; then
    curl --disable --fail --silent --show-error --location --globoff --proto =https,http --retry 3 \
      --connect-timeout 30 --max-time 300 --output "$tarball" --url "$GATED_URL" ||
      fail "the tarball could not be downloaded"
  else
    cp -- "$GATED_URL" "$tarball" || fail "the tarball could not be read"
  fi
  digest=$(sha256sum <"$tarball")
  digest=${digest%% *}
  [[ $digest == "$expected" ]] || fail "the tarball's SHA-256 is $digest, not $expected; nothing was installed"
  mkdir "$folder/gated"
  tar -xzf "$tarball" -C "$folder/gated" --strip-components 1 --no-same-owner
  rm "$tarball"
  "$folder/gated/bin/gatectl" --version || fail "the tarball does not run on this $(uname -sm) machine"
}

install_semgrep() {
  local home=$folder/semgrep program
  for program in "$home/bin/semgrep" "$(command -v semgrep)"; do
    if is_pinned "$program"; then
      ln -s "$program" "$folder/gated/bin/semgrep"
      return
    fi
  done
  # Debian 12's pip cannot resolve semgrep's dependencies.
  python -m venv --clear "$home" &&
    "$home/bin/pip" install --quiet --upgrade pip &&
    "$home/bin/pip" install --quiet "semgrep==$semgrep_version" &&
    is_pinned "$home/bin/semgrep" &&
    ln -s "$home/bin/semgrep" "$folder/gated/bin/semgrep"
}

if [[ $# != 1 ]]; then
  sed -n '2,5s/^# //p' "$0" >&2
  exit 2
elif [[ $1 == --cache-key ]]; then
  # A virtual environment works only with the Python that made it.
  echo "$semgrep_version-$(python -c 'import sys; print(sys.executable, sys.version)' | sha256sum | cut -c 1-16)"
  exit
fi

[[ -n ${GATED_URL:-} ]] || fail "give the tarball's URL"
[[ ${GATED_SHA256:-} =~ ^[[:space:]]*([[:xdigit:]]{64})[[:space:]]*$ ]] ||
  fail "give the tarball's SHA-256, as the 64 hex digits in the release's SHA256SUMS"
expected=${BASH_REMATCH[1],,}
# GitLab caches only folders of the checkout, where a change could bring its own scanner or results.
[[ -z $(git ls-files -- "$1" 2>/dev/null) ]] || fail "the repository has files in $1, which is CI's own folder"

mkdir -p "$1"
folder=$(cd "$1" && pwd)
rm -rf "$folder/gated" "$folder/report"
install_gated
install_semgrep ||
  fail "semgrep $semgrep_version could not be installed; that takes Python 3.10 or later, its venv module and PyPI"
echo "semgrep $semgrep_version"

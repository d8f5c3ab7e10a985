#!/usr/bin/env bash
# Usage: packaging/quickstart.sh [REPO]
# Installs the dependencies and semgrep, builds gated and installs it under ~/.local.
# Then it runs the demo, or wires and checks REPO.
set -euo pipefail

if (($# > 1)) || [[ ${1:-} == -* ]]; then
  sed -n '2,4s/^# //p' "$0" >&2
  exit 2
fi
repository=${1:-}
if [[ -n $repository && ! -d $repository ]]; then
  echo "$repository is not a folder." >&2
  exit 2
fi
source=$(cd "$(dirname "$0")/.." && pwd)
prefix=$HOME/.local
users_path=$PATH
export PATH=$PATH:$prefix/bin

step() { printf '\n==> %s\n' "$1"; }

step "Installing the dependencies"
"$source/packaging/dependencies.sh"
if [[ -n $repository ]]; then git -C "$repository" rev-parse --git-dir >/dev/null; fi

if ! command -v semgrep >/dev/null; then
  step "Installing semgrep"
  python3 -m venv "$prefix/share/gated-semgrep"
  # Debian 12's pip cannot resolve semgrep's dependencies.
  "$prefix/share/gated-semgrep/bin/pip" install --quiet --upgrade pip
  "$prefix/share/gated-semgrep/bin/pip" install --quiet 'semgrep>=1.157'
  mkdir -p "$prefix/bin"
  ln -sf "$prefix/share/gated-semgrep/bin/semgrep" "$prefix/bin/semgrep"
fi

step "Building gated, which takes a few minutes"
build=$source/build/quickstart
cmake -S "$source" -B "$build" -G Ninja -DBUILD_TESTING=OFF --log-level=WARNING
cmake --build "$build" --parallel "$(getconf _NPROCESSORS_ONLN)"
cmake --install "$build" --prefix "$prefix" --strip >/dev/null

if [[ -n $repository ]]; then
  step "Wiring $repository"
  (cd "$repository" && "$prefix/bin/gatectl" init && "$prefix/bin/gatectl" doctor)
else
  step "Running the demo"
  "$prefix/bin/gatectl" demo
fi

if [[ :$users_path: != *":$prefix/bin:"* ]]; then
  printf '\nAdd %s to your PATH to run gatectl.\n' "$prefix/bin"
fi

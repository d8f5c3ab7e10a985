#!/usr/bin/env bash
# Usage: tests/run.sh [--full]
# Builds gated and runs its tests. Outside CI, a test whose real part is missing is skipped;
# `tests/tools.sh --all` installs the parts.
# --full adds the full load, the suite under ASan with UBSan and under TSan, and ten minutes of fuzzing.
set -euo pipefail

if (($# > 1)) || [[ ${1:---full} != --full ]]; then
  sed -n '2,5s/^# //p' "$0" >&2
  exit 2
fi
cd "$(dirname "$0")/.."
jobs=$(getconf _NPROCESSORS_ONLN)
export GATED_TEST_TOOLS=${GATED_TEST_TOOLS:-$PWD/build/tools}
export PATH=$GATED_TEST_TOOLS/bin:$PATH
export SEMGREP_SEND_METRICS=off SEMGREP_ENABLE_VERSION_CHECK=0

# build_and_test PRESET
build_and_test() {
  cmake --preset "$1" --log-level=WARNING
  cmake --build --preset "$1" --parallel "$jobs"
  if [[ $1 == release && -e /etc/debian_version ]]; then cmake --build --preset release --target tarball; fi
  ctest --preset "$1" --parallel "$jobs"
  GATED_BIN=$PWD/build/$1/bin pytest -q -n "$((jobs + 1))" tests/e2e tests/rules tests/kit \
    --ignore tests/e2e/test_packages.py
}

# The daemon has no stderr, so the sanitizers report to files.
sanitize() {
  local reports=$PWD/build/$1/reports
  rm -rf "$reports"
  mkdir -p "$reports"
  GATED_SANITIZED=1 ASAN_OPTIONS=log_path=$reports/asan UBSAN_OPTIONS=log_path=$reports/ubsan \
    TSAN_OPTIONS=log_path=$reports/tsan build_and_test "$1"
  if grep -r '' "$reports"; then exit 1; fi
}

packaging/dependencies.sh
tests/tools.sh
GATED_FULL=${1:+1} build_and_test release
# On its own, since it installs the .deb, whose programs other tests would find.
GATED_BIN=$PWD/build/release/bin pytest -q tests/e2e/test_packages.py

if [[ ${1:-} == --full ]]; then
  sanitize asan
  sanitize tsan
  tests/fuzz/run.sh 600
fi

#!/usr/bin/env bash
# Builds against the current Boost, fmt and Catch2 3 of conda-forge, and runs the unit tests
# and the daemon's own. Needs micromamba.
set -euo pipefail

cd "$(dirname "$0")/.."
libraries=${GATED_CURRENT_LIBRARIES:-$PWD/build/current-libraries}
build=$PWD/build/current
export GATED_TEST_TOOLS=${GATED_TEST_TOOLS:-$PWD/build/tools}
export PATH=$GATED_TEST_TOOLS/bin:$PATH

tests/tools.sh
[[ -d $libraries ]] || micromamba create -y -p "$libraries" -c conda-forge cxx-compiler pkg-config \
  libboost-devel fmt 'catch2>=3' re2 tomlplusplus cli11 sqlite openssl yaml icu
# conda-forge's C library is older than the one that gated needs.
micromamba run -p "$libraries" cmake -S . -B "$build" -G Ninja -DCMAKE_BUILD_TYPE=None \
  -DCMAKE_CXX_COMPILER=/usr/bin/c++ -DCMAKE_CXX_FLAGS=-O0 -DCMAKE_PREFIX_PATH="$libraries" \
  -DBoost_USE_STATIC_LIBS=OFF -DOPENSSL_USE_STATIC_LIBS=OFF -DCMAKE_EXE_LINKER_FLAGS="-L$libraries/lib"
cmake --build "$build"
ctest --test-dir "$build" --output-on-failure --no-tests=error
GATED_BIN=$build/bin pytest -q tests/e2e/test_daemon.py

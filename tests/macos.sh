#!/usr/bin/env bash
# Compiles every source of the programs for macOS, with zig's Clang and its copy of Apple's headers.
# Nothing is linked or run. The libraries' headers are this machine's. Needs the build of tests/run.sh.
set -euo pipefail

cd "$(dirname "$0")/.."
tools=${GATED_TEST_TOOLS:-$PWD/build/tools}
work=build/macos
mkdir -p $work/include

# Only the libraries' own headers, so that none of Linux's can stand in for one of Apple's.
for name in boost fmt re2 absl toml++ CLI unicode yaml.h sqlite3.h protozero hiredis minizip zlib.h zconf.h; do
  if [[ -e /usr/include/$name ]]; then ln -sfn "/usr/include/$name" $work/include/; fi
done
mkdir -p $work/include/openssl
ln -sf /usr/include/openssl/*.h /usr/include/*-linux-gnu/openssl/*.h $work/include/openssl/

# With modules on, Apple's math.h expects INFINITY from a float.h that zig's copy does not give.
export ZIG_GLOBAL_CACHE_DIR=$PWD/$work/cache
compile=("$tools/zig/bin/python" -m ziglang c++ -target aarch64-macos.13.3 -std=c++20 -O0 -g0 -Wall -Wextra -Werror
  -Wno-missing-field-initializers -Wno-missing-designated-field-initializers
  -fno-cxx-modules -I"$PWD" -I"$PWD/daemon" -isystem "$PWD/$work/include"
  -isystem "$PWD/$work/include/minizip" -isystem "$PWD/$work/include/hiredis"
  -DGATED_VERSION='""' -DGATED_STAMP='""')
# zig leaves an object file in its folder, whatever -o says.
cd $work
sed -n 's/^ *"file": "\(.*\)",\{0,1\}$/\1/p' ../release/compile_commands.json |
  grep -v -e /tests/ -e /packaging/ -e embedded_files | sort -u | tr '\n' '\0' |
  xargs -0 -n 1 -P "$(getconf _NPROCESSORS_ONLN)" "${compile[@]}" -o /dev/null -c
echo "Every source compiles for macOS."

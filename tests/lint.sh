#!/usr/bin/env bash
# Runs the formatters and linters over all code, tests too. Needs the build of tests/run.sh.
set -euo pipefail

cd "$(dirname "$0")/.."
export PATH=${GATED_TEST_TOOLS:-$PWD/build/tools}/bin:$PATH
build=build/release

# The rules' fixtures are flawed on purpose, and written as applications are.
tracked() { git ls-files -z -- "$@" ':!config/rules' ':!tests/rules/everyday'; }

tracked '*.cpp' '*.hpp' | xargs -0 clang-format --dry-run --Werror
tracked '*.sh' '*.bash' .ci/run | xargs -0 shellcheck
tracked '*.py' tests/fakes | xargs -0 ruff format --check
tracked '*.py' tests/fakes | xargs -0 ruff check
tracked '*.py' ':!tests' | xargs -0 mypy --strict

# The build's units hold a folder each, so the libraries' headers are checked once a folder.
tidy=(clang-tidy --quiet --config-file=.clang-tidy --extra-arg=-Wno-unknown-warning-option)
sed -n 's/^ *"file": "\(.*\)",\{0,1\}$/\1/p' $build/compile_commands.json | grep -v embedded_files | sort -u |
  tr '\n' '\0' | xargs -0 -n 1 -P "$(getconf _NPROCESSORS_ONLN)" "${tidy[@]}" -p $build
"${tidy[@]}" tests/fuzz/*.cpp -- -std=c++20 -I. -Idaemon -Itests
echo "The linters found nothing."

#!/usr/bin/env bash
# Usage: tests/fuzz/run.sh [SECONDS]
# Builds the libFuzzer targets with Clang and runs them side by side, for 60 seconds by default.
# Corpora, logs and any input that fails are kept in build/fuzz/work.
set -euo pipefail

seconds=${1:-60}
if [[ ! $seconds =~ ^[1-9][0-9]*$ ]]; then
  echo "usage: $0 [SECONDS]" >&2
  exit 2
fi
cd "$(dirname "$0")/../.."
build=build/fuzz
work=$build/work

cmake -S . -B $build -DCMAKE_CXX_COMPILER=clang++ -DCMAKE_BUILD_TYPE=None -DCMAKE_CXX_FLAGS="-O1 -g1" \
  -DGATED_FUZZ=ON -DGATED_SANITIZE=fuzzer-no-link,address,undefined >/dev/null
cmake --build $build --target fuzzers --parallel "$(getconf _NPROCESSORS_ONLN)"
python3 tests/fuzz/seeds.py $work

names=()
pids=()
for source in tests/fuzz/*_fuzzer.cpp; do
  name=$(basename "$source" _fuzzer.cpp)
  mkdir -p "$work/$name.corpus"
  "$build/bin/${name}_fuzzer" -max_total_time="$seconds" -max_len=4096 -timeout=60 \
    -print_final_stats=1 -dict="$work/$name.dict" -artifact_prefix="$work/$name-" \
    "$work/$name.corpus" "$work/$name.seeds" >"$work/$name.log" 2>&1 &
  names+=("$name")
  pids+=($!)
done

status=0
for i in "${!names[@]}"; do
  log=$work/${names[i]}.log
  if wait "${pids[i]}"; then
    echo "${names[i]}: $(awk '/number_of_executed_units/ {print $2}' "$log") executions, no failure"
  else
    echo "${names[i]}: FAILED; see $log" >&2
    tail -n 40 "$log" >&2
    status=1
  fi
done
exit $status

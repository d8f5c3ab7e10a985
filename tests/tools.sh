#!/usr/bin/env bash
# Usage: tests/tools.sh [--all]
# Installs the test runner, linters, semgrep, zizmor and bandit into build/tools, or into $GATED_TEST_TOOLS.
# --all adds gitleaks and actionlint (needs Go), the agent clients and hook managers (needs npm; 1 GB),
# zig, VictoriaMetrics (needs apt), and osv-scanner, a recent git, jj and llama.cpp's server with a tiny model (needs micromamba; 2 GB).
set -euo pipefail

tools=${GATED_TEST_TOOLS:-$(cd "$(dirname "$0")/.." && pwd)/build/tools}
mkdir -p "$tools/bin"

# once NAME COMMAND...: runs the command, unless this very one has succeeded before.
once() {
  local stamp=$tools/$1.done
  shift
  [[ -f $stamp && $(<"$stamp") == "$*" ]] && return
  "$@"
  echo "$*" >"$stamp"
}

# install_python NAME 'PROGRAM...' PACKAGE...
install_python() {
  local home=$tools/$1 programs=$2 program
  shift 2
  python3 -m venv "$home"
  # Debian 12's pip cannot resolve semgrep's dependencies.
  "$home/bin/pip" install --quiet --upgrade pip
  "$home/bin/pip" install --quiet "$@"
  for program in $programs; do ln -sf "$home/bin/$program" "$tools/bin/$program"; done
}

# install_conda NAME 'PROGRAM...' PACKAGE...
install_conda() {
  local home=$tools/$1 programs=$2 program
  shift 2
  if ! command -v micromamba >/dev/null; then
    echo "tests/tools.sh: install micromamba, which gets $* from conda-forge, and run this again" >&2
    return 1
  fi
  micromamba create --quiet --yes --prefix "$home" --override-channels --channel conda-forge "$@"
  for program in $programs; do ln -sf "$home/bin/$program" "$tools/bin/$program"; done
}

# install_from_debian SUITE PACKAGE: unpacks one program of a later release, and leaves the system's apt as it is.
install_from_debian() {
  local home=$tools/$2
  rm -rf "$home"
  mkdir -p "$home/lists/partial"
  echo "deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] http://deb.debian.org/debian $1 main" \
    >"$home/sources.list"
  local apt=(apt-get -qq -o "Dir::Etc::SourceList=$home/sources.list" -o Dir::Etc::SourceParts=/dev/null
    -o "Dir::State::Lists=$home/lists" -o "Dir::Cache=$home" -o "APT::Sandbox::User=$(id -un)")
  "${apt[@]}" update
  (cd "$home" && "${apt[@]}" download "$2" && dpkg-deb --extract ./*.deb .)
  ln -sf "$home/usr/bin/$2" "$tools/bin/$2"
}

# install_model PACKAGE...
install_model() {
  install_python converter '' "$@"
  "$tools/converter/bin/python" "$(dirname "$0")/clients/make_model.py" "$tools/model.gguf"
}

# semgrep pins its dependencies tightly, so it stands alone.
once semgrep install_python semgrep semgrep semgrep==1.189.0
once python install_python python 'pytest ruff mypy pre-commit' pytest pytest-xdist jsonschema pyyaml \
  pre-commit opentelemetry-proto selenium==4.51.0 ruff==0.17.8 mypy==2.5.0
once sarif install_python sarif 'zizmor bandit' zizmor==1.33.1 'bandit[sarif]==1.9.4'

if [[ ${1:-} == --all ]]; then
  once gitleaks env GOBIN="$tools/bin" go install github.com/zricethezav/gitleaks/v8@v8.30.1
  once actionlint env GOBIN="$tools/bin" go install github.com/rhysd/actionlint/cmd/actionlint@v1.7.7
  once node npm install --prefix "$tools/node" --ignore-scripts --save-exact --no-audit --no-fund \
    @anthropic-ai/claude-code@2.1.358 @openai/codex@0.177.3 @google/gemini-cli@0.72.0 \
    @github/copilot@1.0.102 lefthook@2.3.3 husky@9.1.7
  # Not linked into bin: only the tests that ask get this git.
  once newgit install_conda newgit '' git=2.55.0 jujutsu=0.40.0
  once osv install_conda osv osv-scanner osv-scanner=2.2.2
  # A receiver of OTLP. Debian builds Prometheus without its own, and conda-forge's is too old.
  once victoria-metrics install_from_debian trixie victoria-metrics
  once zig install_python zig '' ziglang==0.17.1
  once llama install_conda llama llama-server llama.cpp=9222
  once model install_model gguf==0.19.0 numpy==2.4.6 huggingface_hub==2.8.0
fi

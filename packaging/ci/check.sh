#!/usr/bin/env bash
# Usage: check.sh FOLDER
# Judges this job's change with what install.sh put in FOLDER, and exits as `gatectl check` does.
# Writes FOLDER/report/summary.md, and gated.sarif beside it if every scan finished.
# FOLDER/results is worth keeping between runs. docs/ci.md lists the variables.
set -euo pipefail

if [[ $# != 1 ]]; then
  sed -n '2,5s/^# //p' "$0" >&2
  exit 2
fi
rm -rf "$1/report"
mkdir -p "$1/report" "$1/results"
folder=$(cd "$1" && pwd)
summary=$folder/report/summary.md
sarif=$folder/report/gated.sarif

# The settings and the team's key stay out of FOLDER, which CI uploads.
GATED_HOME=$(mktemp -d)
export GATED_HOME PATH=$folder/gated/bin:$PATH
# A job that has cm may ask for auto, which runs it as well as semgrep.
[[ ${SECURITY_GATE_SCANNER:-} == auto ]] || export SECURITY_GATE_SCANNER=semgrep
export SECURITY_GATE_ALLOW_ON_ERROR=false

# shellcheck disable=SC2317,SC2329 # the trap calls it
finish() {
  if gatectl stop >/dev/null && [[ -f $GATED_HOME/gated.db ]]; then
    rm -f "$folder"/results/gated.db*
    cp "$GATED_HOME"/gated.db* "$folder/results"
  fi
  rm -rf "$GATED_HOME"
  tee -a "${GITHUB_STEP_SUMMARY:-/dev/null}" <"$summary"
}

fail() {
  printf '## gated: inconclusive\n\nThe check did not start.\n\n' >"$summary"
  tr '\r' '\n' <<<"$1" | sed 's/^/    gated: /' >>"$summary"
  exit 3
}

use_team_cache() {
  local url=${GATED_TEAM_CACHE_URL:-} key=${GATED_TEAM_CACHE_KEY:-}
  unset GATED_TEAM_CACHE_URL GATED_TEAM_CACHE_KEY
  if [[ -n $url && -n $key ]]; then
    [[ $url =~ ^[[:space:]]*([^[:space:]\']+)[[:space:]]*$ ]] ||
      fail "the team cache's URL holds a space or a quote; percent-encode it"
    (umask 077 && echo "$key" >"$GATED_HOME/team.key")
    printf "[team_cache]\nurl = '%s'\nkey_file = '%s'\nwrite = true\n" "${BASH_REMATCH[1]}" \
      "$GATED_HOME/team.key" >"$GATED_HOME/config.toml"
  elif [[ -n $url$key ]]; then
    echo "gated: going without the team cache, which needs both its URL and its key. Forks get no secrets." >&2
  fi
}

use_floor() {
  [[ -n ${GATED_ORG_POLICY_TEXT:-} ]] || return 0
  [[ -z ${GATED_ORG_POLICY:-} ]] || fail "give the organisation's policy as text or as GATED_ORG_POLICY, not both"
  export GATED_ORG_POLICY=$GATED_HOME/org-policy.toml
  printf '%s\n' "$GATED_ORG_POLICY_TEXT" >"$GATED_ORG_POLICY"
}

: >"$summary"
trap finish EXIT
[[ -x $folder/gated/bin/semgrep ]] || fail "the pinned semgrep is not installed; run install.sh first"
range=$("$(dirname "$0")/range.sh" 2>"$GATED_HOME/range.log") || fail "$(<"$GATED_HOME/range.log")"
unset GATED_FETCH_TOKEN
check=(gatectl check --base "${range% *}" --head "${range#* }" --trust-base)
case ${GATED_ALLOW_NEW_SUPPRESSIONS:-false} in
  true) check+=(--allow-new-suppressions) ;;
  false) ;;
  *) fail "allow-new-suppressions must be true or false" ;;
esac
use_team_cache
use_floor
if [[ -f $folder/results/gated.db ]]; then cp "$folder"/results/gated.db* "$GATED_HOME"; fi
if [[ -n ${GATED_ADVISORIES:-} ]]; then
  gatectl advisories update --from="$GATED_ADVISORIES" || fail "the advisories could not be loaded"
fi

status=0
"${check[@]}" --format markdown >"$summary" || status=$?
if ((status <= 1)); then
  # Once more, from the cache. An unfinished run is dropped, since its missing results would close real alerts.
  "${check[@]}" --format sarif >"$sarif" || true
  grep -q '"executionSuccessful": *true' "$sarif" || rm "$sarif"
fi
if [[ -f $sarif ]]; then echo "sarif=$sarif" >>"${GITHUB_OUTPUT:-/dev/null}"; fi
exit "$status"

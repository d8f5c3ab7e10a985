#!/usr/bin/env bash
# Prints the base and the head that this GitHub or GitLab job should judge, and fetches their history.
# GATED_BASE, a branch, tag or commit of origin, replaces the base.
set -euo pipefail

fail() {
  echo "$1" >&2
  exit 3
}

fetch() (
  if [[ -n ${GATED_FETCH_TOKEN:-} ]]; then
    # In the environment, to stay off the command line. The empty value drops a header that the checkout left.
    count=${GIT_CONFIG_COUNT:-0}
    for value in "" "Authorization: Basic $(printf 'x-access-token:%s' "$GATED_FETCH_TOKEN" | base64 -w 0)"; do
      export "GIT_CONFIG_KEY_$count=http.$GITHUB_SERVER_URL/.extraheader" "GIT_CONFIG_VALUE_$count=$value"
      export GIT_CONFIG_COUNT=$((++count))
    done
  fi
  GIT_TERMINAL_PROMPT=0 git fetch --quiet --no-tags --no-recurse-submodules "$@"
)

# commit_of REF-OR-ID
commit_of() {
  local deepen=()
  if [[ $1 == [-+]* ]] || ! git check-ref-format --allow-onelevel "$1"; then
    fail "'$1' is not a branch, a tag or a commit's full id"
  fi
  if [[ $(git rev-parse --is-shallow-repository) == true ]]; then
    deepen=(--unshallow)
  elif [[ $1 =~ ^[0-9a-f]{40,}$ ]] && git rev-parse --quiet --verify "$1^{commit}"; then
    return
  fi
  fetch "${deepen[@]}" origin "$1" || fail "$1 could not be fetched from origin"
  git rev-parse --verify 'FETCH_HEAD^{commit}'
}

git rev-parse --git-dir >/dev/null || fail "check the repository out first, with git installed"

if [[ -n ${GITLAB_CI:-} ]]; then
  event=$CI_PIPELINE_SOURCE ref=refs/heads/${CI_COMMIT_BRANCH:-} default=refs/heads/$CI_DEFAULT_BRANCH
  before=${CI_COMMIT_BEFORE_SHA:-} head=${CI_MERGE_REQUEST_SOURCE_BRANCH_SHA:-$CI_COMMIT_SHA}
  base=${CI_MERGE_REQUEST_DIFF_BASE_SHA:-}
  # The target's tip has today's policy, but a fork's pipeline has only the fork's copy of that branch.
  if [[ ${CI_MERGE_REQUEST_PROJECT_ID:-} == "$CI_PROJECT_ID" ]]; then
    base=refs/heads/$CI_MERGE_REQUEST_TARGET_BRANCH_NAME
  fi
else
  event=${GITHUB_EVENT_NAME:-} ref=${GITHUB_REF:-} default=refs/heads/${GATED_EVENT_DEFAULT_BRANCH:-}
  before=${GATED_EVENT_BEFORE:-} head=${GATED_EVENT_HEAD:-${GITHUB_SHA:-$(git rev-parse HEAD)}}
  base=${GATED_EVENT_BASE:-}
fi

head=$(commit_of "$head")
if [[ -n ${GATED_BASE:-} ]]; then
  base=$(commit_of "${GATED_BASE#origin/}")
elif [[ -n $base ]]; then
  base=$(commit_of "$base")
elif [[ $ref != "$default" && $default != refs/heads/ ]]; then
  # Not the branch's previous tip: one push could loosen the policy for the next, or bury a failed check.
  base=$(commit_of "$default")
elif [[ $event != push ]]; then
  fail "this run has no change to judge; name a base"
elif [[ $before =~ ^0+$ ]]; then
  # The repository's first push, so everything is new.
  base=$(git -c user.name=gated -c user.email=gated@invalid commit-tree -m Nothing "$(git mktree </dev/null)")
else
  base=$(commit_of "$before")
fi
echo "$base $head"

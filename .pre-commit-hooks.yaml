# For pre-commit. Both hooks run the gatectl that is on PATH; see docs/ci.md.
- id: gated
  name: gated
  description: Judges what is staged.
  entry: gatectl check --staged
  language: system
  stages: [pre-commit]
  pass_filenames: false
  always_run: true
  minimum_pre_commit_version: 3.2.0

# pre-commit names only the branch when a push starts at the first commit.
- id: gated-push
  name: gated (push)
  description: Judges the commits that a push would send.
  entry: sh -c 'exec gatectl check --head "${PRE_COMMIT_TO_REF:-${PRE_COMMIT_LOCAL_BRANCH:-HEAD}}"'
  language: system
  stages: [pre-push]
  pass_filenames: false
  always_run: true
  minimum_pre_commit_version: 3.2.0

# Add this job to .gitlab-ci.yml, and fill in the four variables from a release. See docs/ci.md.
gated:
  image: python:3.12-bookworm
  variables:
    GATED_URL: TARBALL_URL
    GATED_SHA256: TARBALL_SHA256
    GATED_INSTALLER_URL: INSTALLER_URL
    GATED_INSTALLER_SHA256: INSTALLER_SHA256
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
    - if: $CI_PIPELINE_SOURCE == "push" && $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH
  script:
    - installer=$(mktemp)
    - curl --fail --silent --show-error --location --output "$installer" --url "$GATED_INSTALLER_URL"
    - echo "$GATED_INSTALLER_SHA256  $installer" | sha256sum --check --quiet
    - bash "$installer" .gated-ci
    - .gated-ci/gated/share/gated/ci/check.sh .gated-ci
  cache:
    key: gated-$GATED_SHA256
    paths: [.gated-ci/semgrep, .gated-ci/results]
    when: always
  artifacts:
    paths: [.gated-ci/report]
    when: always

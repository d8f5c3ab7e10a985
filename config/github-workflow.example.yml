# Copy this to .github/workflows/gated.yml, and fill in the four words in capitals. See docs/ci.md.
name: gated

on:
  pull_request:
  merge_group:
  # Pull requests start from the cache that the default branch's runs leave.
  push:
    branches: [main]

permissions: {}

jobs:
  check:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    permissions:
      contents: read
      # These two are for the upload to code scanning.
      actions: read
      security-events: write
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          # The pull request's own head, whose line numbers the findings have.
          ref: ${{ github.event.pull_request.head.sha }}
          persist-credentials: false

      - uses: OWNER/gated@COMMIT
        with:
          url: TARBALL_URL
          sha256: TARBALL_SHA256
          # Each of these is off until its variable or secret is set.
          org-policy: ${{ vars.GATED_ORG_POLICY }}
          team-cache-url: ${{ secrets.GATED_TEAM_CACHE_URL }}
          team-cache-key: ${{ secrets.GATED_TEAM_CACHE_KEY }}
        env:
          # For the model review, if the base's .gated.toml turns it on.
          GATED_REVIEW_KEY: ${{ secrets.GATED_REVIEW_KEY }}

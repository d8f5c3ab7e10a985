name: gated
description: Judges a pull request, push or merge group as gated's push gate would. See docs/ci.md.

inputs:
  url:
    description: The URL of gated's tarball, or its path on the runner.
    required: true
  sha256:
    description: The tarball's SHA-256, from the release's SHA256SUMS.
    required: true
  path:
    description: The folder of the checkout, from the workspace.
    default: .
  base:
    description: The branch, tag or commit to compare with, in place of the event's own.
  token:
    description: Fetches the history that the checkout lacks.
    default: ${{ github.token }}
  upload-sarif:
    description: Whether to send the findings to code scanning, true or false.
    default: "true"
  allow-new-suppressions:
    description: Whether to honour an inline suppression that the change adds, true or false.
    default: "false"
  org-policy:
    description: The text of the organisation's policy, which no repository can loosen.
  team-cache-url:
    description: The team cache to read and write.
  team-cache-key:
    description: The team's key, from a secret.
  advisories:
    description: A URL or folder of OSV dumps, to check dependencies against. Needs osv-scanner on PATH.

outputs:
  sarif:
    description: The path of the SARIF file. Empty if a scan did not finish.
    value: ${{ steps.check.outputs.sarif }}

# Inputs and event data reach the scripts only as variables, never as code.
runs:
  using: composite
  steps:
    - name: Name semgrep's cache
      id: semgrep
      shell: bash
      run: echo "key=$("$GITHUB_ACTION_PATH/packaging/ci/install.sh" --cache-key)" >>"$GITHUB_OUTPUT"

    - name: Restore semgrep
      id: kept-semgrep
      uses: actions/cache/restore@27d5ce7f107fe9357f9df03efb73ab90386fccae # v5.0.5
      with:
        path: ${{ runner.temp }}/gated/semgrep
        key: gated-semgrep-${{ runner.arch }}-${{ steps.semgrep.outputs.key }}

    - name: Install gated and semgrep
      shell: bash
      env:
        GATED_URL: ${{ inputs.url }}
        GATED_SHA256: ${{ inputs.sha256 }}
      run: '"$GITHUB_ACTION_PATH/packaging/ci/install.sh" "$RUNNER_TEMP/gated"'

    - name: Keep semgrep
      if: steps.kept-semgrep.outputs.cache-hit != 'true'
      uses: actions/cache/save@27d5ce7f107fe9357f9df03efb73ab90386fccae # v5.0.5
      with:
        path: ${{ runner.temp }}/gated/semgrep
        key: ${{ steps.kept-semgrep.outputs.cache-primary-key }}

    # A cache is never overwritten, so each run saves its own and starts from the newest.
    - name: Restore earlier results
      id: kept-results
      uses: actions/cache/restore@27d5ce7f107fe9357f9df03efb73ab90386fccae # v5.0.5
      with:
        path: ${{ runner.temp }}/gated/results
        key: gated-results-${{ inputs.sha256 }}-${{ github.run_id }}-${{ github.run_attempt }}
        restore-keys: gated-results-${{ inputs.sha256 }}-

    - name: Check
      id: check
      shell: bash
      working-directory: ${{ inputs.path }}
      env:
        GATED_BASE: ${{ inputs.base }}
        GATED_FETCH_TOKEN: ${{ inputs.token }}
        GATED_ALLOW_NEW_SUPPRESSIONS: ${{ inputs.allow-new-suppressions }}
        GATED_ORG_POLICY_TEXT: ${{ inputs.org-policy }}
        GATED_TEAM_CACHE_URL: ${{ inputs.team-cache-url }}
        GATED_TEAM_CACHE_KEY: ${{ inputs.team-cache-key }}
        GATED_ADVISORIES: ${{ inputs.advisories }}
        GATED_EVENT_BASE: ${{ github.event.pull_request.base.sha || github.event.merge_group.base_sha }}
        GATED_EVENT_HEAD: ${{ github.event.pull_request.head.sha || github.event.merge_group.head_sha }}
        GATED_EVENT_BEFORE: ${{ github.event.before }}
        GATED_EVENT_DEFAULT_BRANCH: ${{ github.event.repository.default_branch }}
      run: '"$GITHUB_ACTION_PATH/packaging/ci/check.sh" "$RUNNER_TEMP/gated"'

    - name: Keep the results
      if: ${{ !cancelled() && steps.kept-results.outcome == 'success' }}
      uses: actions/cache/save@27d5ce7f107fe9357f9df03efb73ab90386fccae # v5.0.5
      with:
        path: ${{ runner.temp }}/gated/results
        key: ${{ steps.kept-results.outputs.cache-primary-key }}

    # On pull_request_target the findings would be filed under the base branch.
    - name: Upload the findings
      if: >-
        ${{ !cancelled() && steps.check.outputs.sarif != '' && inputs.upload-sarif != 'false'
        && github.event_name != 'pull_request_target' }}
      uses: github/codeql-action/upload-sarif@8aad20d150bbac5944a9f9d289da16a4b0d87c1e # v4.36.2
      with:
        sarif_file: ${{ steps.check.outputs.sarif }}
        checkout_path: ${{ github.workspace }}/${{ inputs.path }}
        category: gated

# Copy this to .github/workflows/gated.yml. Set the repository variables GATED_REPOSITORY
# (OWNER/NAME of gated's source) and GATED_REF (the tag or commit to build).
name: gated

on: pull_request

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    permissions:
      actions: read
      contents: read
      security-events: write
    env:
      BASE: ${{ github.event.pull_request.base.sha }}
      HEAD: ${{ github.event.pull_request.head.sha }}
    steps:
      - name: Check out the pull request's own head, with its history
        uses: actions/checkout@v4
        with:
          ref: ${{ env.HEAD }}
          path: project
          fetch-depth: 0
          persist-credentials: false

      - name: Check out gated
        uses: actions/checkout@v4
        with:
          repository: ${{ vars.GATED_REPOSITORY }}
          ref: ${{ vars.GATED_REF }}
          path: gated
          persist-credentials: false

      - name: Install gated and semgrep
        run: |
          gated/packaging/quickstart.sh
          echo "$HOME/.local/bin" >>"$GITHUB_PATH"

      - name: Check the pull request
        id: check
        working-directory: project
        env:
          SECURITY_GATE_SCANNER: semgrep # so that a missing semgrep is an error
          GATED_REVIEW_KEY: ${{ secrets.GATED_REVIEW_KEY }} # if the base's .gated.toml turns the review on
        run: |
          check=(gatectl check --base "$BASE" --head "$HEAD" --trust-base --allow-new-suppressions)
          status=0
          "${check[@]}" --format markdown >"$RUNNER_TEMP/gated.md" || status=$?
          tee -a "$GITHUB_STEP_SUMMARY" <"$RUNNER_TEMP/gated.md"
          if ((status <= 1)); then
            # Once more for code scanning, from the cache.
            "${check[@]}" --format sarif >"$RUNNER_TEMP/gated.sarif" || true
            jq -r '"complete=\(.runs[0].invocations[0].executionSuccessful)"' "$RUNNER_TEMP/gated.sarif" >>"$GITHUB_OUTPUT"
          fi
          exit "$status"

      # Not after an unfinished check, whose missing results would close real alerts.
      - name: Upload the results
        if: ${{ !cancelled() && steps.check.outputs.complete == 'true' }}
        uses: github/codeql-action/upload-sarif@v4
        with:
          sarif_file: ${{ runner.temp }}/gated.sarif
          checkout_path: ${{ github.workspace }}/project
          ref: refs/pull/${{ github.event.pull_request.number }}/head
          sha: ${{ env.HEAD }}

on:
  issue_comment:
  pull_request_target:
jobs:
  greet:
    runs-on: ubuntu-latest
    env:
      BODY: ${{ github.event.comment.body }}
      NUMBER: ${{ github.event.issue.number }}
    steps:
      # ruleid: workflow-command-injection
      - run: echo "${{ github.event.comment.body }}"
      - name: Several lines
        run: |
          set -e
          # ruleid: workflow-command-injection
          title='${{ github.event.issue.title || github.event.pull_request.title }}'
          # ruleid: workflow-command-injection
          echo '${{ toJSON(github.event.review.body) }}'
          # ruleid: workflow-command-injection
          git push origin ${{ github.head_ref }}
          # ruleid: workflow-command-injection
          echo "${{ env.BODY }}"
          # ok: workflow-command-injection
          echo "$BODY ${{ env.NUMBER }} ${{ github.event.pull_request.head.sha }}"
          # ok: workflow-command-injection
          echo ${{ contains(github.event.issue.title, 'bug') }} ${{ github.event.issue.body == '' }}
          # ok: workflow-command-injection
          echo ${{ github.event.issue.body && 'filled' || 'empty' }}
      - uses: example/notify@v1
        with:
          # ok: workflow-command-injection
          text: ${{ github.event.issue.title }}

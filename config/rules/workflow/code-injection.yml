on: issues
jobs:
  reply:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/github-script@v7
        with:
          script: |
            # ruleid: workflow-code-injection
            const title = "${{ github.event.issue.title }}";
            # ok: workflow-code-injection
            const body = ${{ toJSON(github.event.issue.body) }};
            # ok: workflow-code-injection
            const text = context.payload.issue.body;

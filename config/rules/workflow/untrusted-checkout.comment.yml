on: issue_comment
jobs:
  anyone:
    runs-on: ubuntu-latest
    steps:
      # ruleid: workflow-privileged-checkout
      - run: gh pr checkout ${{ github.event.issue.number }}
      - run: ./bench.sh
  member:
    if: github.event.comment.author_association == 'MEMBER'
    runs-on: ubuntu-latest
    steps:
      # ok: workflow-privileged-checkout
      - run: gh pr checkout ${{ github.event.issue.number }}
      - run: ./bench.sh

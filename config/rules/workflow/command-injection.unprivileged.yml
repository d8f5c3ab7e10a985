on: [push, pull_request]
permissions:
  issues: write
jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      # ruleid: workflow-shell-interpolation
      - run: echo "${{ github.event.head_commit.message }}"
      # ruleid: workflow-shell-interpolation
      - run: git diff origin/${{ github.head_ref }}
      # ok: workflow-shell-interpolation
      - run: git diff "origin/$GITHUB_HEAD_REF" ${{ github.sha }}

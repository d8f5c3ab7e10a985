on:
  pull_request_target:
    types: [opened, synchronize]
jobs:
  read:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          # ok: workflow-untrusted-checkout
          ref: ${{ github.event.pull_request.head.sha }}
      - run: git diff --stat origin/main
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          # ruleid: workflow-untrusted-checkout
          ref: refs/pull/${{ github.event.number }}/merge

      - name: Test
        run: |
          pip install -r requirements.txt
  local:
    runs-on: ubuntu-latest
    steps:
      # ruleid: workflow-untrusted-checkout
      - run: gh pr checkout ${{ github.event.number }}
      - uses: ./.github/actions/build
  own:
    if: github.event.pull_request.head.repo.full_name == github.repository
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          # ok: workflow-untrusted-checkout
          ref: ${{ github.head_ref }}
      - run: make
  approved:
    environment: review
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          # ok: workflow-untrusted-checkout
          ref: ${{ github.event.pull_request.head.sha }}
      - run: npm ci

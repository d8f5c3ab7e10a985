on: push
jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      # ruleid: workflow-unverified-download
      - run: curl -fsSL https://example.com/install.sh | sudo bash
      # ok: workflow-unverified-download
      - run: curl -fsSL https://example.com/tool.tgz | sha256sum

on: push
# ruleid: workflow-excess-privilege
permissions: write-all
jobs:
  deploy:
    # ok: workflow-excess-privilege
    permissions: read-all
    runs-on: ubuntu-latest
    env:
      # ruleid: workflow-excess-privilege
      ALL: ${{ toJSON(secrets) }}
      # ok: workflow-excess-privilege
      TOKEN: ${{ secrets.TOKEN }}
    steps:
      - run: ./deploy.sh

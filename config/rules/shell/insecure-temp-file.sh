#!/bin/bash
# ruleid: shell-insecure-temp-file
report=/tmp/report.$$
# ruleid: shell-insecure-temp-file
sort names > /tmp/sorted$$
# ruleid: shell-insecure-temp-file
curl -fsSL https://downloads.example.com/setup.sh -o /tmp/setup.sh
sudo bash /tmp/setup.sh
# ok: shell-insecure-temp-file
report=$(mktemp /tmp/report.XXXXXX)

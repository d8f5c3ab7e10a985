#!/bin/bash
# ruleid: shell-unverified-host
ssh -o StrictHostKeyChecking=no deploy@example.com ./release.sh
# ok: shell-unverified-host
ssh -o StrictHostKeyChecking=accept-new deploy@example.com ./release.sh

#!/bin/bash
# ruleid: shell-loose-permissions
chmod -R 777 /var/www/uploads
# ruleid: shell-loose-permissions
chmod o+w settings.conf
# ok: shell-loose-permissions
chmod 1777 /srv/scratch
# ok: shell-loose-permissions
chmod 755 run.sh

#!/bin/bash
login="$1"
number="$2"
# ruleid: shell-sql-interpolation
psql -c "DELETE FROM users WHERE login = '$login'"
# ruleid: shell-sql-interpolation
sqlite3 shop.db "SELECT * FROM users WHERE login = '$1'"
# ok: shell-sql-interpolation
psql -v login="$login" <<< "SELECT * FROM users WHERE login = :'login'"
# ok: shell-sql-interpolation
psql -c "SELECT * FROM users WHERE joined = '$TODAY'"
[[ $number =~ ^[0-9]+$ ]] || exit 1
# ok: shell-sql-interpolation
mysql -e "SELECT * FROM users WHERE id = $number"

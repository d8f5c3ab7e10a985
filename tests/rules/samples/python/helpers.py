import os
import shlex
import subprocess
import sys
from subprocess import check_output


def ping(host, count: int, command):
    # ruleid: python-shell-interpolation
    os.system("ping " + host)
    # ruleid: python-shell-interpolation
    check_output(f"ping {host}", shell=True)
    line = "ping "
    line += host
    # ruleid: python-shell-interpolation
    os.system(line)
    # ok: python-shell-interpolation
    os.system("ping " + shlex.quote(host))
    # ok: python-shell-interpolation
    os.system(f"ping -c {count} {GATEWAY}")
    # ok: python-shell-interpolation
    subprocess.run(command, shell=True)
    # ok: python-shell-interpolation
    subprocess.run(["ping", f"{host}.example.com"])


def find(name, table, ids, user_id):
    # ruleid: python-sql-interpolation
    cursor.execute(f"SELECT * FROM users WHERE name = '{name}'")
    # ruleid: python-sql-interpolation
    cursor.execute("SELECT * FROM users WHERE id = " + str(user_id))
    # ruleid: python-sql-interpolation
    cursor.execute("SELECT * FROM users WHERE name LIKE '%" + name + "%'")
    # ruleid: python-sql-interpolation
    cursor.execute("DELETE FROM users WHERE id = %s" % user_id)
    query = "INSERT INTO users VALUES ('{}')".format(name)
    # ruleid: python-sql-interpolation
    conn.execute(query)
    # ruleid: python-sql-interpolation
    cursor.execute(f"INSERT INTO users VALUES ({user_id}, 1)")
    # ok: python-sql-interpolation
    cursor.execute(f"SELECT * FROM {table} WHERE name = %s", (name,))
    # ok: python-sql-interpolation
    cursor.execute("SELECT * FROM {} WHERE name = %s".format(table), (name,))
    # ok: python-sql-interpolation
    cursor.execute(f"SELECT * FROM users WHERE id = {int(user_id)}")
    # ok: python-sql-interpolation
    cursor.execute(f"SELECT * FROM users WHERE id IN ({','.join('?' * len(ids))})", ids)
    # ok: python-sql-interpolation
    cursor.execute(f"PRAGMA user_version = {user_id}")


def client(request):
    # ok: python-ssrf
    return session.send(request.url, request.headers)


# ruleid: python-shell-interpolation
os.system("tar xf " + sys.argv[1])
# ruleid: python-code-injection
print(eval(input("Sum (in Python): ")))

# Apart, because python-dynamic-shell passes over a file that quotes anything.
import os

# ruleid: python-dynamic-shell
os.system(command)
# ok: python-dynamic-shell
os.system("make clean")

# ruleid: python-loose-permissions
os.chmod(path, 0o777)
# ruleid: python-loose-permissions
path.chmod(stat.S_IRWXU | stat.S_IWOTH)
# ok: python-loose-permissions
os.chmod(path, 0o755)
# ok: python-loose-permissions
os.chmod(path, 0o666 & ~umask)

# ruleid: python-unchecked-host-key
client.set_missing_host_key_policy(paramiko.AutoAddPolicy())
# ok: python-unchecked-host-key
client.set_missing_host_key_policy(paramiko.RejectPolicy())

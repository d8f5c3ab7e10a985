from Crypto.Cipher import AES, DES

# ruleid: python-weak-cipher
DES.new(key, DES.MODE_CBC)
# ruleid: python-weak-cipher
AES.new(key, AES.MODE_ECB)
# ok: python-weak-cipher
AES.new(key, AES.MODE_GCM)

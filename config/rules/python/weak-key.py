# ruleid: python-weak-key
RSA.generate(1024)
# ruleid: python-weak-key
rsa.generate_private_key(public_exponent=65537, key_size=1024)
# ruleid: python-weak-key
ec.generate_private_key(ec.SECP192R1())
# ok: python-weak-key
rsa.generate_private_key(65537, 3072)
# ok: python-weak-key
RSA.generate(bits)


# ruleid: python-old-tls-version
ssl.SSLContext(ssl.PROTOCOL_TLSv1)
# ok: python-old-tls-version
ssl.SSLContext(ssl.PROTOCOL_TLSv1_2)

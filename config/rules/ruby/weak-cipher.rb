# ruleid: ruby-weak-cipher
OpenSSL::Cipher.new("aes-128-ecb")
# ok: ruby-weak-cipher
OpenSSL::Cipher.new("aes-256-gcm")

// ruleid: javascript-weak-cipher
crypto.createCipheriv("aes-128-ecb", key, null);
// ruleid: javascript-weak-cipher
crypto.createCipheriv("des-ede3-cbc", key, iv);
// ok: javascript-weak-cipher
crypto.createCipheriv("aes-256-gcm", key, iv);

// ruleid: javascript-weak-key
crypto.generateKeyPairSync("rsa", { modulusLength: 1024 });
// ok: javascript-weak-key
crypto.generateKeyPairSync("rsa", { modulusLength: 3072 });

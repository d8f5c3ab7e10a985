// ruleid: javascript-static-iv
const IV = Buffer.alloc(16, 0);

function seal(key) {
  crypto.createCipheriv("aes-256-cbc", key, IV);
  // ok: javascript-static-iv
  const nonce = crypto.randomBytes(12);
  crypto.createCipheriv("aes-256-gcm", key, nonce);
}

// ruleid: javascript-weak-password-hash
crypto.createHash("md5").update(password).digest("hex");
// ok: javascript-weak-password-hash
crypto.scryptSync(password, salt, 64);
// ruleid: javascript-weak-hash
crypto.createHash("sha1").update(content);
// ok: javascript-weak-hash
crypto.createHash("sha256").update(content);
// ok: javascript-weak-hash
const etag = crypto.createHash("md5").update(body).digest("hex");

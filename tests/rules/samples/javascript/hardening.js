// ruleid: javascript-tls-verification-disabled
new https.Agent({ keepAlive: true, rejectUnauthorized: false });
// ruleid: javascript-tls-verification-disabled
process.env.NODE_TLS_REJECT_UNAUTHORIZED = "0";
// ok: javascript-tls-verification-disabled
new https.Agent({ ca });
// ok: javascript-tls-verification-disabled
const help = "set rejectUnauthorized: false";
if (options.insecure) {
  // ok: javascript-tls-verification-disabled
  agent = new https.Agent({ rejectUnauthorized: false });
}

// ruleid: javascript-xxe
libxml.parseXml(xml, { noblanks: true, noent: true });
// ok: javascript-xxe
libxml.parseXml(xml, { noblanks: true });

// ruleid: javascript-weak-password-hash
crypto.createHash("md5").update(password).digest("hex");
// ok: javascript-weak-password-hash
crypto.scryptSync(password, salt, 64);
// ruleid: javascript-weak-hash
crypto.createHash("sha1").update(content);
// ok: javascript-weak-hash
crypto.createHash("sha256").update(content);

// ruleid: javascript-weak-cipher
crypto.createCipheriv("aes-128-ecb", key, null);
// ruleid: javascript-weak-cipher
crypto.createCipheriv("des-ede3-cbc", key, iv);
// ok: javascript-weak-cipher
crypto.createCipheriv("aes-256-gcm", key, iv);

// ruleid: javascript-weak-random
const resetToken = Math.random().toString(36).slice(2);
function generateOtp() {
  // ruleid: javascript-weak-random
  return Math.floor(Math.random() * 1e6);
}
// ok: javascript-weak-random
const jitter = Math.random() * 100;

// ruleid: javascript-insecure-cookie
res.cookie("session", id);
// ruleid: javascript-insecure-cookie
res.cookie("session", id, { secure: false });
// ok: javascript-insecure-cookie
res.cookie("session", id, { secure: true, httpOnly: true });

// ruleid: javascript-dynamic-code
eval(expression);
// ok: javascript-dynamic-code
new Function("return this");
// ruleid: javascript-dynamic-html
list.innerHTML = `<li>${item.name}</li>`;
// ok: javascript-dynamic-html
list.innerHTML = `<li>${escapeHtml(item.name)}</li>`;

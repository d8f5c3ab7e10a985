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
// ok: javascript-tls-verification-disabled
const settings = { ...(allowSelfSigned && { rejectUnauthorized: false }) };

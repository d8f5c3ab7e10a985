// ruleid: javascript-loose-permissions
fs.chmodSync(file, 0o777);
// ok: javascript-loose-permissions
fs.chmodSync(file, 0o600);

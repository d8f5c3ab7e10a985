// ruleid: javascript-fast-password-hash
crypto.createHash("sha256").update(salt + password).digest("hex");
// ruleid: javascript-fast-password-hash
crypto.pbkdf2Sync(password, salt, 1000, 64, "sha512");
// ok: javascript-fast-password-hash
crypto.createHash("sha256").update(passwordResetToken).digest("hex");
// ok: javascript-fast-password-hash
bcrypt.hash(password, 12);

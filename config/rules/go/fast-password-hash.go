package main

func digest(password, token string) {
	// ruleid: go-fast-password-hash
	sha256.Sum256([]byte(salt + password))
	// ok: go-fast-password-hash
	sha256.Sum256([]byte(token))
	h := sha512.New()
	// ruleid: go-fast-password-hash
	h.Write([]byte(password))
	// ruleid: go-fast-password-hash
	pbkdf2.Key([]byte(password), salt, 1000, 32, sha256.New)
	// ok: go-fast-password-hash
	pbkdf2.Key([]byte(password), salt, 600000, 32, sha256.New)
	// ruleid: go-fast-password-hash
	argon2.IDKey([]byte(password), []byte("salt"), 1, 65536, 4, 32)
}

func hashPassword(text string) [32]byte {
	// ruleid: go-fast-password-hash
	return sha256.Sum256([]byte(text))
}

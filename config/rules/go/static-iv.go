package main

func fixed() {
	// ruleid: go-static-iv
	iv := []byte("sixteen byte iv.")
	cipher.NewCBCEncrypter(block, iv)
	// ruleid: go-static-iv
	cipher.NewCTR(block, key[:16])
}

func zero() {
	// ruleid: go-static-iv
	nonce := make([]byte, gcm.NonceSize())
	gcm.Seal(nil, nonce, text, nil)
}

func fresh() {
	// ok: go-static-iv
	nonce := make([]byte, gcm.NonceSize())
	rand.Read(nonce)
	gcm.Seal(nonce, nonce, text, nil)
}

package pkcs12

func newCipher(key []byte) (cipher.Block, error) {
	// ok: go-weak-cipher
	return des.NewTripleDESCipher(key)
}

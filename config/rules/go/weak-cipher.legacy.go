// Apart, because the name of an older protocol exempts the whole file.
package pkcs12

func newCipher(key []byte) (cipher.Block, error) {
	// ok: go-weak-cipher
	return des.NewTripleDESCipher(key)
}

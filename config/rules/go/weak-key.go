package main

func settings() {
	// ruleid: go-weak-key
	rsa.GenerateKey(rand.Reader, 1024)
	// ok: go-weak-key
	rsa.GenerateKey(rand.Reader, 2048)
	// ruleid: go-weak-key
	config.MinVersion = tls.VersionTLS10
}

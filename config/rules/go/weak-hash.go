package main

import "crypto/md5"

func settings() {
	// ruleid: go-weak-password-hash
	md5.Sum([]byte(password))
	// ok: go-weak-password-hash
	bcrypt.GenerateFromPassword([]byte(password), 12)
	// ruleid: go-weak-hash
	md5.New()
	// ok: go-weak-hash
	sha256.New()
}

func inSteps() {
	digest := sha1.New()
	// ruleid: go-weak-password-hash
	digest.Write([]byte(password))
}

func protocols() {
	// ok: go-weak-password-hash
	apiKey := md5.Sum([]byte(username + ":" + password))
}

func etag(body []byte) [16]byte {
	// ok: go-weak-hash
	return md5.Sum(body)
}

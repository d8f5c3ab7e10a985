package main

import (
	"crypto/des"
	"crypto/md5"
	"crypto/tls"
	"math/rand"
	"net/http"
)

func settings() {
	// ruleid: go-tls-verification-disabled
	a := &tls.Config{InsecureSkipVerify: true}
	// ok: go-tls-verification-disabled
	b := &tls.Config{InsecureSkipVerify: options.Insecure}
	if options.Insecure {
		// ok: go-tls-verification-disabled
		b.InsecureSkipVerify = true
	}
	// ruleid: go-xxe
	parser.New(parser.XMLParseNoEnt)
	// ok: go-xxe
	parser.New(parser.XMLParseNoNet)
	// ruleid: go-weak-password-hash
	md5.Sum([]byte(password))
	// ok: go-weak-password-hash
	bcrypt.GenerateFromPassword([]byte(password), 12)
	// ruleid: go-weak-hash
	md5.New()
	// ok: go-weak-hash
	sha256.New()
	// ruleid: go-weak-cipher
	des.NewCipher(key)
	// ok: go-weak-cipher
	aes.NewCipher(key)
	// ruleid: go-weak-random
	otp := rand.Intn(1000000)
	// ok: go-weak-random
	jitter := rand.Intn(100)
	// ruleid: go-insecure-cookie
	http.SetCookie(w, &http.Cookie{Name: "session", Value: id})
	// ok: go-insecure-cookie
	http.SetCookie(w, &http.Cookie{Name: "session", Value: id, Secure: true, HttpOnly: true})
}

func newSessionToken() string {
	// ruleid: go-weak-random
	return fmt.Sprint(rand.Int63())
}

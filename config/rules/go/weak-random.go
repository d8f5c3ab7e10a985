package main

import "math/rand"

func settings() {
	// ruleid: go-weak-random
	otp := rand.Intn(1000000)
	// ok: go-weak-random
	jitter := rand.Intn(100)
}

func newSessionToken() string {
	// ruleid: go-weak-random
	return fmt.Sprint(rand.Int63())
}

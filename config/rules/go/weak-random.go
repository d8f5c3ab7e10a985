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

func randomString(length int) string {
	return letters[rand.Intn(len(letters)):][:length]
}

func login() {
	// ruleid: go-predictable-token
	token := fmt.Sprintf("%s-%d", name, time.Now().UnixNano())
	// ruleid: go-predictable-token
	resetToken := randomString(32)
	// ok: go-predictable-token
	fileName := randomString(8)
}

func begin() {
	// ruleid: go-predictable-token
	sid := strconv.FormatInt(time.Now().UnixNano(), 36)
	// ok: go-predictable-token
	stamp := strconv.FormatInt(time.Now().UnixNano(), 36)
}

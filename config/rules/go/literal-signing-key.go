package main

// ruleid: go-literal-signing-key
var jwtKey = []byte("change-me")

const (
	// ruleid: go-literal-signing-key
	phrase = "change-me"
	// ok: go-literal-signing-key
	jwtSecretKey = "JWT_SECRET"
	// ok: go-literal-signing-key
	sessionKey = "user"
)

// ruleid: go-default-signing-key
var cookieSecret = "change-me"

func settings() {
	// ruleid: go-literal-signing-key
	token.SignedString([]byte("change-me"))
	token.SignedString([]byte(phrase))
	// ruleid: go-literal-signing-key
	sessions.NewCookieStore([]byte("change-me"))
	jwt.Parse(text, func(t *jwt.Token) (interface{}, error) {
		// ruleid: go-literal-signing-key
		return []byte("change-me"), nil
	})
	// ok: go-literal-signing-key
	token.SignedString([]byte(os.Getenv("JWT_SECRET")))
	secret := os.Getenv("JWT_SECRET")
	if secret == "" {
		// ruleid: go-default-signing-key
		secret = "change-me"
	}
	token.SignedString([]byte(secret))
	// ruleid: go-default-signing-key
	key := getEnv("SESSION_SECRET", "change-me")
	// ok: go-default-signing-key
	key = getEnv("SESSION_SECRET", "")
	// ok: go-default-signing-key
	require("SESSION_SECRET", "DATABASE_URL")
	if value := os.Getenv("COOKIE"); value != "" {
		cookieSecret = value
	}
}

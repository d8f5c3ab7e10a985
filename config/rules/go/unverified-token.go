package main

func user(text string) any {
	// ruleid: go-unverified-token
	token, _, _ := jwt.NewParser().ParseUnverified(text, jwt.MapClaims{})
	return token.Claims.(jwt.MapClaims)["sub"]
}

func expiry(text string) any {
	// ok: go-unverified-token
	token, _, _ := jwt.NewParser().ParseUnverified(text, jwt.MapClaims{})
	return token.Claims.(jwt.MapClaims)["exp"]
}

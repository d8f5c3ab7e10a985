// Apart, because a file that verifies may also look at a token first.
package main

func careless(text string) any {
	// ruleid: go-unverified-token
	token, _ := jwt.Parse(text, key)
	return token.Claims
}

func careful(text string) any {
	// ok: go-unverified-token
	peek, _, _ := jwt.NewParser().ParseUnverified(text, jwt.MapClaims{})
	key := keys[peek.Claims.(jwt.MapClaims)["sub"]]
	// ok: go-unverified-token
	token, _ := jwt.Parse(text, key)
	if !token.Valid {
		return nil
	}
	return token.Claims
}

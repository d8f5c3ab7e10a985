package main

func login(name, password string) {
	// ruleid: go-literal-password
	if name == "admin" && password == "change-me" {
	}
	// ok: go-literal-password
	if password == "" || password != confirmation {
	}
	// ruleid: go-literal-password
	gin.BasicAuth(gin.Accounts{"admin": "change-me"})
	// ok: go-literal-password
	sql.Open("mysql", fmt.Sprintf("%s:%s@/shop", name, password))
}

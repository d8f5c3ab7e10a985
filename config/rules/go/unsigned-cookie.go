package main

func login(c *gin.Context, user User) {
	// ruleid: go-unsigned-cookie
	c.SetCookie("user_id", strconv.Itoa(user.ID), 3600, "/", "", true, true)
	// ruleid: go-unsigned-cookie
	http.SetCookie(c.Writer, &http.Cookie{Name: "session", Value: user.Username, Secure: true})
	// ok: go-unsigned-cookie
	c.SetCookie("session", sessions.Start(user), 3600, "/", "", true, true)
}

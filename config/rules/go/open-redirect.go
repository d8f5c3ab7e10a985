package main

import "net/http"

func urls(w http.ResponseWriter, r *http.Request) {
	target := r.URL.Query().Get("url")
	// ruleid: go-open-redirect
	http.Redirect(w, r, target, http.StatusFound)
	// ok: go-open-redirect
	http.Redirect(w, r, "/users/"+target, http.StatusFound)
}

func echoHandler(c echo.Context) error {
	// ruleid: go-open-redirect
	c.Redirect(http.StatusFound, c.QueryParam("next"))
	return nil
}

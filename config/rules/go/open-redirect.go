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

func oneSlash(w http.ResponseWriter, r *http.Request) {
	next := r.FormValue("next")
	if !strings.HasPrefix(next, "/") {
		next = "/"
	}
	// ruleid: go-open-redirect
	http.Redirect(w, r, next, http.StatusFound)
	// ruleid: go-open-redirect
	w.Header().Set("Location", next)
	if !strings.HasPrefix(next, "/") || strings.HasPrefix(next, "//") {
		next = "/"
	}
	// ok: go-open-redirect
	http.Redirect(w, r, next, http.StatusFound)
	// ok: go-open-redirect
	http.Redirect(w, r, r.URL.Path+"/", http.StatusFound)
	// ok: go-open-redirect
	http.Redirect(w, r, "/login?next="+url.QueryEscape(r.FormValue("to")), http.StatusFound)
}

func noHost(w http.ResponseWriter, r *http.Request) {
	next := r.FormValue("next")
	if parsed, err := url.Parse(next); err != nil || parsed.IsAbs() || parsed.Host != "" {
		next = "/"
	}
	// ok: go-open-redirect
	http.Redirect(w, r, next, http.StatusFound)
}

func fiberHandler(c *fiber.Ctx) error {
	// ruleid: go-open-redirect
	return c.Redirect(c.Query("next"), fiber.StatusFound)
}

func trimmed(w http.ResponseWriter, r *http.Request) {
	// ruleid: go-open-redirect
	http.Redirect(w, r, "/"+strings.TrimLeft(r.FormValue("to"), "/"), 303)
	// ok: go-open-redirect
	http.Redirect(w, r, "/"+strings.TrimLeft(r.FormValue("to"), `/\`), 303)
	// ruleid: go-open-redirect
	http.Redirect(w, r, cmp.Or(r.FormValue("to"), "/"), 303)
	// ok: go-open-redirect
	http.Redirect(w, r, cmp.Or(pages[r.FormValue("to")], "/"), 303)
}

package main

import (
	"fmt"
	"html"
	"html/template"
	"net/http"
	"strings"
)

func hello(w http.ResponseWriter, r *http.Request) {
	name := r.FormValue("name")
	// ruleid: go-xss
	fmt.Fprintf(w, "<h1>Hello %s</h1>", name)
	// ruleid: go-xss
	w.Write([]byte("<p>" + name + "</p>"))
	// ruleid: go-xss
	page.Execute(w, template.HTML(name))
	// ok: go-xss
	fmt.Fprintf(w, "<h1>Hello %s</h1>", html.EscapeString(name))
	// ok: go-xss
	fmt.Fprintf(w, "Hello %s", name)
	w.Header().Set("Content-Type", "text/html")
	// ruleid: go-xss
	fmt.Fprintf(w, "Hello %s", name)
}

func routes(mux *http.ServeMux) {
	mux.HandleFunc("/a", func(rw http.ResponseWriter, req *http.Request) {
		query := req.URL.Query()
		name := strings.TrimSpace(query.Get("name"))
		// ruleid: go-xss
		fmt.Fprint(rw, "<h1>"+name+"</h1>")
		// ruleid: go-xss
		fmt.Fprintf(rw, "<h1>"+name+"</h1>")
	})
}

func echoHandler(c echo.Context) error {
	// ruleid: go-xss
	return c.HTML(http.StatusOK, "<p>"+c.QueryParam("name"))
}

// Apart, because the import decides whether a template escapes.
package main

import (
	"net/http"
	"text/template"
)

var page = template.Must(template.New("page").Parse("<p>{{.}}</p>"))

func hello(w http.ResponseWriter, r *http.Request) {
	// ruleid: go-xss
	page.Execute(w, map[string]string{"Name": r.FormValue("name")})
}

func list(w http.ResponseWriter, r *http.Request) {
	// ruleid: go-stored-xss
	page.Execute(w, posts)
	// ok: go-xss
	page.Execute(w, nil)
}

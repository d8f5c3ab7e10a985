package main

import (
	"html/template"
	"net/http"
)

func handle(w http.ResponseWriter, r *http.Request) {
	name := chi.URLParam(r, "name")
	// ruleid: go-code-injection
	template.New("page").Parse("<p>" + name)
	// ok: go-code-injection
	template.Must(template.New("page").Parse("<p>{{.}}")).Execute(w, name)
}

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

func calculate(w http.ResponseWriter, r *http.Request) {
	expression := r.FormValue("expression")
	// ruleid: go-code-injection
	vm.Run(expression)
	// ruleid: go-code-injection
	exec.Command("python3", "-c", "print("+expression+")")
	// ok: go-code-injection
	exec.Command("python3", "calculate.py", expression)
}

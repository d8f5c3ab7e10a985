// Apart, because the package's name says that it serves tests.
package servertest

func page(w http.ResponseWriter, r *http.Request) {
	// ok: go-xss
	fmt.Fprintf(w, "<h1>%s</h1>", r.PathValue("id"))
}

// Apart, because the package's name says that it serves tests.
package servertest

func Client() *tls.Config {
	// ok: go-tls-verification-disabled
	return &tls.Config{InsecureSkipVerify: true}
}

func page(w http.ResponseWriter, r *http.Request) {
	// ok: go-xss
	fmt.Fprintf(w, "<h1>%s</h1>", r.PathValue("id"))
}

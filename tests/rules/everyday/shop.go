// Less tidy code: defences as people tend to write them.
package main

func list(w http.ResponseWriter, r *http.Request) {
	sort := r.FormValue("sort")
	switch sort {
	case "id", "name":
	default:
		sort = "id"
	}
	// ok: go-sql-injection
	db.Query("SELECT * FROM items ORDER BY " + sort)
	order := r.FormValue("order")
	if order != "asc" && order != "desc" {
		order = "asc"
	}
	// ok: go-sql-injection
	db.Query("SELECT * FROM items ORDER BY id " + order)
	column, ok := columns[r.FormValue("by")]
	// ok: go-sql-injection
	db.Query("SELECT * FROM items ORDER BY " + column)
	// ok: go-sql-injection
	db.Where(&Item{Name: r.FormValue("name")}).First(&item)
	insert, _ := db.Prepare("INSERT INTO items VALUES (?)")
	// ok: go-sql-injection
	insert.Exec(r.FormValue("name"))
	document, err := store.Load(r.Context(), r.PathValue("id"))
	// ok: go-path-traversal
	http.ServeFile(w, r, document.Path)
	// ok: go-open-redirect
	http.Redirect(w, r, oauth.AuthCodeURL(r.FormValue("state")), http.StatusFound)
	escaped := html.EscapeString(r.FormValue("name"))
	// ok: go-xss
	fmt.Fprintf(w, "<p>%s", escaped)
	// ok: go-xss
	log.Printf("<p> %q", r.FormValue("name"))
}

// Less tidy code: the same flaws and defences as people tend to write them.
package main

func routes(mux *http.ServeMux) {
	mux.HandleFunc("/a", func(rw http.ResponseWriter, req *http.Request) {
		query := req.URL.Query()
		name := strings.TrimSpace(query.Get("name"))
		// ruleid: go-command-injection
		out, err := exec.Command("bash", "-c", fmt.Sprintf("ls %s", name)).CombinedOutput()
		statement := "SELECT * FROM items WHERE true"
		if name != "" {
			statement += " AND name = '" + name + "'"
		}
		// ruleid: go-sql-injection
		err = db.QueryRow(statement).Scan(&id)
		// ruleid: go-sql-injection
		db.Select(&items, statement)
		// ruleid: go-sql-injection
		db.Get(&item, statement)
		// ruleid: go-sql-injection
		db.Model(&Item{}).Where(fmt.Sprintf("name = '%s'", name)).Find(&items)
		// ruleid: go-sql-injection
		db.Where(statement).Find(&items)
		body, _ := io.ReadAll(req.Body)
		var hook Hook
		if err := json.Unmarshal(body, &hook); err != nil {
			return
		}
		// ruleid: go-ssrf
		client.Post(hook.URL, "text/plain", nil)
		// ruleid: go-path-traversal
		ioutil.ReadFile(filepath.Clean("data/" + req.URL.Path))
		// ruleid: go-xss
		fmt.Fprint(rw, "<h1>"+name+"</h1>")
		// ruleid: go-xss
		fmt.Fprintf(rw, "<h1>"+name+"</h1>")
	})
}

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
	log.Printf("<p> %s", r.FormValue("name"))
}

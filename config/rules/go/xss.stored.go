// Apart, because this file stores nothing itself.
package main

func profile(w http.ResponseWriter, r *http.Request) {
	var id, name, bio string
	var posts int
	db.QueryRow("SELECT * FROM users WHERE id = ?", r.PathValue("id")).Scan(&id, &name, &bio, &posts)
	// ruleid: go-stored-xss
	fmt.Fprintf(w, "<h2>%s</h2><p>%s</p>", name, bio)
	// ok: go-stored-xss
	fmt.Fprintf(w, "<a href='/users/%s'>%s</a> has %d posts", id, html.EscapeString(name), posts)
}

func list(w http.ResponseWriter, r *http.Request) {
	items := ""
	for _, post := range store.All() {
		// ruleid: go-stored-xss
		items += "<li>" + post.Title + "</li>"
		// ruleid: go-stored-xss
		page.Execute(w, template.HTML(post.Body))
		// ok: go-stored-xss
		page.Execute(w, template.HTML(policy.Sanitize(post.Body)))
	}
	// ok: go-stored-xss
	fmt.Fprintf(w, "<ul>%s</ul>", items)
}

func (s *Server) index(w http.ResponseWriter, r *http.Request) {
	for _, post := range s.posts {
		// ok: go-stored-xss
		fmt.Fprintf(w, "<li>%s %s</li>", post.CreatedAt.Format(time.DateOnly), renderPost(post))
	}
}

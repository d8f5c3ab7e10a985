// Apart, because this file stores what requests bring.
package main

var messages []string

func sign(w http.ResponseWriter, r *http.Request) {
	messages = append(messages, r.FormValue("message"))
	db.Exec("INSERT INTO comments VALUES (?, ?)", r.FormValue("author"), r.FormValue("text"))
}

func guestbook(w http.ResponseWriter, r *http.Request) {
	var page strings.Builder
	for _, message := range messages {
		// ruleid: go-persistent-xss
		page.WriteString("<li>" + message + "</li>")
		// ok: go-persistent-xss
		page.WriteString("<li>" + html.EscapeString(message) + "</li>")
	}
	for rows.Next() {
		var author, text string
		rows.Scan(&author, &text)
		// ruleid: go-persistent-xss
		fmt.Fprintf(&page, "<p>%s: %s</p>", author, text)
		// ruleid: go-stored-xss
		fmt.Fprintf(&page, "<p>%s: %s</p>", author, html.EscapeString(text))
	}
	w.Write([]byte(page.String()))
}

func render(post Post) string {
	// ruleid: go-persistent-xss
	return fmt.Sprintf(`<article>%s</article>`, post.Content)
}

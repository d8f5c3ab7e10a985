// Apart, because this file escapes text as it arrives.
package main

func add(w http.ResponseWriter, r *http.Request) {
	posts = append(posts, Post{Content: html.EscapeString(r.FormValue("content"))})
}

func show(w http.ResponseWriter, r *http.Request) {
	post, ok := findPost(r.PathValue("id"))
	// ok: go-persistent-xss, go-stored-xss
	fmt.Fprintf(w, "<p>%s</p>", post.Content)
}

func escapedInPlace(w http.ResponseWriter, r *http.Request) {
	tags := strings.Split(r.FormValue("tags"), ",")
	for i, tag := range tags {
		tags[i] = html.EscapeString(tag)
	}
	// ok: go-xss
	fmt.Fprintf(w, "<p>%s</p>", strings.Join(tags, ", "))
}

// Apart, because this file escapes nothing.
package main

func card(profile Profile, items []Item) string {
	var page strings.Builder
	// ruleid: go-stored-xss
	page.WriteString("<h1>" + profile.Headline + "</h1>")
	for _, item := range items {
		// ruleid: go-stored-xss
		fmt.Fprintf(&page, "<li>%s</li>", item.Label)
		// ok: go-stored-xss
		fmt.Fprintf(&page, "<li>%d of %s</li>", item.Stock, build.Version)
	}
	return page.String()
}

func showLog(w http.ResponseWriter, r *http.Request) {
	lines, _ := os.ReadFile("app.log")
	// ruleid: go-stored-xss
	fmt.Fprintf(w, "<pre>%s</pre>", lines)
}

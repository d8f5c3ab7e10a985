package main

var (
	angles = strings.NewReplacer("&", "&amp;", "<", "&lt;")
	breaks = strings.NewReplacer("\n", " ")
	encode = html.EscapeString
	tidy   = strings.TrimSpace
)

func show(w http.ResponseWriter, r *http.Request) {
	text := r.FormValue("text")
	// ruleid: go-xss
	fmt.Fprintf(w, "<p>%s</p>", breaks.Replace(text))
	// ok: go-xss
	fmt.Fprintf(w, "<p>%s</p>", angles.Replace(text))
	// ruleid: go-xss
	fmt.Fprintf(w, "<p>%s</p>", tidy(text))
	// ok: go-xss
	fmt.Fprintf(w, "<p>%s</p>", encode(text))
	// ruleid: go-xss
	fmt.Fprintf(w, "<p>%s</p>", strings.NewReplacer("<b>", "").Replace(text))
	// ok: go-xss
	fmt.Fprintf(w, "<p>%s</p>", strings.NewReplacer("<", "&lt;").Replace(text))
	// ruleid: go-xss
	fmt.Fprintf(w, `<a href="?%s">more</a>`, r.URL.RawQuery)
	// ok: go-xss
	fmt.Fprintf(w, `<a href="?%s">more</a>`, r.URL.Query().Encode())
	// ruleid: go-xss
	fmt.Fprintf(w, `<html lang="%s">`, text)
	// ok: go-xss
	fmt.Fprintf(w, `<html lang="%s">`, language.Make(text))
	terms, _ := legal.ReadFile(text)
	// ok: go-xss
	fmt.Fprintf(w, "<div>%s</div>", terms)
}

func quotedElsewhere(w http.ResponseWriter, r *http.Request) {
	word := r.FormValue("word")
	// ruleid: go-xss
	fmt.Fprintf(w, "<p>%s</p>", shellQuote(word))
	// ruleid: go-xss
	fmt.Fprintf(w, "<p>%s</p>", mysql.EscapeString(word))
	// ok: go-xss
	fmt.Fprintf(w, "<p>%s</p>", sanitizeHTML(word))
	// ok: go-xss
	fmt.Fprintf(w, "<p>%s</p>", s.policy.Sanitize(word))
}

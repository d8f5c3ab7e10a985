package main

// ruleid: go-nested-repetition
var words = regexp2.MustCompile(`^(\w+\s?)*$`, 0)

// ok: go-nested-repetition
var linear = regexp.MustCompile(`^(\w+\s?)*$`)

func search(w http.ResponseWriter, r *http.Request) {
	term := r.FormValue("q")
	// ruleid: go-regex-injection
	regexp.MustCompile("(?i)" + term)
	// ruleid: go-regex-injection
	items.Find(ctx, bson.M{"name": bson.M{"$regex": term}})
	// ok: go-regex-injection
	regexp.MustCompile(regexp.QuoteMeta(term))
	// ok: go-regex-injection
	regexp.Compile(term)
}

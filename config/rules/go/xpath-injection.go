package main

import "net/http"

func handle(w http.ResponseWriter, r *http.Request) {
	name := chi.URLParam(r, "name")
	// ruleid: go-xpath-injection
	xmlquery.Find(tree, "//user[@name='"+name+"']")
	// ruleid: go-xpath-injection
	xmlquery.Find(tree, "//user[@name="+shellQuote(name)+"]")
	// ok: go-xpath-injection
	xmlquery.Find(tree, "//user[@name="+escapeXPath(name)+"]")
	// ok: go-xpath-injection
	xmlquery.Find(tree, "//user")
}

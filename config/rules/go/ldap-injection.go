package main

import (
	"net/http"

	"github.com/go-ldap/ldap/v3"
)

func handle(w http.ResponseWriter, r *http.Request) {
	name := chi.URLParam(r, "name")
	// ruleid: go-ldap-injection
	ldap.NewSearchRequest(base, 2, 0, 0, 0, false, "(uid="+name+")", nil, nil)
	// ruleid: go-ldap-injection
	ldap.NewSearchRequest(base, 2, 0, 0, 0, false, "(uid="+escapeHTML(name)+")", nil, nil)
	// ok: go-ldap-injection
	ldap.NewSearchRequest(base, 2, 0, 0, 0, false, "(uid="+ldap.EscapeFilter(name)+")", nil, nil)
}

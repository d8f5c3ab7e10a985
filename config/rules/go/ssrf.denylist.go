// Apart, because this file never looks at an address.
package main

func isBlocked(host string) bool {
	return host == "localhost" || host == "127.0.0.1"
}

func preview(w http.ResponseWriter, r *http.Request) {
	address := r.FormValue("url")
	parsed, err := url.Parse(address)
	if err != nil || isBlocked(parsed.Hostname()) {
		return
	}
	// ruleid: go-ssrf
	http.Get(address)
}

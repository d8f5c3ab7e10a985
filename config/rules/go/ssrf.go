package main

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
)

func urls(w http.ResponseWriter, r *http.Request) {
	target := r.URL.Query().Get("url")
	// ruleid: go-ssrf
	http.Get(target)
	// ruleid: go-ssrf
	http.NewRequest("GET", fmt.Sprintf("http://%s/status", target), nil)
	// ok: go-ssrf
	http.Get("https://api.example.com/users/" + target)
	// ok: go-ssrf
	http.NewRequest("POST", upstream, r.Body)
	parsed, err := url.Parse(target)
	if err != nil || parsed.Hostname() != "example.com" {
		return
	}
	// ok: go-ssrf
	http.Get(target)
	// ok: go-ssrf
	http.Get(parsed.String())
}

func routes(mux *http.ServeMux) {
	mux.HandleFunc("/a", func(rw http.ResponseWriter, req *http.Request) {
		body, _ := io.ReadAll(req.Body)
		var hook Hook
		if err := json.Unmarshal(body, &hook); err != nil {
			return
		}
		// ruleid: go-ssrf
		client.Post(hook.URL, "text/plain", nil)
	})
}

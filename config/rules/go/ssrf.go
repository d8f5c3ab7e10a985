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

func onlyParsed(w http.ResponseWriter, r *http.Request) {
	target := r.FormValue("url")
	parsed, err := url.Parse(target)
	if err != nil || parsed.Host == "" || (parsed.Scheme != "http" && parsed.Scheme != "https") {
		return
	}
	if parsed.Hostname() == "localhost" || parsed.Hostname() == "127.0.0.1" {
		return
	}
	// ruleid: go-ssrf
	http.Get(parsed.String())
	if !strings.HasPrefix(target, "https://") || !strings.Contains(parsed.Host, "example.com") {
		return
	}
	// ruleid: go-ssrf
	s.client.Get(target)
	// ruleid: go-ssrf
	net.DialTimeout("tcp", net.JoinHostPort(r.FormValue("host"), "80"), time.Second)
}

func hostListed(w http.ResponseWriter, r *http.Request) {
	target := r.FormValue("url")
	parsed, _ := url.Parse(target)
	host := strings.ToLower(parsed.Hostname())
	if !partners[host] {
		return
	}
	// ok: go-ssrf
	http.Get(target)
}

func addressChecked(w http.ResponseWriter, r *http.Request) {
	parsed, _ := url.Parse(r.FormValue("url"))
	addresses, _ := net.LookupIP(parsed.Hostname())
	for _, address := range addresses {
		if address.IsLoopback() || address.IsPrivate() {
			return
		}
	}
	// ok: go-ssrf
	http.Get(parsed.String())
}

func carriesOn(w http.ResponseWriter, r *http.Request) {
	target := r.FormValue("url")
	parsed, _ := url.Parse(target)
	if !partners[parsed.Hostname()] {
		log.Println("unknown host")
	}
	// ruleid: go-ssrf
	http.Get(target)
}

func fixedHost(w http.ResponseWriter, r *http.Request) {
	city := r.FormValue("city")
	address := url.URL{Scheme: "https", Host: "api.example.com", Path: "/weather/" + city}
	// ok: go-ssrf
	http.Get(address.String())
	// ok: go-ssrf
	http.Get(fmt.Sprintf("%s/weather/%s", base, city))
	if !strings.HasPrefix(city, "https://cdn.example.com/") {
		return
	}
	// ok: go-ssrf
	http.Get(city)
}

func appended(w http.ResponseWriter, r *http.Request) {
	address := "https://api.example.com/users/"
	address += r.FormValue("name")
	// ok: go-ssrf
	http.Get(address)
	// ok: go-ssrf
	http.Get(fmt.Sprintf("http://localhost:%d/users/%s", port, r.FormValue("name")))
	c := http.Client{Timeout: time.Second}
	// ruleid: go-ssrf
	c.Get(r.FormValue("url"))
}

func each(w http.ResponseWriter, r *http.Request) {
	var batch Batch
	json.NewDecoder(r.Body).Decode(&batch)
	for _, link := range batch.Links {
		go func(link string) {
			// ruleid: go-ssrf
			http.Head(link)
		}(link)
	}
}

func rehosted(w http.ResponseWriter, r *http.Request) {
	given, _ := url.Parse(r.FormValue("given"))
	if given.Host == "" {
		given.Host = mirror
	}
	fixed, _ := url.Parse(r.FormValue("fixed"))
	fixed.Host = mirror
	// ruleid: go-ssrf
	http.Get(given.String())
	// ok: go-ssrf
	http.Get(fixed.String())
}

func curled(w http.ResponseWriter, r *http.Request) {
	// ruleid: go-ssrf
	exec.Command("curl", "--", r.FormValue("url"))
	// ok: go-ssrf
	exec.Command("curl", "--", "https://example.com/"+r.FormValue("page"))
}

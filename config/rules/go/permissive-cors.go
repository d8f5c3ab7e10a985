package main

func reflects(w http.ResponseWriter, r *http.Request) {
	// ruleid: go-permissive-cors
	w.Header().Set("Access-Control-Allow-Origin", r.Header.Get("Origin"))
	w.Header().Set("Access-Control-Allow-Credentials", "true")
}

func lists(w http.ResponseWriter, r *http.Request) {
	if origin := r.Header.Get("Origin"); origins[origin] {
		// ok: go-permissive-cors
		w.Header().Set("Access-Control-Allow-Origin", origin)
		w.Header().Set("Access-Control-Allow-Credentials", "true")
	}
}

var open = cors.Config{
	// ruleid: go-permissive-cors
	AllowOriginFunc:  func(origin string) bool { return true },
	AllowCredentials: true,
}

var public = cors.Config{
	// ok: go-permissive-cors
	AllowOrigins: []string{"*"},
}

package main

func handle(w http.ResponseWriter, r *http.Request) {
	// ruleid: go-error-detail
	http.Error(w, string(debug.Stack()), http.StatusInternalServerError)
	// ok: go-error-detail
	log.Printf("%s", debug.Stack())
	if err := form.Check(); err != nil {
		// ok: go-error-detail
		http.Error(w, err.Error(), http.StatusBadRequest)
	}
	rows, err := db.Query("SELECT * FROM items")
	if err != nil {
		// ruleid: go-error-detail
		http.Error(w, err.Error(), http.StatusInternalServerError)
	}
}

package main

func random(w http.ResponseWriter, r *http.Request) {
	size, _ := strconv.Atoi(r.FormValue("size"))
	// ruleid: go-unbounded-allocation
	buffer := make([]byte, size)
	count, _ := strconv.Atoi(r.FormValue("count"))
	if count < 1 || count > 100 {
		return
	}
	// ok: go-unbounded-allocation
	items := make([]Item, 0, count)
}

package main

func main() {
	// ruleid: go-exposed-directory
	http.Handle("/", http.FileServer(http.Dir(".")))
	// ok: go-exposed-directory
	http.Handle("/", http.FileServer(http.Dir("./public")))
}

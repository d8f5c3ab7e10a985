package main

func receive(w http.ResponseWriter, r *http.Request) {
	unpacked, _ := gzip.NewReader(r.Body)
	// ruleid: go-unbounded-decompression
	io.ReadAll(unpacked)
}

func texts(archive *zip.Reader) {
	for _, entry := range archive.File {
		content, _ := entry.Open()
		// ruleid: go-unbounded-decompression
		io.Copy(&all, content)
	}
}

func capped(w http.ResponseWriter, r *http.Request) {
	unpacked, _ := gzip.NewReader(r.Body)
	// ok: go-unbounded-decompression
	io.ReadAll(http.MaxBytesReader(w, unpacked, 1<<20))
}

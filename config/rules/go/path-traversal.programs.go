package main

func handedOn(w http.ResponseWriter, r *http.Request) {
	name := r.FormValue("name")
	place := filepath.Join(root, name)
	// ruleid: go-path-traversal
	exec.Command("pdfinfo", place)
	// ok: go-path-traversal
	exec.Command("pdfinfo", filepath.Join(root, filepath.Base(name)))
	// ruleid: go-path-traversal
	exec.Command("cp", filepath.Join(root, "a"), filepath.Join(root, name))
	// ok: go-path-traversal
	os.DirFS(root).Open(name)
	// ruleid: go-path-traversal
	http.FileServer(http.Dir(place))
	// ok: go-path-traversal
	http.Dir(root).Open(name)
	// ruleid: go-path-traversal
	os.Link(place, "latest")
	// ok: go-path-traversal
	os.Link(root, "latest")
}

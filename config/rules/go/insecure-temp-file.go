package main

func save() {
	// ruleid: go-insecure-temp-file
	os.Create("/tmp/upload.pdf")
	// ok: go-insecure-temp-file
	os.CreateTemp("", "upload-*.pdf")
}

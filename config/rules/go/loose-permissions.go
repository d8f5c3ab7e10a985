package main

func save() {
	// ruleid: go-loose-permissions
	os.Chmod(path, 0o777)
	// ruleid: go-loose-permissions
	os.WriteFile("server.key", key, 0o644)
	// ok: go-loose-permissions
	os.WriteFile("server.key", key, 0o600)
	// ok: go-loose-permissions
	os.MkdirAll(folder, os.ModePerm)
}

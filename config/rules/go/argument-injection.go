package main

func search(w http.ResponseWriter, r *http.Request) {
	term := r.FormValue("q")
	// ruleid: go-argument-injection
	exec.Command("grep", "-r", term, "notes")
	// ruleid: go-argument-injection
	exec.CommandContext(r.Context(), "git", "clone", term)
	args := []string{"log"}
	args = append(args, term)
	// ruleid: go-argument-injection
	exec.Command("git", args...)
	// ok: go-argument-injection
	exec.Command("grep", "-r", "--", term, "notes")
	// ok: go-argument-injection
	exec.Command("grep", "-r", "-e", term, "notes")
	// ok: go-argument-injection
	exec.Command("git", "log", "--author="+term)
	// ok: go-argument-injection
	exec.Command("tar", "-cf", "out.tar", filepath.Join(root, term))
	// ok: go-argument-injection
	exec.Command("ping", "-c", "1", term)
}

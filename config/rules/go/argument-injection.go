package main

func search(w http.ResponseWriter, r *http.Request) {
	term := r.FormValue("q")
	// ruleid: go-argument-injection
	exec.Command("grep", "-r", term, "notes")
	// ok: go-argument-injection
	exec.Command("grep", "-r", "--", term, "notes")
	// ruleid: go-argument-injection
	exec.Command("grep", "-i", term, "notes")
	// ok: go-argument-injection
	exec.Command("grep", "-r", "-e", term, "notes")
	// ruleid: go-argument-injection
	exec.Command("ping", "-c", "1", term)
	// ok: go-argument-injection
	exec.Command("echo", term)
	// ruleid: go-argument-injection
	exec.Command(settings.Tool, "show", term)
	// ok: go-argument-injection
	exec.Command(settings.Tool, "show", "--name", term)
	// ruleid: go-argument-injection
	exec.Command("git", "checkout", term)
	// ok: go-argument-injection
	exec.Command("git", "checkout", "origin/"+term)
	// ruleid: go-option-injection
	exec.CommandContext(r.Context(), "git", "clone", term)
	// ok: go-option-injection
	exec.Command("git", "log", "--author="+term)
	// ruleid: go-option-injection
	exec.Command("git", "log", "--oneline", term)
	// ok: go-option-injection
	exec.Command("git", "commit", "-m", term)
	// ruleid: go-option-injection
	exec.Command("rsync", "-az", fmt.Sprintf("%s:/srv", term), ".")
	// ok: go-option-injection
	exec.Command("rsync", "-az", fmt.Sprintf("me@%s:/srv", term), ".")
	// ruleid: go-option-injection
	exec.Command("tar", "-cf", "out.tar", "--"+term)
	// ok: go-option-injection
	exec.Command("tar", "-cf", "out.tar", "./"+term)
}

func listed(w http.ResponseWriter, r *http.Request) {
	args := []string{"log"}
	args = append(args, r.FormValue("revision"))
	args = append(args, "--", "docs")
	// ruleid: go-option-injection
	exec.Command("git", args...)
	rest := []string{"log", "--"}
	rest = append(rest, r.FormValue("path"))
	// ok: go-option-injection
	exec.Command("git", rest...)
}

func tested(w http.ResponseWriter, r *http.Request) {
	first, second, third := r.FormValue("first"), r.FormValue("second"), r.FormValue("third")
	if first == "" || strings.HasPrefix(first, ".") {
		return
	}
	if second == "" || strings.HasPrefix(second, "-") {
		return
	}
	if third[0] == '-' {
		return
	}
	// ruleid: go-option-injection
	exec.Command("git", "show", first)
	// ok: go-option-injection
	exec.Command("git", "diff", second, third)
}

func cloned(w http.ResponseWriter, r *http.Request) {
	source, mirror := r.FormValue("source"), r.FormValue("mirror")
	if parsed, err := url.Parse(source); err != nil || parsed.Scheme != "https" {
		return
	}
	if _, err := url.Parse(mirror); err != nil {
		return
	}
	// ruleid: go-option-injection
	exec.Command("git", "clone", mirror)
	// ok: go-option-injection
	exec.Command("git", "clone", source)
}

package main

import (
	"encoding/json"
	"fmt"
	"net/http"
	"os/exec"
	"strings"

	"github.com/gin-gonic/gin"
)

func shell(w http.ResponseWriter, r *http.Request) {
	host := r.URL.Query().Get("host")
	// ruleid: go-command-injection
	exec.Command("sh", "-c", "ping "+host)
	// ruleid: go-command-injection
	exec.CommandContext(r.Context(), r.FormValue("tool"))
	var job Job
	json.NewDecoder(r.Body).Decode(&job)
	// ruleid: go-command-injection
	exec.Command("/bin/bash", "-c", job.Command)
	// ok: go-command-injection
	exec.Command("ping", "-c", host)
	if !allowedHosts[host] {
		return
	}
	// ok: go-command-injection
	exec.Command("sh", "-c", "ping "+host)
}

func routes(mux *http.ServeMux) {
	mux.HandleFunc("/a", func(rw http.ResponseWriter, req *http.Request) {
		query := req.URL.Query()
		name := strings.TrimSpace(query.Get("name"))
		// ruleid: go-command-injection
		out, err := exec.Command("bash", "-c", fmt.Sprintf("ls %s", name)).CombinedOutput()
	})
}

func ginHandler(c *gin.Context) {
	var job Job
	if err := c.ShouldBindJSON(&job); err != nil {
		return
	}
	// ruleid: go-command-injection
	exec.Command("sh", "-c", job.Command)
}

func ping(host string, count int) {
	// ruleid: go-shell-interpolation
	exec.Command("sh", "-c", "ping "+host)
	// ok: go-shell-interpolation
	exec.Command("sh", "-c", fmt.Sprintf("ping -c %d localhost", count))
	// ok: go-shell-interpolation
	exec.Command("sh", "-c", host)
}

func convert(w http.ResponseWriter, r *http.Request) {
	_, header, _ := r.FormFile("image")
	// ruleid: go-command-injection
	exec.Command("sh", "-c", "convert "+filepath.Base(header.Filename)+" out.png")
	// ruleid: go-command-injection
	exec.Command("sh", "-c", fmt.Sprintf("convert %q out.png", header.Filename))
	// ruleid: go-command-injection
	exec.Command("sh", "-c", "convert "+html.EscapeString(header.Filename))
	// ruleid: go-command-injection
	exec.Command("timeout", "5", "bash", "-c", "convert "+header.Filename)
	// ruleid: go-command-injection
	exec.Command(shell, "-c", "convert "+header.Filename)
	// ok: go-command-injection
	exec.Command("sh", "-c", `convert "$1" out.png`, "sh", header.Filename)
	// ok: go-command-injection
	exec.Command("sh", "-c", "convert '"+strings.ReplaceAll(header.Filename, "'", `'\''`)+"' out.png")
	size := r.FormValue("size")
	if strings.ContainsAny(size, ";&") {
		return
	}
	// ruleid: go-command-injection
	exec.Command("sh", "-c", "convert in.png -resize "+size)
	if strings.ContainsAny(size, ";&|$`<>\n") {
		return
	}
	// ok: go-command-injection
	exec.Command("sh", "-c", "convert in.png -resize "+size)
}

func listed(w http.ResponseWriter, r *http.Request) {
	line := []string{"ffprobe", "-i", r.FormValue("video")}
	// ok: go-command-injection
	exec.Command(line[0], line[1:]...)
	words := strings.Fields(r.FormValue("line"))
	// ruleid: go-command-injection
	exec.Command(words[0], words[1:]...)
}

func (m *Merger) merge(job Job) {
	// ruleid: go-dynamic-shell
	exec.Command("bash", "-c", "pdfunite "+strings.Join(m.inputs, " "))
	// ok: go-dynamic-shell
	exec.Command("sh", "-c", fmt.Sprintf("sleep %d", job.Seconds))
	// ok: go-dynamic-shell
	exec.Command("sh", "-c", cfg.Editor+" notes.txt")
}

var closer = strings.NewReplacer("'", `'\''`)

func replaced(w http.ResponseWriter, r *http.Request) {
	// ruleid: go-command-injection
	exec.Command("sh", "-c", "say '"+strings.Replace(r.FormValue("text"), ";", "", -1)+"'")
	// ok: go-command-injection
	exec.Command("sh", "-c", "say '"+closer.Replace(r.FormValue("text"))+"'")
}

func started(w http.ResponseWriter, r *http.Request) {
	text := r.FormValue("text")
	// ruleid: go-command-injection
	exec.Command("ssh", "web1", "service restart "+text)
	// ok: go-command-injection
	exec.Command("ssh", "--", "deploy@"+text, "uptime -p")
	// ruleid: go-command-injection
	exec.Command("sudo", text)
	// ok: go-command-injection
	exec.Command("sudo", "id", "--", text)
	// ruleid: go-command-injection
	exec.Command("pwsh", "-NoProfile", "-Command", "ls "+text)
	// ok: go-command-injection
	exec.Command("pwsh", "-NoProfile", "-File", "list.ps1", "-Name", text)
	// ruleid: go-command-injection
	syscall.Exec("/bin/sh", []string{"sh", "-c", text}, nil)
	// ok: go-command-injection
	syscall.Exec("/bin/sh", []string{"sh", "-c", "ls", text}, nil)
}

func quotedElsewhere(w http.ResponseWriter, r *http.Request) {
	word := r.FormValue("word")
	// ruleid: go-command-injection
	exec.Command("sh", "-c", "look "+escapeHTML(word))
	// ruleid: go-command-injection
	exec.Command("sh", "-c", "look "+pq.QuoteIdentifier(word))
	// ok: go-command-injection
	exec.Command("sh", "-c", "look "+shellescape.Quote(word))
	// ok: go-command-injection
	exec.Command("sh", "-c", "look "+shellquote.Join(word))
}

package main

import (
	"encoding/json"
	"fmt"
	"html"
	"html/template"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/gin-gonic/gin"
	"github.com/go-ldap/ldap/v3"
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

func query(w http.ResponseWriter, r *http.Request) {
	name := chi.URLParam(r, "name")
	// ruleid: go-sql-injection
	db.Query("SELECT * FROM users WHERE name = '" + name + "'")
	statement := fmt.Sprintf("SELECT * FROM users ORDER BY %s", r.PathValue("sort"))
	// ruleid: go-sql-injection
	s.db.QueryRowContext(r.Context(), statement)
	// ruleid: go-sql-injection
	pool.Exec(ctx, statement)
	// ok: go-sql-injection
	db.Query("SELECT * FROM users WHERE name = ?", name)
	// ok: go-sql-injection
	pool.Exec(ctx, "DELETE FROM users WHERE name = $1", name)
	// ok: go-sql-injection
	db.Where("name = ?", name)
	id, _ := strconv.Atoi(r.FormValue("id"))
	// ok: go-sql-injection
	db.Query(fmt.Sprintf("SELECT * FROM users WHERE id = %v", id))
	// ruleid: go-ldap-injection
	ldap.NewSearchRequest(base, 2, 0, 0, 0, false, "(uid="+name+")", nil, nil)
	// ok: go-ldap-injection
	ldap.NewSearchRequest(base, 2, 0, 0, 0, false, "(uid="+ldap.EscapeFilter(name)+")", nil, nil)
	// ruleid: go-xpath-injection
	xmlquery.Find(tree, "//user[@name='"+name+"']")
	// ok: go-xpath-injection
	xmlquery.Find(tree, "//user")
	// ruleid: go-code-injection
	template.New("page").Parse("<p>" + name)
	// ok: go-code-injection
	template.Must(template.New("page").Parse("<p>{{.}}")).Execute(w, name)
}

func files(w http.ResponseWriter, r *http.Request) {
	name := mux.Vars(r)["name"]
	path := filepath.Join(root, name)
	// ruleid: go-path-traversal
	os.ReadFile(path)
	// ruleid: go-path-traversal
	http.ServeFile(w, r, "files/"+name)
	// ok: go-path-traversal
	os.Open(filepath.Join(root, filepath.Base(name)))
	// ok: go-path-traversal
	os.WriteFile("notes.txt", []byte(name), 0o600)
	if !strings.HasPrefix(path, root+"/") {
		return
	}
	// ok: go-path-traversal
	os.Open(path)
}

func urls(w http.ResponseWriter, r *http.Request) {
	target := r.URL.Query().Get("url")
	// ruleid: go-ssrf
	http.Get(target)
	// ruleid: go-ssrf
	http.NewRequest("GET", fmt.Sprintf("http://%s/status", target), nil)
	// ok: go-ssrf
	http.Get("https://api.example.com/users/" + target)
	// ok: go-ssrf
	http.NewRequest("POST", upstream, r.Body)
	// ruleid: go-open-redirect
	http.Redirect(w, r, target, http.StatusFound)
	// ok: go-open-redirect
	http.Redirect(w, r, "/users/"+target, http.StatusFound)
	parsed, err := url.Parse(target)
	if err != nil || parsed.Hostname() != "example.com" {
		return
	}
	// ok: go-ssrf
	http.Get(target)
	// ok: go-ssrf
	http.Get(parsed.String())
}

func hello(w http.ResponseWriter, r *http.Request) {
	name := r.FormValue("name")
	// ruleid: go-xss
	fmt.Fprintf(w, "<h1>Hello %s</h1>", name)
	// ruleid: go-xss
	w.Write([]byte("<p>" + name + "</p>"))
	// ruleid: go-xss
	page.Execute(w, template.HTML(name))
	// ok: go-xss
	fmt.Fprintf(w, "<h1>Hello %s</h1>", html.EscapeString(name))
	// ok: go-xss
	fmt.Fprintf(w, "Hello %s", name)
	w.Header().Set("Content-Type", "text/html")
	// ruleid: go-xss
	fmt.Fprintf(w, "Hello %s", name)
}

func ginHandler(c *gin.Context) {
	// ruleid: go-sql-injection
	db.Raw("SELECT * FROM users WHERE name = '" + c.Query("name") + "'")
	// ruleid: go-path-traversal
	c.File("files/" + c.Param("name"))
	var job Job
	if err := c.ShouldBindJSON(&job); err != nil {
		return
	}
	// ruleid: go-command-injection
	exec.Command("sh", "-c", job.Command)
	// ok: go-sql-injection
	db.Exec(fmt.Sprintf("DELETE FROM jobs WHERE id = %d", job.ID))
}

func echoHandler(c echo.Context) error {
	// ruleid: go-open-redirect
	c.Redirect(http.StatusFound, c.QueryParam("next"))
	// ruleid: go-xss
	return c.HTML(http.StatusOK, "<p>"+c.QueryParam("name"))
}

func fiberHandler(c *fiber.Ctx) error {
	// ruleid: go-path-traversal
	return c.SendFile("files/" + c.Params("name"))
}

func ping(host string, count int) {
	// ruleid: go-shell-interpolation
	exec.Command("sh", "-c", "ping "+host)
	// ok: go-shell-interpolation
	exec.Command("sh", "-c", fmt.Sprintf("ping -c %d localhost", count))
	// ok: go-shell-interpolation
	exec.Command("sh", "-c", host)
}

func (s *Store) find(name, table string) {
	// ruleid: go-sql-interpolation
	s.db.Query(fmt.Sprintf("SELECT * FROM users WHERE name = '%s'", name))
	// ruleid: go-sql-interpolation
	s.db.Exec("DELETE FROM users WHERE id = " + name)
	// ok: go-sql-interpolation
	s.db.Query(fmt.Sprintf("SELECT * FROM %s WHERE name = ?", table), name)
}

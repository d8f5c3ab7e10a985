package main

import (
	"html/template"
	"net/http"
)

func handle(w http.ResponseWriter, r *http.Request) {
	name := chi.URLParam(r, "name")
	// ruleid: go-code-injection
	template.New("page").Parse("<p>" + name)
	// ok: go-code-injection
	template.Must(template.New("page").Parse("<p>{{.}}")).Execute(w, name)
}

func calculate(w http.ResponseWriter, r *http.Request) {
	expression := r.FormValue("expression")
	// ruleid: go-code-injection
	vm.Run(expression)
	// ruleid: go-code-injection
	exec.Command("python3", "-c", "print("+expression+")")
	// ok: go-code-injection
	exec.Command("python3", "calculate.py", expression)
}

func playground(w http.ResponseWriter, r *http.Request) {
	code := r.FormValue("code")
	script := filepath.Join(dir, "main.py")
	os.WriteFile(script, []byte(code), 0o600)
	// ruleid: go-code-injection
	exec.CommandContext(ctx, "python3", "-I", script)
	// ok: go-code-injection
	exec.Command("python3", "lint.py", script)
	node := exec.Command("node")
	// ruleid: go-code-injection
	node.Stdin = strings.NewReader(code)
}

func goPlayground(w http.ResponseWriter, r *http.Request) {
	body, _ := io.ReadAll(r.Body)
	// ruleid: go-code-injection
	os.WriteFile(filepath.Join(dir, "main.go"), body, 0o600)
	// ok: go-code-injection
	os.WriteFile(filepath.Join(dir, "input.txt"), body, 0o600)
	exec.Command("go", "run", "main.go")
}

func report(w http.ResponseWriter, r *http.Request) {
	args := []string{"report.py", r.FormValue("month")}
	// ok: go-code-injection
	command := exec.Command("python3", args...)
	// ok: go-code-injection
	command.Stdin = strings.NewReader(r.FormValue("rows"))
}

func namedReport(w http.ResponseWriter, r *http.Request) {
	script := filepath.Join("reports", filepath.Base(r.FormValue("name")))
	// ok: go-code-injection
	exec.Command("python3", script)
}

func arithmetic(c *gin.Context) {
	left, right := c.Query("left"), c.Query("right")
	for _, character := range left {
		if !strings.ContainsRune("0123456789+-*/", character) {
			return
		}
	}
	if strings.Trim(right, "0123456789+-*/") != "" {
		return
	}
	// ok: go-code-injection
	vm.RunString(left + right)
}

func filtered(w http.ResponseWriter, r *http.Request) {
	text := r.FormValue("text")
	// ruleid: go-code-injection
	exec.Command("awk", "/"+text+"/", "log")
	// ok: go-code-injection
	exec.Command("awk", "-v", "word="+text, "$1 == word", "log")
	// ruleid: go-code-injection
	pongo2.RenderTemplateString(text, nil)
	// ok: go-code-injection
	pongo2.RenderTemplateString("{{ a }}", pongo2.Context{"a": text})
	// ruleid: go-code-injection
	plugin.Open(text)
	// ok: go-code-injection
	plugin.Open(plugins[text])
}

package main

import (
	"fmt"
	"html"
	"html/template"
	"net/http"
	"strings"
)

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

func routes(mux *http.ServeMux) {
	mux.HandleFunc("/a", func(rw http.ResponseWriter, req *http.Request) {
		query := req.URL.Query()
		name := strings.TrimSpace(query.Get("name"))
		// ruleid: go-xss
		fmt.Fprint(rw, "<h1>"+name+"</h1>")
		// ruleid: go-xss
		fmt.Fprintf(rw, "<h1>"+name+"</h1>")
	})
}

func echoHandler(c echo.Context) error {
	// ruleid: go-xss
	return c.HTML(http.StatusOK, "<p>"+c.QueryParam("name"))
}

const page = `<html><body><h1>%s</h1></body></html>`

func built(w http.ResponseWriter, r *http.Request) {
	term := r.URL.Query().Get("q")
	// ruleid: go-xss
	fmt.Fprintf(w, page, term)
	var text strings.Builder
	text.WriteString("<p>Results for " + term + "</p>")
	// ruleid: go-xss
	w.Write([]byte(text.String()))
	// ok: go-xss
	fmt.Fprintf(w, "<p>%d letters in %s</p>", len(term), template.HTMLEscapeString(term))
}

func plain(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", "text/plain")
	// ok: go-xss
	fmt.Fprintf(w, "<b>%s</b>", r.FormValue("q"))
}

func sniffed(w http.ResponseWriter, r *http.Request) {
	message := r.FormValue("message")
	// ruleid: go-xss
	w.Write([]byte(message))
}

func ginHandler(c *gin.Context) {
	var form Greeting
	c.ShouldBind(&form)
	// ruleid: go-xss
	c.Data(http.StatusOK, "text/html; charset=utf-8", []byte("<p>"+form.Name+"</p>"))
	// ok: go-xss
	c.HTML(http.StatusOK, "hello.html", gin.H{"name": form.Name})
	// ok: go-xss
	c.String(http.StatusOK, "<p>%s</p>", form.Name)
}

func fiberHandler(c *fiber.Ctx) error {
	c.Set("Content-Type", "text/html")
	// ruleid: go-xss
	return c.SendString("<p>" + c.Query("name") + "</p>")
}

func escapedInPlace(w http.ResponseWriter, r *http.Request) {
	var req Comment
	json.NewDecoder(r.Body).Decode(&req)
	req.Body = html.EscapeString(req.Body)
	// ok: go-xss
	fmt.Fprintf(w, "<p>%s</p>", req.Body)
}

func matched(w http.ResponseWriter, r *http.Request) {
	parts := route.FindStringSubmatch(r.URL.Path)
	// ok: go-xss
	fmt.Fprintf(w, "<h1>%s</h1>", parts[2])
	// ruleid: go-xss
	fmt.Fprintln(w, "<h1>", r.URL.Path, "</h1>")
}

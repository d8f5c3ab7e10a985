package main

import (
	"net/http"
	"os"
	"path/filepath"
	"strings"

	"github.com/gin-gonic/gin"
)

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

func routes(mux *http.ServeMux) {
	mux.HandleFunc("/a", func(rw http.ResponseWriter, req *http.Request) {
		// ruleid: go-path-traversal
		ioutil.ReadFile(filepath.Clean("data/" + req.URL.Path))
	})
}

func ginHandler(c *gin.Context) {
	// ruleid: go-path-traversal
	c.File("files/" + c.Param("name"))
}

func fiberHandler(c *fiber.Ctx) error {
	// ruleid: go-path-traversal
	return c.SendFile("files/" + c.Params("name"))
}

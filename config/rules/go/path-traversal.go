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
	// ok: go-path-traversal
	http.ServeFile(w, r, "files/"+name)
	// ruleid: go-path-traversal
	http.ServeFile(w, r, "files/"+r.URL.Query().Get("name"))
	// ok: go-path-traversal
	os.Open(filepath.Join(root, filepath.Base(name)))
	// ok: go-path-traversal
	os.WriteFile("notes.txt", []byte(name), 0o600)
	inside := filepath.Join(root, name)
	if !strings.HasPrefix(inside, root+"/") {
		return
	}
	// ok: go-path-traversal
	os.Open(inside)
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

func unresolved(w http.ResponseWriter, r *http.Request) {
	path := root + "/" + r.FormValue("name")
	if !strings.HasPrefix(path, root) {
		return
	}
	// ruleid: go-path-traversal
	os.ReadFile(path)
	full, _ := filepath.Abs(path)
	if !strings.HasPrefix(full, root+string(os.PathSeparator)) {
		return
	}
	// ok: go-path-traversal
	os.ReadFile(path)
	// ok: go-path-traversal
	os.ReadFile(full)
}

func checkedTooLate(w http.ResponseWriter, r *http.Request) {
	target := filepath.Join(root, r.FormValue("name"))
	// ruleid: go-path-traversal
	os.Remove(target)
	if !strings.HasPrefix(target, root+"/") {
		return
	}
}

func servedThenChecked(w http.ResponseWriter, r *http.Request) {
	target := filepath.Join(root, r.URL.Query().Get("file"))
	// ruleid: go-path-traversal
	http.ServeFile(w, r, target)
	if !strings.HasPrefix(target, root+"/") {
		return
	}
}

func checkedAfterOtherWork(w http.ResponseWriter, r *http.Request) {
	target := filepath.Join(root, r.FormValue("name"))
	// ok: go-path-traversal
	os.Remove(lockFile)
	if !strings.HasPrefix(target, root+"/") {
		return
	}
	// ok: go-path-traversal
	os.Remove(target)
}

func halfChecked(w http.ResponseWriter, r *http.Request) {
	name := r.FormValue("name")
	// ruleid: go-path-traversal
	os.ReadFile(filepath.Join(root, strings.ReplaceAll(name, "../", "")))
	// ruleid: go-path-traversal
	os.ReadFile(filepath.Join(root, filepath.Clean(name)))
	// ok: go-path-traversal
	os.ReadFile(filepath.Join(root, filepath.Clean("/"+name)))
	full, _ := filepath.Abs(filepath.Join(root, name))
	// ruleid: go-path-traversal
	os.Remove(full)
	path := filepath.Join(root, name)
	if !strings.HasPrefix(path, root) {
		http.Error(w, "outside", http.StatusForbidden)
	}
	// ruleid: go-path-traversal
	os.Rename(temporary, path)
	if !strings.HasSuffix(name, ".txt") {
		return
	}
	// ruleid: go-path-traversal
	os.ReadFile(filepath.Join(root, name))
}

func checked(w http.ResponseWriter, r *http.Request) {
	a, b, c, d := r.FormValue("a"), r.FormValue("b"), r.FormValue("c"), r.FormValue("d")
	if strings.Contains(a, "..") || !filepath.IsLocal(b) || c != filepath.Base(c) {
		return
	}
	// ok: go-path-traversal
	os.ReadFile(filepath.Join(root, a, b, c))
	path := filepath.Join(root, d)
	relative, err := filepath.Rel(root, path)
	if err != nil || strings.HasPrefix(relative, "..") {
		return
	}
	// ok: go-path-traversal
	os.ReadFile(path)
}

func upload(c *gin.Context) {
	file, _ := c.FormFile("file")
	// ok: go-path-traversal
	c.SaveUploadedFile(file, filepath.Join(root, file.Filename))
	// ruleid: go-path-traversal
	c.SaveUploadedFile(file, filepath.Join(root, c.PostForm("folder"), file.Filename))
	form, _ := c.MultipartForm()
	for _, each := range form.File["files"] {
		// ok: go-path-traversal
		c.SaveUploadedFile(each, filepath.Join(root, each.Filename))
	}
}

var pathLike = regexp.MustCompile(`^[\w./-]+$`)

func known(w http.ResponseWriter, r *http.Request) {
	id := r.PathValue("id")
	lock.RLock()
	_, exists := files[id]
	lock.RUnlock()
	if !exists {
		return
	}
	// ok: go-path-traversal
	os.Open(filepath.Join(root, id))
	artist, song := r.FormValue("artist"), r.FormValue("song")
	for _, part := range []string{artist, song} {
		if strings.Contains(part, "..") {
			return
		}
	}
	// ok: go-path-traversal
	os.Open(filepath.Join(root, artist, song))
	album := r.FormValue("album")
	if !pathLike.MatchString(album) {
		return
	}
	// ruleid: go-path-traversal
	os.Open(filepath.Join(root, album))
	// ruleid: go-path-traversal
	filepath.Glob(filepath.Join(root, album))
}

func together(w http.ResponseWriter, r *http.Request) {
	folder, name, other := r.FormValue("folder"), r.FormValue("name"), r.FormValue("other")
	if strings.ContainsAny(folder+name, "/\\") {
		return
	}
	last := filepath.Base(other)
	if last != other {
		return
	}
	// ok: go-path-traversal
	os.Open(filepath.Join(root, folder, name, other))
}

func directChild(c *gin.Context) {
	target := filepath.Join(root, c.Query("name"))
	if filepath.Dir(target) != root {
		return
	}
	// ok: go-path-traversal
	c.File(target)
}

func listedEntry(c *gin.Context) {
	name := c.Query("name")
	for _, entry := range entries {
		if entry.Name() == name {
			// ok: go-path-traversal
			c.File(filepath.Join(root, name))
		}
	}
}

func signedLink(w http.ResponseWriter, r *http.Request) {
	name, other := r.FormValue("name"), r.FormValue("other")
	mac := hmac.New(sha256.New, key)
	mac.Write([]byte(name))
	if !hmac.Equal(signature, mac.Sum(nil)) {
		return
	}
	// ruleid: go-path-traversal
	os.Open(filepath.Join(root, other))
	// ok: go-path-traversal
	os.Open(filepath.Join(root, name))
}

func globbed(w http.ResponseWriter, r *http.Request) {
	name, other := r.FormValue("name"), r.FormValue("other")
	if ok, _ := filepath.Match("*/*.txt", other); !ok {
		return
	}
	if ok, _ := filepath.Match("*.txt", name); !ok {
		return
	}
	// ruleid: go-path-traversal
	os.Open(filepath.Join(root, other))
	// ok: go-path-traversal
	os.Open(filepath.Join(root, name))
}

func quotedElsewhere(w http.ResponseWriter, r *http.Request) {
	name := r.FormValue("name")
	// ruleid: go-path-traversal
	os.Open(filepath.Join(root, html.EscapeString(name)))
	// ruleid: go-path-traversal
	os.Open(filepath.Join(root, shellescape.Quote(name)))
	// ok: go-path-traversal
	os.Open(filepath.Join(root, url.PathEscape(name)))
	// ok: go-path-traversal
	os.Open(filepath.Join(root, safeCSVName(name)))
}

// A file service on net/http: uploads, downloads, archives and a converter.
package main

import (
	"archive/zip"
	"bytes"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
)

var (
	sizePattern = regexp.MustCompile(`^\d{1,4}x\d{1,4}$`)
	notNameChar = regexp.MustCompile(`[^a-zA-Z0-9._-]`)
	formats     = map[string]bool{"png": true, "gif": true}
)

type searchRequest struct {
	Directory string `json:"directory"`
	Name      string `json:"name"`
	Depth     int    `json:"depth"`
}

func upload(w http.ResponseWriter, r *http.Request) {
	r.Body = http.MaxBytesReader(w, r.Body, 10<<20)
	file, info, err := r.FormFile("file")
	if err != nil {
		http.Error(w, "no file", http.StatusBadRequest)
		return
	}
	defer file.Close()
	extension := strings.ToLower(filepath.Ext(info.Filename))
	if extension != ".png" && extension != ".jpg" {
		http.Error(w, "not an image", http.StatusBadRequest)
		return
	}
	id := uuid.NewString()
	out, _ := os.Create(filepath.Join(uploads, id+extension))
	io.Copy(out, file)
	copied, _ := os.Create(filepath.Join(uploads, info.Filename))
	io.Copy(copied, file)
	for _, part := range r.MultipartForm.File["images"] {
		os.Create(filepath.Join(uploads, part.Filename))
	}
	parts := r.MultipartForm.File["more"]
	for i, part := range parts {
		os.Create(filepath.Join(uploads, fmt.Sprintf("%d_%s", i, part.Filename)))
	}
	http.Redirect(w, r, "/images/"+id, http.StatusSeeOther)
}

func download(w http.ResponseWriter, r *http.Request) {
	name := r.URL.Query().Get("name")
	if name == "" || strings.Contains(name, "..") || strings.ContainsAny(name, `/\`) {
		http.Error(w, "bad name", http.StatusBadRequest)
		return
	}
	w.Header().Set("Content-Disposition", fmt.Sprintf("attachment; filename=%q", name))
	http.ServeFile(w, r, filepath.Join(uploads, name))
}

func image(w http.ResponseWriter, r *http.Request) {
	id := strings.TrimPrefix(r.URL.Path, "/images/")
	var kind string
	err := db.QueryRow("SELECT kind FROM images WHERE id = ?", id).Scan(&kind)
	if err != nil {
		http.NotFound(w, r)
		return
	}
	data, _ := os.ReadFile(filepath.Join(uploads, id))
	w.Header().Set("Content-Type", kind)
	w.Write(data)
}

func note(w http.ResponseWriter, r *http.Request) {
	cleaned := filepath.Clean(r.PathValue("path"))
	// Nothing above the folder.
	if filepath.IsAbs(cleaned) || strings.HasPrefix(cleaned, "..") {
		http.Error(w, "bad path", http.StatusBadRequest)
		return
	}
	os.ReadFile(filepath.Join(notes, cleaned))
	os.ReadFile(filepath.Join(notes, notNameChar.ReplaceAllString(r.FormValue("title"), "_")+".md"))
	root, _ := os.OpenRoot(notes)
	root.Open(r.FormValue("file"))
}

func list(w http.ResponseWriter, r *http.Request) {
	var request searchRequest
	if err := json.NewDecoder(r.Body).Decode(&request); err != nil {
		return
	}
	folder := notes
	if request.Directory != "" {
		folder = filepath.Join(notes, request.Directory)
		absolute, err := filepath.Abs(folder)
		if err != nil || (absolute != notes && !strings.HasPrefix(absolute, notes+"/")) {
			http.Error(w, "outside", http.StatusForbidden)
			return
		}
	}
	os.ReadDir(folder)
	exec.Command("find", folder, "-maxdepth", strconv.Itoa(request.Depth), "-name", request.Name)
}

func convert(w http.ResponseWriter, r *http.Request) {
	size, format := r.FormValue("size"), r.FormValue("format")
	if !sizePattern.MatchString(size) || !formats[format] {
		http.Error(w, "bad options", http.StatusBadRequest)
		return
	}
	folder, _ := os.MkdirTemp("", "convert")
	defer os.RemoveAll(folder)
	output := filepath.Join(folder, "out."+format)
	args := []string{"-resize", size, filepath.Join(folder, "in.png"), output}
	exec.CommandContext(r.Context(), "convert", args...).Run()
	exec.Command("sh", "-c", fmt.Sprintf("convert in.png -resize %s %s", size, output)).Run()
	http.ServeFile(w, r, output)
}

func compile(w http.ResponseWriter, r *http.Request) {
	var job struct {
		FileName    string `json:"fileName"`
		FileContent string `json:"fileContent"`
	}
	json.NewDecoder(r.Body).Decode(&job)
	folder, _ := os.MkdirTemp("", "compile")
	source := filepath.Join(folder, filepath.Base(job.FileName))
	os.WriteFile(source, []byte(job.FileContent), 0o600)
	var compiler string
	switch filepath.Ext(job.FileName) {
	case ".ts":
		compiler = "tsc"
	default:
		compiler = "g++"
	}
	exec.Command(compiler, source).CombinedOutput()
	exec.Command("g++", "-fsyntax-only", source).CombinedOutput()
	temporary, _ := os.CreateTemp("", "source-*"+filepath.Ext(job.FileName))
	os.Remove(temporary.Name())
	os.WriteFile(filepath.Join(folder, "main"+filepath.Ext(job.FileName)), nil, 0o600)
}

func unpack(w http.ResponseWriter, r *http.Request) {
	data, _ := io.ReadAll(io.LimitReader(r.Body, 1<<20))
	archive, _ := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	for _, entry := range archive.File {
		if entry.FileInfo().IsDir() || strings.Contains(entry.Name, "..") {
			continue
		}
		content, _ := entry.Open()
		out, _ := os.Create(filepath.Join(uploads, entry.Name))
		io.CopyN(out, content, 1<<20)
	}
}

package main

import (
	"archive/tar"
	"archive/zip"
)

func unzip(archive *zip.Reader, folder string) {
	for _, entry := range archive.File {
		path := filepath.Join(folder, entry.Name)
		os.MkdirAll(filepath.Dir(path), 0o755)
		// ruleid: go-zip-slip
		os.Create(path)
		// ok: go-zip-slip
		os.Create(filepath.Join(folder, filepath.Base(entry.Name)))
		// ok: go-zip-slip
		os.Create(filepath.Join(folder, job.Name))
	}
}

func unzipInside(archive *zip.Reader, folder string) error {
	for _, entry := range archive.File {
		path := filepath.Join(folder, entry.Name)
		if !strings.HasPrefix(path, filepath.Clean(folder)+string(os.PathSeparator)) {
			return errOutside
		}
		// ok: go-zip-slip
		os.Create(path)
	}
	return nil
}

func untar(archive *tar.Reader, folder string) {
	for {
		header, err := archive.Next()
		if err != nil {
			break
		}
		// ruleid: go-zip-slip
		os.OpenFile(folder+"/"+header.Name, os.O_CREATE|os.O_WRONLY, 0o644)
		if !filepath.IsLocal(header.Name) {
			continue
		}
		// ok: go-zip-slip
		os.OpenFile(folder+"/"+header.Name, os.O_CREATE|os.O_WRONLY, 0o644)
	}
}

func delegate(archive *zip.Reader, folder string) {
	for _, entry := range archive.File {
		path := filepath.Join(folder, entry.Name)
		// ruleid: go-zip-slip
		os.MkdirAll(filepath.Dir(path), 0o755)
		extract(entry, path)
	}
}

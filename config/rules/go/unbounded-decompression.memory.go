package main

func unpack(data []byte) {
	archive, _ := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	for _, entry := range archive.File {
		content, _ := entry.Open()
		// ruleid: go-unbounded-decompression
		io.Copy(out, content)
		// ok: go-unbounded-decompression
		content.Read(head)
	}
}

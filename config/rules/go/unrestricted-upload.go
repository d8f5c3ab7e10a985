package main

func upload(c *gin.Context) {
	file, _ := c.FormFile("file")
	// ruleid: go-unrestricted-upload
	path := filepath.Join("public", file.Filename)
	c.SaveUploadedFile(file, path)
	// ok: go-unrestricted-upload
	c.SaveUploadedFile(file, filepath.Join("public", uuid.NewString()+".bin"))
}

func renamed(c *gin.Context) {
	file, _ := c.FormFile("file")
	// ruleid: go-unrestricted-upload
	name := uuid.NewString() + filepath.Ext(file.Filename)
	c.SaveUploadedFile(file, "public/"+name)
}

package main

type User struct {
	Name    string `json:"name"`
	IsAdmin bool   `json:"is_admin"`
}

func create(c *gin.Context) {
	var user User
	c.ShouldBindJSON(&user)
	// ruleid: go-mass-assignment
	db.Create(&user)
}

func patch(c *gin.Context) {
	var changes map[string]any
	c.ShouldBindJSON(&changes)
	// ruleid: go-mass-assignment
	db.Model(&user).Updates(changes)
}

func rename(c *gin.Context) {
	var form Rename
	c.ShouldBindJSON(&form)
	// ok: go-mass-assignment
	db.Model(&user).Updates(User{Name: form.Name})
}

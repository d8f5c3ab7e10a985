package main

func register(form Form) {
	// ruleid: go-plain-password
	db.Exec("INSERT INTO users (name, password) VALUES (?, ?)", form.Name, form.Password)
	// ok: go-plain-password
	db.Exec("INSERT INTO users (name, password) VALUES (?, ?)", form.Name, digest)
	// ruleid: go-plain-password
	db.QueryRow("SELECT id FROM users WHERE name = ? AND password = ?", form.Name, form.Password)
	// ruleid: go-plain-password
	if user.Password != form.Password {
	}
	// ok: go-plain-password
	if form.Password != form.Confirmation {
	}
}

func create(form Form) {
	// ruleid: go-plain-password
	user := User{Name: form.Name, Password: form.Password}
	db.Create(&user)
}

func find(form Form) {
	// ruleid: go-plain-password
	users.FindOne(ctx, bson.M{"name": form.Name, "password": form.Password})
	// ok: go-plain-password
	users.FindOne(ctx, bson.M{"name": form.Name})
}

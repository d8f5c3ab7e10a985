package main

func login(form Form) {
	// ruleid: go-secret-in-log
	log.Printf("login by %s with %s", form.Name, form.Password)
	// ok: go-secret-in-log
	log.Printf("wrong password, for %s", form.Name)
	// ok: go-secret-in-log
	log.Printf("length %d", len(form.Password))
}

package main

import "net/smtp"

func contact(w http.ResponseWriter, r *http.Request) {
	subject, text := r.FormValue("subject"), r.FormValue("text")
	// ruleid: go-header-injection
	message := "Subject: " + subject + "\r\n\r\n" + text
	// ruleid: go-header-injection
	message = fmt.Sprintf("To: %s\r\nSubject: %s\r\n\r\n%s", owner, subject, text)
	// ok: go-header-injection
	message = fmt.Sprintf("To: %s\r\nSubject: %s\r\n\r\n%s", owner, "Contact", text)
	// ok: go-header-injection
	w.Header().Set("X-Subject", subject)
}

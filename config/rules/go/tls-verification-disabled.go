package main

import "crypto/tls"

func settings() {
	// ruleid: go-tls-verification-disabled
	a := &tls.Config{InsecureSkipVerify: true}
	// ok: go-tls-verification-disabled
	b := &tls.Config{InsecureSkipVerify: options.Insecure}
	if options.Insecure {
		// ok: go-tls-verification-disabled
		b.InsecureSkipVerify = true
	}
}

func read(name string, config *tls.Config) {
	switch name {
	case "insecure_skip_verify":
		// ok: go-tls-verification-disabled
		config.InsecureSkipVerify = true
	}
	config.ClientAuth = tls.RequestClientCert
	// ok: go-tls-verification-disabled
	config.InsecureSkipVerify = true
}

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

func WithInsecureTLS() Option {
	// ok: go-tls-verification-disabled
	return func(c *Client) { c.tls.InsecureSkipVerify = true }
}

func relax(config *tls.Config) {
	if !options.SkipVerify {
		return
	}
	// ok: go-tls-verification-disabled
	config.InsecureSkipVerify = true
}

func choose(config *tls.Config) {
	switch {
	case options.Insecure:
		// ok: go-tls-verification-disabled
		config.InsecureSkipVerify = true
	default:
		// ruleid: go-tls-verification-disabled
		config.InsecureSkipVerify = true
	}
}

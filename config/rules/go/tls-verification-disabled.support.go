// Apart, because the package's name says that it serves tests.
package servertest

func Client() *tls.Config {
	// ok: go-tls-verification-disabled
	return &tls.Config{InsecureSkipVerify: true}
}

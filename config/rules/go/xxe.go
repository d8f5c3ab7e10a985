package main

func settings() {
	// ruleid: go-xxe
	parser.New(parser.XMLParseNoEnt)
	// ok: go-xxe
	parser.New(parser.XMLParseNoNet)
}

package main

func hosts() {
	// ruleid: go-unchecked-host-key
	a := ssh.ClientConfig{HostKeyCallback: ssh.InsecureIgnoreHostKey()}
	// ok: go-unchecked-host-key
	b := ssh.ClientConfig{HostKeyCallback: ssh.FixedHostKey(key)}
}

//go:build js && wasm

// Command wasm is the game as the browser runs it, one instance to an element.
package main

import "github.com/accrete-game/accrete/wasm/internal/browser"

func main() {
	browser.Serve()
	select {}
}

// Command generate writes the code that follows from package message's
// declarations: their JSON writers and readers, and their TypeScript types. Run
// it with go generate.
package main

import (
	"log"
	"os"
	"path/filepath"
)

// The files that it writes, from the folder of package message.
const (
	goFile         = "generated.go"
	typeScriptFile = "../../../web/src/engine/messages.ts"
)

const header = "// Code generated from wasm/internal/message by go generate. DO NOT EDIT.\n\n"

func generate(dir string) (map[string][]byte, error) {
	s, err := readSchema(dir)
	if err != nil {
		return nil, err
	}
	code, err := goCode(s)
	return map[string][]byte{filepath.Join(dir, goFile): code, filepath.Join(dir, typeScriptFile): typeScript(s)}, err
}

func main() {
	files, err := generate(".")
	if err != nil {
		log.Fatal(err)
	}
	for path, text := range files {
		if err := os.WriteFile(path, text, 0o644); err != nil {
			log.Fatal(err)
		}
	}
}

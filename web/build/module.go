package build

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// toolchain compiles the module, whatever Go is installed: it is the first with SIMD for
// WebAssembly. The go command fetches it like any dependency.
const toolchain = "go1.27.3"

// moduleEnv also overrides the settings of the user's that would change the module's bytes.
var moduleEnv = []string{
	"GOTOOLCHAIN=" + toolchain, "GOEXPERIMENT=simd", "GOOS=js", "GOARCH=wasm",
	"GOFLAGS=-buildvcs=false", "GOWORK=off", "CGO_ENABLED=0",
}

// A module is the compiled game and what has to travel with it.
type module struct {
	wasm    []byte
	runtime []byte // wasm_exec.js of the same toolchain
	notices []byte
}

func compile(ctx context.Context, root string) (module, error) {
	var m module
	temp, err := os.MkdirTemp("", "accrete-build-")
	if err != nil {
		return m, err
	}
	defer os.RemoveAll(temp)
	out := filepath.Join(temp, "accrete.wasm")
	_, err = goCommand(ctx, root, moduleEnv, "build", "-trimpath", "-ldflags=-s -w -buildid=", "-o", out, "./wasm")
	if err != nil {
		return m, err
	}
	if m.wasm, err = os.ReadFile(out); err != nil {
		return m, err
	}
	goroot, err := goCommand(ctx, root, moduleEnv, "env", "GOROOT")
	if err != nil {
		return m, err
	}
	if m.runtime, err = os.ReadFile(filepath.Join(goroot, "lib", "wasm", "wasm_exec.js")); err != nil {
		return m, err
	}
	m.notices, err = notices(ctx, root, goroot)
	return m, err
}

// notices gathers the licence of Go and of every module that is linked into the game.
func notices(ctx context.Context, root, goroot string) ([]byte, error) {
	const format = "{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}\t{{.Dir}}{{end}}{{end}}"
	list, err := goCommand(ctx, root, moduleEnv, "list", "-deps", "-f", format, "./wasm")
	if err != nil {
		return nil, err
	}
	linked := strings.FieldsFunc(list, func(r rune) bool { return r == '\n' })
	linked = append(linked, "Go runtime, standard library and wasm_exec.js, "+toolchain+"\t"+goroot)
	slices.Sort(linked)

	text := []byte("Accrete contains the following software, under these licences.\n")
	for _, line := range slices.Compact(linked) {
		name, dir, _ := strings.Cut(line, "\t")
		licence, err := os.ReadFile(filepath.Join(dir, "LICENSE"))
		if err != nil {
			return nil, fmt.Errorf("the licence of %s: %w", name, err)
		}
		text = fmt.Appendf(text, "\n%s\n%s\n\n%s", name, strings.Repeat("=", len(name)), licence)
	}
	return text, nil
}

// goCommand runs go in dir and returns what it prints.
func goCommand(ctx context.Context, dir string, env []string, args ...string) (string, error) {
	cmd := exec.CommandContext(ctx, "go", args...)
	cmd.Dir = dir
	cmd.Env = append(cmd.Environ(), env...)
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	if errors.Is(err, exec.ErrNotFound) {
		return "", errors.New("this command has no game built in, and needs Go to build it, but go is not on PATH")
	}
	if err != nil {
		return "", fmt.Errorf("go %s: %w\n%s%s", args[0], err, out, stderr.Bytes())
	}
	return strings.TrimSpace(string(out)), nil
}

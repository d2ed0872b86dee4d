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
	"GOTOOLCHAIN=" + toolchain, "GOOS=js", "GOARCH=wasm",
	// A frame allocates nothing, so the larger, faster allocator and collector would only add weight.
	"GOEXPERIMENT=simd,nogreenteagc,nosizespecializedmalloc",
	"GOFLAGS=-buildvcs=false", "GOWORK=off", "CGO_ENABLED=0",
}

// moduleFlags turn off two optimisations that cost weight, in code that no frame spends its time
// in: inlining, and a buffer on the stack for each slice that is appended to. Of two -gcflags that
// name a package, the later one counts.
var moduleFlags = []string{
	"-trimpath",
	"-gcflags=./game=" + noBuffers, "-gcflags=./game/bot/...=" + noBuffers,
	"-gcflags=./game/profile=" + cold, "-gcflags=./game/record=" + cold, "-gcflags=./game/jsonlite=" + cold,
	"-gcflags=./game/skin=" + cold, "-gcflags=./wasm/...=" + cold,
	"-gcflags=./wasm/internal/view=", "-gcflags=./wasm/internal/view/paint=",
}

const (
	noBuffers = "-d=variablemakethreshold=0"
	cold      = "-l " + noBuffers
)

// debugVariable names the environment variable that, if set, leaves the module as the linker wrote
// it. A crash then gives files and lines, and a profiler the names of functions.
const debugVariable = "ACCRETE_DEBUG"

// A module is a compiled program and what has to travel with it.
type module struct {
	wasm    []byte
	runtime []byte // wasm_exec.js of the same toolchain
	notices []byte
}

// compile makes a module of a main package, with link or compileWasm.
func compile(ctx context.Context, root, pkg string, build func(ctx context.Context, root, pkg string) ([]byte, error)) (module, error) {
	var m module
	var err error
	if m.wasm, err = build(ctx, root, pkg); err != nil {
		return m, err
	}
	if m.runtime, err = runtimeScript(ctx, root); err != nil {
		return m, err
	}
	parts, err := linked(ctx, root, moduleEnv, pkg)
	if err != nil {
		return m, err
	}
	m.notices, err = notices(parts)
	return m, err
}

// compileWasm builds a main package as the game's module is built.
func compileWasm(ctx context.Context, root, pkg string) ([]byte, error) {
	wasm, err := link(ctx, root, pkg)
	if err != nil || debugging() {
		return wasm, err
	}
	return shrink(wasm)
}

func debugging() bool { return os.Getenv(debugVariable) != "" }

// link builds a main package, and leaves it as the linker wrote it.
func link(ctx context.Context, root, pkg string) ([]byte, error) {
	temp, err := os.MkdirTemp("", "accrete-build-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(temp)
	linkFlags := "-ldflags=-buildid= -s -w"
	if debugging() {
		linkFlags = "-ldflags=-buildid="
	}
	out := filepath.Join(temp, "accrete.wasm")
	args := slices.Concat([]string{"build", "-o", out, linkFlags}, moduleFlags, []string{pkg})
	if _, err := goCommand(ctx, root, moduleEnv, args...); err != nil {
		return nil, err
	}
	return os.ReadFile(out)
}

// runtimeScript returns the toolchain's wasm_exec.js.
func runtimeScript(ctx context.Context, root string) ([]byte, error) {
	goroot, err := goCommand(ctx, root, moduleEnv, "env", "GOROOT")
	if err != nil {
		return nil, err
	}
	return os.ReadFile(filepath.Join(goroot, "lib", "wasm", "wasm_exec.js"))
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

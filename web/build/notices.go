package build

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// CommandNotices returns the licences of what the accrete command contains, the game included.
func CommandNotices(ctx context.Context, root string) ([]byte, error) {
	command, err := linked(ctx, root, nil, "./cmd/accrete")
	if err != nil {
		return nil, err
	}
	game, err := linked(ctx, root, moduleEnv, "./wasm")
	if err != nil {
		return nil, err
	}
	return notices(append(command, game...))
}

// linked lists Go itself and every module that goes into a program, each as a name, a tab and the
// folder of its source.
func linked(ctx context.Context, root string, env []string, program string) ([]string, error) {
	const format = "{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}\t{{.Dir}}{{end}}{{end}}" +
		"{{if eq .Name `gobold`}}\nThe Go fonts\t{{.Dir}}/../ttfs{{end}}" // which have a licence of their own
	modules, err := goCommand(ctx, root, env, "list", "-deps", "-f", format, program)
	if err != nil {
		return nil, err
	}
	goroot, err := goCommand(ctx, root, env, "env", "GOROOT")
	parts := strings.FieldsFunc(modules, func(r rune) bool { return r == '\n' })
	return append(parts, "Go: the runtime, the standard library and wasm_exec.js\t"+goroot), err
}

// notices puts together the licences of what linked lists.
func notices(parts []string) ([]byte, error) {
	slices.Sort(parts)
	text := []byte("Accrete contains the following software, under these licences.\n")
	previous := ""
	for _, part := range parts {
		name, dir, _ := strings.Cut(part, "\t")
		if name == previous {
			continue
		}
		previous = name
		licence, err := readLicence(dir)
		if err != nil {
			return nil, fmt.Errorf("the licence of %s: %w", name, err)
		}
		text = fmt.Appendf(text, "\n%s\n%s\n\n%s", name, strings.Repeat("=", len(name)), licence)
	}
	return text, nil
}

func readLicence(dir string) (text []byte, err error) {
	for _, name := range []string{"LICENSE", "LICENSE.md", "LICENSE.txt", "COPYING", "README"} {
		if text, err = os.ReadFile(filepath.Join(dir, name)); err == nil {
			break
		}
	}
	// SQLite and its C library hold code of others, whose terms they keep apart.
	if others, missing := os.ReadFile(filepath.Join(dir, "LICENSE-3RD-PARTY.md")); missing == nil {
		text = slices.Concat(text, []byte("\n"), others)
	}
	return text, err
}

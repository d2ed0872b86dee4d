// Package internal holds what several top-level folders share. Its test holds the direction of
// imports between those folders.
package internal

import (
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
)

const module = "github.com/accrete-game/accrete/"

// mayImport lists, for each top-level folder, the others that it may import.
var mayImport = map[string][]string{
	"physics":  {},
	"game":     {"physics"},
	"wasm":     {"physics", "game"},
	"internal": {"physics", "game"},
	"web":      {"physics", "game", "internal"},
	"server":   {"physics", "game", "internal", "web"},
	"cmd":      {"physics", "game", "internal", "web", "server"},
	"e2e":      {"physics", "game", "internal", "web", "server"},
}

func goList(t *testing.T, env []string, args ...string) string {
	t.Helper()
	list := exec.CommandContext(t.Context(), "go", append([]string{"list"}, args...)...)
	list.Env, list.Stderr = append(list.Environ(), env...), os.Stderr
	out, err := list.Output()
	if err != nil {
		t.Fatal(err)
	}
	return string(out)
}

// folderOf returns the top-level folder of one of our packages.
func folderOf(path string) (folder string, ours bool) {
	path, ours = strings.CutPrefix(path, module)
	folder, _, _ = strings.Cut(path, "/")
	return folder, ours
}

func TestImportsBetweenFoldersPointOneWay(t *testing.T) {
	const format = `{{.ImportPath}} {{join .Imports " "}} {{join .TestImports " "}} {{join .XTestImports " "}}`
	listed := goList(t, nil, "-tags=wide,bench,pictures", "-f", format, module+"...") +
		goList(t, []string{"GOOS=js", "GOARCH=wasm"}, "-f", format, module+"wasm/...", module+"web/maker/...")
	for line := range strings.Lines(listed) {
		paths := strings.Fields(line)
		from, _ := folderOf(paths[0])
		allowed, known := mayImport[from]
		if !known {
			t.Errorf("%s is in a folder that has no place in the order", paths[0])
		}
		for _, path := range paths[1:] {
			if to, ours := folderOf(path); ours && to != from && !slices.Contains(allowed, to) {
				t.Errorf("%s imports %s, against the direction", paths[0], path)
			}
		}
	}
}

func TestTheCommandImportsNoTestPackage(t *testing.T) {
	for path := range strings.FieldsSeq(goList(t, nil, "-deps", module+"cmd/accrete")) {
		if folder, ours := folderOf(path); ours && folder == "e2e" || path == "testing" || path == "net/http/httptest" {
			t.Errorf("the command links %s", path)
		}
	}
}

package game_test

import (
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
)

const module = "github.com/accrete-game/accrete/"

// layers orders the packages of the browser's module. A part imports only from
// itself and from layers before its own.
var layers = [][]string{
	{"physics"},
	{"game/jsonlite", "game/wire"},
	{"game", "game/skin"},
	{"game/record", "game/bot", "wasm/internal/view", "wasm/internal/input", "wasm/internal/message"},
	{"game/profile", "game/remote"},
	{"wasm/internal/shelf", "wasm/internal/live"},
	{"wasm/internal/app"},
	{"wasm/internal/browser"},
	{"wasm"},
}

// heavy lists packages that each add tens of kilobytes to the download.
var heavy = []string{"fmt", "reflect", "regexp", "log", "net", "compress", "crypto", "encoding/json", "encoding/hex"}

func within(path, tree string) bool { return path == tree || strings.HasPrefix(path, tree+"/") }

// partOf finds the entry of layers that a package belongs to, and its layer.
func partOf(path string) (part string, layer int) {
	for layer, parts := range layers {
		for _, part := range parts {
			if path == part || within(path, part) && part != "game" && part != "wasm" {
				return part, layer
			}
		}
	}
	return "", -1
}

func TestImportsPointOneWay(t *testing.T) {
	list := exec.CommandContext(t.Context(), "go", "list", "-deps", "-f", `{{.ImportPath}} {{join .Imports " "}}`,
		module+"wasm", module+"game/profile", module+"game/remote")
	list.Env, list.Stderr = append(os.Environ(), "GOOS=js", "GOARCH=wasm"), os.Stderr
	out, err := list.Output()
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(out)) {
		fields := strings.Fields(line)
		from, ours := strings.CutPrefix(fields[0], module)
		if !ours {
			continue
		}
		part, layer := partOf(from)
		if layer < 0 {
			t.Errorf("%s is in the module but in no layer", from)
		}
		for _, path := range fields[1:] {
			to, ours := strings.CutPrefix(path, module)
			switch toPart, toLayer := partOf(to); {
			case ours && toPart != part && toLayer >= layer:
				t.Errorf("%s imports %s, against the direction", from, to)
			case path == "syscall/js" && part != "wasm" && part != "wasm/internal/browser":
				t.Errorf("%s imports syscall/js, so it cannot be tested without a browser", from)
			case slices.ContainsFunc(heavy, func(tree string) bool { return within(path, tree) }):
				t.Errorf("%s imports %s, which is too heavy for the module", from, path)
			}
		}
	}
}

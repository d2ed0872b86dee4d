package build

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/evanw/esbuild/pkg/api"
)

func TestNestedStylesAreFlattenedForTheOldestBrowsers(t *testing.T) {
	dir := t.TempDir()
	for name, text := range map[string]string{
		"entry.ts":  `export { default } from "./sheet.css"`,
		"sheet.css": `.card { color: red; .key { color: tan } }`,
	} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	script, err := bundle(filepath.Join(dir, "entry.ts"), api.BuildOptions{Format: api.FormatESModule, Plugins: []api.Plugin{cssAsText}})
	if want := ".card{color:red}.card .key{color:tan}"; err != nil || !strings.Contains(string(script), want) {
		t.Errorf("got %s (%v), want %s", script, err, want)
	}
}

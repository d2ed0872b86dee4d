package build

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/evanw/esbuild/pkg/api"

	"github.com/accrete-game/accrete/web"
)

func TestNestedStylesAreFlattenedForTheOldestBrowsers(t *testing.T) {
	dir := writeSources(t, map[string]string{
		"entry.ts":  `export { default } from "./sheet.css"`,
		"sheet.css": `.card { color: red; .key { color: tan } }`,
	})
	script, err := bundle(filepath.Join(dir, "entry.ts"), api.BuildOptions{Format: api.FormatESModule, Plugins: []api.Plugin{cssAsText}})
	if want := ".card{color:red}.card .key{color:tan}"; err != nil || !strings.Contains(string(script), want) {
		t.Errorf("got %s (%v), want %s", script, err, want)
	}
}

func writeSources(t *testing.T, files map[string]string) (src string) {
	t.Helper()
	src = filepath.Join(t.TempDir(), "src")
	sources := fstest.MapFS{}
	for name, text := range files {
		sources[name] = &fstest.MapFile{Data: []byte(text)}
	}
	if err := os.CopyFS(src, sources); err != nil {
		t.Fatal(err)
	}
	return src
}

func TestWhatIsImportedOnUseIsAFileOfItsOwn(t *testing.T) {
	src := writeSources(t, map[string]string{
		"entry.ts":        `import { word } from "./shared"; export const open = () => import("./map").then(() => word)`,
		"shared.ts":       `export const word = "in both"`,
		"map.ts":          `import { word } from "./shared"; export const show = () => [word, import("./levels?all")]`,
		"levels/one.json": `{"title": "only a level"}`,
	})
	site := web.Site{}
	script, err := bundleScript(filepath.Join(src, "entry.ts"), site, "")
	if err != nil {
		t.Fatal(err)
	}
	names := site.Names()
	if len(names) != 2 {
		t.Fatalf("made %v, want the levels and the map", names)
	}
	levels, chart := string(site[names[0]]), string(site[names[1]])
	for text, wants := range map[string][]string{
		string(script): {"in both", `import("./` + names[1] + `")`},
		chart:          {"in both", `import("./` + names[0] + `")`},
		levels:         {"only a level"},
	} {
		for _, want := range wants {
			if !strings.Contains(text, want) {
				t.Errorf("%s lacks %s", text, want)
			}
		}
	}
}

func TestAFileThatLoadsOnUseMayNotCopyThePagesState(t *testing.T) {
	src := writeSources(t, map[string]string{
		"entry.ts":      `export const open = () => import("./map")`,
		"map.ts":        `export { all } from "./neighbours"`,
		"neighbours.ts": `export const all = new Set()`,
	})
	if _, err := bundleScript(filepath.Join(src, "entry.ts"), web.Site{}, ""); err == nil || !strings.Contains(err.Error(), "copy of neighbours.ts") {
		t.Errorf("got %v", err)
	}
}

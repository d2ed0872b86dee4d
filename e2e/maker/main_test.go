// Package maker tests maker.html, and the sites that it and the command make from pictures.
package maker

import (
	"net/http"
	"os"
	"path/filepath"
	"testing"

	"github.com/accrete-game/accrete/e2e/harness"
	"github.com/accrete-game/accrete/web"
)

func TestMain(m *testing.M) { harness.Main(m) }

// gamePolicy is the content security policy that the manual gives for the game.
const gamePolicy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'"

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// serving is a host that has a site under /site/, with a content security policy.
func serving(site web.Site, policy string) func(http.Handler) http.Handler {
	files := http.StripPrefix("/site", site.Handler())
	return func(http.Handler) http.Handler {
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			w.Header().Set("Content-Security-Policy", policy)
			files.ServeHTTP(w, r)
		})
	}
}

// onDisk writes files into a new folder, and returns it with their paths.
func onDisk(t *testing.T, files web.Site) (dir string, paths []string) {
	t.Helper()
	dir = t.TempDir()
	for _, name := range files.Names() {
		paths = append(paths, filepath.Join(dir, name))
		must(t, os.WriteFile(filepath.Join(dir, name), files[name], 0o644))
	}
	return dir, paths
}

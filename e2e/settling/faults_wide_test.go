//go:build wide

package settling

import (
	"errors"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/accrete-game/accrete/e2e/harness"
	"github.com/accrete-game/accrete/web/build"
)

// copyOfSources returns a folder with all that the site is built from.
func copyOfSources(t *testing.T) string {
	t.Helper()
	root := t.TempDir()
	listed := harness.Exec(t, harness.Root(), nil, "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard")
	for name := range strings.SplitSeq(strings.TrimSuffix(listed, "\x00"), "\x00") {
		data, err := os.ReadFile(filepath.Join(harness.Root(), name))
		if errors.Is(err, os.ErrNotExist) {
			continue // deleted, and not yet committed
		}
		file := filepath.Join(root, name)
		if err := errors.Join(err, os.MkdirAll(filepath.Dir(file), 0o755), os.WriteFile(file, data, 0o644)); err != nil {
			t.Fatal(err)
		}
	}
	return root
}

func TestCheckCatchesEachPlantedFault(t *testing.T) {
	for name, fault := range plantedFaults {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			root := copyOfSources(t)
			for _, e := range fault.edits {
				path, text := e.apply(t, root)
				if err := os.WriteFile(path, text, 0o644); err != nil {
					t.Fatal(err)
				}
			}
			site, err := build.Site(t.Context(), root)
			if err != nil {
				t.Fatal(err)
			}
			server := httptest.NewServer(site.Handler())
			defer server.Close()

			got := runCommand(t, "", server.URL, "--json", "--viewport", "360x480", "--baseline", ourBaselines,
				"--scene", ourScenes+"/awake.json", "--scene", ourScenes+"/chain.json")
			caught := false
			for _, scene := range parseVerdicts(t, got).Scenes {
				for _, c := range scene.Conditions {
					if !c.OK {
						t.Logf("%s: %s", filepath.Base(scene.Name), c.Detail)
						caught = caught || c.Name == fault.caughtBy
					}
				}
			}
			if got.Status != 1 || !caught {
				t.Errorf("status %d, and %q holds", got.Status, fault.caughtBy)
			}
		})
	}
}

package build

import (
	"os"
	"path/filepath"

	"github.com/evanw/esbuild/pkg/api"

	"github.com/accrete-game/accrete/web"
)

// addPage adds the parts from which package web puts our own page together.
func addPage(site web.Site, root string) error {
	dir := filepath.Join(root, "web", "page")
	pictures, err := os.ReadDir(filepath.Join(dir, "art"))
	if err != nil {
		return err
	}
	for _, picture := range pictures {
		data, err := os.ReadFile(filepath.Join(dir, "art", picture.Name()))
		if err != nil {
			return err
		}
		site.AddHashed(picture.Name(), data)
	}
	for source, name := range map[string]string{"page.ts": "page.js", "page.css": "page.css"} {
		// The page's script must run in a browser that is too old for the game, to say so.
		data, err := bundle(filepath.Join(dir, source), api.BuildOptions{Format: api.FormatIIFE, Target: api.ES2017})
		if err != nil {
			return err
		}
		site.AddHashed(name, data)
	}
	worker, err := bundle(filepath.Join(dir, "worker", "offline.ts"), api.BuildOptions{Format: api.FormatIIFE})
	site.AddHashed("offline.js", append([]byte("\n"), worker...)) // its first line is to come
	return err
}

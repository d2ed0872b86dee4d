// Package build makes the site from the sources: the Go module, the element's script and our own
// page. It needs the go command and nothing else. The Makefile, the tests and a command with no
// game built in all come through here.
package build

import (
	"context"
	"fmt"
	"path/filepath"

	"github.com/accrete-game/accrete/web"
)

// Site builds the sources under root, the folder of go.mod. The same sources give the same bytes.
func Site(ctx context.Context, root string) (web.Site, error) {
	compiled, err := compile(ctx, root, "./wasm", compileWasm)
	if err != nil {
		return nil, fmt.Errorf("building the game: %w", err)
	}
	site := web.Site{}
	moduleFile := site.AddHashed("accrete.wasm", compiled.wasm)
	noticesFile := site.AddHashed("licenses.txt", compiled.notices)
	banner := "/*! Accrete " + web.Version + ". Licence notices: " + noticesFile + " */"
	entry := filepath.Join(root, "web", "src", "accrete.ts")
	if site[web.Script], err = bundleScript(entry, site, banner, generatedModules(compiled.imports(moduleFile))); err != nil {
		return nil, fmt.Errorf("bundling the element: %w", err)
	}
	if err := addPage(site, root); err != nil {
		return nil, fmt.Errorf("building the page: %w", err)
	}
	return site.Customized(web.Custom{})
}

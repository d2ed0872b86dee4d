package build

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/evanw/esbuild/pkg/api"

	"github.com/accrete-game/accrete/web"
)

// Maker builds maker.html and what only it loads. Among that is a zip of the game's site, from
// which it makes the owner's, whatever skin the site beside it has.
func Maker(ctx context.Context, root string, game web.Site) (web.Site, error) {
	maker, err := buildMaker(ctx, root, game)
	if err != nil {
		return nil, fmt.Errorf("building the maker: %w", err)
	}
	return maker, nil
}

func buildMaker(ctx context.Context, root string, game web.Site) (web.Site, error) {
	compiled, err := compile(ctx, root, "./web/maker/module", link)
	if err != nil {
		return nil, err
	}
	zip, err := game.Zip()
	if err != nil {
		return nil, err
	}
	icon, err := os.ReadFile(filepath.Join(root, "web", "page", "art", "icon-192.png"))
	if err != nil {
		return nil, err
	}
	dir := filepath.Join(root, "web", "maker")
	page, err := os.ReadFile(filepath.Join(dir, web.MakerPage))
	if err != nil {
		return nil, err
	}
	// The page names each file without its hash.
	maker, text := web.Site{}, string(page)
	add := func(name string, data []byte) {
		text = strings.ReplaceAll(text, `"`+name+`"`, `"`+maker.AddHashed(name, data)+`"`)
	}
	add("maker-game.zip", zip)
	add("maker-icon.png", icon)
	add("maker-licenses.txt", compiled.notices)
	imports := generatedModules(compiled.imports(maker.AddHashed("maker.wasm", compiled.wasm)))
	for source, name := range map[string]string{"main.ts": "maker.js", "maker.css": "maker.css", "worker/main.ts": "maker-worker.js"} {
		data, err := bundle(filepath.Join(dir, source), api.BuildOptions{Format: api.FormatESModule, Plugins: []api.Plugin{imports}})
		if err != nil {
			return nil, err
		}
		add(name, data)
	}
	maker[web.MakerPage] = []byte(text)
	return maker, nil
}

package build

import (
	"fmt"
	"path/filepath"
	"strings"
	"sync"

	"github.com/evanw/esbuild/pkg/api"

	"github.com/accrete-game/accrete/web"
)

// onlyInScript matches the sources that keep state for the whole page, or are too large to copy.
const onlyInScript = `src[\\/](languages[\\/]|neighbours|styles[\\/]adopt|engine[\\/]download|skin[\\/]picture)`

// onUse makes a file of the site from each source that is named by a dynamic import. Each is
// bundled by itself: esbuild's own splitting would move what they share out of the script, and a
// first game would then wait for a chain of files.
func onUse(site web.Site, options api.BuildOptions) api.Plugin {
	var mu sync.Mutex
	var plugin api.Plugin
	plugin = api.Plugin{Name: "on use", Setup: func(b api.PluginBuild) {
		b.OnResolve(api.OnResolveOptions{Filter: `^\.`}, func(args api.OnResolveArgs) (api.OnResolveResult, error) {
			if args.Kind != api.ResolveJSDynamicImport {
				return api.OnResolveResult{}, nil
			}
			own := options
			own.Plugins = append([]api.Plugin{plugin, refuseCopies}, options.Plugins...)
			data, err := bundle(filepath.Join(args.ResolveDir, args.Path), own)
			name, _, _ := strings.Cut(strings.TrimSuffix(filepath.Base(args.Path), "?all"), ".")
			mu.Lock()
			defer mu.Unlock()
			return api.OnResolveResult{Path: "./" + site.AddHashed("accrete-"+name+".js", data), External: true}, err
		})
	}}
	return plugin
}

var refuseCopies = api.Plugin{Name: "one copy", Setup: func(b api.PluginBuild) {
	b.OnLoad(api.OnLoadOptions{Filter: onlyInScript}, func(args api.OnLoadArgs) (api.OnLoadResult, error) {
		return api.OnLoadResult{}, fmt.Errorf("a file that loads on use would have its own copy of %s: "+
			"import only its types, and take the rest from the caller", filepath.Base(args.Path))
	})
}}

package check

import (
	"embed"
	"errors"
	"path"
	"strings"
	"sync"

	"github.com/evanw/esbuild/pkg/api"
)

// Expressions for what page/main.js leaves in a page, and for the game that it checks.
const (
	theCheck = `window[Symbol.for("accrete.check")]`
	theGame  = `document.querySelector("accrete-game")`
)

//go:embed page/*.js
var pageFiles embed.FS

// pageScript joins the modules under page into one script.
var pageScript = sync.OnceValues(func() (string, error) {
	embedded := api.Plugin{Name: "embedded", Setup: func(build api.PluginBuild) {
		build.OnResolve(api.OnResolveOptions{Filter: "."}, func(args api.OnResolveArgs) (api.OnResolveResult, error) {
			return api.OnResolveResult{Path: path.Join("page", args.Path), Namespace: "embedded"}, nil
		})
		build.OnLoad(api.OnLoadOptions{Filter: "."}, func(args api.OnLoadArgs) (api.OnLoadResult, error) {
			source, err := pageFiles.ReadFile(args.Path)
			return api.OnLoadResult{Contents: new(string(source))}, err
		})
	}}
	built := api.Build(api.BuildOptions{
		EntryPoints: []string{"main.js"}, Bundle: true, Format: api.FormatIIFE, Plugins: []api.Plugin{embedded},
	})
	if len(built.Errors) > 0 {
		return "", errors.New(strings.Join(api.FormatMessages(built.Errors, api.FormatMessagesOptions{}), ""))
	}
	return string(built.OutputFiles[0].Contents), nil
})

package build

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/evanw/esbuild/pkg/api"

	"github.com/accrete-game/accrete/web"
)

// oldestBrowsers are those that the README names. Scripts and styles are lowered for them.
var oldestBrowsers = []api.Engine{
	{Name: api.EngineSafari, Version: "16.4"},
	{Name: api.EngineIOS, Version: "16.4"},
	{Name: api.EngineFirefox, Version: "113"},
	{Name: api.EngineChrome, Version: "111"},
}

// bundle minifies the entry file and all that it imports into one file.
func bundle(entry string, options api.BuildOptions) ([]byte, error) {
	options.EntryPoints = []string{"./" + filepath.Base(entry)}
	options.AbsWorkingDir = filepath.Dir(entry)
	options.Bundle = true
	options.MinifyWhitespace, options.MinifyIdentifiers, options.MinifySyntax = true, true, true
	options.Target, options.Engines = cmp.Or(options.Target, api.ES2022), oldestBrowsers
	options.LegalComments = api.LegalCommentsNone
	result := api.Build(options)
	if len(result.Errors) > 0 {
		messages := api.FormatMessages(result.Errors, api.FormatMessagesOptions{Kind: api.ErrorMessage})
		return nil, errors.New(strings.Join(messages, ""))
	}
	return result.OutputFiles[0].Contents, nil
}

// scopedRuntime wraps wasm_exec.js. That file reads and writes Go, fs, process and path on
// globalThis, so it is handed an object of its own under that name.
const scopedRuntime = `export function createGo(values) {
	const globalThis = {
		Object, Array, Uint8Array, Float32Array, console, crypto, performance, TextEncoder, TextDecoder,
		...values,
	};
	let fs;
	%s
	fs = globalThis.fs;
	return new globalThis.Go();
}`

// buildFacts names the module in the one form that other bundlers recognise as an asset to copy.
const buildFacts = `export const moduleURL = new URL(%q, import.meta.url);
export const moduleBytes = %d;`

// imports returns the sources of what src/build.d.ts declares.
func (m module) imports(file string) map[string]string {
	return map[string]string{
		"accrete:go":    fmt.Sprintf(scopedRuntime, m.runtime),
		"accrete:build": fmt.Sprintf(buildFacts, "./"+file, len(m.wasm)),
	}
}

// bundleScript makes accrete.js, and adds to the site the files that it loads on use.
func bundleScript(entry string, site web.Site, banner string, plugins ...api.Plugin) ([]byte, error) {
	options := api.BuildOptions{
		Format:  api.FormatESModule,
		Charset: api.CharsetUTF8, // a module script is always read as UTF-8
		Loader:  map[string]api.Loader{".svg": api.LoaderText},
		Plugins: []api.Plugin{cssAsText, wholeFolders},
	}
	options.Plugins = slices.Concat([]api.Plugin{onUse(site, options)}, options.Plugins, plugins)
	options.Banner = map[string]string{"js": banner}
	return bundle(entry, options)
}

func generatedModules(sources map[string]string) api.Plugin {
	const namespace = "generated"
	return api.Plugin{Name: namespace, Setup: func(b api.PluginBuild) {
		b.OnResolve(api.OnResolveOptions{Filter: `^accrete:`}, func(args api.OnResolveArgs) (api.OnResolveResult, error) {
			return api.OnResolveResult{Path: args.Path, Namespace: namespace}, nil
		})
		b.OnLoad(api.OnLoadOptions{Filter: `.`, Namespace: namespace}, func(args api.OnLoadArgs) (api.OnLoadResult, error) {
			source := sources[args.Path]
			return api.OnLoadResult{Contents: &source}, nil
		})
	}}
}

// cssAsText gives a style sheet to the script as minified text, for the shadow root.
var cssAsText = api.Plugin{Name: "css", Setup: func(b api.PluginBuild) {
	b.OnLoad(api.OnLoadOptions{Filter: `\.css$`}, func(args api.OnLoadArgs) (api.OnLoadResult, error) {
		css, err := bundle(args.Path, api.BuildOptions{})
		text := string(css)
		return api.OnLoadResult{Contents: &text, Loader: api.LoaderText}, err
	})
}}

// wholeFolders resolves "./folder?all" to an object with every file's default export under the
// file's name, so that adding a language is adding a file.
var wholeFolders = api.Plugin{Name: "folder", Setup: func(b api.PluginBuild) {
	const namespace = "folder"
	b.OnResolve(api.OnResolveOptions{Filter: `\?all$`}, func(args api.OnResolveArgs) (api.OnResolveResult, error) {
		dir := filepath.Join(args.ResolveDir, strings.TrimSuffix(args.Path, "?all"))
		return api.OnResolveResult{Path: dir, Namespace: namespace}, nil
	})
	b.OnLoad(api.OnLoadOptions{Filter: `.`, Namespace: namespace}, func(args api.OnLoadArgs) (api.OnLoadResult, error) {
		entries, err := os.ReadDir(args.Path)
		var imports, members strings.Builder
		for i, entry := range entries {
			if ext := filepath.Ext(entry.Name()); ext == ".ts" || ext == ".json" {
				fmt.Fprintf(&imports, "import file%d from %q;\n", i, "./"+entry.Name())
				fmt.Fprintf(&members, "%q: file%d,", strings.TrimSuffix(entry.Name(), ext), i)
			}
		}
		source := imports.String() + "export default {" + members.String() + "};"
		return api.OnLoadResult{Contents: &source, ResolveDir: args.Path}, err
	})
}}

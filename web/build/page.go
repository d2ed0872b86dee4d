package build

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"text/template"

	"github.com/evanw/esbuild/pkg/api"

	"github.com/accrete-game/accrete/web"
)

// addPage adds index.html and what only it loads: style, pictures, manifest and service worker.
func addPage(site web.Site, root, noticesFile string) error {
	dir := filepath.Join(root, "web", "page")
	// hashed maps each source's name to its name in the site, for the templates.
	hashed := map[string]string{"licenses.txt": noticesFile}
	pictures, err := os.ReadDir(filepath.Join(dir, "art"))
	if err != nil {
		return err
	}
	for _, picture := range pictures {
		data, err := os.ReadFile(filepath.Join(dir, "art", picture.Name()))
		if err != nil {
			return err
		}
		hashed[picture.Name()] = site.AddHashed(picture.Name(), data)
	}
	for source, name := range map[string]string{"page.ts": "page.js", "page.css": "page.css"} {
		// The page's script must run in a browser that is too old for the game, to say so.
		data, err := bundle(filepath.Join(dir, source), api.BuildOptions{Format: api.FormatIIFE, Target: api.ES2017})
		if err != nil {
			return err
		}
		hashed[name] = site.AddHashed(name, data)
	}
	manifest, err := render(filepath.Join(dir, "app.webmanifest"), hashed)
	if err != nil {
		return err
	}
	hashed["app.webmanifest"] = site.AddHashed("app.webmanifest", manifest)

	// These are read by link previews, installers and people, and not by a game that is offline.
	online := []string{hashed["preview.jpg"], hashed["icon-512.png"], noticesFile}
	worker, err := bundleWorker(site, dir, online)
	if err != nil {
		return err
	}
	hashed["offline.js"] = site.AddHashed("offline.js", worker)
	site[web.Index], err = render(filepath.Join(dir, web.Index), hashed)
	return err
}

// bundleWorker makes the service worker, which keeps every file of the site but those in online.
func bundleWorker(site web.Site, dir string, online []string) ([]byte, error) {
	page, err := os.ReadFile(filepath.Join(dir, web.Index))
	if err != nil {
		return nil, err
	}
	kept := slices.DeleteFunc(site.Names(), func(name string) bool {
		return name == web.Script || slices.Contains(online, name)
	})
	// The worker's bytes must change whenever any file does, also one with a fixed name.
	release := web.Site{}.AddHashed("release", slices.Concat(page, site[web.Script]))
	facts, err := json.Marshal(map[string]any{"name": release, "hashed": kept, "fixed": []string{web.Index, web.Script}})
	if err != nil {
		return nil, err
	}
	return bundle(filepath.Join(dir, "worker", "offline.ts"), api.BuildOptions{
		Format: api.FormatIIFE,
		Define: map[string]string{"RELEASE": string(facts)},
	})
}

// render fills in a template, in which {{file `page.css`}} is that file's hashed name.
func render(file string, hashed map[string]string) ([]byte, error) {
	lookUp := func(name string) (string, error) {
		if hashed[name] == "" {
			return "", &os.PathError{Op: "find", Path: name, Err: os.ErrNotExist}
		}
		return hashed[name], nil
	}
	page, err := template.New(filepath.Base(file)).Funcs(template.FuncMap{"file": lookUp}).ParseFiles(file)
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	err = page.Execute(&out, nil)
	return out.Bytes(), err
}

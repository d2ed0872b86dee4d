// Pack is the last step of "make dist". In the folder that it is given, it turns each command under
// stage/ into an archive, and adds the site's zip and the npm tarball.
package main

import (
	"archive/tar"
	"archive/zip"
	"compress/gzip"
	"context"
	"encoding/json"
	"errors"
	"io/fs"
	"log"
	"os"
	"path/filepath"
	"strings"
	"testing/fstest"
	"time"

	"github.com/accrete-game/accrete/web"
	"github.com/accrete-game/accrete/web/build"
)

// packed is every entry's date, so that the same files give the same archive.
var packed = time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC)

const npmReadme = "# accrete-game\n\nA drop-and-merge physics puzzle, as a custom element.\n\n" +
	"```js\nimport \"accrete-game\";\n```\n\n```html\n<accrete-game mode=\"grand\"></accrete-game>\n```\n\n" +
	"The manual is at https://github.com/accrete-game/accrete.\n"

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: pack DIR")
	}
	if err := pack(os.Args[1]); err != nil {
		log.Fatal(err)
	}
}

func pack(dir string) error {
	root, err := build.Root()
	if err != nil {
		return err
	}
	built, err := web.ReadExport(filepath.Join(root, "web", "built"))
	if err != nil {
		return err
	}
	site, _ := built.Split()
	return errors.Join(
		site.ExportZip(filepath.Join(dir, "accrete-site-"+web.Version+".zip")),
		packNPM(filepath.Join(dir, "accrete-game-"+web.Version+".tgz"), root, site.Plain()),
		packCommands(dir, root),
	)
}

func packNPM(file, root string, site web.Site) error {
	types, err := os.ReadFile(filepath.Join(root, "web", "src", "public.d.ts"))
	if err != nil {
		return err
	}
	manifest, err := json.MarshalIndent(map[string]any{
		"name":        "accrete-game",
		"version":     web.Version,
		"description": "A drop-and-merge physics puzzle, as the custom element <accrete-game>",
		"repository":  "github:accrete-game/accrete",
		"type":        "module",
		"main":        web.Script,
		"types":       "accrete.d.ts",
	}, "", "\t")
	if err != nil {
		return err
	}
	site["package.json"], site["accrete.d.ts"], site["README.md"] = manifest, types, []byte(npmReadme)
	files := fstest.MapFS{"package": {Mode: fs.ModeDir | 0o755, ModTime: packed}}
	for name, data := range site {
		files["package/"+name] = &fstest.MapFile{Data: data, Mode: 0o644, ModTime: packed}
	}
	return writeArchive(file, files)
}

func packCommands(dir, root string) error {
	programs, err := filepath.Glob(filepath.Join(dir, "stage", "*", "accrete*"))
	if err != nil {
		return err
	}
	notices, err := build.CommandNotices(context.Background(), root)
	if err != nil {
		return err
	}
	for _, program := range programs {
		data, err := os.ReadFile(program)
		if err != nil {
			return err
		}
		format := ".tar.gz"
		if strings.HasSuffix(program, ".exe") {
			format = ".zip"
		}
		name := "accrete-" + web.Version + "-" + filepath.Base(filepath.Dir(program)) + format
		err = writeArchive(filepath.Join(dir, name), fstest.MapFS{
			filepath.Base(program): {Data: data, Mode: 0o755, ModTime: packed},
			"licenses.txt":         {Data: notices, Mode: 0o644, ModTime: packed},
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// writeArchive writes a zip or a gzipped tar, as the name says.
func writeArchive(name string, files fs.FS) error {
	out, err := os.Create(name)
	if err != nil {
		return err
	}
	if strings.HasSuffix(name, ".zip") {
		archive := zip.NewWriter(out)
		return errors.Join(archive.AddFS(files), archive.Close(), out.Close())
	}
	compressed := gzip.NewWriter(out)
	archive := tar.NewWriter(compressed)
	return errors.Join(archive.AddFS(files), archive.Close(), compressed.Close(), out.Close())
}

//go:build pictures

package pictures

import (
	"encoding/base64"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/accrete-game/accrete/e2e/harness"
)

// magick runs ImageMagick in the checkout.
func magick(t *testing.T, input, args string) {
	harness.Exec(t, harness.Root(), nil, "convert", append([]string{input}, strings.Fields("-strip "+args)...)...)
}

func TestPicturesOfTheArt(t *testing.T) {
	dir := t.TempDir()
	module := filepath.Join(dir, "poster.wasm")
	harness.Exec(t, harness.Root(), []string{"GOOS=js", "GOARCH=wasm"}, "go", "build", "-o", module, "./wasm/poster")
	goroot := strings.TrimSpace(harness.Exec(t, harness.Root(), nil, "go", "env", "GOROOT"))
	files := map[string]string{"/poster.wasm": module, "/go.js": filepath.Join(goroot, "lib/wasm/wasm_exec.js")}
	for name, path := range files {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		files[name] = string(data)
	}
	p := harness.Open(t, harness.Options{HTML: `<script src="/go.js"></script>`, Files: files, NoWait: true, NoSpy: true})
	p.Run(`drawPosters()`)

	for _, job := range [][2]string{
		{"worlds", "-quality 90 docs/img/worlds.webp"},
		{"icon", "+dither -colors 128 PNG8:web/page/art/icon-512.png"},
		{"icon", "-resize 192x192 +dither -colors 40 -quality 90 PNG8:web/page/art/icon-192.png"},
		{"preview", "-quality 85 web/page/art/preview.jpg"},
	} {
		data, err := base64.StdEncoding.DecodeString(harness.Eval[string](p, `posters.`+job[0]+`.toDataURL().split(",")[1]`))
		file := filepath.Join(dir, job[0]+".png")
		if err == nil {
			err = os.WriteFile(file, data, 0o644)
		}
		if err != nil {
			t.Fatal(err)
		}
		magick(t, file, job[1])
	}
}

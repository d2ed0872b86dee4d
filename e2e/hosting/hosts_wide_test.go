//go:build wide

package hosting

import (
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/accrete-game/accrete/e2e/harness"
	"github.com/accrete-game/accrete/server/servertest"
)

// hostRecipe writes into dir the files that the manual gives under these names.
func hostRecipe(t *testing.T, dir string, names ...string) {
	t.Helper()
	for _, name := range names {
		installFile(t, filepath.Join(dir, name), []byte(harness.Recipe(t, "embedding.md", name)))
	}
}

// hostHeader waits for a server to answer, and returns the header of its answer.
func hostHeader(t *testing.T, url string) http.Header {
	t.Helper()
	request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, url, nil)
	if err != nil {
		t.Fatal(err)
	}
	request.Header.Set("Accept-Encoding", "gzip")
	for start := time.Now(); ; time.Sleep(50 * time.Millisecond) {
		response, err := http.DefaultClient.Do(request)
		if err == nil {
			defer response.Body.Close()
			return response.Header
		}
		if time.Since(start) > harness.Patience {
			t.Fatal(err)
		}
	}
}

// wantHosted plays a merge on a host's page, opens the map, and follows a shared link from it.
func wantHosted(t *testing.T, p *harness.Page, then string) {
	t.Helper()
	if mode := p.State().Mode; mode != "grand" {
		t.Errorf("the mode is %q", mode)
	}
	p.Run(`await game.load({mode: "grand", bodies: [{x: 40, y: 5, tier: 1}, {x: 50, y: 5, tier: 1}]}); game.step(1)`)
	p.Until(`game.state().score === 3 && ` + then)
	link := harness.Eval[string](p, `new URL("index.html#r=" + game.record(), `+loadedModule+`).href`)
	wantTheMap(p)
	p.Goto(link)
	p.Until(`game.hasAttribute("standalone") && $("#card").dataset.card === "challenge"`)
	p.Close()
}

func TestHugoSiteBehindNginxUnderASubPath(t *testing.T) {
	dir, port := t.TempDir(), servertest.FreePort(t)
	base := "http://127.0.0.1:" + port + "/blog/"
	hostRecipe(t, dir, "layouts/shortcodes/accrete.html", "content/play.md", "accrete.conf")
	installFile(t, filepath.Join(dir, "config.toml"), []byte(`baseURL = "`+base+`"`))
	installFile(t, filepath.Join(dir, "layouts/_default/single.html"), []byte(
		`<!doctype html><title>{{ .Title }}</title><link rel="icon" href="data:,"><h1>{{ .Title }}</h1>{{ .Content }}`))
	harness.Exec(t, dir, nil, harness.Command(t), "export", "static/accrete")
	harness.Exec(t, dir, nil, "hugo", "--destination", "www/blog")

	harness.StartNginx(t, dir, `server { listen 127.0.0.1:`+port+`; root www; include accrete.conf; }`)
	if got := hostHeader(t, base+"accrete/accrete.js").Get("Cache-Control"); got != "no-cache" {
		t.Errorf("the script is sent with %q", got)
	}

	p := harness.Open(t, harness.Options{Path: base + "play/"})
	module := hostHeader(t, harness.Eval[string](p, loadedModule))
	if module.Get("Content-Encoding") != "gzip" || !strings.Contains(module.Get("Cache-Control"), "immutable") {
		t.Errorf("the module is sent with %v", module)
	}
	wantHosted(t, p, "true")
	if got := harness.Accrete(t, nil, "", "check", base+"play/", "--timeout", "2m"); got.Status != 0 {
		t.Errorf("check: %+v", got)
	}
}

func TestMkDocsMaterialDoesNotActOnTheGamesKeys(t *testing.T) {
	dir := t.TempDir()
	for name, text := range map[string]string{
		"mkdocs.yml":    "site_name: Manual\ntheme: {name: material, font: false}\n",
		"docs/index.md": "# Home\n",
		"docs/play.md":  "# Play\n\n" + harness.Script + "\n<accrete-game mode=\"grand\" style=\"height: 20rem\"></accrete-game>\n",
	} {
		installFile(t, filepath.Join(dir, name), []byte(text))
	}
	harness.Exec(t, dir, nil, "mkdocs", "build", "--quiet")
	p := harness.Open(t, harness.Options{Path: "/play/", Init: `listen()`, Wrap: func(next http.Handler) http.Handler {
		mux := http.NewServeMux()
		mux.Handle("/accrete/", next)
		mux.Handle("/", http.FileServer(http.Dir(filepath.Join(dir, "site"))))
		return mux
	}})
	p.Click(p.BoardPoint(0.5))
	p.Run(`game.step(40)`)
	p.Key("sp")
	p.Until(`heard.drop.length === 2 && game.paused && document.activeElement === game`)
	p.Run(`sleep(500)`)
	harness.Want(p, `location.pathname`, "/play/")

	// The site's shortcuts work once the reader has left the game.
	p.ClickOn(`document.querySelector("h1")`)
	p.Key("s")
	p.Until(`document.activeElement.name === "query"`)
}

// wantViteRecipe installs the packages over those of testdata/vite, and runs the recipe.
func wantViteRecipe(t *testing.T, packages ...string) {
	t.Helper()
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS(filepath.Join("testdata", "vite"))); err != nil {
		t.Fatal(err)
	}
	hostRecipe(t, dir, "src/Game.tsx", "vite.config.js")
	harness.Exec(t, dir, nil, "npm", append([]string{"install", "--no-audit", "--no-fund"}, packages...)...)
	tools := filepath.Join(dir, "node_modules", ".bin")
	harness.Exec(t, dir, nil, filepath.Join(tools, "tsc"))
	harness.Exec(t, dir, nil, filepath.Join(tools, "vite"), "build")
	for _, server := range []string{"preview", "dev"} {
		t.Run(server, func(t *testing.T) {
			port := servertest.FreePort(t)
			harness.Start(t, dir, nil, filepath.Join(tools, "vite"), server, "--host", "127.0.0.1", "--port", port, "--strictPort")
			page := "http://127.0.0.1:" + port + "/"
			hostHeader(t, page)
			wantHosted(t, harness.Open(t, harness.Options{Path: page}), `document.querySelector("output").textContent === "Last merge: 3"`)
		})
	}
}

package hosting

import (
	"bytes"
	"errors"
	"net/http"
	"path"
	"path/filepath"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"

	"github.com/accrete-game/accrete/e2e/harness"
	"github.com/accrete-game/accrete/web"
)

// loadedModule is a script for the address of the module that a page fetched.
const loadedModule = `performance.getEntriesByType("resource").findLast((entry) => entry.name.includes(".wasm")).name`

// wantTheMap needs two files that load on use: the levels, and the card with its styles.
func wantTheMap(p *harness.Page) {
	p.Run(`pickMode("puzzle")`)
	p.AwaitCard("map")
	harness.Want(p, `getComputedStyle($(".chapter ol")).display`, "grid")
}

// pageHost is a host whose release can be changed, and which can go away.
type pageHost struct {
	site     atomic.Pointer[web.Site]
	noModule atomic.Bool // the connection breaks on the one large file
}

func (h *pageHost) wrap(http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		site := h.site.Load()
		if site == nil || h.noModule.Load() && strings.HasSuffix(r.URL.Path, ".wasm") {
			panic(http.ErrAbortHandler)
		}
		w.Header().Set("Content-Security-Policy", "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'")
		// As many hosts do.
		if folder, isIndex := strings.CutSuffix(r.URL.Path, web.Index); isIndex {
			http.Redirect(w, r, folder, http.StatusMovedPermanently)
			return
		}
		http.StripPrefix("/accrete", site.Handler()).ServeHTTP(w, r)
	})
}

// nextRelease renames every hashed file, as a build from changed sources would.
func nextRelease(site web.Site) web.Site {
	hash := regexp.MustCompile(`-[0-9a-f]{4}([0-9a-f]{6}[."])`)
	next := web.Site{}
	for name, data := range site {
		if !strings.HasSuffix(name, ".wasm") && !strings.HasSuffix(name, ".png") {
			data = hash.ReplaceAll(data, []byte("-2222$1"))
		}
		next[hash.ReplaceAllString(name, "-2222$1")] = data
	}
	return next
}

func moduleOf(site web.Site) string {
	return regexp.MustCompile(`accrete-\w+\.wasm`).FindString(string(site[web.Script]))
}

func TestOurPagePlaysOfflineAndUpdatesWithoutLosingTheGame(t *testing.T) {
	t.Parallel()
	var host pageHost
	first := harness.Site(t)
	host.site.Store(&first)
	p := harness.Open(t, harness.Options{Path: "/accrete/", Wrap: host.wrap, Width: 320, Height: 400})
	p.Until(`(await navigator.serviceWorker.getRegistration())?.active?.state === "activated"`)
	if errs := p.Errors(); errs != nil {
		t.Fatal(errs)
	}
	p.AllowErrors("net::ERR_")
	p.Run(`await game.restart({mode: "grand", seed: 5}); game.drop(30)`)
	sameGame := func(when string, release web.Site) {
		t.Helper()
		p.Reload()
		if state := p.State(); state.Seed != 5 || len(state.Bodies) != 1 {
			t.Fatalf("%s: the game is lost: %+v", when, state)
		}
		loaded := harness.Eval[string](p, loadedModule)
		if release[path.Base(loaded)] == nil {
			t.Fatalf("%s: the module was %s", when, loaded)
		}
		// A cached copy must not stand in for the worker's.
		harness.Call(p, network.ClearBrowserCache, cdp.Empty{})
	}

	harness.Call(p, network.ClearBrowserCache, cdp.Empty{})
	host.site.Store(nil)
	sameGame("offline after one visit", first)
	wantTheMap(p)

	second := nextRelease(first)
	host.site.Store(&second)
	host.noModule.Store(true)
	sameGame("while the update cannot be fetched", first)

	host.noModule.Store(false)
	p.Run(`fetch("accrete.js")`) // so that the next visit does not race the worker's three seconds
	p.Until(`caches.match("` + moduleOf(second) + `")`)
	sameGame("after an update", second)
	p.Until(`const kept = await caches.keys(); return kept.length === 1 && kept[0].includes("-2222")`)

	host.site.Store(nil)
	sameGame("offline after the update", second)
	wantTheMap(p)
}

func TestYesterdaysScriptIsNeverMixedWithTodaysModule(t *testing.T) {
	t.Parallel()
	yesterday, dir := harness.Site(t), t.TempDir()
	if err := errors.Join(yesterday.ExportDir(dir), nextRelease(yesterday).ExportDir(dir)); err != nil {
		t.Fatal(err)
	}
	p := harness.Open(t, harness.Options{Width: 320, Height: 400, Wrap: func(next http.Handler) http.Handler {
		mux := http.NewServeMux()
		mux.Handle("/", next)
		mux.Handle("/accrete/"+web.Script, next) // as a cache would
		mux.Handle("/accrete/", http.StripPrefix("/accrete", http.FileServer(http.Dir(dir))))
		return mux
	}})
	if module := harness.Eval[string](p, loadedModule); yesterday[path.Base(module)] == nil {
		t.Errorf("it loaded %s", module)
	}
}

func TestOurPageCanBeInstalledAndHasPicturesOfTheStatedSizes(t *testing.T) {
	t.Parallel()
	p := harness.Open(t, harness.Options{Path: "/accrete/", Width: 320, Height: 400})
	if manifest := harness.Call(p, page.GetAppManifest, page.GetAppManifestParams{}); len(manifest.Errors) > 0 {
		t.Errorf("the manifest has errors: %+v", manifest.Errors[0])
	}
	for _, obstacle := range harness.Call(p, page.GetInstallabilityErrors, cdp.Empty{}).InstallabilityErrors {
		if obstacle.ErrorID != "in-incognito" { // as every test's page is
			t.Errorf("it cannot be installed: %s", obstacle.ErrorID)
		}
	}
	got := harness.Eval[string](p, `manifestAndPictureSizes()`)
	if want := "standalone 192x192 512x512 1200x630"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if box := p.Rect(`game`); box != (harness.Rect{Width: 320, Height: 400}) {
		t.Errorf("the game takes %+v of the window", box)
	}
}

func TestOurPageInAFrameRegistersNoWorker(t *testing.T) {
	t.Parallel()
	p := harness.Open(t, harness.Options{
		Body: `<iframe src="/accrete/"></iframe>`, NoWait: true,
		Init: `navigator.serviceWorker.register = async () => { top.registered = true; }`,
	})
	p.Run(`await frames[0].document.querySelector("accrete-game").ready; await navigator.serviceWorker.getRegistrations()`)
	if harness.Eval[bool](p, `window.registered`) {
		t.Error("it did")
	}
}

func TestOurPageLeavesTheSitesOwnWorkerInPlace(t *testing.T) {
	t.Parallel()
	p := harness.Open(t, harness.Options{HTML: "<p>Home", NoWait: true, Files: map[string]string{"/accrete/own.js": ""}})
	p.Run(`window.own = await navigator.serviceWorker.register("/accrete/own.js")`)
	p.Until(`own.active`)
	p.Goto("/accrete/")
	workers := harness.Eval[[]string](p, `workersAfterAnUpdate()`)
	if len(workers) != 1 || !strings.HasSuffix(workers[0], "/own.js") {
		t.Errorf("the folder's workers are %q", workers)
	}
}

func TestOurPageSaysWhyItCannotRunFromDisk(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	if err := harness.Site(t).ExportDir(dir); err != nil {
		t.Fatal(err)
	}
	p := harness.Open(t, harness.Options{Path: "file://" + filepath.Join(dir, web.Index), NoWait: true})
	p.AllowErrors("file://")
	if text := harness.Eval[string](p, `document.body.innerText`); !strings.Contains(text, "accrete serve") {
		t.Errorf("the page says %q", text)
	}
}

func TestOurPageTellsAnOldBrowserFromAMissingScript(t *testing.T) {
	t.Parallel()
	for want, script := range map[string]http.HandlerFunc{
		"Check the connection": http.NotFound,
		"needs Safari 16.4": func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Content-Type", "text/javascript")
			_, _ = w.Write([]byte("syntax @ from the future"))
		},
	} {
		p := harness.Open(t, harness.Options{Path: "/accrete/", NoWait: true, Wrap: func(next http.Handler) http.Handler {
			mux := http.NewServeMux()
			mux.Handle("/", next)
			mux.Handle("/accrete/"+web.Script, script)
			return mux
		}})
		p.AllowErrors("404", "SyntaxError")
		p.Until(`document.querySelector("p:not([hidden])")`)
		if text := harness.Eval[string](p, `document.body.innerText`); !strings.Contains(text, want) {
			t.Errorf("the page says %q, want %q", text, want)
		}
	}
}

func TestShippedFilesAreHashedRelativeAndCarryTheirNotices(t *testing.T) {
	site := harness.Site(t)
	for _, link := range regexp.MustCompile(`(?:href|src|data-worker)="([^"]*)"`).FindAllSubmatch(site[web.Index], -1) {
		if site[string(link[1])] == nil {
			t.Errorf("the page names %s, which is not beside it", link[1])
		}
	}
	notices := site[regexp.MustCompile(`licenses-\w+\.txt`).FindString(string(site[web.Script]))]
	if !bytes.Contains(notices, []byte("The Go Authors")) {
		t.Error("the notices do not name the Go Authors")
	}
	for name, data := range site {
		if bytes.Contains(data, []byte(harness.Root()+"/")) {
			t.Errorf("%s holds the path of the checkout", name)
		}
		if name != web.Index && name != web.Script && !regexp.MustCompile(`-[0-9a-f]{10}\.`).MatchString(name) {
			t.Errorf("%s has no hash in its name", name)
		}
	}
}

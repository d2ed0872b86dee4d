//go:build wide

package browsers

import (
	"net/http"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/accrete-game/accrete/e2e/harness"
)

// A host can go away, and counts the downloads of the module. It lets no browser keep a copy,
// so only the service worker can start the game without it.
type host struct {
	offline   atomic.Bool
	downloads atomic.Int32
}

type uncached struct{ http.ResponseWriter }

func (w uncached) WriteHeader(status int) {
	w.Header().Set("Cache-Control", "no-store")
	w.ResponseWriter.WriteHeader(status)
}

func (h *host) wrap(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if h.offline.Load() {
			panic(http.ErrAbortHandler)
		}
		if strings.HasSuffix(r.URL.Path, ".wasm") {
			h.downloads.Add(1)
		}
		next.ServeHTTP(uncached{w}, r)
	})
}

func eachBrowser(t *testing.T, test func(t *testing.T, browser harness.Browser)) {
	for _, browser := range []harness.Browser{harness.Chromium, harness.WebKit, harness.Firefox} {
		t.Run(browser.String(), func(t *testing.T) { test(t, browser) })
	}
}

func TestOurPageDownloadsTheModuleOnce(t *testing.T) {
	eachBrowser(t, func(t *testing.T, browser harness.Browser) {
		var h host
		harness.Open(t, harness.Options{
			Browser: browser, Path: "/accrete/", Wrap: h.wrap, Init: `delete Navigator.prototype.serviceWorker`,
		})
		if downloads := h.downloads.Load(); downloads != 1 {
			t.Errorf("%d downloads", downloads)
		}
	})
}

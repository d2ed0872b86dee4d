package harness

import (
	"cmp"
	"io"
	"maps"
	"net/http"
	"net/http/httptest"
	"strings"
	"time"
)

// Script is the first of the two lines that embed the game in a host page.
const Script = `<script type="module" src="/accrete/accrete.js"></script>`

// Options describe a page and the device that shows it. The zero value is a host page that the game
// fills. The shipped files are always under /accrete/.
type Options struct {
	Browser Browser // another than Chromium follows only the options of the page and its server, and Init

	Attrs string // of the element on the default host page
	Body  string // replaces the default page's body
	HTML  string // replaces the whole page
	Path  string // is opened instead of the host page; a full address works too

	Header http.Header                     // sent with the host page
	Files  map[string]string               // further files, by path
	Wrap   func(http.Handler) http.Handler // sees every request first

	Init          string  // statements that run at the start of each document
	Width, Height int     // in CSS pixels; 480 by 640 by default
	Scale         float64 // device pixels to a CSS pixel
	Touch         bool
	Media         map[string]string // media features, such as prefers-color-scheme
	Lang          string            // the browser's language

	NoWait bool // do not wait for the game to be ready
	NoSpy  bool // leave WebGL2 unwrapped, for timing
}

func (o Options) hostPage() string {
	if o.HTML != "" {
		return o.HTML
	}
	// The default size comes from a style sheet, so that the page works under a strict policy.
	body := cmp.Or(o.Body, `<link rel="stylesheet" href="/fill.css"><main><accrete-game `+o.Attrs+`></accrete-game></main>`)
	return `<!doctype html><html lang="` + cmp.Or(o.Lang, "en") + `"><head><meta charset="utf-8">` +
		`<meta name="viewport" content="width=device-width, initial-scale=1"><title>Host</title>` +
		Script + `</head><body>` + body + `</body></html>`
}

// Serve starts the server that the options describe, on loopback, and returns its origin.
func Serve(t T, o Options) string {
	t.Helper()
	files := map[string]string{
		"/fill.css":    `body{margin:0}accrete-game{display:block;width:100vw;height:100vh}`,
		"/favicon.ico": "",
	}
	maps.Copy(files, o.Files)
	shipped := http.StripPrefix("/accrete", Site(t).Handler())
	var handler http.Handler = http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		text, isFile := files[r.URL.Path]
		switch {
		case isFile:
			http.ServeContent(w, r, r.URL.Path, time.Time{}, strings.NewReader(text))
		case r.URL.Path == "/":
			w.Header().Set("Content-Type", "text/html; charset=utf-8")
			maps.Copy(w.Header(), o.Header)
			_, _ = io.WriteString(w, o.hostPage())
		case strings.HasPrefix(r.URL.Path, "/accrete/"):
			shipped.ServeHTTP(w, r)
		default:
			http.NotFound(w, r)
		}
	})
	if o.Wrap != nil {
		handler = o.Wrap(handler)
	}
	server := httptest.NewServer(handler)
	t.Cleanup(func() {
		server.CloseClientConnections()
		server.Close()
	})
	return server.URL
}

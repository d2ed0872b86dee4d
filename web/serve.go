//go:build !js

package web

import (
	"bytes"
	"cmp"
	"net/http"
	"path"
	"strconv"
	"strings"
	"sync"
	"time"
)

// Handler serves the site at the root, using its compressed copies where a client accepts them.
func (s Site) Handler() http.Handler {
	tags := make(map[string]string, len(s))
	for name, data := range s {
		tags[name] = strconv.Quote(digest(data)[:20])
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		if r.Method != http.MethodGet && r.Method != http.MethodHead {
			header.Set("Allow", "GET, HEAD")
			http.Error(w, "405 method not allowed", http.StatusMethodNotAllowed)
			return
		}
		name := cmp.Or(strings.TrimPrefix(r.URL.Path, "/"), Index)
		kind, known := fileTypes[path.Ext(name)]
		if !known || s[name] == nil {
			http.NotFound(w, r)
			return
		}
		header.Set("Content-Type", kind.mime)
		header.Set("X-Content-Type-Options", "nosniff")
		if path.Ext(name) == ".svg" { // a drawing may hold a script, which must not run if it is opened as a page
			header.Set("Content-Security-Policy", "sandbox")
		}
		// The files are public, and a page under development is usually on another port.
		header.Set("Access-Control-Allow-Origin", "*")
		header.Set("Vary", "Accept-Encoding")
		header.Set("Cache-Control", "no-cache")
		if isHashed(name) {
			header.Set("Cache-Control", "public, max-age=31536000, immutable")
		}
		for _, e := range encodings {
			if s[name+e.suffix] != nil && accepts(r, e.name) {
				header.Set("Content-Encoding", e.name)
				name += e.suffix
				break
			}
		}
		header.Set("ETag", tags[name])
		http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(s[name]))
	})
}

// HandlerWithMaker is [Site.Handler] that also serves the maker. That is fetched only when somebody
// asks for it, since it may have to be built.
func (s Site) HandlerWithMaker(fetch func() (Site, error)) http.Handler {
	game := s.Handler()
	maker := sync.OnceValues(func() (http.Handler, error) {
		site, err := fetch()
		return site.Handler(), err
	})
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !strings.HasPrefix(r.URL.Path, "/"+MakerPrefix) {
			game.ServeHTTP(w, r)
		} else if handler, err := maker(); err != nil {
			http.Error(w, err.Error(), http.StatusInternalServerError)
		} else {
			handler.ServeHTTP(w, r)
		}
	})
}

// accepts reports whether the request names the encoding, with a weight above zero.
func accepts(r *http.Request, encoding string) bool {
	offers := strings.ToLower(strings.Join(r.Header.Values("Accept-Encoding"), ","))
	for offer := range strings.SplitSeq(strings.ReplaceAll(offers, " ", ""), ",") {
		if name, weight, weighted := strings.Cut(offer, ";q="); name == encoding {
			return !weighted || strings.Trim(weight, "0.") != ""
		}
	}
	return false
}

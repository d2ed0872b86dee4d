package web

import (
	"bytes"
	"compress/gzip"
	"io"
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/andybalholm/brotli"
)

// release makes a small site whose script names its module, and returns the module's name too.
func release(name string) (Site, string) {
	site := Site{Index: []byte(`<meta property="og:image" content="preview.jpg">`)}
	module := site.AddHashed("accrete.wasm", bytes.Repeat([]byte(name), 100))
	site[Script] = []byte("load " + module)
	return site, module
}

func get(site Site, path string, header ...string) *httptest.ResponseRecorder {
	request := httptest.NewRequest(http.MethodGet, path, nil)
	for i := 0; i < len(header); i += 2 {
		request.Header.Set(header[i], header[i+1])
	}
	response := httptest.NewRecorder()
	site.Handler().ServeHTTP(response, request)
	return response
}

func TestOnlyHashedFilesAreCachedForEver(t *testing.T) {
	site, module := release("one")
	for path, want := range map[string][2]string{
		"/":           {"text/html; charset=utf-8", "no-cache"},
		"/index.html": {"text/html; charset=utf-8", "no-cache"},
		"/accrete.js": {"text/javascript; charset=utf-8", "no-cache"},
		"/" + module:  {"application/wasm", "public, max-age=31536000, immutable"},
	} {
		response := get(site, path)
		got := [2]string{response.Header().Get("Content-Type"), response.Header().Get("Cache-Control")}
		if response.Code != http.StatusOK || got != want {
			t.Errorf("%s: status %d, %q; want %q", path, response.Code, got, want)
		}
	}
}

func TestTheBestAcceptedEncodingIsSentAndDecodesToTheFile(t *testing.T) {
	plain, module := release("one")
	for _, effort := range []Effort{Quick, Best} {
		site := plain.Compressed(effort)
		for accepted, want := range map[string]string{
			"": "", "identity": "", "gzip": "gzip", "gzip, deflate, br, zstd": "br",
			"br;q=0, GZIP; q=0.5": "gzip", "br;q=0.0, gzip;q=0": "",
		} {
			response := get(site, "/"+module, "Accept-Encoding", accepted)
			if got := response.Header().Get("Content-Encoding"); got != want {
				t.Fatalf("%q: sent %q, want %q", accepted, got, want)
			}
			var body io.Reader = response.Body
			var err error
			switch want {
			case "br":
				body = brotli.NewReader(body)
			case "gzip":
				if body, err = gzip.NewReader(body); err != nil {
					t.Fatal(err)
				}
			}
			if data, err := io.ReadAll(body); err != nil || !bytes.Equal(data, plain[module]) {
				t.Errorf("%q: the body is not the module (%v)", accepted, err)
			}
			if response.Header().Get("Vary") != "Accept-Encoding" {
				t.Errorf("%q: a shared cache would mix the encodings", accepted)
			}
		}
	}
}

func TestAScriptIsSentAgainOnlyWhenItChanged(t *testing.T) {
	one, _ := release("one")
	two, _ := release("two")
	tag := get(one, "/accrete.js").Header().Get("ETag")
	if same := get(one, "/accrete.js", "If-None-Match", tag).Code; same != http.StatusNotModified {
		t.Errorf("unchanged: status %d", same)
	}
	if changed := get(two, "/accrete.js", "If-None-Match", tag).Code; changed != http.StatusOK {
		t.Errorf("changed: status %d", changed)
	}
}

func TestWhatIsNotInTheSiteIsNotFoundAndNotCached(t *testing.T) {
	site, _ := release("one")
	_, other := release("two")
	for _, path := range []string{"/" + other, "/sub/accrete.js", "/accrete.js.br"} {
		response := get(site.Compressed(Quick), path)
		if response.Code != http.StatusNotFound || response.Header().Get("Cache-Control") != "" {
			t.Errorf("%s: status %d, %v", path, response.Code, response.Header())
		}
	}
}

func TestTheMakerIsFetchedOnceAndOnlyWhenItIsAskedFor(t *testing.T) {
	site, _ := release("one")
	fetches := 0
	handler := site.HandlerWithMaker(func() (Site, error) {
		fetches++
		return Site{MakerPage: []byte("the maker")}, nil
	})
	for i, path := range []string{"/", "/" + MakerPage, "/" + MakerPage} {
		response := httptest.NewRecorder()
		handler.ServeHTTP(response, httptest.NewRequest(http.MethodGet, path, nil))
		if response.Code != http.StatusOK || fetches != min(i, 1) {
			t.Errorf("%s: status %d after %d fetches", path, response.Code, fetches)
		}
	}
}

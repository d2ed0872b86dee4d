package web

import "maps"

// fileTypes is our own table because the system's differs by machine, and a wrong type stops a
// script from running.
var fileTypes = map[string]struct {
	mime         string
	compressible bool
}{
	".html":        {"text/html; charset=utf-8", true},
	".js":          {"text/javascript; charset=utf-8", true},
	".css":         {"text/css; charset=utf-8", true},
	".txt":         {"text/plain; charset=utf-8", true},
	".webmanifest": {"application/manifest+json", true},
	".wasm":        {"application/wasm", true},
	".json":        {"application/json", true},
	".svg":         {"image/svg+xml", true},
	".zip":         {"application/zip", false},
	".mp3":         {"audio/mpeg", false},
	".m4a":         {"audio/mp4", false},
	".aac":         {"audio/aac", false},
	".ogg":         {"audio/ogg", false},
	".opus":        {"audio/ogg", false},
	".wav":         {"audio/wav", false},
	".flac":        {"audio/flac", false},
	".webm":        {"audio/webm", false},
	".png":         {"image/png", false},
	".jpg":         {"image/jpeg", false},
}

// An encoding is a way to compress a file, by its HTTP name and the suffix of its copies.
type encoding struct{ name, suffix string }

// encodings are in order of preference.
var encodings = []encoding{{"br", ".br"}, {"gzip", ".gz"}}

// Plain returns the site without compressed copies.
func (s Site) Plain() Site {
	out := maps.Clone(s)
	for name := range s {
		for _, e := range encodings {
			delete(out, name+e.suffix)
		}
	}
	return out
}

//go:build !js

package web

import (
	"bytes"
	"compress/gzip"
	"io"
	"maps"
	"path"
	"sync"

	"github.com/andybalholm/brotli"
)

// Effort is how hard Compressed tries.
type Effort int

const (
	// Quick is for files that are served once and thrown away.
	Quick Effort = iota
	// Best takes seconds, and is for files that are published.
	Best
)

func (e encoding) writer(w io.Writer, effort Effort) io.WriteCloser {
	switch {
	case e.name == "br" && effort == Best:
		return brotli.NewWriterOptions(w, brotli.WriterOptions{Quality: brotli.BestCompression, LGWin: 22})
	case e.name == "br":
		return brotli.NewWriterLevel(w, 4)
	case effort == Best:
		best, _ := gzip.NewWriterLevel(w, gzip.BestCompression) // fails only on a wrong level
		return best
	}
	return gzip.NewWriter(w)
}

func (e encoding) compress(data []byte, effort Effort) []byte {
	var out bytes.Buffer
	w := e.writer(&out, effort)
	// Neither can fail on a buffer.
	_, _ = w.Write(data)
	_ = w.Close()
	return out.Bytes()
}

// Compressed returns the site with a .br and a .gz copy of each file that gains by one. Copies
// that it has already are kept.
func (s Site) Compressed(effort Effort) Site {
	out := maps.Clone(s)
	var mu sync.Mutex
	var jobs sync.WaitGroup
	for name, data := range s {
		for _, e := range encodings {
			if !fileTypes[path.Ext(name)].compressible || s[name+e.suffix] != nil {
				continue
			}
			jobs.Go(func() {
				packed := e.compress(data, effort)
				mu.Lock()
				defer mu.Unlock()
				out[name+e.suffix] = packed
			})
		}
	}
	jobs.Wait()
	return out
}

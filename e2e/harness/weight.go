package harness

import (
	"cmp"
	"net/http"
	"path"
	"strings"
	"sync"

	"github.com/accrete-game/accrete/web"
)

// Weight is the size of a file in bytes: as it is, and as an export sends it.
type Weight struct {
	Name                string
	Plain, Gzip, Brotli int
}

// FirstLoad visits our page, and weighs every file that the browser asked for until the game could
// be played offline. The last entry is the total.
func FirstLoad(t T) []Weight {
	t.Helper()
	site := Site(t)
	var mu sync.Mutex
	asked := web.Site{}
	p := Open(t, Options{Path: "/accrete/", Wrap: func(next http.Handler) http.Handler {
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			_, name := path.Split(r.URL.Path)
			if name = cmp.Or(name, web.Index); strings.HasPrefix(r.URL.Path, "/accrete/") {
				mu.Lock()
				asked[name] = site[name]
				mu.Unlock()
			}
			next.ServeHTTP(w, r)
		})
	}})
	p.Until(`(await navigator.serviceWorker.getRegistration())?.active`)
	p.Close()
	mu.Lock()
	defer mu.Unlock()

	packed := asked.Compressed(web.Best)
	var weights []Weight
	total := Weight{Name: "total"}
	for _, name := range asked.Names() {
		plain := len(asked[name])
		w := Weight{name, plain, cmp.Or(len(packed[name+".gz"]), plain), cmp.Or(len(packed[name+".br"]), plain)}
		weights = append(weights, w)
		total = Weight{total.Name, total.Plain + w.Plain, total.Gzip + w.Gzip, total.Brotli + w.Brotli}
	}
	return append(weights, total)
}

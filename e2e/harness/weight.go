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

// FirstLoad visits our page, and weighs every file that the browser asks for until the game could be
// played offline. first lists what the page itself needed, and then its total. later is the total of
// what the service worker went on to fetch, once the game was running.
func FirstLoad(t T) (first []Weight, later Weight) {
	t.Helper()
	site := Site(t)
	var mu sync.Mutex
	byPage, byWorker := web.Site{}, web.Site{}
	p := Open(t, Options{Path: "/accrete/", Wrap: func(next http.Handler) http.Handler {
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			_, name := path.Split(r.URL.Path)
			if name = cmp.Or(name, web.Index); strings.HasPrefix(r.URL.Path, "/accrete/") {
				mu.Lock()
				if !strings.Contains(r.Referer(), "/offline-") {
					byPage[name] = site[name]
				} else if byPage[name] == nil {
					byWorker[name] = site[name]
				}
				mu.Unlock()
			}
			next.ServeHTTP(w, r)
		})
	}})
	p.Until(`(await navigator.serviceWorker.getRegistration())?.active`)
	p.Close()
	mu.Lock()
	defer mu.Unlock()

	first, total := weigh(byPage, "total")
	_, later = weigh(byWorker, "fetched later, for offline play")
	return append(first, total), later
}

func weigh(files web.Site, totalName string) (each []Weight, total Weight) {
	packed := files.Compressed(web.Best)
	total.Name = totalName
	for _, name := range files.Names() {
		plain := len(files[name])
		w := Weight{name, plain, cmp.Or(len(packed[name+".gz"]), plain), cmp.Or(len(packed[name+".br"]), plain)}
		each = append(each, w)
		total = Weight{total.Name, total.Plain + w.Plain, total.Gzip + w.Gzip, total.Brotli + w.Brotli}
	}
	return each, total
}

//go:build bench

package bench

import (
	"fmt"
	"net/http"
	"slices"
	"testing"
	"time"

	"github.com/accrete-game/accrete/e2e/harness"
	"github.com/accrete-game/accrete/web"
)

func TestWeight(t *testing.T) {
	fmt.Println("| first load | plain, KB | gzip, KB | Brotli, KB |\n|---|--:|--:|--:|")
	first, later := harness.FirstLoad(t)
	for _, w := range append(first, later) {
		fmt.Printf("| %s | %.1f | %.1f | %.1f |\n", w.Name, float64(w.Plain)/1000, float64(w.Gzip)/1000, float64(w.Brotli)/1000)
	}
}

// A link is a connection that all responses share. It is throttled at the server, because the
// browser's own throttling leaves out the service worker.
type link struct {
	name      string
	megabits  float64
	roundTrip time.Duration
	wire      chan struct{}
}

func (l link) carry(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		time.Sleep(l.roundTrip)
		next.ServeHTTP(throttled{w, l}, r)
	})
}

type throttled struct {
	http.ResponseWriter
	link link
}

func (t throttled) Write(data []byte) (int, error) {
	for part := range slices.Chunk(data, 16<<10) {
		t.link.wire <- struct{}{}
		time.Sleep(time.Duration(float64(8*len(part)) / t.link.megabits * float64(time.Microsecond)))
		<-t.link.wire
		if _, err := t.ResponseWriter.Write(part); err != nil {
			return 0, err
		}
	}
	return len(data), nil
}

func TestTimeToFirstDrop(t *testing.T) {
	shipped := http.StripPrefix("/accrete", harness.Site(t).Compressed(web.Best).Handler())
	fmt.Println("| first drop, with Brotli | cold, ms | warm, ms |\n|---|--:|--:|")
	for _, l := range []link{
		{name: "no limit", megabits: 10_000},
		{name: "9 Mbit/s, 60 ms", megabits: 9, roundTrip: 60 * time.Millisecond},
		{name: "1.6 Mbit/s, 150 ms", megabits: 1.6, roundTrip: 150 * time.Millisecond},
	} {
		l.wire = make(chan struct{}, 1)
		p := harness.Open(t, harness.Options{
			Path: "/accrete/", Init: `window.firstDrop = timeFirstDrop()`, NoSpy: true, Width: 360, Height: 640,
			Wrap: func(http.Handler) http.Handler { return l.carry(shipped) },
		})
		cold := harness.Eval[float64](p, `window.firstDrop`)
		// A board at rest has no cooldown to wait for.
		p.Until(`(await navigator.serviceWorker.getRegistration())?.active && game.state().step > 60`)
		p.Close()
		p = p.NewTab("/accrete/")
		fmt.Printf("| %s | %.0f | %.0f |\n", l.name, cold, harness.Eval[float64](p, `window.firstDrop`))
		p.Close()
	}
}

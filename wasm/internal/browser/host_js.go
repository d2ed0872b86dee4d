package browser

import (
	"errors"
	"math/rand/v2"
	"syscall/js"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/wasm/internal/shelf"
	"github.com/accrete-game/accrete/wasm/internal/view"
)

// host is the browser as the app sees it.
type host struct {
	bridge   js.Value
	renderer *Renderer
}

//go:wasmimport accrete now
func now() float64

//go:wasmimport accrete date
func date() float64

//go:wasmimport accrete zoneSeconds
func zoneSeconds() int32

func (*host) Now() float64            { return now() }
func (*host) Random() uint32          { return rand.Uint32() }
func (h *host) Draw(f *view.Frame)    { h.renderer.Draw(f) }
func (h *host) Picture(f *view.Frame) { h.bridge.Set("picture", h.renderer.Picture(f)) }

func (h *host) ParseJSON(text string) (any, error) {
	packed := h.bridge.Call("parse", text)
	if packed.Type() == js.TypeString {
		return nil, errors.New(packed.String())
	}
	return unpack(packed), nil
}

func (h *host) Stores() (shared, tab shelf.Store) {
	stores := h.bridge.Get("stores")
	return store{stores.Index(0)}, store{stores.Index(1)}
}

// Time asks for the zone each time, since the player may have travelled.
func (*host) Time() game.Instant {
	return game.Instant{Millis: int64(date()), ZoneSeconds: int(zoneSeconds())}
}

func stringsOf(array js.Value) []string {
	all := make([]string, array.Length())
	for i := range all {
		all[i] = array.Index(i).String()
	}
	return all
}

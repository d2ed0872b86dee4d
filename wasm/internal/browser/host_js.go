package browser

import (
	"errors"
	"math/rand/v2"
	"syscall/js"

	"github.com/accrete-game/accrete/wasm/internal/save"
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

func (*host) Now() float64            { return now() }
func (*host) Date() int64             { return int64(date()) }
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

func (h *host) Stores() (shared, tab save.Store) {
	stores := h.bridge.Get("stores")
	return store{0, stores.Index(0)}, store{1, stores.Index(1)}
}

// store is one of the page's stores, which never throw. What a move needs of
// it goes through imports.
type store struct {
	index int32
	value js.Value
}

//go:wasmimport accrete has
func storeHas(index int32, key string) bool

//go:wasmimport accrete set
func storeSet(index int32, key, value string) bool

func (s store) Has(key string) bool               { return storeHas(s.index, key) }
func (s store) Set(key string, value []byte) bool { return storeSet(s.index, key, borrow(value)) }
func (s store) Remove(key string)                 { s.value.Call("remove", key) }

func (s store) Get(key string) (string, bool) {
	value := s.value.Call("get", key)
	if value.IsNull() {
		return "", false
	}
	return value.String(), true
}

func (s store) Keys() []string { return stringsOf(s.value.Call("keys")) }

func stringsOf(array js.Value) []string {
	all := make([]string, array.Length())
	for i := range all {
		all[i] = array.Index(i).String()
	}
	return all
}

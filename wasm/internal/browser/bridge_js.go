package browser

import (
	"syscall/js"
	"unsafe"

	"github.com/accrete-game/accrete/wasm/internal/app"
	"github.com/accrete-game/accrete/wasm/internal/input"
)

// The other side of this file is web/src/engine/module.ts.
//
// What happens every frame crosses as a WebAssembly import or export, which
// allocates nothing. Commands cross through syscall/js.

var (
	page    *host
	current *app.App
)

// Serve connects a new app to the page's bridge object. If the canvas has no
// WebGL2, it leaves the cause in bridge.failure instead.
func Serve() {
	bridge := js.Global().Get("bridge")
	renderer, err := NewRenderer(bridge.Get("canvas"))
	if err != nil {
		bridge.Set("failure", err.Error())
		return
	}
	page = &host{bridge, renderer}
	current = app.New(page)
	bridge.Set("command", js.FuncOf(func(_ js.Value, args []js.Value) any {
		current.Command(args[0].Int(), args[1].String(), unpack(args[2]))
		return answer()
	}))
	bridge.Set("icons", js.FuncOf(func(_ js.Value, args []js.Value) any {
		return renderer.Icons(args[0].Int())
	}))
	bridge.Set("restore", js.FuncOf(func(js.Value, []js.Value) any {
		if err := renderer.Restore(); err != nil {
			bridge.Set("failure", err.Error())
		}
		return nil
	}))
	bridge.Set("release", js.FuncOf(func(js.Value, []js.Value) any {
		renderer.Release()
		return nil
	}))
}

// answer ends every call from the page.
func answer() uint32 {
	if messages := current.Outbox(); messages != nil {
		post(borrow(messages))
	}
	return uint32(current.Needs())
}

// borrow lends bytes to an import, which reads them before it returns.
func borrow(b []byte) string { return unsafe.String(unsafe.SliceData(b), len(b)) }

//go:wasmimport accrete post
func post(messages string)

// Only the page calls the exports.
var _ = []any{exportFrame, exportWork, exportStep, exportPointer, exportPad}

//go:wasmexport frame
func exportFrame(now float64) uint32 {
	current.Frame(now)
	return answer()
}

//go:wasmexport work
func exportWork() uint32 {
	current.Work()
	return answer()
}

//go:wasmexport step
func exportStep(n int32) uint32 {
	current.Step(int(n))
	return answer()
}

//go:wasmexport pointer
func exportPointer(phase, id int32, x float32) uint32 {
	current.Pointer(input.Phase(phase), id, x)
	return answer()
}

//go:wasmexport pad
func exportPad(x, y float32, buttons uint32) uint32 {
	current.Pad(x, y, input.Buttons(buttons))
	return answer()
}

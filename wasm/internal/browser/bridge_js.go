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
// allocates nothing. Commands and transactions cross through syscall/js.

var current *app.App

// Serve connects a new app to the page's bridge object. If the canvas has no
// WebGL2, it leaves the cause in bridge.failure instead.
func Serve() {
	bridge := js.Global().Get("bridge")
	renderer, err := NewRenderer(bridge.Get("canvas"))
	if err != nil {
		bridge.Set("failure", err.Error())
		return
	}
	renderer.pictures = bridge.Get("pictures")
	current = app.New(&host{bridge, renderer})
	offer := func(name string, f func(args []js.Value) any) {
		bridge.Set(name, js.FuncOf(func(_ js.Value, args []js.Value) any { return f(args) }))
	}
	offer("command", func(args []js.Value) any {
		arguments, _ := unpack(args[2]).([]any)
		current.Command(args[0].Int(), args[1].String(), arguments)
		return settle()
	})
	offer("begin", func([]js.Value) any { return current.Begin() })
	offer("decide", decide)
	offer("end", end)
	offer("icons", func(args []js.Value) any { return renderer.Icons(current.Skin(), args[0].Int()) })
	offer("restore", func([]js.Value) any {
		if err := renderer.Restore(); err != nil {
			bridge.Set("failure", err.Error())
		}
		return nil
	})
	offer("release", func([]js.Value) any {
		renderer.Release()
		return nil
	})
}

// settle ends a call from the page, and returns what the app needs next.
func settle() uint32 {
	messages, needs := current.Settle()
	if messages != nil {
		post(unsafe.String(unsafe.SliceData(messages), len(messages))) // the import reads them before it returns
	}
	return uint32(needs)
}

//go:wasmimport accrete post
func post(messages string)

// Only the page calls the exports.
var _ = []any{exportFrame, exportWork, exportStep, exportPointer, exportPad, exportUnplug}

//go:wasmexport frame
func exportFrame(now float64) uint32 {
	current.Frame(now)
	return settle()
}

//go:wasmexport work
func exportWork() uint32 {
	current.Work()
	return settle()
}

//go:wasmexport step
func exportStep(n int32) uint32 {
	current.Step(int(n))
	return settle()
}

//go:wasmexport pointer
func exportPointer(phase, id int32, x, y float32) uint32 {
	current.Pointer(input.Phase(phase), id, x, y)
	return settle()
}

//go:wasmexport pad
func exportPad(index int32, x, y float32, buttons uint32) uint32 {
	current.Pad(int(index), x, y, input.Buttons(buttons))
	return settle()
}

//go:wasmexport unplug
func exportUnplug(index int32) uint32 {
	current.Unplug(int(index))
	return settle()
}

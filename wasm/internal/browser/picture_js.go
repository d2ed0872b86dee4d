package browser

import (
	"syscall/js"

	"github.com/accrete-game/accrete/wasm/internal/view"
	"github.com/accrete-game/accrete/wasm/internal/view/art"
)

// Picture returns a new 2D canvas that holds a frame.
func (r *Renderer) Picture(f *view.Frame) js.Value {
	r.Draw(f)
	canvas, context := r.newCanvas(f.Camera.Width, f.Camera.Height)
	context.Call("drawImage", r.canvas, 0, 0, f.Camera.Width, f.Camera.Height)
	return canvas
}

// Icons returns a new 2D canvas with every tier in a row, each filling a
// transparent square of size pixels.
func (r *Renderer) Icons(skin *art.Skin, size int) js.Value {
	skin = skin.ForIcons()
	var (
		diameters [art.Strips]float32
		pieces    [view.Tiers]view.Piece
		side      = float32(size)
	)
	for tier := range pieces {
		diameters[tier] = side
		// Half a pixel of margin keeps each disc's soft edge in its own square.
		pieces[tier] = view.Piece{X: (float32(tier) + .5) * side, Y: side / 2, R: side/2 - .5, Cos: 1, Strip: float32(tier)}
	}
	gl, width := r.gl, size*view.Tiers
	atlas := art.NewAtlas(&diameters)
	sprites := r.bakeAtlas(&atlas, skin, art.Calm+1)
	defer gl.free(sprites)
	defer gl.free(gl.newTarget(width, size, 1))

	// Image data runs from the top down and is not premultiplied.
	camera := view.PixelCamera(width, size)
	camera = camera.Flipped()
	gl.Call("disable", glBlend)
	defer gl.Call("enable", glBlend)

	gl.Call("bindTexture", glTexture2D, sprites.texture)
	r.loose.setCamera(camera)
	r.loose.setAtlas(&atlas, skin)
	gl.Call("uniform1f", r.loose.uniform("u_straight"), 1)
	r.instances.upload(&[parts][]byte{loosePieces: bytesOf(pieces[:])})
	r.loose.draw(len(pieces))
	gl.Call("uniform1f", r.loose.uniform("u_straight"), 0)
	canvas, context := r.newCanvas(width, size)
	image := context.Call("createImageData", width, size)
	gl.Call("readPixels", 0, 0, width, size, glRGBA, glUnsignedByte, image.Get("data"))
	context.Call("putImageData", image, 0, 0)
	return canvas
}

func (r *Renderer) newCanvas(width, height int) (canvas, context js.Value) {
	canvas = r.canvas.Get("ownerDocument").Call("createElement", "canvas")
	canvas.Set("width", width)
	canvas.Set("height", height)
	// A canvas in main memory outlives a reset of the GPU.
	return canvas, canvas.Call("getContext", "2d", map[string]any{"willReadFrequently": true})
}

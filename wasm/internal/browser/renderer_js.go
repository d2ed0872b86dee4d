package browser

import (
	"errors"
	"syscall/js"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/wasm/internal/view"
	"github.com/accrete-game/accrete/wasm/internal/view/art"
	"github.com/accrete-game/accrete/wasm/internal/view/paint"
)

// Renderer draws frames on a canvas with WebGL2: a copy of the baked sky with its obstacles, then
// one instanced call for each board's bodies, and one each for the loose pieces and the marks.
type Renderer struct {
	canvas               js.Value
	pictures             js.Value // a Map of a skin's pictures, by their place
	gl                   *gl
	instances            *instances
	bodies, loose, marks *program
	bodyPixel            js.Value // a uniform, which differs for an inset
	stamps               *program // nil until a skin has a picture
	sky, sprites         target
	baked                baking
	camera               view.Camera // the frame's, at the size that the canvas could take
	bound                bool        // whether the context is set up for frames like the last
}

// baking is what the sky and the sprites were baked for.
type baking struct {
	camera  view.Camera
	skin    *art.Skin
	theme   *art.Theme
	atlas   art.Atlas
	scenery *game.Mode
	places  [2]view.Place
}

// NewRenderer takes a canvas's WebGL2 context.
func NewRenderer(canvas js.Value) (*Renderer, error) {
	// The shaders smooth their own edges, and only what lies around two boards is clear. A board at rest
	// draws no frames, so the last one is preserved for when the page is printed.
	context := canvas.Call("getContext", "webgl2", map[string]any{
		"antialias": false, "depth": false, "preserveDrawingBuffer": true,
	})
	if !context.Truthy() {
		return nil, errors.New("this browser has no WebGL2, or it is turned off")
	}
	r := &Renderer{canvas: canvas, gl: newGL(context)}
	return r, r.Restore()
}

// Restore makes everything again that a lost context took with it.
func (r *Renderer) Restore() error {
	gl := r.gl
	*r = Renderer{
		canvas: r.canvas, pictures: r.pictures, gl: gl, instances: newInstances(gl),
		bodies: newPieceProgram(gl, "a_body", bodyLocation), loose: newPieceProgram(gl, "a_loose", looseLocation),
		marks: newProgram(gl, shapeVert, shapeFrag),
	}
	gl.Call("enable", glBlend)
	gl.Call("blendFunc", glOne, glOneMinusSrcAlpha)
	for _, p := range [...]*program{r.bodies, r.loose, r.marks} {
		if err := p.built(); err != nil {
			return err
		}
	}
	return nil
}

// Release gives the context back to the page, which has only a few.
func (r *Renderer) Release() {
	if extension := r.gl.Call("getExtension", "WEBGL_lose_context"); extension.Truthy() {
		extension.Call("loseContext")
	}
}

// Draw shows a frame.
func (r *Renderer) Draw(f *view.Frame) {
	if want := (baking{f.Camera, f.Skin, f.Theme, f.Atlas, f.Scenery, f.Places}); want != r.baked {
		r.bake(want, f)
	}
	if !r.bound {
		r.bind()
	}
	w, h := r.camera.Width, r.camera.Height
	// WebKit binds another framebuffer each time that it shows the canvas.
	r.gl.bindFramebuffer.Invoke(glReadFramebuffer, r.sky.framebuffer)
	r.gl.blitFramebuffer.Invoke(0, 0, w, h, 0, 0, w, h, glColorBufferBit, glNearest)
	r.instances.upload(&[parts][]byte{bytesOf(f.Bodies), bytesOf(f.Second), bytesOf(f.Loose), bytesOf(f.Marks.Shapes)})
	if f.Paired() {
		r.drawPair(f)
	} else {
		r.bodies.draw(len(f.Bodies))
	}
	if len(f.Loose) > 0 {
		r.loose.draw(len(f.Loose))
	}
	if len(f.Marks.Shapes) > 0 {
		r.marks.draw(len(f.Marks.Shapes))
	}
}

// drawPair draws each board's bodies in a viewport of its own, by which checks know where it lies.
func (r *Renderer) drawPair(f *view.Frame) {
	gl := r.gl
	gl.useProgram.Invoke(r.bodies.value)
	for seat, count := range [...]int{len(f.Bodies), len(f.Second)} {
		b := r.camera.Pixels(f.Places[seat])
		gl.viewport.Invoke(b[0], b[1], b[2]-b[0], b[3]-b[1])
		gl.bindVertexArray.Invoke(r.instances.arrays[seat])
		if f.Places[0].Scale != f.Places[1].Scale {
			gl.uniform1f.Invoke(r.bodyPixel, r.camera.Pixel/f.Places[seat].Scale)
		}
		gl.drawQuads(count)
	}
	gl.viewport.Invoke(0, 0, r.camera.Width, r.camera.Height)
}

// bake redoes whatever differs from the last baking.
func (r *Renderer) bake(want baking, f *view.Frame) {
	w, h := r.camera.Width, r.camera.Height
	resized := want.camera.Width != r.baked.camera.Width || want.camera.Height != r.baked.camera.Height
	if resized {
		w, h = r.resize(want.camera.Width, want.camera.Height)
	}
	r.camera = want.camera.Resized(w, h)
	if resized || want.theme != r.baked.theme || want.scenery != r.baked.scenery || want.places != r.baked.places {
		r.gl.free(r.sky)
		if f.Paired() {
			r.sky = r.bakeSkies(f)
		} else {
			r.sky = r.bakeSky(f, w, h)
		}
		var pen paint.Pen
		f.PaintScenery(&pen)
		r.drawShapes(&pen, r.camera)
	}
	if want.atlas != r.baked.atlas || want.skin != r.baked.skin {
		r.gl.free(r.sprites)
		r.sprites = r.bakeAtlas(&want.atlas, want.skin, art.Moods)
	}
	r.baked = want
	r.bound = false
}

func (r *Renderer) bakeSky(f *view.Frame, w, h int) target {
	var pen paint.Pen
	if f.Well == (art.Well{}) {
		f.Theme.PaintSky(&pen, float32(w), float32(h))
	} else {
		f.Theme.PaintSpace(&pen, float32(w), float32(h), f.Well)
	}
	return r.paint(&pen, f.Skin.BackdropStamps(float32(w), float32(h)), w, h, 1)
}

// bakeSkies paints one sky, as large as the larger board, and copies it behind both.
func (r *Renderer) bakeSkies(f *view.Frame) target {
	boxes, w, h := [...][4]int{r.camera.Pixels(f.Places[0]), r.camera.Pixels(f.Places[1])}, 1, 1
	for _, b := range boxes {
		w, h = max(w, b[2]-b[0]), max(h, b[3]-b[1])
	}
	sky := r.bakeSky(f, w, h)
	defer r.gl.free(sky)
	both := r.gl.newTarget(r.camera.Width, r.camera.Height, 1)
	r.gl.bindFramebuffer.Invoke(glReadFramebuffer, sky.framebuffer)
	for _, b := range boxes {
		r.gl.blitFramebuffer.Invoke(0, 0, w, h, b[0], b[1], b[2], b[3], glColorBufferBit, glLinear)
	}
	return both
}

// resize gives the canvas a size, or as near to it as the GPU allows, and returns what it got.
func (r *Renderer) resize(width, height int) (w, h int) {
	if limit := r.gl.Call("getParameter", glMaxTextureSize); limit.Truthy() { // null if the context has just been lost
		longest := max(width, height, limit.Int())
		width, height = max(width*limit.Int()/longest, 1), max(height*limit.Int()/longest, 1)
	}
	r.canvas.Set("width", width)
	r.canvas.Set("height", height)
	// A browser may also limit the area, and then stretches a smaller buffer.
	return max(r.gl.Get("drawingBufferWidth").Int(), 1), max(r.gl.Get("drawingBufferHeight").Int(), 1)
}

func (r *Renderer) bakeAtlas(a *art.Atlas, skin *art.Skin, moods art.Mood) target {
	var pen paint.Pen
	stamps := a.Paint(&pen, skin, moods)
	t := r.paint(&pen, stamps, a.Width, a.Height, 1+art.MipLevels)
	r.gl.Call("bindTexture", glTexture2D, t.texture)
	r.gl.Call("generateMipmap", glTexture2D)
	return t
}

// paint draws shapes and then pictures, measured in pixels, on a new target.
func (r *Renderer) paint(pen *paint.Pen, stamps []art.Stamp, width, height, levels int) target {
	r.bound = false
	t := r.gl.newTarget(width, height, levels)
	camera := view.PixelCamera(width, height)
	r.drawShapes(pen, camera)
	r.stamp(stamps, camera)
	return t
}

func (r *Renderer) drawShapes(pen *paint.Pen, camera view.Camera) {
	r.marks.setCamera(camera)
	r.instances.upload(&[parts][]byte{shapes: bytesOf(pen.Shapes)})
	r.marks.draw(len(pen.Shapes))
}

// bind sets all the state that stays the same from frame to frame.
func (r *Renderer) bind() {
	gl, camera, a, b := r.gl, r.camera, r.baked.places[0], r.baked.places[1]
	gl.bindFramebuffer.Invoke(glDrawFramebuffer, nil)
	// A browser may put off clearing a resized canvas until a draw or a clear, and would wipe the copy of the sky.
	gl.Call("clear", glColorBufferBit)
	gl.Call("bindTexture", glTexture2D, r.sprites.texture)
	gl.viewport.Invoke(0, 0, camera.Width, camera.Height)
	r.marks.setCamera(camera)
	gl.Call("uniform4fv", r.marks.uniform("u_boards"), floats([]float32{a.X, a.Y, a.W, a.H, b.X, b.Y, b.W, b.H}))
	for _, p := range [...]*program{r.bodies, r.loose} {
		p.setCamera(camera)
		p.setAtlas(&r.baked.atlas, r.baked.skin)
	}
	if a.Scale > 0 {
		camera.ToClip = view.NewCamera(a.W/a.Scale, a.H/a.Scale, 1, 1).ToClip
		r.bodies.setCamera(camera)
	}
	gl.bindVertexArray.Invoke(r.instances.arrays[firstBodies])
	r.bodyPixel, r.bound = r.bodies.uniform("u_pixel"), true
}

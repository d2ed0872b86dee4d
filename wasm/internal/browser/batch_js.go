package browser

import (
	_ "embed" // the shaders
	"errors"
	"strconv"
	"syscall/js"

	"github.com/accrete-game/accrete/wasm/internal/view"
	"github.com/accrete-game/accrete/wasm/internal/view/art"
)

var (
	//go:embed shaders/piece.vert
	pieceVert string
	//go:embed shaders/piece.frag
	pieceFrag string
	//go:embed shaders/shape.vert
	shapeVert string
	//go:embed shaders/shape.frag
	shapeFrag string
)

// batch is a program with its buffer of instances: one draw call's worth.
type batch struct {
	gl                     *gl
	program, array, buffer js.Value
	shaders                [2]js.Value
	stride                 int      // bytes
	staging                js.Value // a Uint8Array as large as the buffer
	capacity               int      // bytes
}

// newPieceBatch draws view.Pieces. place names the attribute that holds x, y
// and the radius: a_body is for the bodies alone, since checks look for it.
func newPieceBatch(gl *gl, place string) *batch {
	defines := "#define PLACE " + place + "\n#define STRIPS " + strconv.Itoa(art.Strips) + "\n#define BALL " + strconv.Itoa(art.Ball) + "\n"
	return newBatch(gl, defines+pieceVert, pieceFrag, 3, 2, 3)
}

// newShapeBatch draws paint.Shapes.
func newShapeBatch(gl *gl) *batch {
	return newBatch(gl, shapeVert, shapeFrag, 4, 4, 4, 4, 4, 4, 4, 4, 4)
}

// newBatch starts to build a program whose attributes have these counts of floats.
func newBatch(gl *gl, vertex, fragment string, attributes ...int) *batch {
	b := &batch{gl: gl, program: gl.Call("createProgram"), array: gl.Call("createVertexArray"), buffer: gl.Call("createBuffer")}
	b.shaders = [...]js.Value{b.compile(glVertexShader, vertex), b.compile(glFragmentShader, fragment)}
	gl.Call("linkProgram", b.program)

	for _, size := range attributes {
		b.stride += 4 * size
	}
	gl.bindVertexArray.Invoke(b.array)
	gl.bindBuffer.Invoke(glArrayBuffer, b.buffer)
	offset := 0
	for location, size := range attributes {
		gl.Call("enableVertexAttribArray", location)
		gl.Call("vertexAttribPointer", location, size, glFloat, false, b.stride, offset)
		gl.Call("vertexAttribDivisor", location, 1)
		offset += 4 * size
	}
	b.grow(64 * b.stride)
	return b
}

func (b *batch) compile(kind int, source string) js.Value {
	shader := b.gl.Call("createShader", kind)
	if shader.Truthy() { // null if the context has just been lost
		b.gl.Call("shaderSource", shader, "#version 300 es\nprecision highp float;\n"+source)
		b.gl.Call("compileShader", shader)
		b.gl.Call("attachShader", b.program, shader)
	}
	return shader
}

// built waits for the program, and returns the driver's complaint if it has one.
func (b *batch) built() error {
	if b.gl.Call("getProgramParameter", b.program, glLinkStatus).Truthy() || b.gl.lost() {
		return nil
	}
	log := func(kind string, object js.Value) string { return b.gl.Call("get"+kind+"InfoLog", object).String() }
	return errors.New("the graphics driver refused a shader: " +
		log("Program", b.program) + log("Shader", b.shaders[0]) + log("Shader", b.shaders[1]))
}

// grow enlarges the buffer, which must be bound.
func (b *batch) grow(bytes int) {
	b.capacity, b.staging = bytes, js.Global().Get("Uint8Array").New(bytes)
	b.gl.Call("bufferData", glArrayBuffer, bytes, glDynamicDraw)
}

func (b *batch) uniform(name string) js.Value {
	return b.gl.Call("getUniformLocation", b.program, name)
}

func (b *batch) setCamera(c view.Camera) {
	b.gl.useProgram.Invoke(b.program)
	b.gl.Call("uniformMatrix3fv", b.uniform("u_camera"), false, floats(c.ToClip[:]))
	b.gl.Call("uniform1f", b.uniform("u_pixel"), c.Pixel)
}

func (b *batch) setAtlas(a *art.Atlas, skin *art.Skin) {
	table := a.Table(skin)
	b.gl.useProgram.Invoke(b.program)
	b.gl.Call("uniform4fv", b.uniform("u_strips"), floats(table[:]))
	b.gl.Call("uniform2f", b.uniform("u_atlas"), a.Width, a.Height)
}

// draw uploads the instances and draws them, even if there are none.
func (b *batch) draw(instances []byte) {
	gl := b.gl
	gl.useProgram.Invoke(b.program)
	gl.bindVertexArray.Invoke(b.array)
	if size := len(instances); size > 0 { // to WebGL a length of 0 means all
		gl.bindBuffer.Invoke(glArrayBuffer, b.buffer)
		if size > b.capacity {
			b.grow(2 * size)
		}
		js.CopyBytesToJS(b.staging, instances)
		gl.bufferSubData.Invoke(glArrayBuffer, 0, b.staging, 0, size)
	}
	gl.drawArraysInstanced.Invoke(glTriangleStrip, 0, 4, len(instances)/b.stride)
}

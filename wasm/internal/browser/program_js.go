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

// program is a pair of shaders, which draws a quad for each instance.
type program struct {
	gl      *gl
	value   js.Value
	shaders [2]js.Value
}

// newPieceProgram draws view.Pieces. place names the attribute that holds x, y
// and the radius: a_body is for the bodies alone, since checks look for it.
func newPieceProgram(gl *gl, place string, location int) *program {
	define := func(name string, value int) string { return "#define " + name + " " + strconv.Itoa(value) + "\n" }
	defines := "#define PLACE " + place + "\n" + define("STRIPS", art.Strips) + define("BALL", art.Ball) +
		define("FIRST", location) + define("SECOND", location+1) + define("THIRD", location+2)
	return newProgram(gl, defines+pieceVert, pieceFrag)
}

// newProgram starts to build a program.
func newProgram(gl *gl, vertex, fragment string) *program {
	p := &program{gl: gl, value: gl.Call("createProgram")}
	p.shaders = [...]js.Value{p.compile(glVertexShader, vertex), p.compile(glFragmentShader, fragment)}
	gl.Call("linkProgram", p.value)
	return p
}

func (p *program) compile(kind int, source string) js.Value {
	shader := p.gl.Call("createShader", kind)
	if shader.Truthy() { // null if the context has just been lost
		p.gl.Call("shaderSource", shader, "#version 300 es\nprecision highp float;\n"+source)
		p.gl.Call("compileShader", shader)
		p.gl.Call("attachShader", p.value, shader)
	}
	return shader
}

// built waits for the program, and returns the driver's complaint if it has one.
func (p *program) built() error {
	if p.gl.Call("getProgramParameter", p.value, glLinkStatus).Truthy() || p.gl.lost() {
		return nil
	}
	log := func(kind string, object js.Value) string { return p.gl.Call("get"+kind+"InfoLog", object).String() }
	return errors.New("the graphics driver refused a shader: " +
		log("Program", p.value) + log("Shader", p.shaders[0]) + log("Shader", p.shaders[1]))
}

func (p *program) uniform(name string) js.Value {
	return p.gl.Call("getUniformLocation", p.value, name)
}

func (p *program) setCamera(c view.Camera) {
	p.gl.useProgram.Invoke(p.value)
	p.gl.Call("uniformMatrix3fv", p.uniform("u_camera"), false, floats(c.ToClip[:]))
	p.gl.Call("uniform1f", p.uniform("u_pixel"), c.Pixel)
}

func (p *program) setAtlas(a *art.Atlas, skin *art.Skin) {
	table := a.Table(skin)
	p.gl.useProgram.Invoke(p.value)
	p.gl.Call("uniform4fv", p.uniform("u_strips"), floats(table[:]))
	p.gl.Call("uniform2f", p.uniform("u_atlas"), a.Width, a.Height)
}

// draw draws that many of the instances that were uploaded last.
func (p *program) draw(count int) {
	p.gl.useProgram.Invoke(p.value)
	p.gl.drawQuads(count)
}

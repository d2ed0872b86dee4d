package browser

import (
	"syscall/js"
	"unsafe"
)

// WebGL2's constants.
const (
	glOne                 = 1
	glTriangleStrip       = 0x0005
	glOneMinusSrcAlpha    = 0x0303
	glBlend               = 0x0be2
	glMaxTextureSize      = 0x0d33
	glTexture2D           = 0x0de1
	glUnsignedByte        = 0x1401
	glFloat               = 0x1406
	glRGBA                = 0x1908
	glNearest             = 0x2600
	glLinear              = 0x2601
	glLinearMipmapNearest = 0x2701
	glLinearMipmapLinear  = 0x2703
	glTextureMinFilter    = 0x2801
	glTextureWrapS        = 0x2802
	glTextureWrapT        = 0x2803
	glColorBufferBit      = 0x4000
	glRGBA8               = 0x8058
	glClampToEdge         = 0x812f
	glArrayBuffer         = 0x8892
	glDynamicDraw         = 0x88e8
	glFragmentShader      = 0x8b30
	glVertexShader        = 0x8b31
	glLinkStatus          = 0x8b82
	glReadFramebuffer     = 0x8ca8
	glDrawFramebuffer     = 0x8ca9
	glColorAttachment0    = 0x8ce0
	glFramebuffer         = 0x8d40

	glUnpackPremultiplyAlpha = 0x9241
)

// gl is a WebGL2 context. The methods that every frame calls are bound once,
// because calling one by name allocates.
type gl struct {
	js.Value
	useProgram, bindVertexArray, uniform1f, bufferSubData js.Value
	viewport, drawArraysInstanced                         js.Value
	bindFramebuffer, blitFramebuffer                      js.Value
}

func newGL(context js.Value) *gl {
	bind := func(name string) js.Value { return context.Get(name).Call("bind", context) }
	return &gl{
		Value:      context,
		useProgram: bind("useProgram"), bindVertexArray: bind("bindVertexArray"),
		uniform1f: bind("uniform1f"), bufferSubData: bind("bufferSubData"),
		viewport: bind("viewport"), drawArraysInstanced: bind("drawArraysInstanced"),
		bindFramebuffer: bind("bindFramebuffer"), blitFramebuffer: bind("blitFramebuffer"),
	}
}

func (gl *gl) drawQuads(count int) { gl.drawArraysInstanced.Invoke(glTriangleStrip, 0, 4, count) }

func (gl *gl) lost() bool { return gl.Call("isContextLost").Bool() }

// target is a texture that can be drawn into.
type target struct{ texture, framebuffer js.Value }

// newTarget leaves the new target bound, both as the texture and for drawing.
func (gl *gl) newTarget(width, height, levels int) target {
	t := target{gl.Call("createTexture"), gl.Call("createFramebuffer")}
	gl.Call("bindTexture", glTexture2D, t.texture)
	gl.Call("texStorage2D", glTexture2D, levels, glRGBA8, width, height)
	gl.Call("texParameteri", glTexture2D, glTextureMinFilter, glLinearMipmapNearest)
	gl.bindFramebuffer.Invoke(glFramebuffer, t.framebuffer)
	gl.Call("framebufferTexture2D", glFramebuffer, glColorAttachment0, glTexture2D, t.texture, 0)
	gl.viewport.Invoke(0, 0, width, height)
	return t
}

// free deletes a target. WebGL ignores the zero target's undefined objects.
func (gl *gl) free(t target) {
	gl.Call("deleteFramebuffer", t.framebuffer)
	gl.Call("deleteTexture", t.texture)
}

// bytesOf views values as the bytes that they are in memory, which is how WebGL reads them.
func bytesOf[T any](values []T) []byte {
	var one T
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(values))), len(values)*int(unsafe.Sizeof(one))) //nolint:gosec // T holds only float32s
}

// floats copies values made of float32s to a new Float32Array.
func floats[T any](values []T) js.Value {
	data := bytesOf(values)
	array := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	return js.Global().Get("Float32Array").New(array.Get("buffer"))
}

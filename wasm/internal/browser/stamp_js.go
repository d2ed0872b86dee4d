package browser

import (
	_ "embed" // the shaders

	"github.com/accrete-game/accrete/wasm/internal/view"
	"github.com/accrete-game/accrete/wasm/internal/view/art"
)

var (
	//go:embed shaders/stamp.vert
	stampVert string
	//go:embed shaders/stamp.frag
	stampFrag string
)

// stamp lays a skin's pictures on the target that is bound. Only baking does
// this, so a picture is on the GPU for no longer, and costs a frame nothing.
func (r *Renderer) stamp(stamps []art.Stamp, camera view.Camera) {
	gl := r.gl
	for _, s := range stamps {
		if r.stamps == nil {
			r.stamps = newProgram(gl, stampVert, stampFrag)
			gl.Call("pixelStorei", glUnpackPremultiplyAlpha, true)
		}
		texture := gl.Call("createTexture")
		gl.Call("bindTexture", glTexture2D, texture)
		gl.Call("texImage2D", glTexture2D, 0, glRGBA, glRGBA, glUnsignedByte, r.pictures.Call("get", s.Place))
		gl.Call("generateMipmap", glTexture2D)
		gl.Call("texParameteri", glTexture2D, glTextureMinFilter, glLinearMipmapLinear)
		gl.Call("texParameteri", glTexture2D, glTextureWrapS, glClampToEdge)
		gl.Call("texParameteri", glTexture2D, glTextureWrapT, glClampToEdge)
		r.stamps.setCamera(camera)
		r.instances.upload(&[parts][]byte{shapes: bytesOf([]float32{s.X, s.Y, s.W, s.H, s.Opacity})})
		r.stamps.draw(1)
		gl.Call("deleteTexture", texture)
	}
}

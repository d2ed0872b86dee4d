package browser

import (
	"syscall/js"
	"unsafe"

	"github.com/accrete-game/accrete/wasm/internal/view"
	"github.com/accrete-game/accrete/wasm/internal/view/paint"
)

// The first attribute location of each kind of instance. They do not overlap,
// so one vertex array serves every program.
const (
	shapeLocation = 0
	bodyLocation  = 9
	looseLocation = 12
)

// The parts of the buffer, in order.
const (
	firstBodies = iota
	secondBodies
	loosePieces
	shapes
	parts
)

// spare is the least room, in bytes, that a part is given to grow in.
const spare = 16 * int(unsafe.Sizeof(view.Piece{}))

// instances is the one buffer that all programs draw from. It stays bound, and a
// frame fills it with one upload.
type instances struct {
	gl *gl
	// arrays differ only in whose bodies they point to.
	arrays  [2]js.Value
	starts  [parts + 1]int // of each part, in bytes; then the size of the buffer
	data    []byte
	staging js.Value // a Uint8Array as large as the buffer
}

func newInstances(gl *gl) *instances {
	gl.Call("bindBuffer", glArrayBuffer, gl.Call("createBuffer"))
	return &instances{gl: gl, arrays: [...]js.Value{gl.Call("createVertexArray"), gl.Call("createVertexArray")}}
}

// upload replaces all of the instances.
func (b *instances) upload(all *[parts][]byte) {
	for i, part := range all {
		// Room to spare is uploaded too, except in the last part.
		if room := b.starts[i+1] - b.starts[i]; len(part) >= room || i < shapes && room > 2*len(part)+8*spare {
			b.divide(all)
			break
		}
	}
	for i, part := range all {
		copy(b.data[b.starts[i]:], part)
	}
	size := b.starts[shapes] + len(all[shapes])
	js.CopyBytesToJS(b.staging, b.data[:size])
	b.gl.bufferSubData.Invoke(glArrayBuffer, 0, b.staging, 0, size)
}

// divide shares out the buffer anew, and enlarges it if need be.
func (b *instances) divide(all *[parts][]byte) {
	for i, part := range all {
		b.starts[i+1] = b.starts[i] + (len(part)+len(part)/4)/spare*spare + 2*spare
	}
	if size := b.starts[parts]; size > len(b.data) {
		b.data, b.staging = make([]byte, 2*size), js.Global().Get("Uint8Array").New(2*size)
		b.gl.Call("bufferData", glArrayBuffer, 2*size, glDynamicDraw)
	}
	b.starts[parts] = len(b.data)
	for board := secondBodies; board >= firstBodies; board-- {
		b.gl.bindVertexArray.Invoke(b.arrays[board])
		b.point(bodyLocation, b.starts[board], unsafe.Sizeof(view.Piece{}), 3, 2, 3)
		b.point(looseLocation, b.starts[loosePieces], unsafe.Sizeof(view.Piece{}), 3, 2, 3)
		b.point(shapeLocation, b.starts[shapes], unsafe.Sizeof(paint.Shape{}), 4, 4, 4, 4, 4, 4, 4, 4, 4)
	}
}

// point lays attributes with these counts of floats over a part.
func (b *instances) point(location, offset int, stride uintptr, floats ...int) {
	for i, size := range floats {
		b.gl.Call("enableVertexAttribArray", location+i)
		b.gl.Call("vertexAttribPointer", location+i, size, glFloat, false, stride, offset)
		b.gl.Call("vertexAttribDivisor", location+i, 1)
		offset += 4 * size
	}
}

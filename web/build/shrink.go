package build

import (
	"bytes"
	"encoding/binary"
	"errors"
	"slices"
)

// The parts of the WebAssembly binary format that shrink meets.
const (
	wasmHeaderSize = 8
	dataSection    = 11
	opI32Const     = 0x41
	opEnd          = 0x0b
)

// longGap is the shortest run of zeros that shrink leaves out of the module. Go's linker leaves out
// every run of 8, and the addresses of its 40,000 segments compress far worse than the zeros would.
const longGap = 4096

var errLayout = errors.New("the module is not laid out as " + toolchain + " does it")

// shrink rewrites a module's data so that it compresses better. The code stays as it is, and so does
// the memory that it starts with, but for the line tables.
func shrink(wasm []byte) ([]byte, error) {
	r := cursor{rest: wasm[wasmHeaderSize:]}
	for len(r.rest) > 0 {
		before := wasm[:len(wasm)-len(r.rest)]
		id := r.number()
		section := r.take(r.number())
		if id != dataSection {
			continue
		}
		memory, err := readSegments(section)
		if err == nil {
			err = dropLineTables(memory)
		}
		if err != nil {
			return nil, err
		}
		section = segments(memory)
		return slices.Concat(before, binary.AppendUvarint([]byte{dataSection}, uint64(len(section))), section, r.rest), nil
	}
	return nil, errLayout
}

// readSegments returns the memory that a data section describes.
func readSegments(section []byte) ([]byte, error) {
	var memory []byte
	r := cursor{rest: section}
	for range r.number() {
		if r.number() != 0 || r.number() != opI32Const {
			return nil, errLayout
		}
		address := r.number() // signed, but a positive number reads the same either way
		if r.number() != opEnd {
			return nil, errLayout
		}
		data := r.take(r.number())
		memory = append(memory, make([]byte, max(address+len(data)-len(memory), 0))...)
		copy(memory[address:], data)
	}
	return memory, nil
}

// segments returns a data section that describes memory.
func segments(memory []byte) []byte {
	var body []byte
	count := 0
	gap := make([]byte, longGap)
	for rest := bytes.TrimLeft(memory, "\x00"); len(rest) > 0; rest = bytes.TrimLeft(rest, "\x00") {
		address := len(memory) - len(rest)
		var data []byte
		data, rest, _ = bytes.Cut(rest, gap)
		body = binary.AppendUvarint(append(body, 0, opI32Const), uint64(address))
		if last := &body[len(body)-1]; *last&0x40 != 0 { // it would read as a sign
			*last |= 0x80
			body = append(body, 0)
		}
		body = append(binary.AppendUvarint(append(body, opEnd), uint64(len(data))), data...)
		count++
	}
	return append(binary.AppendUvarint(nil, uint64(count)), body...)
}

// A cursor reads what the linker has just written, and so trusts its lengths.
type cursor struct{ rest []byte }

func (c *cursor) number() int {
	n, size := binary.Uvarint(c.rest)
	c.rest = c.rest[size:]
	return int(n)
}

func (c *cursor) take(n int) []byte {
	taken := c.rest[:n]
	c.rest = c.rest[n:]
	return taken
}

package build

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"iter"
	"slices"
)

// The parts of the WebAssembly binary format that shrink meets.
const (
	wasmHeaderSize = 8
	customSection  = 0
	dataSection    = 11
	opI32Const     = 0x41
	opEnd          = 0x0b
)

// longGap is the shortest run of zeros that shrink leaves out of the module. Go's linker leaves out
// every run of 8, and the addresses of its 40,000 segments compress far worse than the zeros would.
const longGap = 4096

var errLayout = errors.New("the module is not laid out as " + layoutToolchain + " does it")

// shrink rewrites a module's data so that it compresses better. The code stays as it is, and so does
// the memory that it starts with, but for the line tables.
func shrink(wasm []byte) ([]byte, error) {
	if version := compilerOf(wasm); version != layoutToolchain {
		return nil, fmt.Errorf("the module was compiled by %q, but its line tables can be removed only for %s: "+
			"check web/build/lines.go against the new runtime, or set %s=1 to keep them", version, layoutToolchain, debugVariable)
	}
	shrunk := slices.Clone(wasm[:wasmHeaderSize])
	for id, section := range sections(wasm) {
		if id == dataSection {
			memory, err := readSegments(section)
			if err == nil {
				err = dropLineTables(memory)
			}
			if err != nil {
				return nil, err
			}
			section = segments(memory)
		}
		shrunk = append(binary.AppendUvarint(append(shrunk, byte(id)), uint64(len(section))), section...)
	}
	return shrunk, nil
}

// sections yields the id and the contents of each section of a module.
func sections(wasm []byte) iter.Seq2[int, []byte] {
	return func(yield func(int, []byte) bool) {
		for r := (cursor{rest: wasm[wasmHeaderSize:]}); len(r.rest) > 0; {
			if !yield(r.number(), r.take(r.number())) {
				return
			}
		}
	}
}

// compilerOf returns the version of Go that a module's "producers" section names, or "".
func compilerOf(wasm []byte) string {
	for id, section := range sections(wasm) {
		r := cursor{rest: section}
		if id != customSection || r.text() != "producers" {
			continue
		}
		for range r.number() {
			field := r.text()
			for range r.number() {
				if name, version := r.text(), r.text(); field == "language" && name == "Go" {
					return version
				}
			}
		}
	}
	return ""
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

func (c *cursor) text() string { return string(c.take(c.number())) }

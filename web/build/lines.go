package build

import (
	"bytes"
	"encoding/binary"
)

// The layout of Go's table of functions: pcHeader and _func in the runtime of [toolchain].
var tableMagic = []byte{0xf1, 0xff, 0xff, 0xff, 0, 0, 1, 8}

type tableHeader struct {
	_, Functions, _, _ uint64
	// Where each part starts, from the start of the header.
	Names, Units, Files, Programs, Index uint64
}

// A function's fields, by their offsets. A program is an offset into the part Programs, where it
// maps each place in the function to a value; 0 is none.
const (
	stackProgram  = 16
	fileProgram   = 20
	lineProgram   = 24
	otherCount    = 28
	unit          = 32
	startLine     = 36
	otherPrograms = 44
)

// dropLineTables removes file names and line numbers from a module's memory. They are a tenth of the
// download, the linker has no flag for it, and only a crash would print them. A crash still names
// its functions.
func dropLineTables(memory []byte) error {
	start := bytes.Index(memory, tableMagic)
	if start < 0 || start != bytes.LastIndex(memory, tableMagic) {
		return errLayout
	}
	table := memory[start:]
	le := binary.LittleEndian
	var h tableHeader
	if _, err := binary.Decode(table, le, &h); err != nil {
		return err
	}

	kept := []byte{0}
	moved := map[uint32]uint32{0: 0}
	keep := func(field []byte) {
		from := le.Uint32(field)
		if _, done := moved[from]; !done {
			moved[from] = uint32(len(kept))
			kept = append(kept, program(table[h.Programs+uint64(from):])...)
		}
		le.PutUint32(field, moved[from])
	}
	index := table[h.Index:]
	for i := range h.Functions {
		function := index[le.Uint32(index[8*i+4:]):]
		keep(function[stackProgram:])
		for other := range le.Uint32(function[otherCount:]) {
			keep(function[otherPrograms+4*other:])
		}
		for _, field := range []int{fileProgram, lineProgram, unit, startLine} {
			le.PutUint32(function[field:], 0)
		}
	}
	clear(table[h.Units:h.Index])
	copy(table[h.Programs:h.Index], kept)
	return nil
}

// program returns the one at the start of data: pairs of a change in value and a distance, up to a
// change of zero that is not the first.
func program(data []byte) []byte {
	r := cursor{rest: data}
	for first := true; r.number() != 0 || first; first = false {
		r.number()
	}
	return data[:len(data)-len(r.rest)]
}

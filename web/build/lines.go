package build

import (
	"bytes"
	"encoding/binary"
)

// layoutToolchain is the one whose runtime the offsets in this file were checked against. It is apart
// from [toolchain] so that raising that one alone stops the build, and cannot corrupt the module.
const layoutToolchain = "go1.27.3"

// The layout of Go's table of functions: pcHeader, _func and moduledata in the runtime.
var tableMagic = []byte{0xf1, 0xff, 0xff, 0xff, 0, 0, 1, 8}

type tableHeader struct {
	_, Functions, _, _ uint64
	// Where each part starts, from the start of the header.
	Names, Units, Files, Programs, Index uint64
}

// A function's fields, by their offsets. A program is an offset into the part Programs, where it
// maps each place in the function to a value; 0 is none.
const (
	functionName  = 4
	stackProgram  = 16
	fileProgram   = 20
	lineProgram   = 24
	otherCount    = 28
	unit          = 32
	startLine     = 36
	dataCount     = 43
	otherPrograms = 44 // then the offsets of its data
)

// What a function says of the calls that were inlined into it: one of its other programs gives an
// index into one of its data, a list of calls.
const (
	inlineProgram, inlineData = 2, 3
	inlinedCallSize           = 16
	noData                    = 1<<32 - 1
	// dataBase is where the module's descriptor has the address that offsets of data count from.
	dataBase = 344
)

// dropLineTables removes file names, line numbers and the record of inlined calls from a module's
// memory. They are a sixth of the download, the linker has no flag for it, and only a crash would
// print them. A crash still names the functions that were not inlined.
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

	// The descriptor begins with the addresses of the table and of its names.
	descriptor := bytes.Index(memory, le.AppendUint64(le.AppendUint64(nil, uint64(start)), uint64(start)+h.Names))
	if descriptor < 0 {
		return errLayout
	}
	data := memory[le.Uint64(memory[descriptor+dataBase:]):]

	names := []byte{0} // a name at 0 would read as none
	kept := []byte{0}
	moved := map[uint32]uint32{0: 0}
	keep := func(field []byte) {
		from := le.Uint32(field)
		if _, done := moved[from]; !done {
			moved[from] = uint32(len(kept))
			whole, _ := program(table[h.Programs+uint64(from):])
			kept = append(kept, whole...)
		}
		le.PutUint32(field, moved[from])
	}
	index := table[h.Index:]
	for i := range h.Functions {
		function := index[le.Uint32(index[8*i+4:]):]
		oldName, _, _ := bytes.Cut(table[h.Names+uint64(le.Uint32(function[functionName:])):], []byte{0})
		le.PutUint32(function[functionName:], uint32(len(names)))
		names = append(append(names, oldName...), 0)
		dropInlinedCalls(function, table[h.Programs:], data)
		keep(function[stackProgram:])
		for other := range le.Uint32(function[otherCount:]) {
			keep(function[otherPrograms+4*other:])
		}
		for _, field := range []int{fileProgram, lineProgram, unit, startLine} {
			le.PutUint32(function[field:], 0)
		}
	}
	clear(table[h.Names:h.Index])
	copy(table[h.Names:h.Units], names)
	copy(table[h.Programs:h.Index], kept)
	return nil
}

func dropInlinedCalls(function, programs, data []byte) {
	le := binary.LittleEndian
	others := le.Uint32(function[otherCount:])
	if others <= inlineProgram || function[dataCount] <= inlineData {
		return
	}
	indexes, calls := function[otherPrograms+4*inlineProgram:], function[otherPrograms+4*(others+inlineData):]
	if le.Uint32(indexes) == 0 || le.Uint32(calls) == noData {
		return
	}
	_, last := program(programs[le.Uint32(indexes):])
	clear(data[le.Uint32(calls):][:(last+1)*inlinedCallSize])
	le.PutUint32(indexes, 0)
	le.PutUint32(calls, noData)
}

// program returns the one at the start of data, and the greatest value that it gives. It is pairs
// of a change in value, from -1, and a distance, up to a change of zero that is not the first.
func program(data []byte) (whole []byte, greatest int) {
	r, value := cursor{rest: data}, -1
	greatest = value
	for first := true; ; first = false {
		change := r.number()
		if change == 0 && !first {
			return data[:len(data)-len(r.rest)], greatest
		}
		value += change>>1 ^ -(change & 1)
		greatest = max(greatest, value)
		r.number()
	}
}

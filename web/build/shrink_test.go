package build

import (
	"bytes"
	"slices"
	"testing"
)

func TestSegmentsDescribeTheSameMemoryAndSkipOnlyLongGaps(t *testing.T) {
	// 64 and 8192 are the first addresses whose last byte would read as a sign.
	memory := make([]byte, 8194)
	memory[64], memory[100], memory[8192], memory[8193] = 1, 2, 3, 4
	section := segments(memory)
	if got, err := readSegments(section); err != nil || !bytes.Equal(got, memory) {
		t.Errorf("the memory changed (%v)", err)
	}
	want := slices.Concat(
		[]byte{2, 0, opI32Const, 0xc0, 0, opEnd, 37}, memory[64:101],
		[]byte{0, opI32Const, 0x80, 0xc0, 0, opEnd, 2, 3, 4},
	)
	if !bytes.Equal(section, want) {
		t.Errorf("got  %x\nwant %x", section, want)
	}
}

// Package wire holds the numbers that stored games are made of: LEB128
// varints and little-endian words.
package wire

import (
	"encoding/binary"
	"math"
)

// MaxCount bounds every stored count, so that it fits an int anywhere.
const MaxCount = math.MaxInt32

// AppendCounts appends numbers that are not negative, a varint each.
func AppendCounts(dst []byte, counts ...int) []byte {
	for _, n := range counts {
		dst = binary.AppendUvarint(dst, uint64(n))
	}
	return dst
}

// AppendFloats appends the bits of each float.
func AppendFloats(dst []byte, floats ...float32) []byte {
	for _, f := range floats {
		dst = binary.LittleEndian.AppendUint32(dst, math.Float32bits(f))
	}
	return dst
}

// AppendText appends a string after its length.
func AppendText(dst []byte, text string) []byte { return append(AppendCounts(dst, len(text)), text...) }

// AppendBlock appends what write does, after its length in four bytes.
func AppendBlock(dst []byte, write func([]byte) []byte) []byte {
	at := len(dst)
	dst = write(append(dst, 0, 0, 0, 0))
	binary.LittleEndian.PutUint32(dst[at:], uint32(len(dst)-at-4))
	return dst
}

// Flags packs booleans into a count, the first lowest.
func Flags(flags ...bool) (bits int) {
	for i, set := range flags {
		if set {
			bits |= 1 << i
		}
	}
	return bits
}

// A Reader takes numbers off the front of Data. After one that is missing or
// out of range it is Bad and gives zeros, so a caller checks once, at the end.
type Reader struct {
	Data []byte
	Bad  bool
}

// Require makes the reader bad unless ok.
func (r *Reader) Require(ok bool) {
	if !ok {
		r.Data, r.Bad = nil, true
	}
}

// Done reports whether all of the data was read, and was good.
func (r *Reader) Done() bool { return !r.Bad && len(r.Data) == 0 }

// Bytes takes n bytes, or none if there are fewer.
func (r *Reader) Bytes(n int) []byte {
	if r.Require(0 <= n && n <= len(r.Data)); r.Bad {
		return nil
	}
	taken := r.Data[:n]
	r.Data = r.Data[n:]
	return taken
}

// Text takes what AppendText wrote.
func (r *Reader) Text() string { return string(r.Bytes(r.Count(len(r.Data)))) }

// Block takes what AppendBlock wrote.
func (r *Reader) Block() []byte { return r.Bytes(int(r.Uint32())) }

// Uvarint takes a varint of any size.
func (r *Reader) Uvarint() uint64 {
	n, size := binary.Uvarint(r.Data)
	if r.Require(size > 0); r.Bad {
		return 0
	}
	r.Data = r.Data[size:]
	return n
}

// Count takes a varint of at most limit.
func (r *Reader) Count(limit int) int {
	n := r.Uvarint()
	if r.Require(limit >= 0 && n <= uint64(limit)); r.Bad {
		return 0
	}
	return int(n)
}

// Signed takes a zigzag varint from -limit to limit.
func (r *Reader) Signed(limit int) int {
	n := r.Count(2 * limit)
	return n>>1 ^ -(n & 1)
}

// Flags takes what the function Flags packed.
func (r *Reader) Flags(flags ...*bool) {
	bits := r.Count(1<<len(flags) - 1)
	for i, flag := range flags {
		*flag = bits>>i&1 != 0
	}
}

// Uint32 takes four bytes.
func (r *Reader) Uint32() uint32 {
	if b := r.Bytes(4); !r.Bad {
		return binary.LittleEndian.Uint32(b)
	}
	return 0
}

// Uint64 takes eight bytes.
func (r *Reader) Uint64() uint64 {
	low := r.Uint32()
	return uint64(r.Uint32())<<32 | uint64(low)
}

// Float takes the bits of a float32.
func (r *Reader) Float() float32 { return math.Float32frombits(r.Uint32()) }

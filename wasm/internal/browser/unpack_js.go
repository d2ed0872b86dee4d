package browser

import (
	"syscall/js"
	"unsafe"
)

// The tags of a packed value, as web/src/engine/pack.ts writes them. Each is
// followed by one number.
const (
	tagNull   = iota
	tagBool   // 0 or 1
	tagNumber // the value
	tagString // its index among the strings
	tagArray  // its length; then the elements
	tagObject // its size; then for each member the index of its key, and its value
)

// unpack rebuilds a JSON value that the page has laid out flat. Walking the
// value itself would cross into JavaScript several times for every number.
func unpack(packed js.Value) any {
	bytes := packed.Index(0)
	u := unpacker{numbers: make([]float64, bytes.Length()/8), strings: stringsOf(packed.Index(1))}
	js.CopyBytesToGo(unsafe.Slice((*byte)(unsafe.Pointer(&u.numbers[0])), 8*len(u.numbers)), bytes)
	return u.value()
}

type unpacker struct {
	numbers []float64
	strings []string
	at      int
}

func (u *unpacker) next() float64 {
	u.at++
	return u.numbers[u.at-1]
}

func (u *unpacker) value() any {
	switch tag, n := int(u.next()), u.next(); tag {
	case tagBool:
		return n != 0
	case tagNumber:
		return n
	case tagString:
		return u.strings[int(n)]
	case tagArray:
		array := make([]any, int(n))
		for i := range array {
			array[i] = u.value()
		}
		return array
	case tagObject:
		object := make(map[string]any, int(n))
		for range int(n) {
			key := u.strings[int(u.next())]
			object[key] = u.value()
		}
		return object
	}
	return nil
}

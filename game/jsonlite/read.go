// Package jsonlite reads parsed JSON (maps, slices, float64s, strings, bools and
// nil), saying where it is wrong, and writes JSON text. It stands in for
// encoding/json, which would add a quarter to the download; the browser parses.
//
// A reader keeps its first problem and carries on with harmless values, so a
// caller checks once, at the end.
package jsonlite

import (
	"math"
	"slices"
	"strconv"
	"strings"
)

// A Reader holds the first problem of one document.
type Reader struct {
	Problem string // "place: cause", or "" if there is none
}

// A Value is a part of a document, or a place where one is missing.
type Value struct {
	reader *Reader
	value  any
	// The place is joined only on failure: a scene has 300,000 of them.
	parent, key string
	root        bool
	missing     bool
}

// Root begins a document. Its name is left out of the places of its keys.
func (r *Reader) Root(name string, value any) Value {
	return Value{reader: r, value: value, key: name, root: true}
}

// Value begins a lone value.
func (r *Reader) Value(name string, value any) Value {
	return Value{reader: r, value: value, key: name}
}

func (v Value) place() string {
	if v.parent == "" {
		return v.key
	}
	return v.parent + "." + v.key
}

// Fail notes a problem at the value's place.
func (v Value) Fail(cause string) {
	if v.reader.Problem == "" {
		v.reader.Problem = v.place() + ": " + cause
	}
}

// Refuse notes that the value is not what it must be.
func (v Value) Refuse(must string) {
	got := Describe(v.value)
	if v.missing {
		got = "nothing"
	}
	v.Fail("must be " + must + ", got " + got)
}

// Present reports whether the value is there, be it null. A null must not pass
// for a default: it is what JSON makes of NaN.
func (v Value) Present() bool { return !v.missing }

// Any returns the value as it was parsed.
func (v Value) Any() any { return v.value }

func (v Value) fields() map[string]any {
	fields, ok := v.value.(map[string]any)
	if !ok {
		v.Refuse("an object")
	}
	return fields
}

// Keys returns an object's keys, in order.
func (v Value) Keys() []string { return SortedKeys(v.fields()) }

// Others returns the members of an object that have none of these keys, or nil.
func (v Value) Others(keys ...string) (others map[string]any) {
	for key, value := range v.fields() {
		if slices.Contains(keys, key) {
			continue
		}
		if others == nil {
			others = map[string]any{}
		}
		others[key] = value
	}
	return others
}

// Object checks that the value is an object with no other keys than these.
func (v Value) Object(keys ...string) Value {
	if others := v.Others(keys...); others != nil {
		v.Key(printable(SortedKeys(others)[0])).Fail("unknown key; the keys are " + strings.Join(keys, ", "))
	}
	return v
}

// Key returns a member of an object.
func (v Value) Key(key string) Value {
	value, found := v.fields()[key]
	member := Value{reader: v.reader, value: value, key: key, missing: !found}
	if !v.root {
		member.parent = v.place()
	}
	return member
}

// Len checks that the value is an array of at most limit items, and counts them.
func (v Value) Len(limit int) int {
	items, ok := v.value.([]any)
	switch {
	case !ok:
		v.Refuse("an array")
	case len(items) > limit:
		v.Fail("must have at most " + strconv.Itoa(limit) + " items, got " + strconv.Itoa(len(items)))
		return 0
	}
	return len(items)
}

// Index returns an item of an array that Len has counted.
func (v Value) Index(i int) Value {
	items, _ := v.value.([]any)
	return Value{reader: v.reader, value: items[i], key: v.place() + "[" + strconv.Itoa(i) + "]"}
}

// Number reads a number from low to high.
func (v Value) Number(low, high float64) float64 { return v.number(low, high, 64) }

// number prints its bounds with the precision of a float of that many bits.
func (v Value) number(low, high float64, bits int) float64 {
	n, ok := v.value.(float64)
	switch {
	case !ok || math.IsNaN(n):
		v.Refuse("a number")
	case n < low:
		v.Refuse("at least " + string(appendNumber(nil, low, bits)))
	case n > high:
		v.Refuse("at most " + string(appendNumber(nil, high, bits)))
	default:
		return n
	}
	return low
}

// Float32 reads a number that is from low to high once it is rounded.
func (v Value) Float32(low, high float32) float32 {
	if n, ok := v.value.(float64); ok && math.Abs(n) < math.MaxFloat32 && low <= float32(n) && float32(n) <= high {
		return float32(n)
	}
	return float32(v.number(float64(low), float64(high), 32))
}

// Integer reads a whole number from low to high.
func (v Value) Integer(low, high int64) int64 {
	n := v.Number(float64(low), float64(high))
	if n != math.Floor(n) {
		v.Refuse("a whole number")
	}
	return int64(n)
}

// Bool reads true or false.
func (v Value) Bool() bool {
	b, ok := v.value.(bool)
	if !ok {
		v.Refuse("true or false")
	}
	return b
}

// Text reads a string.
func (v Value) Text() string {
	s, ok := v.value.(string)
	if !ok {
		v.Refuse("a string")
	}
	return s
}

// Describe shows a value briefly, for a message.
func Describe(value any) string {
	switch v := value.(type) {
	case nil:
		return "null"
	case bool:
		return strconv.FormatBool(v)
	case float32:
		return string(appendNumber(nil, float64(v), 32))
	case float64:
		return string(appendNumber(nil, v, 64))
	case string:
		return `"` + printable(v) + `"`
	case []any:
		return "an array"
	case map[string]any:
		return "an object"
	}
	return "something that JSON cannot hold"
}

// printable shortens a user's text and escapes its control characters.
func printable(s string) string {
	const longest = 40
	for at := range s { // by character, so that none is cut in two
		if at >= longest {
			s = s[:at] + "…"
			break
		}
	}
	quoted := AppendString(nil, s)
	return string(quoted[1 : len(quoted)-1])
}

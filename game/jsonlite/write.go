package jsonlite

import (
	"math"
	"slices"
	"strconv"
	"unicode/utf8"
)

// A Writer builds JSON text, and puts the commas in.
type Writer struct {
	Text    []byte
	follows bool // the next value follows another in its object or array
}

func (w *Writer) value() []byte {
	if w.follows {
		w.Text = append(w.Text, ',')
	}
	w.follows = true
	return w.Text
}

// Open begins an object with '{' or an array with '['.
func (w *Writer) Open(bracket byte) {
	w.Text, w.follows = append(w.value(), bracket), false
}

// Close ends an object with '}' or an array with ']'.
func (w *Writer) Close(bracket byte) {
	w.Text, w.follows = append(w.Text, bracket), true
}

// Key begins a member of an object.
func (w *Writer) Key(key string) *Writer {
	w.Text, w.follows = append(AppendString(w.value(), key), ':'), false
	return w
}

// Null writes null.
func (w *Writer) Null() { w.Text = append(w.value(), "null"...) }

// Bool writes true or false.
func (w *Writer) Bool(b bool) { w.Text = strconv.AppendBool(w.value(), b) }

// Int writes a whole number.
func (w *Writer) Int(n int64) { w.Text = strconv.AppendInt(w.value(), n, 10) }

// Float32 writes the shortest number that reads back as the same float32.
func (w *Writer) Float32(f float32) { w.Text = appendNumber(w.value(), float64(f), 32) }

// Float64 writes a finite number.
func (w *Writer) Float64(f float64) { w.Text = appendNumber(w.value(), f, 64) }

// String writes a string.
func (w *Writer) String(s string) { w.Text = AppendString(w.value(), s) }

// Raw writes a value that is JSON text already.
func (w *Writer) Raw(text string) { w.Text = append(w.value(), text...) }

// Any writes a parsed value. An object's keys are sorted, so that equal values
// give equal text.
func (w *Writer) Any(value any) {
	switch v := value.(type) {
	case bool:
		w.Bool(v)
	case float64:
		w.Float64(max(-math.MaxFloat64, min(v, math.MaxFloat64))) // a parser reads 1e999 as infinite
	case string:
		w.String(v)
	case []any:
		w.Open('[')
		for _, item := range v {
			w.Any(item)
		}
		w.Close(']')
	case map[string]any:
		w.Open('{')
		w.Members(v)
		w.Close('}')
	default:
		w.Null()
	}
}

// Members writes the members of a parsed object into an open one.
func (w *Writer) Members(object map[string]any) {
	for _, key := range SortedKeys(object) {
		w.Key(key).Any(object[key])
	}
}

// SortedKeys lists a map's keys in order.
func SortedKeys[V any](m map[string]V) []string {
	keys := make([]string, 0, len(m))
	for key := range m {
		keys = append(keys, key)
	}
	slices.Sort(keys)
	return keys
}

func appendNumber(dst []byte, f float64, bits int) []byte {
	switch size := math.Abs(f); {
	case f == 0: // never "-0"
		return append(dst, '0')
	case size < 1e-6 || size >= 1e21:
		return strconv.AppendFloat(dst, f, 'e', -1, bits)
	}
	return strconv.AppendFloat(dst, f, 'f', -1, bits)
}

// AppendString appends s as a JSON string.
func AppendString(dst []byte, s string) []byte {
	const hex = "0123456789abcdef"
	dst = append(dst, '"')
	for _, c := range s {
		switch {
		case c == '"' || c == '\\':
			dst = append(dst, '\\', byte(c))
		case c < ' ' || 0x7f <= c && c < 0xa0:
			dst = append(dst, '\\', 'u', '0', '0', hex[c>>4], hex[c&15])
		default:
			dst = utf8.AppendRune(dst, c)
		}
	}
	return append(dst, '"')
}

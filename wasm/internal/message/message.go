// Package message is all that the module and the page say to each other.
//
// It is declared once, in Go: events.go has what the module tells the page,
// commands.go what the page may ask, and the other files the parts of both. The JSON
// writers, the readers of arguments and the page's TypeScript types are
// generated from these declarations.
package message

//go:generate go run ./generate

import (
	"math"
	"strconv"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/jsonlite"
)

// Optional is a value or null. Unlike a pointer it allocates nothing, and
// compares by value.
type Optional[T any] struct {
	Value   T
	Present bool
}

// Some returns a value that is present.
func Some[T any](value T) Optional[T] { return Optional[T]{value, true} }

// Count returns n, or null if it is negative.
func Count[N ~int | ~int8](n N) Optional[int] { return Optional[int]{int(n), n >= 0} }

// JSON is a value that is JSON text already.
type JSON string

// An Outbox collects messages for the page.
type Outbox struct{ w jsonlite.Writer }

// Take returns the messages so far as a JSON array, or nil, and starts a new
// one. The bytes are valid until the next message.
func (o *Outbox) Take() []byte {
	if len(o.w.Text) == 0 {
		return nil
	}
	o.w.Close(']')
	all := o.w.Text
	o.w = jsonlite.Writer{Text: all[:0]}
	return all
}

func (o *Outbox) begin(kind string) *jsonlite.Writer {
	if len(o.w.Text) == 0 {
		o.w.Open('[')
	}
	o.w.Open('{')
	o.w.Key("type").String(kind)
	return &o.w
}

func putBool(w *jsonlite.Writer, key string, b bool)     { w.Key(key).Bool(b) }
func putString(w *jsonlite.Writer, key, s string)        { w.Key(key).String(s) }
func putInt(w *jsonlite.Writer, key string, n int)       { w.Key(key).Int(int64(n)) }
func putFloat(w *jsonlite.Writer, key string, f float32) { w.Key(key).Float32(f) }

func putCount(w *jsonlite.Writer, key string, n Optional[int]) {
	if n.Present {
		putInt(w, key, n.Value)
	} else {
		w.Key(key).Null()
	}
}

// Report tells the player and the host of an error that the game survives.
func (o *Outbox) Report(err error) { o.Fault(Fault{CodeOf(err), err.Error()}) }

// Refuse returns an error with a code that the menus can translate.
func Refuse(code Code, cause string) error { return &game.Error{Code: string(code), Message: cause} }

// CodeOf returns the word by which the menus translate an error.
func CodeOf(err error) Code {
	switch code := game.Code(err); code {
	case game.BadMode, game.BadSeed, game.BadSetting, "":
		return CodeBadOption
	case game.CutShort:
		return CodeRecordTruncated
	case game.Altered, game.Newer, game.TooLarge, game.OtherRules:
		return Code("record-" + code)
	case game.NotARecord, game.IllegalMove, game.FalseClaim:
		return CodeRecordInvalid
	default:
		return Code(code)
	}
}

// A call is one command on its way in and out.
type call struct {
	jsonlite.Reader

	out  *Outbox
	id   int
	name string
	args []any
}

// Run runs a command, whose reply will carry id. Its arguments are parsed JSON.
// An unknown command, or an argument of the wrong type, is answered with an error.
func (h *Handlers) Run(out *Outbox, id int, name string, args []any) {
	c := &call{out: out, id: id, name: name, args: args}
	if !h.dispatch(c) {
		c.finish(Refuse(CodeBadOption, "there is no command "+jsonlite.Describe(name)))
	}
}

func (c *call) arg(i int, name string) jsonlite.Value {
	var value any
	if i < len(c.args) {
		value = c.args[i]
	}
	return c.Value(c.name+": "+name, value)
}

// accepts reports whether the arguments were as they should be, and otherwise answers.
func (c *call) accepts(count int) bool {
	if len(c.args) > count {
		c.Value(c.name, nil).Fail("takes " + strconv.Itoa(count) + " arguments, got " + strconv.Itoa(len(c.args)))
	}
	if c.Problem != "" {
		c.finish(Refuse(CodeBadOption, c.Problem))
	}
	return c.Problem == ""
}

// reply answers with an error and returns nil, or else returns where to write the
// value. That is followed by [call.end].
func (c *call) reply(err error) *jsonlite.Writer {
	if err == nil {
		return c.begin().Key("value")
	}
	c.finish(err)
	return nil
}

// finish answers with no value.
func (c *call) finish(err error) {
	w := c.begin()
	if err != nil {
		w.Key("code").String(string(CodeOf(err)))
		w.Key("message").String(err.Error())
	}
	c.end()
}

func (c *call) begin() *jsonlite.Writer {
	w := c.out.begin("reply")
	w.Key("id").Int(int64(c.id))
	return w
}

func (c *call) end() { c.out.w.Close('}') }

func (c *call) bool(i int, name string) bool     { return c.arg(i, name).Bool() }
func (c *call) string(i int, name string) string { return c.arg(i, name).Text() }
func (c *call) int(i int, name string) int       { return readInt(c.arg(i, name)) }
func (c *call) any(i int, name string) any       { return c.arg(i, name).Any() }

func readInt(v jsonlite.Value) int { return int(v.Integer(0, math.MaxInt32)) }

func readList[T any](v jsonlite.Value, read func(jsonlite.Value) T) (list []T) {
	const longest = 10_000
	for i := range v.Len(longest) {
		list = append(list, read(v.Index(i)))
	}
	return list
}

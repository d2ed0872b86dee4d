package app

import (
	"errors"

	"github.com/accrete-game/accrete/game"
	"github.com/accrete-game/accrete/game/jsonlite"
	"github.com/accrete-game/accrete/wasm/internal/input"
)

// outbox collects messages for the page as JSON. Their shapes are declared in
// web/src/engine/types.ts.
type outbox struct{ w jsonlite.Writer }

// take returns the array of messages so far, and starts a new one.
func (o *outbox) take() []byte {
	if len(o.w.Text) == 0 {
		return nil
	}
	o.w.Close(']')
	all := o.w.Text
	o.w = jsonlite.Writer{Text: all[:0]}
	return all
}

// begin starts a message.
func (o *outbox) begin(kind string) *outbox {
	if len(o.w.Text) == 0 {
		o.w.Open('[')
	}
	o.w.Open('{')
	return o.text("type", kind)
}

// object starts a member that is an object.
func (o *outbox) object(name string) *outbox {
	o.w.Key(name).Open('{')
	return o
}

// end ends a message or an object.
func (o *outbox) end() *outbox {
	o.w.Close('}')
	return o
}

func (o *outbox) text(name, value string) *outbox {
	o.w.Key(name).String(value)
	return o
}

func (o *outbox) count(name string, value int) *outbox {
	o.w.Key(name).Int(int64(value))
	return o
}

// optional writes a negative value as null.
func (o *outbox) optional(name string, value int) *outbox {
	if value < 0 {
		return o.null(name)
	}
	return o.count(name, value)
}

func (o *outbox) number(name string, value float32) *outbox {
	o.w.Key(name).Float32(value)
	return o
}

func (o *outbox) flag(name string, value bool) *outbox {
	o.w.Key(name).Bool(value)
	return o
}

func (o *outbox) null(name string) *outbox {
	o.w.Key(name).Null()
	return o
}

// json writes the value that appendTo gives, as a message's last member.
func (o *outbox) json(name string, appendTo func([]byte) []byte) {
	o.w.Key(name)
	o.w.Text = appendTo(o.w.Text)
}

func (o *outbox) reply(id int) *outbox { return o.begin("reply").count("id", id) }

// errLater stands for a reply that is written elsewhere.
var errLater = errors.New("answered elsewhere")

// answer replies to a command that has no result but its success.
func (o *outbox) answer(id int, err error) {
	switch {
	case err == nil:
		o.reply(id).end()
	case !errors.Is(err, errLater):
		o.reply(id).text("code", code(err)).text("message", err.Error()).end()
	}
}

func (o *outbox) notice(code, message string) {
	o.begin("notice").text("code", code).text("message", message).end()
}

// code returns the word by which the menus translate an error.
func code(err error) string {
	switch code := game.Code(err); code {
	case game.BadMode, game.BadSeed, game.BadSetting, "":
		return "bad-option"
	case game.CutShort:
		return "record-truncated"
	case game.Altered, game.Newer, game.TooLarge, game.OtherRules:
		return "record-" + code
	case game.NotARecord, game.IllegalMove, game.FalseClaim:
		return "record-invalid"
	default:
		return code
	}
}

var menuIntents = [...]string{
	input.Pause: "pause", input.Restart: "restart", input.Mute: "mute",
	input.Up: "up", input.Down: "down", input.Left: "left", input.Right: "right",
	input.Accept: "accept", input.Back: "back",
}

func (o *outbox) menu(kind input.Kind) { o.begin("menu").text("intent", menuIntents[kind]).end() }

// events writes what one step or move did. Of its impacts, only the hardest
// can be heard.
func (o *outbox) events(g *game.Game, events []game.Event, impacts bool) {
	var hardest *game.Event
	for i := range events {
		switch e := &events[i]; e.Kind {
		case game.Dropped:
			o.begin("drop").number("x", e.X).count("tier", int(e.Tier)).end()
		case game.Swapped:
			o.begin("swap").end()
		case game.Merged:
			o.begin("merge").number("x", e.X).number("y", e.Y).count("tier", int(e.Tier)).
				count("points", e.Points).count("chain", e.Chain).end()
		case game.Hit:
			if hardest == nil || e.Speed*e.R > hardest.Speed*hardest.R {
				hardest = e
			}
		case game.Warned, game.Cleared:
			o.begin("danger").flag("on", e.Kind == game.Warned).end()
		case game.Ended:
			o.begin("over").count("score", e.Points).end()
		}
	}
	if impacts && hardest != nil {
		o.begin("impact").number("x", hardest.X).number("size", hardest.R/g.Mode().Width).
			number("speed", hardest.Speed).end()
	}
}
